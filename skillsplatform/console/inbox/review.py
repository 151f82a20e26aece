"""The review page: one proposal, whole, and the decision on it."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html

from accounts.errors import Refusal
from accounts.models import Role
from approvals.inspection.diffs import FileDiff, diff_files
from approvals.inspection.flags.gather import flags_of
from approvals.inspection.flags.kinds import Flag
from approvals.inspection.impact import impact_of
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.building import as_files
from approvals.proposals.decide import decide, why_not_approvable
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.inbox.filters import Filters
from skillsplatform.console.inbox.markup import anchor
from skillsplatform.console.presses.consequences import Consequences
from skillsplatform.console.presses.refused import send_back


class DecisionForm(forms.Form):
    decision = forms.ChoiceField(choices=[("approve", "Approve"), ("deny", "Deny")])
    digest = forms.CharField()
    reason = forms.CharField(required=False)


@requires(Role.VIEWER)
def proposal(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = queue.find_proposal(request.actor, proposal_id)
    filters = Filters(request)
    erased = not hasattr(proposal, "draft")
    diffs = []
    if not erased:
        diffs = diff_files(as_files(proposal.draft.before), as_files(proposal.draft.after))
    context: dict[str, Any] = {
        "proposal": proposal,
        "query": filters.query,
        "erased": erased,
        "diffs": diffs,
        "flags": [
            (kind, [(flag, _target(flag, diffs)) for flag in flags])
            for kind, flags in flags_of(proposal).items()
        ],
    }
    if proposal.status == Proposal.Status.PENDING and not erased:
        earlier, later = _around(request, filters, proposal_id)
        context |= _consequences(request, proposal).context | {
            "earlier": earlier,
            "later": later,
            "obstacle": why_not_approvable(request.actor, proposal),
        }
    return render(request, "inbox/proposal.html", context)


@requires(Role.OPERATOR, methods=["POST"])
def decision(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = queue.find_proposal(request.actor, proposal_id)
    filters = Filters(request)
    page = reverse("proposal", args=[request.tenant, proposal_id]) + filters.query
    earlier, later = _around(request, filters, proposal_id)
    form = DecisionForm(request.POST)
    if not form.is_valid():
        return send_back(request, page, "The form was incomplete. Decide again.")
    try:
        decided = decide(
            actor=request.actor,
            proposal_id=proposal_id,
            confirm=_consequences(request, proposal).confirm,
            repeatable=False,
            **form.cleaned_data,
        )
    except Refusal as refusal:
        status = refusal.extra.get("approval_status")
        late = f"Your decision was not recorded: the proposal was already {status}."
        return send_back(request, page, late if status else refusal.detail)
    messages.success(request, _confirmation(request, decided))
    still_waiting = set(request.tenant.proposals.pending().values_list("id", flat=True))
    for following in later + earlier:
        if following in still_waiting:
            return redirect(reverse("proposal", args=[request.tenant, following]) + filters.query)
    return redirect(reverse("inbox", args=[request.tenant]) + filters.query)


def _consequences(request: TenantRequest, proposal: Proposal) -> Consequences:
    def gather() -> dict[str, Any]:
        rivals = request.tenant.proposals.pending().filter(name=proposal.name)
        return {
            "proposal": proposal,
            "impact": impact_of(proposal),
            "rivals": rivals.exclude(pk=proposal.pk).order_by("id"),
            "query": Filters(request).query,
        }

    return Consequences(request, "inbox/consequence.html", gather)


def _around(
    request: TenantRequest, filters: Filters, proposal_id: UUID
) -> tuple[list[UUID], list[UUID]]:
    """The proposals before this one in the inbox, and those after."""
    waiting = filters.apply(request.tenant.proposals.pending())
    ids = [proposal.id for proposal in queue.in_turn(waiting)]
    if proposal_id not in ids:
        return [], ids
    at = ids.index(proposal_id)
    return ids[:at], ids[at + 1 :]


def _target(flag: Flag, diffs: list[FileDiff]) -> str:
    numbers = (number for number, diff in enumerate(diffs) if diff.path == flag.path)
    return next((anchor(number, flag.line, removed=flag.removed) for number in numbers), "")


def _confirmation(request: TenantRequest, proposal: Proposal) -> str:
    name = proposal.name
    if proposal.status == Proposal.Status.DENIED:
        return f"Denied the proposal to {proposal}. Its proposer can read your reason."
    if proposal.operation == Operation.ARCHIVE:
        return f"Archived {name}@{proposal.current_revision}."
    if proposal.operation != Operation.CREATE:
        return f"Approved. {name}@{proposal.proposed_revision} is live for new sessions."
    if not request.actor.has_role(Role.ADMIN):
        return f"Approved. {name} is a candidate, which no agent has until an admin enables it."
    return format_html(
        'Approved. {0} is a candidate, which no agent has yet. <a href="{1}">Enable {0}</a>',
        name,
        reverse("skill_enable", args=[request.tenant, name]),
    )
