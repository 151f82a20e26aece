"""The step between a proposal's review page and its approval as a canary."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.permissions import Action
from approvals.inspection.impact import impact_of
from approvals.models import Proposal
from approvals.proposals import queue
from outcomes.canaries.approving import would_try
from outcomes.decisions import decide
from outcomes.trials.requirement import why_held_back
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.console.canaries.forms import SplitForm
from skillsplatform.console.presses.consequences import Consequences
from skillsplatform.console.presses.refused import send_back


@requires(Action.EDIT_AGENTS, methods=["GET", "POST"])
def approve(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = queue.find_proposal(request.actor, proposal_id)
    if proposal.status != Proposal.Status.PENDING or not hasattr(proposal, "draft"):
        page = reverse("proposal", args=[request.tenant, proposal_id])
        return send_back(
            request, page, f"No canary was started: the proposal is {proposal.status}."
        )
    consequences = Consequences(request, "canaries/approving.html", lambda: _foreseen(proposal))
    form = SplitForm(request.POST if request.method == "POST" else None)
    if held_back := why_held_back(proposal):
        form.fields["reason"] = forms.CharField(
            label="Why the trial is overridden", help_text=held_back.detail
        )
    if form.is_valid():
        with refusals_on(form):
            decided = decide(
                actor=request.actor,
                proposal_id=proposal_id,
                decision="approve",
                digest=request.POST.get("digest", ""),
                confirm=consequences.confirm,
                repeatable=False,
                **form.cleaned_data,
            )
            percent = form.cleaned_data["canary_percent"]
            messages.success(
                request, f"Approved. {decided.revision} gets {percent}% of new sessions."
            )
            return redirect("skill", request.tenant, proposal.name)
    return render(request, "canaries/approve.html", consequences.context | {"form": form})


def _foreseen(proposal: Proposal) -> dict[str, Any]:
    baselines = would_try(proposal)
    return {
        "proposal": proposal,
        "baselines": baselines,
        "busy": [agent for agent in baselines if agent.version.canary_id],
        "effects": impact_of(proposal).floating,
        "rivals": proposal.tenant.proposals.pending().filter(name=proposal.name).count() - 1,
    }
