"""Starting a trial, following it, and cancelling it."""

from typing import Any
from uuid import UUID

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.models import Tenant
from accounts.permissions import Action
from approvals.proposals.queue import find_proposal
from core.endpoints import runners_endpoint
from core.paging import numbered_page
from outcomes.evidence.planning import own_cases
from outcomes.trials.lifecycle import cancel_trial, find_trial, plan_for, try_proposal, usual_agent
from outcomes.trials.models import Runner, Trial
from outcomes.trials.planning import MAX_SAMPLES, Options
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.console.inbox.review import shown_flags
from skillsplatform.console.trial_results import Results

CASES_A_PAGE = 20


class OptionsForm(forms.Form):
    agent = forms.ChoiceField(help_text="Both sides have its other skills and its budgets.")
    runner = forms.ChoiceField(widget=forms.RadioSelect)
    preload = forms.BooleanField(
        required=False,
        label="Preload the skill",
        help_text="Tests its text apart from its description. Only for the built-in runner.",
    )
    samples = forms.IntegerField(
        min_value=1, max_value=MAX_SAMPLES, help_text="Of each case. It still counts once."
    )
    token_cap = forms.IntegerField(min_value=1, label="Cap on tokens", help_text="It stops here.")

    def __init__(self, tenant: Tenant, data: Any, agent: object = None) -> None:
        """With no `data` it holds the defaults, so that there is always something to estimate."""
        names = list(tenant.agents.order_by("name").values_list("name", flat=True))
        runners = [(Runner.EXTERNAL.value, "Your own agent, through a runner that you start")]
        if endpoint := runners_endpoint():
            runners.insert(0, (Runner.BUILTIN.value, f"Built in: {endpoint.model}"))
        self.has_builtin = endpoint is not None
        defaults = {
            "agent": str(agent or next(iter(names), "")),
            "runner": runners[0][0],
            "samples": 1,
            "token_cap": settings.SKILLS_TRIAL_TOKENS,
        }
        super().__init__(data or defaults)
        self.fields["agent"].choices = [(name, name) for name in names]  # type: ignore[attr-defined]
        self.fields["runner"].choices = runners  # type: ignore[attr-defined]

    @property
    def options(self) -> Options:
        chosen = {name: self.cleaned_data[name] for name in ("preload", "samples", "token_cap")}
        return Options(runner=Runner(self.cleaned_data["runner"]), **chosen)


@requires(Action.RUN_TRIALS, methods=["GET", "POST"])
def start(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = find_proposal(request.actor, proposal_id)
    chosen = request.GET if request.htmx else request.POST
    form = OptionsForm(request.tenant, chosen, usual_agent(proposal))
    running = list(proposal.trials.filter(status=Trial.Status.RUNNING))
    context: dict[str, Any] = {"proposal": proposal, "form": form, "running": running}
    if form.is_valid():
        agent = form.cleaned_data["agent"]
        with refusals_on(form):
            if request.method == "POST" and "estimate" not in request.POST:
                trial = try_proposal(
                    actor=request.actor, proposal_id=proposal_id, agent=agent, options=form.options
                )
                if trial in running:
                    messages.warning(request, "A like trial already runs, with its own cap.")
                else:
                    messages.success(request, "The trial has started. It goes on if you leave.")
                return redirect("proposal", request.tenant, proposal_id)
            plan = plan_for(proposal, agent, form.options)
            context |= {"plan": plan, "estimate": plan.estimated_tokens}
    return render(request, "trials/start.html", context | {"flags": shown_flags(proposal, [])})


@requires(Action.READ_PROPOSALS)
def trial(request: TenantRequest, trial_id: UUID) -> HttpResponse:
    trial = find_trial(request.tenant, trial_id)
    context: dict[str, Any] = {"trial": trial, "proposal": trial.proposal}
    if trial.status == Trial.Status.FINISHED:
        results = Results(trial)
        page = numbered_page(request, results.cases, size=CASES_A_PAGE)
        context |= {"results": results, "page": page, "cases": results.shown(page.rows)}
        context["own_cases"] = own_cases(trial.version.agent)
    return render(request, "trials/trial.html", context)


@requires(Action.READ_PROPOSALS)
def progress(request: TenantRequest, trial_id: UUID) -> HttpResponse:
    """The part of a page that is refreshed, without the work of showing any results."""
    trial = find_trial(request.tenant, trial_id)
    if not request.htmx:
        return redirect("trial", request.tenant, trial.id)
    return render(request, "trials/progress.html", {"trial": trial})


@requires(Action.RUN_TRIALS, methods=["POST"])
def cancel(request: TenantRequest, trial_id: UUID) -> HttpResponse:
    trial = cancel_trial(actor=request.actor, trial_id=trial_id)
    if trial.status == Trial.Status.CANCELLED:
        messages.success(request, "The trial is cancelled.")
    else:
        messages.warning(request, "The trial had already finished.")
    if trial.proposal_id:
        return redirect("proposal", request.tenant, trial.proposal_id)
    return redirect("trial", request.tenant, trial.id)
