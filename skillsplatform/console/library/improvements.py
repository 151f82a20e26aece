"""Starting an improvement of a skill, following its search, and sending its result on."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.permissions import Action, may, require
from core.endpoints import judges_endpoint
from core.paging import page_of
from learning.improvements import lifecycle
from learning.improvements.models import Aim, Candidate, Improvement
from learning.reviews.privacy import hidden_runs
from outcomes.cases.models import Part
from outcomes.trials.models import Runner, Trial
from skills.agents.effects import uses_of
from skills.references import find_skill
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, done, refusals_on, requires
from skillsplatform.console.trial_results import Results
from skillsplatform.console.trials import EstimateForm

DEFAULTS = {"aim": Aim.BODY.value, "runner": Runner.BUILTIN.value}


class ChoicesForm(EstimateForm):
    agent = forms.ChoiceField(help_text="Answers are given with this agent's other skills.")
    aim = forms.ChoiceField(label="Improve", choices=Aim.choices, widget=forms.RadioSelect)
    runner = forms.ChoiceField(choices=Runner.choices, widget=forms.RadioSelect)
    answers = forms.IntegerField(
        required=False, min_value=1, label="Most answers", help_text="Empty allows about ten edits."
    )

    @property
    def choices(self) -> lifecycle.Choices:
        values = self.cleaned_data
        named: dict[str, Any] = {"aim": Aim(values["aim"]), "runner": Runner(values["runner"])}
        return lifecycle.Choices(**values | named)


@dataclass(frozen=True, slots=True)
class Point:
    """A scored candidate in the chart. The coordinates are percentages of its width and height."""

    candidate: Candidate
    x: str
    y: str


@requires(Action.READ_PROPOSALS, owners.of_skill, methods=["GET", "POST"])
def improve(request: TenantRequest, name: str) -> HttpResponse:
    """List a skill's improvements, and estimate or start another."""
    skill, actor = find_skill(request.tenant, name), request.actor
    earlier = request.tenant.improvements.filter(name=name).select_related("base", "trial")
    context: dict[str, Any] = {
        "skill": skill,
        "page": page_of(request, earlier.defer("base__body")),
        "running": earlier.filter(finished_at=None).first(),
        "has_model": judges_endpoint() is not None,
    }
    if request.method == "POST":
        require(actor, Action.IMPROVE, skill)
    if may(actor, Action.IMPROVE, skill):
        use = uses_of(skill).first()
        form = context["form"] = ChoicesForm(request, use and use.version.agent, **DEFAULTS)
        if form.is_valid():
            with refusals_on(form):
                if form.starts:
                    row = lifecycle.start(actor=actor, name=name, choices=form.choices)
                    message = "The search has started. It goes on if you leave."
                    return done(request, message, "improvement", row.id)
                context["estimate"] = lifecycle.estimate(
                    actor=actor, name=name, choices=form.choices
                )
    return render(request, "improvements/improve.html", context)


@requires(Action.READ_PROPOSALS, owners.of_improvement)
def improvement(request: TenantRequest, improvement_id: UUID) -> HttpResponse:
    row = lifecycle.find(request.tenant, improvement_id)
    if request.htmx and not row.is_running:
        return HttpResponse(headers={"HX-Refresh": "true"})
    context: dict[str, Any] = {"improvement": row, "trial": row.trial, **_chart(row)}
    taught = row.cases.filter(part=Part.TRAINING).values_list("run__pk", flat=True)
    context["edits_hidden"] = bool(hidden_runs(request.actor, taught))
    if row.is_running:
        context["awaited"] = row.trials.filter(runner=Runner.EXTERNAL).order_by("id").last()
    if row.trial and row.trial.status == Trial.Status.FINISHED:
        context["results"] = Results(row.trial)
    return render(request, "improvements/improvement.html", context)


@requires(Action.IMPROVE, owners.of_improvement, methods=["POST"])
def cancel(request: TenantRequest, improvement_id: UUID) -> HttpResponse:
    row = lifecycle.cancel(actor=request.actor, improvement_id=improvement_id)
    if row.status == Improvement.Status.CANCELLED:
        messages.success(request, "The search is cancelled.")
    else:
        messages.warning(request, "The search had already ended.")
    return redirect("improvement", request.tenant, row.id)


@requires(Action.IMPROVE, owners.of_improvement, methods=["POST"])
def send(request: TenantRequest, improvement_id: UUID) -> HttpResponse:
    row = lifecycle.send(actor=request.actor, improvement_id=improvement_id)
    return done(request, "Its best text is in the inbox.", "proposal", row.proposal_id)


def _chart(row: Improvement) -> dict[str, Any]:
    """Return each scored candidate's point, and the line through those that were kept."""
    scored = list(row.candidates.exclude(score=None))
    step = 100 / max(len(scored) - 1, 1)
    points = [
        Point(each, f"{place * step:.1f}%", f"{100 - 100 * (each.score or 0):.1f}%")
        for place, each in enumerate(scored)
    ]
    kept = [point for point in points if point.candidate.kept]
    return {"points": points, "kept": kept, "segments": list(pairwise(kept))}
