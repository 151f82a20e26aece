"""What an admin should look at. Nothing here acts, and each item goes once its cause does."""

from collections import defaultdict
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Tenant
from outcomes.canaries import Verdict, compare
from outcomes.trials.live import standing_results
from outcomes.trials.models import Trial
from outcomes.usage.counting import is_conversation
from outcomes.usage.reports import Measure, Period, RevisionOutcome
from skills.agents.effects import agents_by_skill
from skills.agents.models import Canary
from skills.agents.outlook import outlooks
from skills.agents.specs import Spec
from skills.likeness import Alike, near_copies
from skills.models import Revision, Skill, Source
from skills.sessions.models import Load, Session

DAYS = 30
IDLE_DAYS = 90
MIN_OFFERS = 100
"""A skill that one session in thirty needs would go unloaded this long about 3% of the time."""


@dataclass(frozen=True, slots=True)
class Worse:
    outcome: RevisionOutcome
    agents: list[str]


@dataclass(frozen=True, slots=True)
class Unloaded:
    name: str
    offered: int
    agents: list[str]
    days: int = DAYS


@dataclass(frozen=True, slots=True)
class Useless:
    trial: Trial
    agents: list[str]


@dataclass(frozen=True, slots=True)
class Dropping:
    agent: str
    dropped: list[str]


@dataclass(frozen=True, slots=True)
class Undecided:
    canary: Canary
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Attention:
    canaries: list[Undecided] = field(default_factory=list)
    worse: list[Worse] = field(default_factory=list)
    dropping: list[Dropping] = field(default_factory=list)
    useless: list[Useless] = field(default_factory=list)
    alike: list[Alike] = field(default_factory=list)
    unloaded: list[Unloaded] = field(default_factory=list)
    candidates: list[Skill] = field(default_factory=list)

    def __len__(self) -> int:
        return sum(len(getattr(self, kind.name)) for kind in fields(self))


def needs_attention(tenant: Tenant, outcomes: dict[str, list[RevisionOutcome]]) -> Attention:
    period = Period(tenant, DAYS)
    by_revision: dict[UUID, list[str]] = defaultdict(list)
    by_skill: dict[str, list[str]] = defaultdict(list)
    agents = list(tenant.agents.select_related("current").order_by("name"))
    specs = Spec.of_each([agent.version for agent in agents])
    for agent, outlook in zip(agents, outlooks(tenant, specs), strict=True):
        for slot in outlook.slots:
            by_skill[slot.reference.name].append(agent.name)
            if slot.revision:
                by_revision[slot.revision.id].append(agent.name)

    candidates = tenant.skills.filter(source=Source.AGENT, live__isnull=False, enablings=None)
    return Attention(
        canaries=_undecided(tenant),
        worse=[
            Worse(outcome, by_revision[outcome.revision_id])
            for name in sorted(outcomes)
            for outcome in outcomes[name]
            if outcome.finding == "lower" and outcome.revision_id in by_revision
        ],
        dropping=_dropping(period),
        unloaded=[
            Unloaded(name, period.usage_by_skill[name].offered, by_skill[name])
            for name in sorted(never_loaded(period) & by_skill.keys())
        ],
        candidates=list(candidates.order_by("created_at")),
    )


def needs_tidying(tenant: Tenant) -> Attention:
    """Return what the library could do without. This looks at every skill, so it has its page."""
    agents = {name: [agent for agent, _ in uses] for name, uses in agents_by_skill(tenant).items()}
    period = Period(tenant, IDLE_DAYS)
    old = tenant.skills.filter(live__isnull=False, created_at__lt=period.start)
    idle = old.exclude(lately_loaded()).values_list("name", flat=True)
    offers = {name: usage.offered for name, usage in period.usage_by_skill.items()}
    return Attention(
        useless=[Useless(trial, agents.get(trial.name, [])) for trial in _no_gain(tenant)],
        alike=near_copies(tenant, agents),
        unloaded=[
            Unloaded(name, offers.get(name, 0), agents.get(name, []), IDLE_DAYS)
            for name in sorted(idle, key=lambda name: (name not in agents, name))
        ],
    )


def lately_loaded() -> Q:
    """Return the filter for skills that were loaded or read as raw files in the last IDLE_DAYS."""
    since = timezone.now() - timedelta(days=IDLE_DAYS)
    return Q(Exists(_reads(since).filter(revision__skill=OuterRef("pk"))))


def never_loaded(period: Period) -> set[str]:
    """Return the skills that were offered but neither loaded nor read as raw files."""
    names = {
        name
        for name, usage in period.usage_by_skill.items()
        if usage.loaded == 0 and usage.offered >= MIN_OFFERS
    }
    revisions = Revision.objects.filter(skill__tenant=period.tenant, skill__name__in=names)
    reads = _reads(period.start).filter(revision__in=revisions)
    return names - set(reads.values_list("name", flat=True).distinct())


def _reads(since: datetime) -> QuerySet[Load]:
    used = is_conversation("session__") | Q(session__kind=Session.Kind.HOST)
    return Load.objects.filter(used, created_at__gte=since)


def _no_gain(tenant: Tenant) -> list[Trial]:
    """Return a trial of each skill that does nothing or does harm, by all results that stand."""
    tried = tenant.trials.filter(kind=Trial.Kind.SKILL).values("name")
    skills = tenant.skills.filter(name__in=tried).exclude(live=None).select_related("live")
    live = {skill.name: skill.live for skill in skills.defer("live__body", "live__files")}
    trials = defaultdict(list)
    for result in standing_results(tenant.trials.all(), live):
        if not (result.other_revision or result.other_cases or result.trial.is_unread):
            trials[result.trial.name].append(result.trial)
    return [
        each[0]
        for _, each in sorted(trials.items())
        if all(trial.verdict == "worse" or trial.tally.shows_no_difference for trial in each)
    ]


def _undecided(tenant: Tenant) -> list[Undecided]:
    """Return the open canaries that are halted, paused or clearly better."""
    canaries = Canary.objects.in_full().filter(agent__tenant=tenant, ended_at=None).order_by("id")
    found = [Undecided(canary, compare(canary).verdict) for canary in canaries]
    return [
        each
        for each in found
        if each.canary.halted_at or each.canary.is_paused or each.verdict == Verdict.BETTER
    ]


def _dropping(period: Period) -> list[Dropping]:
    """Return the agents whose newest session, on their current version, dropped entries."""
    found = []
    agents = period.tenant.agents.filter(name__in=list(period.by_subject(Measure.DROPPING)))
    for agent in agents.order_by("name"):
        newest = agent.sessions.filter(is_conversation()).order_by("-created_at")
        version, dropped = newest.values_list("catalog__agent_version", "catalog__dropped")[0]
        if dropped and version == agent.current_id:
            found.append(Dropping(agent.name, dropped))
    return found
