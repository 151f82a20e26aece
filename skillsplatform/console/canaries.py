"""The pages that start, show and end a canary."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.permissions import Action
from actions.decide import canary_baselines, decide
from approvals.impact import impact_of
from approvals.models import Proposal
from approvals.proposals import queue
from outcomes.canaries import compare
from outcomes.trials.results import why_held_back
from skills.agents import canaries
from skills.agents.canary_rules import MAX_PERCENT, USUAL_PERCENT, Split
from skills.agents.models import Canary
from skills.references import Reference
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.console.forms.consequences import Consequences
from skillsplatform.console.forms.refused import send_back


@requires(Action.READ_LIBRARY)
def canary(request: TenantRequest, canary_id: UUID) -> HttpResponse:
    found = canaries.find_canary(request.tenant, canary_id)
    return render(request, "canaries/canary.html", {"canary": found, "agent": found.agent})


@requires(Action.EDIT_AGENTS, methods=["GET", "POST"])
def promote(request: TenantRequest, canary_id: UUID) -> HttpResponse:
    consequences = _consequences(request, canary_id, "canaries/promoting.html")
    if request.method != "POST" or not consequences.context["canary"].is_open:
        return _ask(request, "Promote", consequences)
    ended = canaries.promote(actor=request.actor, canary_id=canary_id, confirm=consequences.confirm)
    return _done(request, ended, f"Promoted. Every new session gets {ended.candidate}.")


@requires(Action.EDIT_AGENTS, methods=["GET", "POST"])
def stop(request: TenantRequest, canary_id: UUID) -> HttpResponse:
    consequences = _consequences(request, canary_id, "canaries/stopping.html")
    if request.method != "POST" or not consequences.context["canary"].is_open:
        return _ask(request, "Stop", consequences)
    ended = canaries.stop(actor=request.actor, canary_id=canary_id, confirm=consequences.confirm)
    return _done(request, ended, f"Stopped. {ended.agent} stays pinned to {ended.baseline}.")


def _consequences(request: TenantRequest, canary_id: UUID, template: str) -> Consequences:
    """Without the counts, which move all the time while the decision stays the same."""

    def gather() -> dict[str, Any]:
        canary = canaries.find_canary(request.tenant, canary_id)
        return {
            "canary": canary,
            "agent": canary.agent,
            "verdict": compare(canary).verdict,
            "reference": canaries.promoted_reference(canary),
            "others": canaries.other_agents_with_candidate(canary),
        }

    return Consequences(request, template, gather)


def _ask(request: TenantRequest, verb: str, consequences: Consequences) -> HttpResponse:
    canary = consequences.context["canary"]
    if not canary.is_open:
        messages.info(request, f"This canary was {canary.status} by {canary.ended_by} already.")
        return redirect("canary", request.tenant, canary.id)
    return render(request, "canaries/ending.html", consequences.context | {"verb": verb})


def _done(request: TenantRequest, canary: Canary, said: str) -> HttpResponse:
    messages.success(request, said)
    return redirect("agent", request.tenant, canary.agent.name)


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


@requires(Action.EDIT_AGENTS, methods=["GET", "POST"])
def approve(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = queue.find_proposal(request.actor, proposal_id)
    if proposal.status != Proposal.Status.PENDING or not hasattr(proposal, "text"):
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
    baselines = canary_baselines(proposal)
    return {
        "proposal": proposal,
        "baselines": baselines,
        "busy": [agent for agent in baselines if agent.version.canary_id],
        "effects": impact_of(proposal).floating,
        "rivals": proposal.tenant.proposals.pending().filter(name=proposal.name).count() - 1,
    }
