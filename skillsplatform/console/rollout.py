"""The rollout pages: evidence, trials for the gate, and activations."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header

from accounts.permissions import Action
from accounts.tenants import Switch
from approvals.flags.gathering import kinds_of
from approvals.rollout import evidence as service
from approvals.rollout.gate import Combination, standing, standings
from approvals.rollout.models import Evidence
from approvals.rollout.pairs import MAX_BYTES
from approvals.rollout.verdict import MIN_PAIRS, wins_needed
from core.paging import page_of
from core.refusals import Refusal
from outcomes.evidence import running
from outcomes.evidence.planning import (
    comparison_for,
    declare,
    is_declared,
    own_cases,
    runners_model,
)
from outcomes.evidence.running import trials_of
from outcomes.trials.models import Runner
from skills.agents.specs import MAX_LABEL
from skills.agents.versions import find_agent
from skillsplatform.console.access import TenantRequest, done, refusals_on, requires
from skillsplatform.console.forms.consequences import Consequences

ACTIVATIONS_SHOWN = 20
TRIALS_SHOWN = 10


class EvidenceForm(forms.Form):
    model_policy = forms.CharField(
        help_text="Exactly as on the agent's page.",
        max_length=MAX_LABEL,
        widget=forms.TextInput({"list": "model-policies"}),
    )
    policy_profile = forms.CharField(
        help_text="Exactly as on the agent's page.",
        max_length=MAX_LABEL,
        widget=forms.TextInput({"list": "policy-profiles"}),
    )
    file = forms.FileField(
        label="File of pairs",
        help_text=f"CSV or JSON Lines in UTF-8, up to {MAX_BYTES // 2**20} MiB.",
    )


class TrialForm(forms.Form):
    runner = forms.TypedChoiceField(
        choices=Runner.choices,
        coerce=Runner,
        widget=forms.RadioSelect,
        help_text="Your own agent takes its work through skillsctl trial run, or the client.",
    )
    token_cap = forms.IntegerField(label="Cap on tokens", min_value=1, required=False)


@requires(Action.USE_CONSOLE)
def rollout(request: TenantRequest) -> HttpResponse:
    context = {
        "standings": standings(request.tenant),
        "switched_on": settings.SKILLS_AUTHORING,
        "trials": trials_of(request.tenant)[:TRIALS_SHOWN],
        "reviews_on": settings.SKILLS_BACKGROUND_REVIEW,
        "shadow": Switch.SHADOW.is_on(request.tenant),
        "min_pairs": MIN_PAIRS,
        "min_wins": wins_needed(losses=0),
    }
    return render(request, "rollout/rollout.html", context)


@requires(Action.ADD_EVIDENCE, methods=["GET", "POST"])
def add_evidence(request: TenantRequest) -> HttpResponse:
    known = [each for each in standings(request.tenant) if not each.combination.is_outdated]
    if request.method == "POST":
        form = EvidenceForm(request.POST, request.FILES)
    else:
        only = known[0].combination.labels if len(known) == 1 else {}
        form = EvidenceForm(initial=only | request.GET.dict())
    if form.is_valid():
        upload = form.cleaned_data.pop("file")
        with refusals_on(form):
            added = service.add_evidence(
                actor=request.actor,
                data=upload.read(MAX_BYTES + 1),
                file_name=upload.name,
                **form.cleaned_data,
            )
            if request.tenant.activations.filter(ended_by_evidence=added).exists():
                messages.warning(request, "This evidence fails, so the activation has ended.")
            else:
                messages.success(request, "Added the evidence.")
            if warning := Combination.of(added).why_unused(request.tenant):
                messages.warning(request, warning)
            return redirect("evidence", request.tenant, added.number)
    context = {
        "form": form,
        "model_policies": sorted({each.combination.model_policy for each in known}),
        "policy_profiles": sorted({each.combination.policy_profile for each in known}),
        "any_active": any(each.activation for each in known),
    }
    return render(request, "rollout/add.html", context)


@requires(Action.USE_CONSOLE)
def evidence(request: TenantRequest, number: int) -> HttpResponse:
    shown = _find(request, number)
    combination = Combination.of(shown)
    activations = combination.activations(request.tenant)
    rows = combination.evidence(request.tenant).select_related("tried")
    context = _consequences(request, combination).context | {
        "evidence": shown,
        "verdict": shown.verdict,
        "page": page_of(request, rows, key="-number", size=20),
        "activations": activations.select_related("evidence", "ended_by_evidence")[
            :ACTIVATIONS_SHOWN
        ],
        "switched_on": settings.SKILLS_AUTHORING,
    }
    return render(request, "rollout/evidence.html", context)


@requires(Action.USE_CONSOLE)
def pairs(request: TenantRequest, number: int) -> StreamingHttpResponse:
    lines = service.pairs_as_json_lines(_find(request, number))
    disposition = content_disposition_header(True, f"evidence-{number}.jsonl")
    return StreamingHttpResponse(
        lines, "application/jsonl", headers={"Content-Disposition": disposition}
    )


@requires(Action.OPEN_GATE, methods=["POST"])
def activate(request: TenantRequest, number: int) -> HttpResponse:
    combination = Combination.of(_find(request, number))
    confirm = _consequences(request, combination).confirm
    activation = service.activate(actor=request.actor, confirm=confirm, **combination.labels)
    message = f"Activated {combination}."
    return done(request, message, "evidence", max(number, activation.evidence.number))


@requires(Action.OPEN_GATE, methods=["POST"])
def deactivate(request: TenantRequest, number: int) -> HttpResponse:
    combination = Combination.of(_find(request, number))
    confirm = _consequences(request, combination).confirm
    service.deactivate(actor=request.actor, confirm=confirm, **combination.labels)
    return done(request, f"Deactivated {combination}.", "evidence", number)


@requires(Action.ADD_EVIDENCE, methods=["GET", "POST"])
def run_cases(request: TenantRequest, name: str) -> HttpResponse:
    agent = find_agent(request.tenant, name)
    if (
        row := trials_of(request.tenant)
        .filter(trial__version__agent=agent, trial__ended_at=None)
        .first()
    ):
        messages.warning(
            request, f"The cases of {agent} are running already, so nothing was started."
        )
        return redirect("trial", request.tenant, row.pk)
    context = {"agent": agent, "own_cases": own_cases(agent), "model": runners_model()}
    consequences = Consequences(request, "rollout/comparison.html", lambda: _facts(request, name))
    try:
        comparison = consequences.context["comparison"]
    except Refusal as refusal:
        return render(request, "rollout/run.html", context | {"obstacle": refusal.detail})
    declared = is_declared(request.tenant, comparison.combination)
    initial = {
        "runner": Runner.BUILTIN if declared else Runner.EXTERNAL,
        "token_cap": settings.SKILLS_TRIAL_TOKENS,
    }
    form = TrialForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            started = running.start(
                actor=request.actor,
                comparison=comparison,
                flags_seen=True,
                confirm=consequences.confirm,
                **form.cleaned_data,
            )
            message = "The trial runs. Its evidence will be on the Rollout page."
            return done(request, message, "trial", started.pk)
    context |= {
        "form": form,
        "declared": declared,
        "obstacle": comparison.obstacle,
        "declaring": _declaring(request, comparison.combination),
    }
    return render(request, "rollout/run.html", context | consequences.context)


@requires(Action.OPEN_GATE, methods=["POST"])
def declare_model(request: TenantRequest, name: str) -> HttpResponse:
    combination = Combination.of(find_agent(request.tenant, name).version)
    declared = "withdraw" not in request.POST
    confirm = _declaring(request, combination).confirm
    declare(actor=request.actor, declared=declared, confirm=confirm, **combination.labels)
    counts = "now counts" if declared else "no longer counts"
    return done(request, f"The built-in runner {counts} for {combination}.", "evidence_run", name)


def _consequences(request: TenantRequest, combination: Combination) -> Consequences:
    return Consequences(
        request,
        "rollout/standing.html",
        lambda: {"standing": standing(request.tenant, combination)},
    )


def _find(request: TenantRequest, number: int) -> Evidence:
    return get_object_or_404(request.tenant.evidence, number=number)


def _facts(request: TenantRequest, name: str) -> dict[str, Any]:
    comparison = comparison_for(find_agent(request.tenant, name))
    kinds = kinds_of(comparison.pending)
    facts = {"comparison": comparison, "pending": [(p, kinds[p.id]) for p in comparison.pending]}
    return facts if comparison.obstacle else facts | {"plan": comparison.outline}


def _declaring(request: TenantRequest, combination: Combination) -> Consequences:
    facts = {"combination": combination, "model": runners_model()}
    return Consequences(request, "rollout/declaring.html", lambda: facts)
