"""The pages that start, show and end a canary."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.permissions import Action, may
from actions.decide import canary_baselines, decide
from actions.withdraw import stop_and_archive
from approvals.impact import impact_of
from approvals.models import Proposal
from approvals.proposals import queue
from outcomes.canaries import compare
from outcomes.trials.results import why_held_back
from skills.agents import canaries
from skills.agents.canary_rules import MAX_PERCENT, USUAL_PERCENT, Split
from skills.agents.models import Canary
from skills.agents.withdrawals import foresee
from skills.references import Reference
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, done, posted, refusals_on, requires
from skillsplatform.console.forms.consequences import Consequences
from skillsplatform.console.forms.refused import send_back


@requires(Action.READ_LIBRARY, owners.of_canary)
def canary(request: TenantRequest, canary_id: UUID) -> HttpResponse:
    found = canaries.find_canary(request.tenant, canary_id)
    return render(request, "canaries/canary.html", {"canary": found, "agent": found.agent})


class SplitForm(forms.Form):
    canary_percent = forms.IntegerField(
        label="Percent of new sessions", min_value=1, max_value=MAX_PERCENT, initial=USUAL_PERCENT
    )
    canary_measure = forms.ChoiceField(
        label="Compared by",
        choices=Canary.Measure.choices,
        help_text="Success is a run's score, or else whether it completed. It cannot change later.",
    )

    def of(self, candidate: str) -> Split:
        percent, measure = self.cleaned_data["canary_percent"], self.cleaned_data["canary_measure"]
        return Split(Reference.parse(candidate), percent, measure)


@requires(Action.EDIT_AGENTS, owners.of_proposal, methods=["GET", "POST"])
def approve(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = queue.find_proposal(request.actor, proposal_id)
    if proposal.status != Proposal.Status.PENDING or not hasattr(proposal, "text"):
        page = reverse("proposal", args=[request.tenant, proposal_id])
        return send_back(
            request, page, f"No canary was started: the proposal is {proposal.status}."
        )
    consequences = Consequences(
        request, "canaries/approving.html", lambda: _foreseen(request, proposal)
    )
    form = SplitForm(posted(request))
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
            message = f"Approved. {decided.revision} gets {percent}% of new sessions."
            return done(request, message, "skill", proposal.name)
    return render(request, "canaries/approve.html", consequences.context | {"form": form})


@requires(Action.EDIT_AGENTS, owners.of_canary, methods=["GET", "POST"])
def end(request: TenantRequest, canary_id: UUID, promoting: bool = False) -> HttpResponse:
    """Stop a canary, or promote it."""

    def gather() -> dict[str, Any]:
        """Leave out the counts, which move all the time while the decision stays the same."""
        canary = canaries.find_canary(request.tenant, canary_id)
        archiving = None if promoting else foresee(canary.candidate, "archive")
        harmless = archiving and not any(effect.breaks for effect in archiving.effects)
        return {
            "archiving": archiving if harmless and not canary.candidate.archived_at else None,
            "canary": canary,
            "agent": canary.agent,
            "verb": "Promote" if promoting else "Stop",
            "verdict": compare(canary).verdict,
            "reference": canaries.promoted_reference(canary),
            "others": canaries.other_agents_with_candidate(canary),
        }

    template = "canaries/promoting.html" if promoting else "canaries/stopping.html"
    consequences = Consequences(request, template, gather)
    canary = consequences.context["canary"]
    if not canary.is_open:
        messages.info(request, f"This canary was {canary.status} by {canary.ended_by} already.")
        return redirect("canary", request.tenant, canary.id)
    if request.method != "POST":
        return render(request, "canaries/ending.html", consequences.context)
    if promoting:
        canaries.promote(actor=request.actor, canary_id=canary_id, confirm=consequences.confirm)
        message = f"Promoted. Every new session gets {canary.candidate}."
    elif "archive" in request.POST:
        stop_and_archive(actor=request.actor, canary_id=canary_id, confirm=consequences.confirm)
        message = (
            f"Stopped. {canary.agent} stays pinned to {canary.baseline}, "
            f"and {canary.candidate} is archived."
        )
    else:
        canaries.stop(actor=request.actor, canary_id=canary_id, confirm=consequences.confirm)
        message = f"Stopped. {canary.agent} stays pinned to {canary.baseline}."
    return done(request, message, "agent", canary.agent.name)


def _foreseen(request: TenantRequest, proposal: Proposal) -> dict[str, Any]:
    baselines, floating = canary_baselines(request.actor, proposal), impact_of(proposal).floating
    others = [
        each.agent for each in floating if not may(request.actor, Action.EDIT_AGENTS, each.agent)
    ]
    return {
        "proposal": proposal,
        "baselines": baselines,
        "busy": [agent for agent in baselines if agent.version.canary_id],
        "effects": floating,
        "others": others,
        "rivals": proposal.tenant.proposals.pending().filter(name=proposal.name).count() - 1,
    }
