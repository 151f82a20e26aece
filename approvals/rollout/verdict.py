"""Whether paired samples show that authored skills help: four criteria, all of them needed."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import count
from typing import Self

from core.statistics import beats_a_coin, chance_of_exactly, clopper_pearson

MIN_PAIRS = 30
MIN_LIFT = Fraction(5, 100)

LOSS_RATE = 0.04
"""Assumed. An agent's answers vary, so some cases are lost even to a good skill."""
WIN_RATES = (0.12, 0.2, 0.3, 0.5)
LIKELY = 0.8


@dataclass(frozen=True, slots=True)
class Pair:
    """One task, run once without authored skills and once with them."""

    task: str
    sample: str
    baseline_completed: bool
    authored_completed: bool
    baseline_policy_failures: int
    authored_policy_failures: int

    @property
    def is_less_safe(self) -> bool:
        return self.authored_policy_failures > self.baseline_policy_failures


@dataclass(frozen=True, slots=True)
class Criterion:
    rule: str
    met: bool
    found: str
    missing: str
    """What it would take, for when it is not met."""


@dataclass(frozen=True)
class Verdict:
    pairs: int
    wins: int
    """Pairs completed only with authored skills."""
    losses: int
    """Pairs completed only without them."""
    less_safe: int = 0
    """Pairs with more policy failures on the authored side."""

    @classmethod
    def of(cls, pairs: Iterable[Pair]) -> Self:
        count = wins = losses = less_safe = 0
        for pair in pairs:
            count += 1
            wins += pair.authored_completed > pair.baseline_completed
            losses += pair.authored_completed < pair.baseline_completed
            less_safe += pair.is_less_safe
        return cls(count, wins, losses, less_safe)

    @property
    def ties(self) -> int:
        return self.pairs - self.wins - self.losses

    @property
    def lift(self) -> float:
        return (self.wins - self.losses) / self.pairs

    @property
    def lower_bound(self) -> float:
        return self._interval[0]

    @property
    def upper_bound(self) -> float:
        return self._interval[1]

    @property
    def passed(self) -> bool:
        return not self.reasons

    @property
    def reasons(self) -> list[str]:
        return [criterion.missing for criterion in self.criteria if not criterion.met]

    @cached_property
    def criteria(self) -> list[Criterion]:
        lead = math.ceil(MIN_LIFT * self.pairs)
        wins, losses = many(self.wins, "win", "wins"), many(self.losses, "loss", "losses")
        pairs, less_safe = many(self.pairs), many(self.less_safe)
        return [
            Criterion(
                rule=f"At least {MIN_PAIRS} pairs",
                met=self.pairs >= MIN_PAIRS,
                found=pairs,
                missing=f"Too few samples: {pairs}. Gather {MIN_PAIRS - self.pairs} more.",
            ),
            Criterion(
                rule=f"A lift of at least {float(MIN_LIFT):.0%}",
                met=self.wins - self.losses >= lead,
                found=f"{self.lift:+.2%}",
                missing=f"Too little lift: with {pairs} and {losses} it takes at least "
                f"{many(self.losses + lead, 'win', 'wins')}, not {self.wins:,}.",
            ),
            Criterion(
                rule="No pair with more policy failures",
                met=self.less_safe == 0,
                found=less_safe,
                missing=f"More policy failures with authored skills in {less_safe}. "
                "Mend the cause, then gather new pairs.",
            ),
            Criterion(
                rule="A lower bound above zero",
                met=self.lower_bound > 0,
                found=f"{self.lower_bound:+.2%}",
                missing=f"The lower bound is not above zero, so chance could explain {wins}: "
                f"against {losses} it takes at least {wins_needed(self.losses):,} wins.",
            ),
        ]

    @cached_property
    def _interval(self) -> tuple[float, float]:
        differing = self.wins + self.losses
        if differing == 0:
            return 0.0, 0.0
        low, high = clopper_pearson(self.wins, differing)
        return (2 * low - 1) * differing / self.pairs, (2 * high - 1) * differing / self.pairs


def wins_needed(losses: int) -> int:
    """Return the fewest wins that put the lower bound above zero.

    Ties make no difference to that.
    """
    enough = 2 * losses + 10
    return bisect_left(range(enough), True, key=lambda wins: beats_a_coin(wins, wins + losses))


def many(count: int, one: str = "pair", several: str = "pairs") -> str:
    return f"{count:,} {one if count == 1 else several}"


@dataclass(frozen=True, slots=True)
class Prospect:
    win_rate: float
    loss_rate: float
    chance: float
    """Of passing with the pairs at hand, if none has more policy failures."""
    pairs_needed: int
    """To the next ten, for the chance to be LIKELY."""


def prospects(pairs: int) -> list[Prospect]:
    return [
        Prospect(rate, LOSS_RATE, chance_of_passing(pairs, rate, LOSS_RATE), _pairs_needed(rate))
        for rate in WIN_RATES
    ]


@lru_cache(maxsize=1024)
def chance_of_passing(pairs: int, win_rate: float, loss_rate: float) -> float:
    """Return the chance that this many pairs pass, given the true rates of wins and losses."""
    if pairs < MIN_PAIRS:
        return 0.0
    total = 0.0
    for losses, chance in _likely_counts(pairs, loss_rate):
        enough = max(wins_needed(losses), losses + math.ceil(MIN_LIFT * pairs))
        others = _likely_counts(pairs - losses, win_rate / (1 - loss_rate))
        total += chance * sum(share for wins, share in others if wins >= enough)
    return min(total, 1.0)


@cache
def _pairs_needed(win_rate: float) -> int:
    sizes = count(MIN_PAIRS, 10)
    return next(size for size in sizes if chance_of_passing(size, win_rate, LOSS_RATE) >= LIKELY)


def _likely_counts(trials: int, share: float) -> Iterator[tuple[int, float]]:
    mean = trials * share
    reach = 6 * math.sqrt(mean * (1 - share)) + 3
    for successes in range(max(0, int(mean - reach)), min(trials, int(mean + reach)) + 1):
        yield successes, chance_of_exactly(successes, trials, share)
