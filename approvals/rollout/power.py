"""The chance that the verdict passes, for a given gain and number of pairs."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count

from approvals.rollout.binomial import chance_of_exactly
from approvals.rollout.verdict import MIN_LIFT, MIN_PAIRS, wins_needed

LOSS_RATE = 0.04
"""Assumed. An agent's answers vary, so some cases are lost even to a good skill."""
WIN_RATES = (0.12, 0.2, 0.3, 0.5)
LIKELY = 0.8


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
    """Summed over every likely count of losses and of wins."""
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
