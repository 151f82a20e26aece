"""Exact intervals for a share, from the binomial distribution itself."""

import math
from functools import lru_cache

TAIL = 0.025
"""What a two-sided 95% interval leaves out at each end."""


def clopper_pearson(successes: int, trials: int) -> tuple[float, float]:
    """The two-sided 95% interval of `successes` out of `trials`."""
    return _lower_end(successes, trials), 1 - _lower_end(trials - successes, trials)


def beats_a_coin(successes: int, trials: int) -> bool:
    """Whether that interval lies wholly above one half."""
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


@lru_cache(maxsize=4096)
def _lower_end(successes: int, trials: int) -> float:
    """The share at which this many successes, or more, have the chance TAIL."""
    if successes == 0:
        return 0.0
    low, high = 0.0, successes / trials
    while high - low > 1e-13:
        middle = (low + high) / 2
        if _chance_of_at_least(successes, trials, middle) < TAIL:
            low = middle
        else:
            high = middle
    return low


def _chance_of_at_least(successes: int, trials: int, share: float) -> float:
    """For a share below the observed one. The terms then only fall, so the sum can stop early."""
    term = chance_of_exactly(successes, trials, share)
    odds = share / (1 - share)
    total = term
    for count in range(successes, trials):
        term *= odds * (trials - count) / (count + 1)
        if total + term == total:
            break
        total += term
    return total
