"""Starting a trial, at a person's request or for every new proposal, and ending it exactly once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime, timedelta
from itertools import chain
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, Sum, Value, When
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant, Via
from accounts.permissions import SOMETHING, Action, Thing, may, require
from accounts.tenants import Switch, lock_tenant
from approvals.models import Proposal
from approvals.proposals import queue
from core.database import hold, insert_rows, new_id
from core.endpoints import NO_JUDGE, judges_endpoint, runners_endpoint
from core.refusals import Confirm, Refusal, unasked
from core.statements import select
from outcomes.cases.editing import Held, digest_of
from outcomes.cases.parts import prompt_key
from outcomes.trials.models import Answer, OfferedSkill, Trial, TrialCase
from outcomes.trials.planning import (
    Options,
    Plan,
    cases_judging,
    needs_judge,
    reusable_answers,
    without_load_checks,
)
from outcomes.trials.results import compare, token_change
from outcomes.trials.selection import entry_change, plan_change
from outcomes.trials.sides import swaps_of
from outcomes.trials.verdicts import Tally, Verdict
from skills.agents.effects import current_uses
from skills.agents.models import Agent
from skills.agents.versions import find_agent
from skills.models import Revision
from skills.sessions.models import Run

_COPIED = ("status", "text", "tokens", "model", "loaded", "first_load", "met", "remarks")

CAPPED = "The trial reached its cap on tokens first."
DAY_SPENT = "The day's tokens for services' trials were spent first (SKILLS_TRIAL_DAILY_TOKENS)."

MAX_RUNNING = 200
"""The most trials that run in a tenant. Services get half, so that they cannot shut people out."""
PEOPLES_SHARE = 10
"""People's trials may spend this many times SKILLS_TRIAL_DAILY_TOKENS in a day."""
_BY_SERVICES = Q(token__service__isnull=False)
_BY_PEOPLE = Q(token__service=None, automatic=False)


def try_proposal(
    *,
    actor: Actor,
    proposal_id: UUID,
    agent: str | None = None,
    options: Options,
    selection: bool = False,
) -> Trial:
    """Start a trial of a proposal, or return the one with the same options that is running."""
    require(actor, Action.RUN_TRIALS, SOMETHING)
    proposal = queue.proposal_in(actor.tenant, proposal_id)
    require(actor, Action.RUN_TRIALS, proposal)
    planner = plan_selection_for if selection else plan_for
    return start_trial(actor=actor, plan=planner(proposal, agent, options))


def plan_for(proposal: Proposal, agent: str | None, options: Options) -> Plan:
    _require_pending(proposal)
    cases = cases_judging(proposal)
    if not cases:
        raise Refusal(
            "invalid_request",
            f"{proposal.name} has no cases to try it on. Add some in the console, or with "
            f"PUT /skills/{proposal.name}/cases. A case does not count if it tests only selection, "
            "or comes from the proposal's own run. If one side has no skill, neither does a "
            "case that a model wrote.",
        )
    version = _agent_named(proposal, agent).version
    baseline, candidate = swaps_of(proposal, version)
    return Plan(
        kind=Trial.Kind.PROPOSAL,
        name=proposal.name,
        version=version,
        cases=cases,
        baseline=baseline,
        candidate=candidate,
        options=options,
        proposal=proposal,
    )


def plan_selection_for(proposal: Proposal, agent: str | None, options: Options) -> Plan:
    _require_pending(proposal)
    return plan_change(proposal, _agent_named(proposal, agent).version, options)


def usual_agent(proposal: Proposal) -> Agent | None:
    """Return the agent that a proposal came from, or else one that uses its skill.

    Its own team's is preferred, since an agent's runtime may give the answers. So is one that
    floats, since approval changes what that one runs.
    """
    uses = current_uses().filter(skill__tenant=proposal.tenant, skill__name=proposal.name)
    uses = uses.order_by(F("revision").asc(nulls_first=True), "version__agent__name")
    use = uses.filter(version__agent__owner=proposal.owner_id).first() or uses.first()
    return proposal.agent or (use.version.agent if use else None)


def start_trial(*, actor: Actor, plan: Plan, confirm: Confirm = unasked) -> Trial:
    return start_trials(actor=actor, plans=[plan], confirm=confirm)[0]


