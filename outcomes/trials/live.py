"""Whether a live skill helps at all: its trials against no skill, and the results that stand."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from django.db.models import OuterRef, QuerySet, Subquery

from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import SOMETHING, Action, Target, require
from approvals.models import Proposal
from core.refusals import Refusal
from outcomes.cases.editing import Held, cases_for, digest_of, names_with_cases, require_few_bytes
from outcomes.trials.lifecycle import require_few_running, start_trials
from outcomes.trials.models import OfferedSkill, Trial, never_read
from outcomes.trials.planning import Options, Plan, cases_open_to, cases_that_count, not_learnt_from
from outcomes.trials.results import SOUND
from outcomes.trials.sides import revision_run, revisions_run
from skills.agents.models import Agent
from skills.agents.versions import find_agent
from skills.models import Revision, Skill
from skills.references import find_skill

MAX_OFFERS = 40_000
"""Each trial stores all of its agent's skills, so this bounds the tried skills times those."""


def agent_to_try(actor: Actor, name: str, *, borrowed: bool = False) -> Agent:
    """Return the agent, for an actor who may start its trials.

    A person may have `borrowed` any agent, to try a skill of theirs on.
    """
    require(actor, Action.START_TRIALS, SOMETHING)
    if actor.trial_agents and name not in actor.trial_agents:
        only = ", ".join(actor.trial_agents)
        raise Refusal("scope_missing", f"This token starts trials only for {only}.")
    agent = find_agent(actor.tenant, name)
    if actor.service_id or not borrowed:
        require(actor, Action.START_TRIALS, agent)
    return agent


def open_to(actor: Actor, plans: Iterable[Plan]) -> list[Plan]:
    """Return the plans with only the cases that the actor may run, less any that then has none."""
    kept = []
    for plan in plans:
        cases, apart = cases_open_to(actor, plan.cases), cases_open_to(actor, plan.apart)
        if len(cases) + len(apart) == len(plan.all_cases):
            kept.append(plan)
        elif cases or apart:
            kept.append(replace(plan, cases=cases, apart=apart))
    if not kept:
        raise Refusal(
            "invalid_request", "Every case was kept from a run, and a service's trials have none."
        )
    return kept


def try_skill(*, actor: Actor, name: str, agent: str, options: Options) -> Trial:
    """Start a trial of what an agent runs of a skill, against the agent without it."""
    found = agent_to_try(actor, agent, borrowed=True)
    if actor.trial_agents and not found.version.enabled.filter(skill__name=name).exists():
        raise Refusal("scope_missing", f"This token tries only the skills that {found} runs.")
    skill = find_skill(actor.tenant, name)
    require(actor, Action.START_TRIALS, skill)
    return start_all(actor=actor, of=skill, plans=[plan_skill(skill, found, options)])[0]


def start_all(*, actor: Actor, of: Target, plans: Iterable[Plan]) -> list[Trial]:
    """Start all of the trials of a skill, an agent or a proposal or, if one is refused, none."""
    require(actor, Action.START_TRIALS, of)
    return start_trials(actor=actor, plans=open_to(actor, plans))


def plan_skill(
    skill: Skill, agent: Agent, options: Options, runs: Mapping[str, Revision] | None = None
) -> Plan:
    revision = runs[skill.name] if runs else revision_run(agent.version, skill.name, skill.live)
    if revision is None:
        raise Refusal("invalid_request", f"{skill} has no live revision to try.")
    if not (cases := cases_against_none(agent.tenant, skill.name)):
        raise Refusal(
            "invalid_request",
            f"{skill} has no cases that count against no skill. Add some that a person wrote, "
            "and that test the answer.",
        )
    return Plan(
        kind=Trial.Kind.SKILL,
        name=skill.name,
        version=agent.version,
        cases=cases,
        baseline={skill.name: None},
        candidate={skill.name: revision},
        runs=runs,
        options=options,
    )


def plan_skills(agent: Agent, options: Options) -> tuple[list[Plan], list[str]]:
    """Return a plan for each of an agent's skills that has cases, and the names of the others."""
    options.check()
    runs = revisions_run(agent.version)
    with_cases, most = names_with_cases(agent.tenant, runs), MAX_OFFERS // max(len(runs), 1)
    tried: list[str] = []
    size = 0
    for name in runs:
        if name in with_cases and len(tried) <= most:
            cases = cases_against_none(agent.tenant, name)
            tried += [name] if cases else []
            require_few_bytes(size := size + sum(held.case.size for held in cases))
    if not tried:
        raise Refusal(
            "invalid_request",
            f"No skill of {agent} has cases that count against no skill. Add some first.",
        )
    require_few_running(len(tried))
    if len(tried) > most:
        raise Refusal(
            "invalid_request",
            f"{agent} has {len(runs):,} skills, so at most {most} can be tried at once, and more "
            "have cases. Try them from their own pages.",
        )
    plans = [plan_skill(runs[name].skill, agent, options, runs) for name in tried]
    return plans, [name for name in runs if name not in tried]


def cases_against_none(tenant: Tenant, name: str) -> list[Held]:
    approved = tenant.proposals.filter(name=name, status=Proposal.Status.APPROVED)
    return cases_that_count(not_learnt_from(approved, cases_for(tenant, name)), against_none=True)


@dataclass(frozen=True, slots=True)
class Standing:
    """A result that a skill's or an agent's page keeps."""

    trial: Trial
    number: int
    """The number of the revision that was tried."""
    other_revision: bool
    other_cases: bool


def standing_results(trials: QuerySet[Trial], now: dict[str, Revision | None]) -> list[Standing]:
    """Return the first sound result for each skill, revision, set of cases and model.

    `now` has the skills' present revisions, by name. Results for those and for today's cases come
    first, and then the newest. A trial that never read the skill gives way to the first that did.
    """
    tried = OfferedSkill.objects.filter(trial=OuterRef("pk"), tried=True).values("revision__number")
    sound = trials.filter(
        SOUND, kind=Trial.Kind.SKILL, name__in=now, status=Trial.Status.FINISHED, self_run=False
    )
    rows = sound.annotate(number=Subquery(tried[:1]), unread=never_read())
    first: dict[tuple[str, int, str, str], Trial] = {}
    for row in rows.select_related("tenant", "version__agent").order_by("unread", "ended_at"):
        row.is_unread = row.unread
        first.setdefault((row.name, row.number, row.cases_sha256, row.model), row)
    digests = {}
    # Cases may need the package store, and these pages can be read while that is down.
    with suppress(Refusal):
        for name, tenant in {trial.name: trial.tenant for trial in first.values()}.items():
            digests[name] = digest_of(cases_against_none(tenant, name))
    results = [
        Standing(
            trial,
            number,
            number != getattr(now[name], "number", 0),
            digests.get(name, cases) != cases,
        )
        for (name, number, cases, _), trial in first.items()
    ]
    return sorted(results, key=lambda r: (r.other_revision, r.other_cases, -r.trial.id.int))
