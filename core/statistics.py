"""Observed rates, their intervals, and whether two of them clearly differ."""

import math
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import lru_cache

TAIL = 0.025
"""What a two-sided 95% interval leaves out at each end."""


MIN_SESSIONS = 30
"""Below this, a rate is shown as counts and never compared."""
FALSE_FLAGS = 0.05
_TYPICAL_EFFECT = 0.4
"""In standard deviations: the size of drop that the test is quickest to see. Any value is valid."""


def clopper_pearson(successes: int, trials: int) -> tuple[float, float]:
    """Return the two-sided 95% interval of `successes` out of `trials`."""
    return _lower_end(successes, trials), 1 - _lower_end(trials - successes, trials)


def beats_a_coin(successes: int, trials: int) -> bool:
    """Return whether that interval lies wholly above one half."""
    return 2 * successes > trials and _chance_of_at_least(successes, trials, 0.5) < TAIL


def chance_of_exactly(successes: int, trials: int, share: float) -> float:
    failures = trials - successes
    return math.exp(
        math.lgamma(trials + 1)
        - math.lgamma(successes + 1)
        - math.lgamma(failures + 1)
        + successes * math.log(share)
        + failures * math.log1p(-share)
    )


@dataclass(frozen=True, slots=True)
class Rate:
    hits: float
    """Scores can make it a fraction. They vary less than yes or no, so the tests stay cautious."""
    out_of: int

    @classmethod
    def of_sum(cls, total: float, out_of: int) -> "Rate":
        """Return a rate, without the rounding errors of a sum that was corrected many times."""
        return cls(min(max(round(total, 6), 0), out_of), out_of)

    @property
    def share(self) -> float:
        return self.hits / self.out_of if self.out_of else 0.0

    @property
    def is_enough(self) -> bool:
        return self.out_of >= MIN_SESSIONS

    @property
    def interval(self) -> tuple[float, float]:
        low, _ = clopper_pearson(math.floor(self.hits), self.out_of)
        _, high = clopper_pearson(math.ceil(self.hits), self.out_of)
        return low, high


@dataclass(frozen=True, slots=True)
class Usage:
    """The counts of `models.Use`, for any set of revisions and days."""

    offered: int = 0
    loaded: int = 0
    ended: int = 0
    completed: int = 0
    scored: int = 0
    correction: float = 0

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

    @property
    def success(self) -> Rate:
        """The rate of success, by each run's `success` score or else by whether it completed."""
        return Rate.of_sum(self.completed + self.correction, self.ended)


def clearly_below(rate: Rate, other: Rate, *, comparisons: int) -> bool:
    """Return whether chance is a poor account of `rate` being lower, among so many `comparisons`.

    People look at these rates again and again as sessions come in, and a test made for one look
    would sooner or later flag equal revisions. This is a mixture sequential probability ratio
    test, whose error rate holds over all looks together. That rate is shared out among the
    comparisons.
    """
    if not (rate.is_enough and other.is_enough and rate.share < other.share):
        return False
    pooled = Rate(rate.hits + other.hits, rate.out_of + other.out_of).share
    return _rules_out(rate, other, (pooled, pooled), comparisons)


def difference_interval(rate: Rate, other: Rate, *, comparisons: int) -> tuple[float, float]:
    """Return the range of `rate` less `other` that the test of `clearly_below` leaves standing."""

    def stands(difference: float) -> bool:
        return not _rules_out(rate, other, _likeliest(rate, other, difference), comparisons)

    observed = rate.share - other.share
    return _edge(stands, observed, -1), _edge(stands, observed, 1)


@lru_cache(maxsize=4096)
def _lower_end(successes: int, trials: int) -> float:
    """Return the share at which this many successes, or more, have the chance TAIL."""
    if successes == 0:
        return 0.0
    # Unlike `_edge`, this never errs upwards, so a bound claims no more than is shown.
    low, high = 0.0, successes / trials
    while high - low > 1e-13:
        middle = (low + high) / 2
        if _chance_of_at_least(successes, trials, middle) < TAIL:
            low = middle
        else:
            high = middle
    return low


def _chance_of_at_least(successes: int, trials: int, share: float) -> float:
    """Return the binomial tail. `share` must be below the observed one, so that its terms fall."""
    term = chance_of_exactly(successes, trials, share)
    odds = share / (1 - share)
    total = term
    for count in range(successes, trials):
        term *= odds * (trials - count) / (count + 1)
        if total + term == total:
            break
        total += term
    return total


def _rules_out(rate: Rate, other: Rate, shares: tuple[float, float], comparisons: int) -> bool:
    gain = sum(
        _log_likelihood(each, each.share) - _log_likelihood(each, share)
        for each, share in zip((rate, other), shares, strict=True)
    )
    information = _TYPICAL_EFFECT**2 * rate.out_of * other.out_of / (rate.out_of + other.out_of)
    evidence = gain * information / (1 + information) - math.log1p(information) / 2
    return evidence > math.log(comparisons / FALSE_FLAGS)


def _likeliest(rate: Rate, other: Rate, difference: float) -> tuple[float, float]:
    """Return the likeliest pair of true shares among those that lie `difference` apart."""

    def rises(share: float) -> bool:
        return _slope(rate, share + difference) + _slope(other, share) > 0

    share = _edge(rises, max(0, -difference), min(1, 1 - difference))
    return share + difference, share


def _edge(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """Return where `holds` stops being true, on the way from `inside` to `outside`."""
    for _ in range(30):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return (inside + outside) / 2


def _log_likelihood(rate: Rate, share: float) -> float:
    return sum(count * math.log(chance) for count, chance in _both_ways(rate, share))


def _slope(rate: Rate, share: float) -> float:
    hits, misses = (count / chance for count, chance in _both_ways(rate, share))
    return hits - misses


def _both_ways(rate: Rate, share: float) -> list[tuple[float, float]]:
    """Return the hits and the misses, each with its chance, which is kept off zero."""
    return [(rate.hits, max(share, 1e-300)), (rate.out_of - rate.hits, max(1 - share, 1e-300))]
