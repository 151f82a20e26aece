"""The review page: one proposal of any kind, whole, and the round before it."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from accounts.errors import Refusal
from accounts.permissions import Action, may
from approvals.inspection.diffs import FileDiff
from approvals.inspection.flags.gather import flags_of
from approvals.inspection.flags.kinds import Flag, Kind
from approvals.inspection.impact import impact_of
from approvals.models import Proposal
from approvals.proposals import queue
from approvals.proposals.authority import (
    needs_second_person,
    why_not_approvable,
    why_not_decidable,
)
from approvals.proposals.drafts import changed_since, diffs_of
from approvals.proposals.following import why_not_followable
from outcomes.canaries.approving import would_try
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.inbox.filters import Filters
from skillsplatform.console.inbox.markup import anchor
from skillsplatform.console.presses.consequences import Consequences
from skillsplatform.console.trials.panel import panel_for


@requires(Action.READ_PROPOSALS)
def proposal(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    actor = request.actor
    proposal = queue.find_proposal(actor, proposal_id)
    filters = Filters(request)
    erased = not hasattr(proposal, "draft")
    diffs = [] if erased else diffs_of(proposal.draft)
    context: dict[str, Any] = {
        "proposal": proposal,
        "query": filters.query,
        "erased": erased,
        "diffs": diffs,
        "flags": shown_flags(proposal, diffs),
        "followers": proposal.followers.order_by("id"),
        "since": _since(proposal),
        "trials": panel_for(proposal),
    }
    if proposal.status == Proposal.Status.PENDING and not erased:
        earlier, later = around(request, filters, proposal_id)
        unfollowable = why_not_followable(actor, proposal)
        context |= consequences_of(request, proposal).context | {
            "earlier": earlier,
            "later": later,
            "may_deny": may(actor, Action.DECIDE) and not why_not_decidable(actor, proposal),
            "may_edit": may(actor, Action.DECIDE) and not unfollowable,
            "may_try": (
                may(actor, Action.EDIT_AGENTS)
                and not proposal.is_suggestion
                and would_try(proposal)
            ),
            "obstacle": (
                unfollowable if proposal.is_suggestion else why_not_approvable(actor, proposal)
            ),
        }
        if not (context["obstacle"] or context["waits"]):
            context["obstacle"] = context["trials"].get("held_back")
    return render(request, "inbox/proposal.html", context)


def consequences_of(request: TenantRequest, proposal: Proposal, heading: str = "") -> Consequences:
    """For a pending proposal, or for one that is only previewed."""

    def gather() -> dict[str, Any]:
        rivals = request.tenant.proposals.pending().filter(name=proposal.name)
        writes = proposal.is_suggestion or proposal._state.adding
        return {
            "proposal": proposal,
            "heading": heading,
            "impact": impact_of(proposal),
            "rivals": rivals.exclude(
                pk__in=[proposal.pk, proposal.follows_id or proposal.pk]
            ).order_by("id"),
            "waits": writes and needs_second_person(request.actor),
            "query": Filters(request).query,
        }

    return Consequences(request, "inbox/consequence.html", gather)


def shown_flags(
    proposal: Proposal, diffs: list[FileDiff]
) -> list[tuple[Kind, list[tuple[Flag, str]]]]:
    """By kind, each with the anchor of its line."""
    return [
        (kind, [(flag, _target(flag, diffs)) for flag in flags])
        for kind, flags in flags_of(proposal).items()
    ]


def around(
    request: TenantRequest, filters: Filters, proposal_id: UUID
) -> tuple[list[UUID], list[UUID]]:
    """The proposals before this one in the inbox, and those after."""
    waiting = filters.apply(request.tenant.proposals.pending())
    ids = [proposal.id for proposal in queue.in_turn(waiting)]
    if proposal_id not in ids:
        return [], ids
    at = ids.index(proposal_id)
    return ids[:at], ids[at + 1 :]


def _since(proposal: Proposal) -> list[FileDiff] | None:
    """None if there is no earlier round to compare with, or it cannot be read."""
    earlier = proposal.follows
    if not (earlier and hasattr(earlier, "draft") and hasattr(proposal, "draft")):
        return None
    try:
        return changed_since(earlier, proposal)
    except Refusal:
        return None  # The store is down, and the proposal itself can still be read.


def _target(flag: Flag, diffs: list[FileDiff]) -> str:
    numbers = (number for number, diff in enumerate(diffs) if diff.path == flag.path)
    return next((anchor(number, flag.line, removed=flag.removed) for number in numbers), "")
