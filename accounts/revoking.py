"""Revoking a token."""

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Role, Token


@transaction.atomic
def revoke_token(*, actor: Actor, token: Token) -> None:
    """Doors call its twin in `approvals.proposals`, which also cancels what it proposed."""
    if token.tenant_id != actor.tenant.id:
        raise Refusal("not_found", "There is no such token.")
    own = token.user_id is not None and token.user_id == actor.user_id
    actor.require_person(Role.VIEWER if own else Role.ADMIN)
    working = Token.objects.filter(pk=token.pk, revoked_at=None)
    if working.select_for_update().first():
        audit.record(actor, "token.revoked", token.hint, token=token.id)
        working.update(revoked_at=timezone.now())
