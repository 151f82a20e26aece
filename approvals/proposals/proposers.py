"""Revoking a proposer, or removing one."""

from django.db import transaction
from django.db.models import Q

from accounts import members, revoking
from accounts.actors import Actor
from accounts.errors import Confirm, unasked
from accounts.models import Membership, Token
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from approvals.models import Proposal, Proposals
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


@transaction.atomic
def remove_member(*, actor: Actor, member_id: int, confirm: Confirm = unasked) -> Membership:
    """Remove a member, and cancel what they proposed."""
    require(actor, Action.MANAGE_MEMBERS)
    lock_tenant(actor.tenant)
    if member := actor.tenant.memberships.filter(pk=member_id).first():
        confirm()
        for proposal in waiting_from(member):
            close(actor, proposal, Proposal.Status.CANCELLED, "Its proposer is no longer a member.")
    return members.remove_member(actor=actor, member_id=member_id)  # Last, in the order of locks.


def waiting_from(member: Membership) -> Proposals:
    """What they wrote, and what came through their own tokens, but not a service's."""
    theirs = Q(author=member.user.email, token=None) | Q(token__user=member.user)
    return member.tenant.proposals.pending().filter(theirs)
