"""Taking authority away: revoking a token, changing a member's role, or removing a member."""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import audit, teams
from accounts.actors import Actor
from accounts.members import losses_of
from accounts.models import Membership, OtherSkill, Role, Token, Workstation
from accounts.permissions import Action, require, role_allows
from accounts.tenants import lock_tenant
from accounts.tokens import is_working
from approvals.models import Proposal, Proposals
from approvals.proposals.queue import close
from core.refusals import Confirm, Refusal, unasked


@transaction.atomic
def revoke_token(*, actor: Actor, token: Token, confirm: Confirm = unasked) -> int:
    """Revoke a token, and cancel its proposals since it may have been stolen. Returns how many."""
    require(actor, Action.MANAGE_TOKENS, token)
    lock_tenant(actor.tenant)
    confirm()
    if token.revoked_at is None:  # A computer without a token cannot take its report back.
        OtherSkill.forget(Workstation.objects.filter(pk=token.service_id))
    cancelled = _cancel_proposals(actor, [token])
    working = Token.objects.filter(pk=token.pk, revoked_at=None)
    if working.select_for_update().first():  # Last, in the order of locks.
        audit.record(actor, "token.revoked", token.hint, token=token.id)
        working.update(revoked_at=timezone.now())
    return cancelled


@transaction.atomic
def change_role(
    *, actor: Actor, member_id: int, role: Role, confirm: Confirm = unasked
) -> Membership:
    """Give a member another role, and end the tokens and invitations that needed the old one."""
    member = _lock_member(actor, member_id)
    if member.role != role:
        confirm()
        _require_another_admin(member)
        audit.record(actor, "member.role_changed", member.user, role=role, was=member.role)
        _take_away(actor, member, leaving=role)
        member.role = role
        member.save(update_fields=["role"])
    return member


@transaction.atomic
def remove_member(
    *, actor: Actor, member_id: int, revoke: Collection[str] = (), confirm: Confirm = unasked
) -> Membership:
    """Remove a member, with their tokens, their invitations and what they proposed.

    `revoke` has the ids of those service tokens of their making that are to end too.
    """
    member = _lock_member(actor, member_id)
    confirm()
    _require_another_admin(member)
    audit.record(actor, "member.removed", member.user, was=member.role)
    theirs = {str(token.id): token for token in service_tokens_of(member)}
    for each in revoke:
        if each.lower() not in theirs:
            raise Refusal(
                "invalid_request", f"{each[:80]!r} is no working service token by {member.user}."
            )
        revoke_token(actor=actor, token=theirs[each.lower()])
    for team in member.teams.order_by("name"):
        teams.leave(actor, team, member)
    _take_away(actor, member, leaving=None)
    member.delete()
    return member


def waiting_from(member: Membership) -> Proposals:
    """Return the pending proposals that the member wrote, or sent with a token of their own."""
    theirs = Q(author=member.user.email, token=None) | Q(token__user=member.user)
    return member.tenant.proposals.pending().filter(theirs)


def service_tokens_of(member: Membership) -> QuerySet[Token]:
    """Return the service tokens that the member made, and so may have a copy of."""
    tokens = member.tenant.tokens.filter(is_working(), created_by=member.user.email, user=None)
    return tokens.select_related("service").order_by("id")


def outlets_of(member: Membership) -> dict[str, QuerySet[Any]]:
    """Return the working webhooks and notice channels that the member added."""
    theirs = Q(created_by=member.user.email, paused=False)
    return {
        "webhook": member.tenant.webhooks.filter(theirs).order_by("id"),
        "channel": member.tenant.channels.filter(theirs).order_by("id"),
    }


def member_by_id(actor: Actor, member_id: int) -> Membership:
    member = actor.tenant.memberships.select_related("user").filter(pk=member_id).first()
    if member is None:
        raise Refusal("not_found", "There is no such member.")
    return member


def _lock_member(actor: Actor, member_id: int) -> Membership:
    require(actor, Action.MANAGE_MEMBERS)
    lock_tenant(actor.tenant)
    return member_by_id(actor, member_id)


def _require_another_admin(member: Membership) -> None:
    tenant = member.tenant
    others = tenant.memberships.exclude(pk=member.pk)
    if member.role == Role.ADMIN and not others.filter(role=Role.ADMIN).exists():
        raise Refusal(
            "last_admin",
            f"{member.user} is the only admin of {tenant}. Make someone else an admin first.",
        )


def _cancel_proposals(actor: Actor, tokens: list[Token]) -> int:
    return sum(
        close(actor, proposal, Proposal.Status.CANCELLED, "Its proposer's token was revoked.")
        for proposal in actor.tenant.proposals.pending().filter(token__in=tokens)
    )


def _take_away(actor: Actor, member: Membership, *, leaving: Role | None) -> None:
    """End what rested on a member's role. Proposals are locked first, then membership and token."""
    losses = losses_of(member, leaving=leaving)
    if leaving is None:
        # A sync locks its workstation before the membership, so this must too.
        OtherSkill.forget(member.user.workstations.filter(service__tenant=actor.tenant))
        for proposal in waiting_from(member):
            close(actor, proposal, Proposal.Status.CANCELLED, "Its proposer is no longer a member.")
    _cancel_proposals(actor, losses.tokens)
    Membership.objects.select_for_update().get(pk=member.pk)
    if not role_allows(leaving, Action.MANAGE_WEBHOOKS):
        for kind, outlets in outlets_of(member).items():
            for outlet in outlets:
                audit.record(actor, f"{kind}.paused", outlet.id)
            outlets.update(paused=True)
    for invitation in losses.invitations:
        audit.record(actor, "invitation.withdrawn", invitation.email)
        invitation.delete()
    # The actor's own goes last, since nothing more can be recorded through it.
    for token in sorted(losses.tokens, key=lambda token: token.id == actor.token_id):
        revoke_token(actor=actor, token=token)
