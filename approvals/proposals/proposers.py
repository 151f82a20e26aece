"""Revoking a proposer."""

from django.db import transaction

from accounts import revoking
from accounts.actors import Actor
from accounts.errors import Confirm, unasked
from accounts.models import Token
from accounts.tenants import lock_tenant
from approvals.models import Proposal
from approvals.proposals.queue import close


@transaction.atomic
def revoke_token(*, actor: Actor, token: Token, confirm: Confirm = unasked) -> int:
    """Revoke a token and cancel what it proposed, since it may have been stolen. Says how many."""
    lock_tenant(actor.tenant)
    confirm()
    cancelled = sum(
        close(actor, proposal, Proposal.Status.CANCELLED, "Its proposer's token was revoked.")
        for proposal in actor.tenant.proposals.pending().filter(token=token)
    )
    revoking.revoke_token(actor=actor, token=token)  # Last, in the order of locks.
    return cancelled
