"""Running an agent's cases for the gate, and declaring the built-in runner's model."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.errors import Refusal
from accounts.permissions import Action
from approvals.inspection.flags.gather import kinds_of
from approvals.rollout.combinations import Combination
from outcomes.evidence import running
from outcomes.evidence.declarations import declare, is_declared, runners_model
from outcomes.evidence.planning import comparison_for, own_cases
from outcomes.trials.models import Runner
from skills.agents.versions import find_agent
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.console.presses.consequences import Consequences
from skillsplatform.console.rollout.forms import TrialForm


@requires(Action.ADD_EVIDENCE, methods=["GET", "POST"])
def run_cases(request: TenantRequest, name: str) -> HttpResponse:
    agent = find_agent(request.tenant, name)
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
            messages.success(request, "The trial runs. Its evidence will be on the Rollout page.")
            return redirect("trial", request.tenant, started.pk)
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
    messages.success(request, f"The built-in runner {counts} for {combination}.")
    return redirect("evidence_run", request.tenant, name)


def _facts(request: TenantRequest, name: str) -> dict[str, Any]:
    comparison = comparison_for(find_agent(request.tenant, name))
    kinds = kinds_of(comparison.pending)
    facts = {"comparison": comparison, "pending": [(p, kinds[p.id]) for p in comparison.pending]}
    return facts if comparison.obstacle else facts | {"plan": comparison.outline}


def _declaring(request: TenantRequest, combination: Combination) -> Consequences:
    facts = {"combination": combination, "model": runners_model()}
    return Consequences(request, "rollout/declaring.html", lambda: facts)