def start_trials(*, actor: Actor, plans: Sequence[Plan], confirm: Confirm = unasked) -> list[Trial]:
    """Save planned trials, all or none. The caller checks the actor.

    A like trial that is running is returned in place of a new one. Estimates are slow, so they are
    made before the locks.
    """
    planned = {_unsaved(actor, plan): plan for plan in plans}
    with transaction.atomic():
        lock_tenant(actor.tenant)
        # Erasure and decisions take these locks too, so each either comes first or sees the trial.
        hold_kept_runs(held for plan in plans for held in plan.all_cases)
        keys = [each.pk for plan in plans for each in (plan.proposal, *plan.proposals) if each]
        for proposal in (
            Proposal.objects.select_for_update(no_key=True).filter(pk__in=keys).order_by("id")
        ):
            _require_pending(proposal)
        running = list(_running().filter(tenant=actor.tenant))
        trials = [_like(trial, plan, running) or trial for trial, plan in planned.items()]
        if new := {trial: planned[trial] for trial in trials if trial in planned}:
            _require_room(actor, [*new], len(running))
            confirm()
            _save(new)
        for trial in new:
            _record(actor, "trial.started", trial, proposal=trial.proposal_id, runner=trial.runner)
    return trials


def require_few_running(count: int, most: int | None = None) -> None:
    if count > (most := most or MAX_RUNNING):
        raise Refusal(
            "queue_full",
            f"Nothing was started: {count} trials would be running, and the limit is {most}. "
            "Start fewer, wait for some to end, or cancel some.",
        )


def cancel_trial(*, actor: Actor, trial_id: UUID) -> Trial:
    """Cancel a trial and return it. One that has already ended stays as it is."""
    trial = trial_for(actor, trial_id, Action.RUN_TRIALS)
    cancel(actor, trial.id, f"{actor.name} cancelled it.")
    trial.refresh_from_db()
    return trial


def trial_for(actor: Actor, trial_id: UUID, action: Action) -> Trial:
    """Return a trial that the actor's token started, or one to which the actor may do the action.

    Whoever started it may reach it through its agent, since an agent runs others' skills too.
    """
    if not actor.tenant.trials.filter(pk=trial_id).exists():
        require(actor, action, SOMETHING)
    trial = find_trial(actor.tenant, trial_id)
    subject = subject_of(trial)
    own = (trial.token_id, trial.created_by) == (actor.token_id, actor.name)
    things = (subject, trial.version.agent)
    if not (own and any(may(actor, Action.START_TRIALS, thing) for thing in things)):
        require(actor, action, subject)
    return trial


def subject_of(trial: Trial) -> Thing:
    """Return what a trial tries, and so whose it is: its proposal, its skill, or else its agent."""
    skills = trial.tenant.skills.filter(name=trial.name)
    return trial.proposal or skills.first() or trial.version.agent


def find_trial(tenant: Tenant, trial_id: UUID) -> Trial:
    if trial := tenant.trials.select_related("version__agent").filter(pk=trial_id).first():
        return trial
    raise Refusal("not_found", "There is no such trial.")


@transaction.atomic
def cancel(actor: Actor, trial_id: UUID, reason: str) -> None:
    ended = {"status": Trial.Status.CANCELLED, "ended_at": timezone.now(), "reason": reason}
    if _running().filter(pk=trial_id).update(**ended):
        _give_up(Answer.objects.filter(trial=trial_id), "The trial was cancelled.")
        _record(actor, "trial.cancelled", Trial.objects.get(pk=trial_id))


def under_way(*, tenant: UUID | None = None, trial: UUID | None = None) -> list[UUID]:
    """Return the ids of the trials whose work may go on, even if `settle` has not caught up."""
    return [key for key, cause in _causes_to_end(tenant, trial) if cause is None]


def settle(trials: QuerySet[Trial]) -> None:
    """End those that have nothing left to wait for. Call it outside any answer's transaction."""
    running = trials.filter(status=Trial.Status.RUNNING)
    if running.exists():
        causes = {key: cause for key, cause in _causes_to_end() if cause}
        for trial in running.filter(pk__in=causes).select_related("tenant"):
            cancel(Actor.system(trial.tenant), trial.id, causes[trial.id])
        finish_if_done(running)


