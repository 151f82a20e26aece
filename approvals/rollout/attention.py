"""What an admin should look at. Nothing here acts, and each item goes once its cause does."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import F

from accounts.models import Tenant
from approvals.rollout.comparisons import RevisionOutcome
from approvals.rollout.periods import Measure, Period
from approvals.rollout.rates import Usage
from skills.agents.models import EnabledSkill
from skills.models import Skill, Source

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
class Attention:
    worse: list[Worse]
    dropping: list[Dropping]
    unloaded: list[Unloaded]
    candidates: list[Skill]

    def __len__(self) -> int:
        return len(self.worse) + len(self.dropping) + len(self.unloaded) + len(self.candidates)


def needs_attention(tenant: Tenant, outcomes: dict[str, list[RevisionOutcome]]) -> Attention:
    period = Period(tenant, DAYS)
    by_revision: dict[UUID, list[str]] = defaultdict(list)
    by_skill: dict[str, list[str]] = defaultdict(list)
    enabled = EnabledSkill.objects.filter(
        version__agent__tenant=tenant, version__agent__current=F("version")
    ).order_by("version__agent__name")
    for agent, name, pinned, live in enabled.values_list(
        "version__agent__name", "skill__name", "revision", "skill__live"
    ):
        by_revision[pinned or live].append(agent)
        by_skill[name].append(agent)

    candidates = tenant.skills.filter(source=Source.AGENT, live__isnull=False, enablings=None)
    return Attention(
        worse=[
            Worse(outcome, by_revision[outcome.revision_id])
            for name in sorted(outcomes)
            for outcome in outcomes[name]
            if outcome.finding == "lower" and outcome.revision_id in by_revision
        ],
        dropping=_dropping(period),
        unloaded=[
            Unloaded(name, usage.offered, agents)
            for name, agents in sorted(by_skill.items())
            if is_unloaded(usage := period.usage_by_skill.get(name, Usage()))
        ],
        candidates=list(candidates.order_by("created_at")),
    )


def is_unloaded(usage: Usage) -> bool:
    return usage.loaded == 0 and usage.offered >= MIN_OFFERS


def _dropping(period: Period) -> list[Dropping]:
    """Agents whose newest session, on the version they still have, lost entries."""
    found = []
    agents = period.tenant.agents.filter(name__in=list(period.by_subject(Measure.DROPPING)))
    for agent in agents.order_by("name"):
        newest = agent.sessions.filter(parent=None).order_by("-created_at")
        version, dropped = newest.values_list("catalog__agent_version", "catalog__dropped")[0]
        if dropped and version == agent.current_id:
            found.append(Dropping(agent.name, dropped))
    return found
