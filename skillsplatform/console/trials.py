"""Starting a trial, following it, and cancelling it."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django import forms
from django.conf import settings
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.models import Tenant
from accounts.permissions import Action
from approvals.proposals.queue import find_proposal
from core.endpoints import runners_endpoint
from core.paging import numbered_page
from outcomes.evidence.planning import own_cases
from outcomes.trials.lifecycle import (
    cancel_trial,
    find_trial,
    plan_for,
    plan_selection_for,
    usual_agent,
)
from outcomes.trials.live import plan_skill, plan_skills, start_all
from outcomes.trials.models import Runner, Trial
from outcomes.trials.planning import MAX_SAMPLES, Options, Plan
from outcomes.trials.results import trials_of
from outcomes.trials.selection import plan_selection
from skills.agents.effects import uses_of
from skills.agents.versions import find_agent
from skills.references import find_skill
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.console.inbox.review import shown_flags
from skillsplatform.console.trial_results import Results, of_catalog, outdated

CASES_A_PAGE = 20


class OptionsForm(forms.Form):
    agent = forms.ChoiceField(help_text="The trial has its other skills and its budgets.")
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


@requires(Action.RUN_TRIALS, owners.of_proposal, methods=["GET", "POST"])
def start(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = find_proposal(request.actor, proposal_id)
    return start_page(
        request,
        lambda agent, options: ([plan_for(proposal, agent, options)], []),
        trials=trials_of(proposal),
        back=reverse("proposal", args=[request.tenant, proposal_id]),
        agent=usual_agent(proposal),
        context={"title": proposal.title, "proposal": proposal, "flags": shown_flags(proposal, [])},
    )


@requires(Action.RUN_TRIALS, owners.of_skill, methods=["GET", "POST"])
def start_for_skill(request: TenantRequest, name: str) -> HttpResponse:
    skill = find_skill(request.tenant, name)
    use = uses_of(skill).first()
    return start_page(
        request,
        lambda agent, options: (
            [plan_skill(skill, find_agent(request.tenant, agent), options)],
            [],
        ),
        trials=request.tenant.trials.filter(kind=Trial.Kind.SKILL, name=name),
        back=reverse("skill", args=[request.tenant, name], fragment="trials"),
        agent=use and use.version.agent,
        context={"title": f"{skill} against no skill", "skill": skill},
    )


@requires(Action.RUN_TRIALS, owners.of_agent, methods=["GET", "POST"])
def start_for_agent(request: TenantRequest, name: str) -> HttpResponse:
    agent = find_agent(request.tenant, name)
    return start_page(
        request,
        lambda _, options: plan_skills(agent, options),
        trials=request.tenant.trials.filter(kind=Trial.Kind.SKILL, version__agent=agent),
        back=reverse("agent", args=[request.tenant, name], fragment="trials"),
        agent=agent,
        context={"title": f"each skill of {agent}", "agent": agent},
    )


@requires(Action.RUN_TRIALS, owners.of_proposal, methods=["GET", "POST"])
def check_change(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = find_proposal(request.actor, proposal_id)
    return start_page(
        request,
        lambda agent, options: ([plan_selection_for(proposal, agent, options)], []),
        trials=trials_of(proposal, Trial.Kind.SELECTION),
        back=reverse("proposal", args=[request.tenant, proposal_id], fragment="selection"),
        agent=usual_agent(proposal),
        context={"selection": True, "proposal": proposal, "flags": shown_flags(proposal, [])},
    )


@requires(Action.RUN_TRIALS, owners.of_skill, methods=["GET", "POST"])
def check_skill(request: TenantRequest, name: str) -> HttpResponse:
    skill = find_skill(request.tenant, name)
    use = uses_of(skill).first()
    return start_page(
        request,
        lambda agent, options: plan_selection(find_agent(request.tenant, agent), options, skill),
        trials=request.tenant.trials.filter(
            kind=Trial.Kind.SELECTION, proposal=None, name=name, in_search=False
        ),
        back=reverse("cases", args=[request.tenant, name]),
        agent=use and use.version.agent,
        context={"selection": True, "skill": skill},
    )


@requires(Action.RUN_TRIALS, owners.of_agent, methods=["GET", "POST"])
def check_agent(request: TenantRequest, name: str) -> HttpResponse:
    agent = find_agent(request.tenant, name)
    return start_page(
        request,
        lambda _, options: plan_selection(agent, options),
        trials=of_catalog(agent),
        back=reverse("agent", args=[request.tenant, name], fragment="selection"),
        agent=agent,
        context={"selection": True, "agent": agent},
    )


def start_page(
    request: TenantRequest,
    planner: Callable[[str, Options], tuple[list[Plan], list[str]]],
    *,
    trials: QuerySet[Trial],
    back: str,
    agent: object,
    context: dict[str, Any],
) -> HttpResponse:
    """Show the estimate for the chosen options, or start the trials and go `back`.

    `planner` takes an agent's name, and returns the plans and the skills that have no cases.
    """
    form = OptionsForm(request.tenant, request.GET if request.htmx else request.POST, agent)
    running = list(trials.filter(status=Trial.Status.RUNNING))
    if form.is_valid():
        with refusals_on(form):
            plans, without_cases = planner(form.cleaned_data["agent"], form.options)
            estimate = sum(plan.estimated_tokens for plan in plans)
            if request.method == "POST" and "estimate" not in request.POST:
                all_running = start_all(actor=request.actor, of=request.thing, plans=plans)
                started = set(all_running) - set(running)
                if len(started) > 1:
                    messages.success(request, f"{len(started)} trials have started.")
                elif started:
                    messages.success(request, "The trial has started. It goes on if you leave.")
                else:
                    messages.warning(request, "A like trial already runs, with its own cap.")
                if not all_running[0].has_baseline:  # Its own page has the whole result.
                    return redirect("trial", request.tenant, all_running[0].id)
                return redirect(back)
            context |= {"plans": plans, "estimate": estimate, "without_cases": without_cases}
    context |= {"form": form, "running": running, "back": back}
    return render(request, "trials/start.html", context)


@requires(Action.READ_PROPOSALS, owners.of_trial)
def trial(request: TenantRequest, trial_id: UUID) -> HttpResponse:
    trial = find_trial(request.tenant, trial_id)
    context: dict[str, Any] = {"trial": trial, "proposal": trial.proposal}
    if trial.status == Trial.Status.FINISHED:
        results = Results(trial)
        page = numbered_page(request, results.cases, size=CASES_A_PAGE)
        context |= {"results": results, "page": page, "cases": results.shown(page.rows)}
        context["older_than"] = outdated(trial)
        context["own_cases"] = own_cases(trial.version.agent)
    return render(request, "trials/trial.html", context)


@requires(Action.READ_PROPOSALS, owners.of_trial)
def progress(request: TenantRequest, trial_id: UUID) -> HttpResponse:
    """The part of a page that is refreshed, without the work of showing any results."""
    trial = find_trial(request.tenant, trial_id)
    if not request.htmx:
        return redirect("trial", request.tenant, trial.id)
    return render(request, "trials/progress.html", {"trial": trial})


@requires(Action.RUN_TRIALS, owners.of_any, methods=["POST"])
def cancel(request: TenantRequest, trial_id: UUID) -> HttpResponse:
    trial = cancel_trial(actor=request.actor, trial_id=trial_id)
    if trial.status == Trial.Status.CANCELLED:
        messages.success(request, "The trial is cancelled.")
    else:
        messages.warning(request, "The trial had already finished.")
    if trial.proposal_id:
        return redirect("proposal", request.tenant, trial.proposal_id)
    return redirect("trial", request.tenant, trial.id)
