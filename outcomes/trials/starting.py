"""Starting a trial, of a proposal or of any two sides."""

from collections.abc import Iterator
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Confirm, Refusal, unasked
from accounts.models import Via
from accounts.permissions import Action, require
from accounts.sql.locks import hold
from approvals.models import Proposal
from approvals.proposals import queue
from outcomes.cases.gathering import cases_for, digest_of
from outcomes.trials.endpoints import NO_JUDGE, judges_endpoint
from outcomes.trials.models import Answer, Offer, Trial, TrialCase
from outcomes.trials.planning import Options, Plan, needs_judge
from outcomes.trials.sides import swaps_of
from skills.agents.models import Agent
from skills.agents.usage import current_uses
from skills.agents.versions import no_such_agent
from skills.sessions.models import Run

_COPIED = ("status", "text", "tokens", "model", "loaded", "met", "remarks")


def try_proposal(
    *, actor: Actor, proposal_id: UUID, agent: str | None = None, options: Options
) -> Trial:
    """While a like trial of it runs, this gives that one."""
    require(actor, Action.RUN_TRIALS)
    proposal = actor.tenant.proposals.filter(pk=proposal_id).first()
    if proposal is None:
        raise queue.no_such_proposal()
    return start_trial(actor=actor, plan=plan_for(proposal, agent, options))


def plan_for(proposal: Proposal, agent: str | None, options: Options) -> Plan:
    _require_pending(proposal)
    cases = cases_for(proposal.tenant, proposal.name)
    if not cases:
        raise Refusal(
            "invalid_request",
            f"{proposal.name} has no cases to try it on. Add some in the console, or with "
            f"PUT /skills/{proposal.name}/cases.",
        )
    baseline, candidate = swaps_of(proposal)
    return Plan(
        version=_agent_named(proposal, agent).version,
        cases=cases,
        baseline=baseline,
        candidate=candidate,
        options=options,
        proposal=proposal,
    )


def usual_agent(proposal: Proposal) -> Agent | None:
    """The one that it came from, or else the first that uses its skill."""
    uses = current_uses().filter(skill__tenant=proposal.tenant, skill__name=proposal.name)
    users = proposal.tenant.agents.filter(id__in=uses.values("version__agent"))
    return proposal.agent or users.order_by("name").first()


def start_trial(*, actor: Actor, plan: Plan, confirm: Confirm = unasked) -> Trial:
    """The caller has checked that the actor may."""
    trial = Trial(
        tenant=actor.tenant,
        version=plan.version,
        proposal=plan.proposal,
        cases_sha256=digest_of(plan.cases),
        case_count=len(plan.cases),
        runner=plan.options.runner,
        model=plan.model,
        preload=plan.options.preload,
        samples=plan.options.samples,
        estimated_tokens=plan.estimated_tokens,
        token_cap=plan.token_cap,
        automatic=actor.via == Via.TASK,
        created_by=actor.name,
    )
    offers = [offer for side in plan.offers.values() for offer in side]
    with transaction.atomic():
        # Erasure and decisions take these locks too, so each either comes first or sees the trial.
        _hold_kept_runs(plan)
        keys = [trial.proposal_id, *(offer.draft_id for offer in offers)]
        for proposal in (
            Proposal.objects.select_for_update(no_key=True).filter(pk__in=keys).order_by("id")
        ):
            _require_pending(proposal)
        if twin := _twin_of(trial):
            return twin
        confirm()
        trial.save(force_insert=True)
        for offer in offers:
            offer.trial = trial
        Offer.objects.bulk_create(offers)
        Answer.objects.bulk_create(_answers(trial, plan))
        audit.record(
            actor, "trial.started", trial.id, proposal=trial.proposal_id, runner=trial.runner
        )
    return trial


def _hold_kept_runs(plan: Plan) -> None:
    if keys := {held.run_id for held in plan.cases if held.run_id}:
        runs = Run.objects.filter(pk__in=keys).order_by("id")
        hold(runs)
        if runs.count() < len(keys):
            raise Refusal(
                "revision_conflict",
                "Nothing was started: one of the cases was erased just now. Start it again.",
            )


def _require_pending(proposal: Proposal) -> None:
    queue.expire_if_overdue(proposal)
    if proposal.status != Proposal.Status.PENDING:
        raise queue.not_pending(proposal)


def _agent_named(proposal: Proposal, name: str | None) -> Agent:
    if name is not None:
        if agent := proposal.tenant.agents.filter(name=name).first():
            return agent
        raise no_such_agent(name)
    if agent := usual_agent(proposal):
        return agent
    raise Refusal("invalid_request", f"No agent uses {proposal.name}. Name one to try it with.")


def _twin_of(trial: Trial) -> Trial | None:
    if trial.proposal is None:
        return None
    alike = ("version", "cases_sha256", "runner", "preload", "samples", "status")
    return trial.proposal.trials.filter(**{name: getattr(trial, name) for name in alike}).first()


def _answers(trial: Trial, plan: Plan) -> Iterator[Answer]:
    """Case by case, so that a trial which reaches its cap has whole cases to show."""
    rows = TrialCase.objects.bulk_create(
        TrialCase(trial=trial, content=held.case.as_json(), run_id=held.run_id)
        for held in plan.cases
    )
    for row, held in zip(rows, plan.cases, strict=True):
        for side, sample in plan.slots:
            key = plan.inputs_sha256(held.case, side, sample)
            answer = Answer(trial=trial, case=row, side=side, sample=sample, inputs_sha256=key)
            if earlier := plan.reusable.get(key):
                for name in _COPIED:
                    setattr(answer, name, getattr(earlier, name))
                answer.reused, answer.finished_at = True, timezone.now()
            elif needs_judge(held.case) and judges_endpoint() is None:
                answer.status, answer.reason = Answer.Status.MISSING, NO_JUDGE
                answer.finished_at = timezone.now()
            yield answer
