"""Revoking a token."""

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Token
from accounts.permissions import Action, require


@transaction.atomic
def revoke_token(*, actor: Actor, token: Token) -> None:
    """Doors call its twin in `approvals.proposals`, which also cancels what it proposed."""
    require(actor, Action.MANAGE_TOKENS, token)
    working = Token.objects.filter(pk=token.pk, revoked_at=None)
    if working.select_for_update().first():
        audit.record(actor, "token.revoked", token.hint, token=token.id)
        working.update(revoked_at=timezone.now())
