"""What the review page's buttons do."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from accounts.errors import Refusal
from accounts.permissions import Action, may
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.authority import needs_second_person
from approvals.proposals.changes import withdraw_change
from approvals.proposals.drafts import diffs_of
from outcomes.decisions import decide
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.inbox.comments import read_comments
from skillsplatform.console.inbox.filters import Filters
from skillsplatform.console.inbox.review import around, consequences_of
from skillsplatform.console.presses.refused import send_back


class DecisionForm(forms.Form):
    decision = forms.ChoiceField(
        choices=[(each, each) for each in ("approve", "deny", "request_changes", "adopt")]
    )
    digest = forms.CharField()
    reason = forms.CharField(required=False)


@requires(Action.DECIDE, methods=["POST"])
def decision(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = queue.find_proposal(request.actor, proposal_id)
    filters = Filters(request)
    page = reverse("proposal", args=[request.tenant, proposal_id]) + filters.query
    earlier, later = around(request, filters, proposal_id)
    form = DecisionForm(request.POST)
    if not form.is_valid():
        return send_back(request, page, "The form was incomplete. Decide again.")
    try:
        comments = []
        if hasattr(proposal, "draft"):
            comments = read_comments(request.POST.dict(), diffs_of(proposal.draft))
        decided = decide(
            actor=request.actor,
            proposal_id=proposal_id,
            comments=comments,
            confirm=consequences_of(request, proposal).confirm,
            repeatable=False,
            **form.cleaned_data,
        )
    except Refusal as refusal:
        status = refusal.extra.get("approval_status")
        late = f"Your decision was not recorded: the proposal was already {status}."
        return send_back(request, page, late if status else refusal.detail)
    messages.success(request, confirmation(request, decided))
    still_waiting = set(request.tenant.proposals.pending().values_list("id", flat=True))
    for following in later + earlier:
        if following in still_waiting:
            return redirect(reverse("proposal", args=[request.tenant, following]) + filters.query)
    return redirect(reverse("inbox", args=[request.tenant]) + filters.query)


@requires(Action.PROPOSE, methods=["POST"])
def withdraw(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    withdraw_change(actor=request.actor, proposal_id=proposal_id)
    messages.success(request, "Withdrawn. Its text stays readable here.")
    return redirect("proposal", request.tenant, proposal_id)


def confirmation(request: TenantRequest, decided: Proposal) -> str:
    proposal = decided.successor or decided
    name, done = proposal.name, decided.outcome
    if proposal.status == Proposal.Status.PENDING:
        where = "for a second person" if needs_second_person(request.actor) else "in the inbox"
        return f"{done}. Your version of {name} now waits {where}."
    if hasattr(proposal, "next_review"):
        return f"Asked for changes to {name}. A background review will write the next try."
    if proposal.changes_requested:
        return f"Asked for changes to {name}. The next try will show your comments."
    if proposal.status == Proposal.Status.DENIED:
        return f"Denied the proposal to {proposal}. Its proposer can read your reason."
    if proposal.operation == Operation.ARCHIVE:
        return f"Archived {name}@{proposal.current_revision}."
    if proposal.operation != Operation.CREATE:
        return f"{done}. {name}@{proposal.proposed_revision} is live for new sessions."
    if not may(request.actor, Action.EDIT_AGENTS):
        return f"{done}. {name} is a candidate, which no agent has until an admin enables it."
    return format_html(
        '{2}. {0} is a candidate, which no agent has yet. <a href="{1}">Enable {0}</a>',
        name,
        reverse("skill_enable", args=[request.tenant, name]),
        done,
    )
