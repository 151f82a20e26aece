"""The queue of proposals: finding them, its cap, and closing the decided, old and stale."""

from collections import defaultdict
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import Action, may, require
from approvals.models import Operation, Proposal
from core.refusals import Refusal
from skills.models import Skill
from skills.revisions import barred_by, fallback_for

_UNCAPPED = [
    Proposal.Origin.IMPORT,
    Proposal.Origin.COPY,
    Proposal.Origin.AMENDMENT,
    Proposal.Origin.ADOPTION,
    Proposal.Origin.IMPROVEMENT,
]


def is_full(tenant: Tenant) -> bool:
    """Say whether the queue is at its cap. Imports do not count, or one could silence agents."""
    waiting = tenant.proposals.pending().exclude(origin__in=_UNCAPPED)
    return waiting.count() >= settings.SKILLS_MAX_PENDING


def in_turn(proposals: QuerySet[Proposal]) -> list[Proposal]:
    """Return the pending proposals, soonest expiry first, with one skill's side by side."""
    by_name = defaultdict(list)
    for proposal in proposals.filter(status=Proposal.Status.PENDING).order_by("expires_at", "id"):
        by_name[proposal.name].append(proposal)
    return [proposal for rivals in by_name.values() for proposal in rivals]


def readable(actor: Actor) -> QuerySet[Proposal]:
    """Return the proposals that the actor may read: all of the tenant's, or only their own."""
    proposals = actor.tenant.proposals.select_related("tenant", "base", "revision", "owner")
    if actor.service_id is not None:
        its_sessions = Q(session__service=actor.service_id) & ~Q(kind=Proposal.Kind.CHANGE)
        proposals = proposals.filter(its_sessions | Q(token__service=actor.service_id))
        if actor.bound_agent:
            proposals = proposals.filter(agent__name=actor.bound_agent)
    elif actor.token_id is not None and not may(actor, Action.READ_PROPOSALS):
        proposals = proposals.filter(author=actor.name)
    else:
        require(actor, Action.READ_PROPOSALS)
    expire_overdue(actor.tenant)
    return proposals.defer("base__body", "revision__body")


def find_proposal(actor: Actor, proposal_id: UUID) -> Proposal:
    proposal = readable(actor).filter(pk=proposal_id).first()
    if proposal is None:
        if actor.service_id is None:
            require(actor, Action.READ_PROPOSALS)
        raise no_such_proposal()
    return proposal


def proposal_in(tenant: Tenant, proposal_id: UUID) -> Proposal:
    """Return a tenant's proposal, for an actor who may act on any of them."""
    if proposal := tenant.proposals.filter(pk=proposal_id).first():
        return proposal
    raise no_such_proposal()


def no_such_proposal() -> Refusal:
    return Refusal("not_found", "There is no such proposal, or it is not yours to read.")


def not_pending(proposal: Proposal) -> Refusal:
    when = f"{proposal.closed_at:%Y-%m-%d %H:%M} UTC"
    what = f"This proposal is {proposal.status} ({proposal.closed_by}, {when}). {proposal.reason}"
    return Refusal("not_pending", what.strip(), approval_status=proposal.status)


@transaction.atomic
def send_back(
    actor: Actor, proposal: Proposal, reason: str, *, event: str = "changes_requested"
) -> bool:
    """Deny a proposal, and mark it as one that another should follow."""
    if closed := close(actor, proposal, Proposal.Status.DENIED, reason, event=event):
        proposal.changes_requested = True
        proposal.save(update_fields=["changes_requested"])
    return closed


@transaction.atomic
def close(
    actor: Actor, proposal: Proposal, status: Proposal.Status, reason: str = "", *, event: str = ""
) -> bool:
    """Move a proposal out of `pending`. False if it had already moved, which it does once."""
    values = {
        "status": status,
        "reason": reason,
        "closed_at": proposal.expires_at if status == Proposal.Status.EXPIRED else timezone.now(),
        "closed_by": actor.name,
        "closed_via": actor.via,
    }
    if not Proposal.objects.filter(pk=proposal.pk, status=Proposal.Status.PENDING).update(**values):
        return False
    for field, value in values.items():
        setattr(proposal, field, value)
    record(actor, f"proposal.{event or status}", proposal)
    return True


def record(actor: Actor, action: str, *proposals: Proposal) -> None:
    """Record an action on proposals of one session, or of none."""
    subjects = {str(each.id): {"proposal": each.id, "digest": each.digest} for each in proposals}
    audit.record_each(actor, action, subjects, session_id=proposals[0].session_id)


def expire_if_overdue(proposal: Proposal) -> bool:
    overdue = proposal.status == Proposal.Status.PENDING and proposal.expires_at <= timezone.now()
    return overdue and close(
        Actor.system(proposal.tenant),
        proposal,
        Proposal.Status.EXPIRED,
        "Nobody decided it in time.",
    )


def expire_overdue(tenant: Tenant | None = None) -> int:
    proposals = tenant.proposals.all() if tenant else Proposal.objects.select_related("tenant")
    overdue = proposals.filter(status=Proposal.Status.PENDING, expires_at__lte=timezone.now())
    return sum(expire_if_overdue(proposal) for proposal in overdue)


def why_stale(proposal: Proposal, skill: Skill) -> str | None:
    # The head never goes back, so a rival's win shows even after an archive restores the base.
    if skill.head != proposal.base_head:
        return f"{skill}@{skill.head} was written after this was proposed."
    if skill.live_id != proposal.base_id:
        return f"The live revision of {skill} is no longer the one that this was based on."
    if proposal.operation == Operation.ARCHIVE:
        assert skill.live is not None
        if not proposal.retires and fallback_for(skill.live) != proposal.fallback:
            return "The revision that agents would fall back to has changed."
    elif withdrawn := barred_by(skill, proposal.content_sha256, force=proposal.forced):
        return f"It has the content of {withdrawn}, which is now {withdrawn.status}."
    return None


def close_stale(actor: Actor, skill: Skill) -> None:
    """Close the proposals that a change to this locked skill has overtaken."""
    # Waiting for a locked row could deadlock. Its holder is closing it, or approval will.
    waiting = actor.tenant.proposals.pending().select_for_update(skip_locked=True, no_key=True)
    for proposal in waiting.filter(name=skill.name):
        if reason := why_stale(proposal, skill):
            close(actor, proposal, Proposal.Status.STALE, reason)