def finish_if_done(trials: QuerySet[Trial]) -> None:
    """Finish those that have all their answers, or no tokens left for the rest."""
    running = trials.filter(status=Trial.Status.RUNNING)
    for key in running.filter(tokens__gte=F("token_cap")).values_list("pk", flat=True):
        _give_up(Answer.objects.filter(trial=key), CAPPED)
    for tenant in Tenant.objects.filter(pk__in=running.filter(_BY_SERVICES).values("tenant")):
        if _spent_in_a_day(tenant, _BY_SERVICES) >= settings.SKILLS_TRIAL_DAILY_TOKENS:
            stopped = _running().filter(_BY_SERVICES, tenant=tenant)
            _give_up(Answer.objects.filter(trial__in=stopped), DAY_SPENT)
    unsettled = Answer.objects.filter(trial=OuterRef("pk"), finished_at=None)
    for key in running.filter(~Exists(unsettled)).values_list("pk", flat=True):
        _finish(key)


def try_new_proposals() -> None:
    """Start trials with the built-in runner, which never executes what a skill holds.

    A third party's update is tried whatever the tenant's switch says.
    """
    if runners_endpoint() is None:
        return
    for tenant in Tenant.objects.all():
        if _has_room(tenant):
            _try_the_oldest(tenant)


def hold_kept_runs(cases: Iterable[Held]) -> None:
    """Keep the cases' runs from being erased until the transaction ends."""
    if keys := {held.run_id for held in cases if held.run_id}:
        runs = Run.objects.filter(pk__in=keys).order_by("id")
        hold(runs)
        if runs.count() < len(keys):
            raise Refusal(
                "revision_conflict",
                "Nothing was started: one of the cases was erased just now. Start it again.",
            )


def _record(actor: Actor, action: str, trial: Trial, **data: object) -> None:
    if not trial.in_search:
        audit.record(actor, action, trial.id, session_id=None, **data)


def _require_pending(proposal: Proposal) -> None:
    queue.expire_if_overdue(proposal)
    if proposal.status != Proposal.Status.PENDING:
        raise queue.not_pending(proposal)


def _agent_named(proposal: Proposal, name: str | None) -> Agent:
    if name is not None:
        return find_agent(proposal.tenant, name)
    if agent := usual_agent(proposal):
        return agent
    raise Refusal("invalid_request", f"No agent uses {proposal.name}. Name one to try it with.")


def _unsaved(actor: Actor, plan: Plan) -> Trial:
    return Trial(
        tenant=actor.tenant,
        kind=plan.kind,
        name=plan.name,
        version=plan.version,
        proposal=plan.proposal,
        has_baseline=plan.baseline is not None,
        cases_sha256=digest_of(plan.cases),
        case_count=len(plan.cases),
        apart_count=len(plan.apart),
        runner=plan.options.runner,
        model=plan.model,
        preload=plan.options.preload,
        samples=plan.options.samples,
        estimated_tokens=plan.estimated_tokens,
        token_cap=plan.token_cap,
        automatic=actor.via == Via.TASK and not plan.in_search,
        created_by=actor.name,
        token_id=actor.token_id,
        self_run=plan.self_run,
        in_search=plan.in_search,
    )


def _like(trial: Trial, plan: Plan, running: Sequence[Trial]) -> Trial | None:
    alike = ["kind", "name", "proposal_id", "version_id", "cases_sha256"]
    alike += ["runner", "preload", "samples"]
    if trial.proposal is None:
        # A token may be able to read only the trials that it started.
        alike += ["token_id", "in_search"]
    choices = attrgetter(*alike)
    wanted = [(each.side, each.revision_id, each.draft_id) for each in plan.all_offers]
    for other in (each for each in running if choices(each) == choices(trial)):
        if trial.proposal or list(other.offers.values_list("side", "revision", "draft")) == wanted:
            return other
    return None


def _save(planned: Mapping[Trial, Plan]) -> None:
    """Write the trials with their offers, cases and answers, in a few statements however many."""
    Trial.objects.bulk_create(planned)
    offers = (
        {"trial": trial.id, "side": each.side, "tried": each.tried}
        | {"revision": each.revision_id, "draft": each.draft_id}
        for trial, plan in planned.items()
        for each in plan.all_offers
    )
    insert_rows(OfferedSkill, offers)
    cases = {trial: list(_cases(trial, plan)) for trial, plan in planned.items()}
    TrialCase.objects.bulk_create(chain.from_iterable(cases.values()))
    insert_rows(Answer, chain(*(_answers(plan, cases[trial]) for trial, plan in planned.items())))
    earlier = reusable_answers().filter(inputs_sha256=OuterRef("inputs_sha256")).order_by("id")
    copied = {name: Subquery(earlier.values(name)[:1]) for name in _COPIED}
    if keys := [trial.id for trial, plan in planned.items() if plan.reusable]:
        known = Answer.objects.filter(Exists(earlier), trial__in=keys).exclude(inputs_sha256="")
        known.update(reused=True, finished_at=timezone.now(), **copied)


