"""What an admin should look at. Nothing here acts, and each item goes once its cause does."""

from collections import defaultdict
from dataclasses import dataclass, fields
from uuid import UUID

from django.db.models import Q

from accounts.models import Tenant
from outcomes.canaries import Verdict, compare
from outcomes.usage.counting import is_conversation
from outcomes.usage.reports import Measure, Period, RevisionOutcome
from skills.agents.models import Canary
from skills.agents.outlook import outlooks
from skills.agents.specs import Spec
from skills.models import Revision, Skill, Source
from skills.sessions.models import Load, Session

DAYS = 30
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
    canaries: list[Undecided]
    worse: list[Worse]
    dropping: list[Dropping]
    unloaded: list[Unloaded]
    candidates: list[Skill]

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


def never_loaded(period: Period) -> set[str]:
    """Return the skills that were offered but neither loaded nor read as raw files."""
    names = {
        name
        for name, usage in period.usage_by_skill.items()
        if usage.loaded == 0 and usage.offered >= MIN_OFFERS
    }
    revisions = Revision.objects.filter(skill__tenant=period.tenant, skill__name__in=names)
    reads = Load.objects.filter(
        is_conversation("session__") | Q(session__kind=Session.Kind.HOST),
        revision__in=revisions,
        created_at__gte=period.start,
    )
    return names - set(reads.values_list("name", flat=True).distinct())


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
