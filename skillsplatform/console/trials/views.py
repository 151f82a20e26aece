"""Starting a trial, following it, and reading all its answers."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.permissions import Action
from approvals.proposals.queue import find_proposal
from outcomes.evidence.planning import own_cases
from outcomes.trials.ending import cancel_trial, find_trial
from outcomes.trials.models import Trial
from outcomes.trials.starting import plan_for, try_proposal, usual_agent
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.console.inbox.review import shown_flags
from skillsplatform.console.trials.forms import OptionsForm
from skillsplatform.console.trials.results import Results
from skillsplatform.paging import numbered_page

CASES_A_PAGE = 20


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