def _cases(trial: Trial, plan: Plan) -> Iterator[TrialCase]:
    for place, held in enumerate(plan.all_cases):
        # A preloaded skill was never picked, so its load must not pass a check.
        preloaded = trial.preload and not held.case.selection_only
        yield TrialCase(
            trial=trial,
            name=held.name,
            apart=place >= len(plan.cases),
            practised=prompt_key(held.case) in plan.practised,
            content=(without_load_checks(held.case) if preloaded else held.case).as_json(),
            run_id=held.run_id,
        )


def _answers(plan: Plan, rows: Sequence[TrialCase]) -> Iterator[dict[str, object]]:
    """Yield a trial's answers case by case, so that one that reaches its cap has whole cases."""
    missing = {"status": Answer.Status.MISSING, "reason": NO_JUDGE, "finished_at": timezone.now()}
    for row, held in zip(rows, plan.all_cases, strict=True):
        state = missing if needs_judge(held.case) and judges_endpoint() is None else {}
        for side, sample in plan.slots:
            key = plan.inputs_sha256(held.case, side, sample)
            place = {"trial": row.trial_id, "case": row.pk, "side": side, "sample": sample}
            # Claims go by `due_at`, and would have to sort all the answers that share one.
            yield {"id": new_id(), "due_at": timezone.now(), "inputs_sha256": key, **place, **state}


def _running() -> QuerySet[Trial]:
    return Trial.objects.filter(status=Trial.Status.RUNNING)


def _causes_to_end(tenant: UUID | None = None, trial: UUID | None = None) -> list[Sequence[Any]]:
    """Return each running trial's id, with the reason why it has lost its point, or None.

    Every call of a runner asks this, so the statement is compiled once.
    """
    return select(_with_causes, tenant=tenant, trial=trial, now=timezone.now())


def _with_causes(tenant: UUID | None, trial: UUID | None, now: datetime) -> QuerySet[Trial, Any]:
    trials = _running().filter(Q(tenant=tenant) if tenant else Q(), Q(pk=trial) if trial else Q())
    cause = Case(
        *(When(condition, then=Value(text)) for text, condition in _pointless(now).items())
    )
    return trials.values_list("pk", cause)


def _pointless(now: datetime) -> dict[str, Exists]:
    offers = OfferedSkill.objects.filter(trial=OuterRef("pk"))
    closed = ~Q(status=Proposal.Status.PENDING) | Q(expires_at__lte=now)
    return {
        "A proposal's text was erased.": Exists(offers.filter(revision=None, draft=None)),
        "Its proposal was closed.": Exists(
            Proposal.objects.filter(closed, pk=OuterRef("proposal"))
        ),
        # In a trial for the gate, a user's agent would go on being handed what a person refused.
        "One of its proposals was denied.": Exists(
            offers.filter(draft__proposal__status=Proposal.Status.DENIED)
        ),
        "One of its skills was quarantined.": Exists(
            offers.filter(
                Q(revision__status=Revision.Status.QUARANTINED)
                | Q(draft__base__status=Revision.Status.QUARANTINED, trial__in_search=True)
            )
        ),
        "Its folder's content was quarantined.": Exists(
            Revision.objects.filter(
                status=Revision.Status.QUARANTINED,
                skill__tenant=OuterRef("tenant"),
                skill__name=OuterRef("name"),
                content_sha256__in=OfferedSkill.objects.filter(
                    trial=OuterRef(OuterRef("pk")), trial__kind=Trial.Kind.BRANCH
                ).values("draft__content_sha256"),
            )
        ),
    }


def _give_up(answers: QuerySet[Answer], reason: str) -> None:
    answers.filter(finished_at=None).update(
        status=Answer.Status.MISSING, reason=reason, finished_at=timezone.now()
    )


