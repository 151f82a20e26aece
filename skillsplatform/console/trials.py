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


class EstimateForm(forms.Form):
    """The options of work that costs tokens. Its page shows an estimate as they are changed."""

    token_cap = forms.IntegerField(min_value=1, label="Cap on tokens", help_text="It stops here.")

    def __init__(self, request: TenantRequest, agent: object, **defaults: object) -> None:
        """Until it is sent it holds the defaults, so that there is something to estimate."""
        names = list(request.tenant.agents.order_by("name").values_list("name", flat=True))
        defaults["agent"] = str(agent or next(iter(names), ""))
        defaults["token_cap"] = settings.SKILLS_TRIAL_TOKENS
        super().__init__((request.GET if request.htmx else request.POST) or defaults)
        self.fields["agent"].choices = [(name, name) for name in names]  # type: ignore[attr-defined]
        self.starts = request.method == "POST" and "estimate" not in request.POST


class OptionsForm(EstimateForm):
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

    def __init__(self, request: TenantRequest, agent: object) -> None:
        runners = [(Runner.EXTERNAL.value, "Your own agent, through a runner that you start")]
        if endpoint := runners_endpoint():
            runners.insert(0, (Runner.BUILTIN.value, f"Built in: {endpoint.model}"))
        self.has_builtin = endpoint is not None
        super().__init__(request, agent, runner=runners[0][0], samples=1)
        self.fields["runner"].choices = runners  # type: ignore[attr-defined]

    @property
    def options(self) -> Options:
        chosen = {name: self.cleaned_data[name] for name in ("preload", "samples", "token_cap")}
        return Options(runner=Runner(self.cleaned_data["runner"]), **chosen)


@requires(Action.RUN_TRIALS, owners.of_proposal, methods=["GET", "POST"])
def try_proposal(
    request: TenantRequest, proposal_id: UUID, selection: bool = False
) -> HttpResponse:
    """Try a proposal on its cases or, with `selection`, check which skill is picked."""
    proposal = find_proposal(request.actor, proposal_id)
    plan = plan_selection_for if selection else plan_for
    page = reverse("proposal", args=[request.tenant, proposal_id])
    return _start_page(
        request,
        lambda agent, options: ([plan(proposal, agent, options)], []),
        trials=trials_of(proposal, Trial.Kind.SELECTION) if selection else trials_of(proposal),
        back=f"{page}#selection" if selection else page,
        first_agent=usual_agent(proposal),
        selection=selection,
        title=proposal.title,
        proposal=proposal,
        flags=shown_flags(proposal, []),
    )


@requires(Action.RUN_TRIALS, owners.of_skill, methods=["GET", "POST"])
def try_skill(request: TenantRequest, name: str) -> HttpResponse:
    skill = find_skill(request.tenant, name)
    use = uses_of(skill).first()
    return _start_page(
        request,
        lambda agent, options: (
            [plan_skill(skill, find_agent(request.tenant, agent), options)],
            [],
        ),
        trials=request.tenant.trials.filter(kind=Trial.Kind.SKILL, name=name),
        back=reverse("skill", args=[request.tenant, name], fragment="trials"),
        first_agent=use and use.version.agent,
        title=f"{skill} against no skill",
        skill=skill,
    )


@requires(Action.RUN_TRIALS, owners.of_agent, methods=["GET", "POST"])
def try_agent(request: TenantRequest, name: str, selection: bool = False) -> HttpResponse:
    agent = find_agent(request.tenant, name)
    plan = plan_selection if selection else plan_skills
    of_skills = request.tenant.trials.filter(kind=Trial.Kind.SKILL, version__agent=agent)
    section = "selection" if selection else "trials"
    return _start_page(
        request,
        lambda _, options: plan(agent, options),
        trials=of_catalog(agent) if selection else of_skills,
        back=reverse("agent", args=[request.tenant, name], fragment=section),
        first_agent=agent,
        selection=selection,
        title=f"each skill of {agent}",
        agent=agent,
    )


@requires(Action.RUN_TRIALS, owners.of_skill, methods=["GET", "POST"])
def check_skill(request: TenantRequest, name: str) -> HttpResponse:
    skill = find_skill(request.tenant, name)
    use = uses_of(skill).first()
    return _start_page(
        request,
        lambda agent, options: plan_selection(find_agent(request.tenant, agent), options, skill),
        trials=request.tenant.trials.filter(
            kind=Trial.Kind.SELECTION, proposal=None, name=name, in_search=False
        ),
        back=reverse("cases", args=[request.tenant, name]),
        first_agent=use and use.version.agent,
        selection=True,
        skill=skill,
    )


def _start_page(
    request: TenantRequest,
    planner: Callable[[str, Options], tuple[list[Plan], list[str]]],
    *,
    trials: QuerySet[Trial],
    back: str,
    first_agent: object,
    **context: object,
) -> HttpResponse:
    """Show the estimate for the chosen options, or start the trials and go `back`.

    `planner` takes an agent's name, and returns the plans and the skills that have no cases.
    """
    form = OptionsForm(request, first_agent)
    running = list(trials.filter(status=Trial.Status.RUNNING))
    if form.is_valid():
        with refusals_on(form):
            plans, without_cases = planner(form.cleaned_data["agent"], form.options)
            estimate = sum(plan.estimated_tokens for plan in plans)
            if form.starts:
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
        page = numbered_page(request, results.cases, size=results.page_size)
        context |= {"results": results, "page": page, "cases": results.shown(page.rows, whole=True)}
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
