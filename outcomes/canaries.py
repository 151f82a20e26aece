"""Comparing a canary's two sides, and halting one that is clearly worse."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Self

from django.db import models, transaction
from django.utils import timezone

from accounts.actors import Actor
from core.statistics import MIN_SESSIONS, Rate, clearly_below, difference_interval
from skills.agents.canary_rules import record
from skills.agents.models import Canary
from skills.agents.versions import lock_agent
from skills.sessions.models import CanaryDay
from skills.syncs.models import Sync
from skills.syncs.offers import side_of

SESSIONS_PER_KEY = 3
"""With this many on average, the same keys are taken to be coming back."""
STRICTNESS = 2
"""Late and corrected scores give chance more tries than the test allows for, so its error rate is
halved, as if for two comparisons."""


class Verdict(models.TextChoices):
    TOO_EARLY = "too_early", "Too early"
    UNCLEAR = "no_clear_difference", "No clear difference"
    BETTER = "better", "Better"
    WORSE = "worse", "Worse"


@dataclass(frozen=True, slots=True)
class Side:
    sessions: int = 0
    keys: int = 0
    scored: int = 0
    total: float = 0

    @property
    def rate(self) -> Rate:
        return Rate.of_sum(self.total, self.keys)

    def plus(self, day: CanaryDay) -> Self:
        return type(self)(
            self.sessions + day.sessions,
            self.keys + day.keys,
            self.scored + day.scored,
            self.total + day.total,
        )


@dataclass(frozen=True)
class Comparison:
    baseline: Side = Side()
    candidate: Side = Side()
    computers: tuple[int, int] = (0, 0)
    """On each side, of those that sync the agent."""

    @cached_property
    def verdict(self) -> Verdict:
        baseline, candidate = self.baseline.rate, self.candidate.rate
        if not (baseline.is_enough and candidate.is_enough):
            return Verdict.TOO_EARLY
        if clearly_below(candidate, baseline, comparisons=STRICTNESS):
            return Verdict.WORSE
        better = clearly_below(baseline, candidate, comparisons=STRICTNESS)
        return Verdict.BETTER if better else Verdict.UNCLEAR

    @property
    def difference(self) -> float | None:
        """The candidate's rate less the baseline's."""
        if self.verdict == Verdict.TOO_EARLY:
            return None
        return self.candidate.rate.share - self.baseline.rate.share

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        if self.verdict == Verdict.TOO_EARLY:
            return None
        return difference_interval(self.candidate.rate, self.baseline.rate, comparisons=STRICTNESS)

    @property
    def keys(self) -> int:
        return self.baseline.keys + self.candidate.keys

    @property
    def sessions(self) -> int:
        return self.baseline.sessions + self.candidate.sessions

    @property
    def has_too_few_keys(self) -> bool:
        """Whether a side is short of keys, and more sessions are unlikely to bring it any."""
        returning = self.sessions >= min(SESSIONS_PER_KEY * self.keys, self.keys + MIN_SESSIONS)
        short = (self.keys > 0 and returning) or self.has_too_few_computers
        return self.verdict == Verdict.TOO_EARLY and short

    @property
    def has_too_few_computers(self) -> bool:
        """Whether a side is short of computers, and no other runtime is seen to bring keys."""
        return max(self.keys, 1) <= sum(self.computers) and min(self.computers) < MIN_SESSIONS


def history(canary: Canary) -> dict[date, Comparison]:
    """Return the two sides as they stood after each day on which a run ended, as now scored."""
    so_far, days = Comparison(), {}
    for row in canary.days.order_by("day"):
        if row.on_candidate:
            so_far = Comparison(so_far.baseline, so_far.candidate.plus(row))
        else:
            so_far = Comparison(so_far.baseline.plus(row), so_far.candidate)
        days[row.day] = so_far
    return days


def compare(canary: Canary) -> Comparison:
    now = next(reversed(history(canary).values()), Comparison())
    if now.verdict != Verdict.TOO_EARLY:
        return now
    syncing = Sync.objects.filter(agent=canary.agent_id).values_list("service", flat=True)
    sides = [side_of(service, canary).on_candidate for service in syncing]
    return replace(now, computers=(sides.count(False), sides.count(True)))


def halt_the_worse() -> None:
    """Halt each canary whose candidate is clearly worse. Several workers may do this at once."""
    for canary in Canary.objects.in_full().filter(status=Canary.Status.RUNNING, ended_at=None):
        comparison = compare(canary)
        if comparison.verdict == Verdict.WORSE:
            _halt(canary, comparison)


@transaction.atomic
def _halt(canary: Canary, comparison: Comparison) -> None:
    tenant = canary.agent.tenant
    lock_agent(tenant, canary.agent.name)  # So that a promotion sees this, or comes before it.
    running = Canary.objects.filter(pk=canary.pk, status=Canary.Status.RUNNING)
    if running.update(status=Canary.Status.HALTED, halted_at=timezone.now()):
        record(
            Actor.system(tenant),
            "canary.halted",
            canary,
            baseline_rate=round(comparison.baseline.rate.share, 3),
            baseline_keys=comparison.baseline.keys,
            candidate_rate=round(comparison.candidate.rate.share, 3),
            candidate_keys=comparison.candidate.keys,
        )