@transaction.atomic
def _finish(trial_id: UUID) -> None:
    trial = _running().select_for_update(no_key=True).filter(pk=trial_id).first()
    if trial is None:
        return
    cases = [case for case in compare(trial) if not case.row.apart]
    tally = Tally.of((case.outcome for case in cases), trial.case_count)
    trial.wins, trial.losses = tally.wins, tally.losses
    trial.ties, trial.missing = tally.ties, tally.missing
    counted = [pair for case in cases for pair in case.graded]
    trial.tests = sum(len(new.met) for _, new in counted)
    trial.baseline_met = sum(sum(old.met) for old, _ in counted) if trial.has_baseline else 0
    trial.candidate_met = sum(sum(new.met) for _, new in counted)
    if trial.token_id and trial.answers.filter(service__tokens=trial.token_id).exists():
        trial.self_run = True
    trial.verdict, trial.token_change = tally.verdict, token_change(cases)
    models = trial.answers.exclude(model="").order_by("model").values_list("model", flat=True)
    trial.model = trial.model or ", ".join(models.distinct())
    trial.status, trial.ended_at = Trial.Status.FINISHED, timezone.now()
    if trial.verdict == Verdict.BETTER and trial.is_unread:
        trial.verdict = Verdict.UNCLEAR
    trial.save()
    _record(
        Actor.system(trial.tenant),
        "trial.finished",
        trial,
        proposal=trial.proposal_id,
        verdict=trial.verdict,
        **asdict(tally),
    )


def _require_room(actor: Actor, new: Sequence[Trial], running: int) -> None:
    require_few_running(running + len(new))
    if new[0].automatic:
        return
    whose, which, most = "services'", _BY_SERVICES, settings.SKILLS_TRIAL_DAILY_TOKENS
    if actor.service_id is None:
        whose, which, most = "people's", _BY_PEOPLE, most * PEOPLES_SHARE
    theirs = _running().filter(which, tenant=actor.tenant)
    if actor.service_id:
        require_few_running(len(theirs) + len(new), MAX_RUNNING // 2)
    left = most - _spent_in_a_day(actor.tenant, which) - sum(map(_still_to_spend, theirs))
    if (wanted := sum(map(_still_to_spend, new))) > left:
        raise Refusal(
            "queue_full",
            f"Nothing was started: it would take about {wanted:,} tokens, and {whose} trials have "
            f"{max(left, 0):,} left of the {most:,} that they may spend in 24 hours "
            "(SKILLS_TRIAL_DAILY_TOKENS).",
        )


def _still_to_spend(trial: Trial) -> int:
    return max(min(trial.estimated_tokens, trial.token_cap) - trial.tokens, 0)


def _spent_in_a_day(tenant: Tenant, which: Q) -> int:
    since = timezone.now() - timedelta(days=1)
    recent = tenant.trials.filter(which, Q(ended_at=None) | Q(ended_at__gt=since))
    return recent.aggregate(tokens=Sum("tokens"))["tokens"] or 0


def _has_room(tenant: Tenant) -> bool:
    """Allow one automatic trial at a time, so that the day's spend is known before the next."""
    busy = tenant.trials.filter(automatic=True, status=Trial.Status.RUNNING).exists()
    return (
        not busy and _spent_in_a_day(tenant, Q(automatic=True)) < settings.SKILLS_TRIAL_DAILY_TOKENS
    )


def _try_the_oldest(tenant: Tenant) -> None:
    may_have_cases = Q(name__in=tenant.cases.values("name")) | Q(base__files__icontains="evals/")
    actor = Actor.system(tenant)
    pending = tenant.proposals.pending().filter(Q(placement=None) | Q(placement__conflicts=[]))
    for_text = pending.filter(may_have_cases).exclude(trials__kind=Trial.Kind.PROPOSAL)
    for_selection = pending.exclude(trials__kind=Trial.Kind.SELECTION)
    if not Switch.TRY_EVERY_PROPOSAL.is_on(tenant):
        for_text = for_text.filter(placement__repository__third_party=True)
        for_selection = for_selection.none()
    due = [(proposal, plan_for) for proposal in for_text]
    due += [(proposal, plan_selection_for) for proposal in for_selection]
    for proposal, planner in sorted(due, key=lambda each: each[0].id):
        # Such as a lack of any agent to try it with. It is tried once that is mended.
        with suppress(Refusal):
            if planner is plan_selection_for and not entry_change(proposal):
                continue
            agent = usual_agent(proposal) or tenant.agents.order_by("name").first()
            plan = planner(proposal, agent.name if agent else None, Options())
            too_costly = plan.estimated_tokens > plan.token_cap
            with transaction.atomic():
                trial = start_trial(actor=actor, plan=plan)
                if too_costly and trial.automatic:
                    cancel(actor, trial.id, "Its estimate is over SKILLS_TRIAL_TOKENS.")
            return
