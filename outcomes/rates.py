"""Observed rates, and when one is clearly below another."""

import math
from dataclasses import dataclass, fields

from approvals.rollout.binomial import clopper_pearson

MIN_SESSIONS = 30
"""Below this, a rate is shown as counts and never compared."""
FALSE_FLAGS = 0.05
_TYPICAL_EFFECT = 0.4
"""In standard deviations: the size of drop that the test is quickest to see. Any value is valid."""


@dataclass(frozen=True, slots=True)
class Rate:
    hits: int
    out_of: int

    @property
    def share(self) -> float:
        return self.hits / self.out_of if self.out_of else 0.0

    @property
    def is_enough(self) -> bool:
        return self.out_of >= MIN_SESSIONS

    @property
    def interval(self) -> tuple[float, float]:
        return clopper_pearson(self.hits, self.out_of)


@dataclass(frozen=True, slots=True)
class Usage:
    """The counts of `models.Use`, for any set of revisions and days."""

    offered: int = 0
    loaded: int = 0
    ended: int = 0
    completed: int = 0

    @classmethod
    def names(cls) -> list[str]:
        return [field.name for field in fields(cls)]

    @property
    def load_rate(self) -> Rate:
        # A session opened before a span of days can load within it.
        return Rate(self.loaded, max(self.offered, self.loaded))

    @property
    def completion(self) -> Rate:
        return Rate(self.completed, self.ended)


def clearly_below(rate: Rate, other: Rate, *, comparisons: int) -> bool:
    """Whether chance is a poor account of `rate` being lower, among so many `comparisons`.

    People look at these rates again and again as sessions come in, and a test made for one look
    would sooner or later flag equal revisions. This is a mixture sequential probability ratio
    test, whose error rate holds over all looks together. That rate is shared out among the
    comparisons.
    """
    if not (rate.is_enough and other.is_enough and rate.share < other.share):
        return False
    pooled = Rate(rate.hits + other.hits, rate.out_of + other.out_of)
    gain = _log_likelihood(rate) + _log_likelihood(other) - _log_likelihood(pooled)
    information = _TYPICAL_EFFECT**2 * rate.out_of * other.out_of / pooled.out_of
    evidence = gain * information / (1 + information) - math.log1p(information) / 2
    return evidence > math.log(comparisons / FALSE_FLAGS)


def _log_likelihood(rate: Rate) -> float:
    counts = (rate.hits, rate.out_of - rate.hits)
    return sum(count * math.log(count / rate.out_of) for count in counts if count)
