"""The canaries' rule, in short forms of the simulations that the benchmark runs."""

import statistics
from random import Random

import pytest

from benchmarks.canary_halts import Scenario, halts
from core.statistics import Rate, clearly_below, difference_interval
from outcomes.canaries import Comparison, Side


def test_an_equal_canary_is_halted_under_5_percent_of_the_time():
    assert len(halts(Scenario(0.8, 0.8, percent=50, sessions=1500), trials=200)) < 0.05 * 200


def test_a_fall_from_80_to_60_percent_is_halted():
    found = halts(Scenario(0.8, 0.6, percent=50, sessions=3000), trials=50)

    assert len(found) == 50
    assert statistics.median(candidates for _, candidates in found) < 400


def test_a_canary_leaves_a_margin_for_late_scores():
    baseline, candidate = Side(keys=200, total=160), Side(keys=200, total=131)
    comparison = Comparison(baseline, candidate)

    assert clearly_below(candidate.rate, baseline.rate, comparisons=1)
    assert comparison.verdict == "no_clear_difference"
    assert comparison.interval[1] > 0


def test_the_interval_leaves_out_zero_just_when_the_verdict_is_clear():
    chance = Random(1)
    for _ in range(60):
        sizes = [chance.choice([30, 200, 100_000]) for _ in range(2)]
        one, other = (Rate(size * chance.choice([0, 0.6, 0.75, 0.8, 1]), size) for size in sizes)

        low, high = difference_interval(one, other, comparisons=1)

        assert -1 <= low <= one.share - other.share <= high <= 1
        assert (high < 0) == clearly_below(one, other, comparisons=1)
        assert (low > 0) == clearly_below(other, one, comparisons=1)


def test_the_interval_is_that_of_the_normal_mixture_for_large_sides():
    # Worked by hand: a standard error of 0.00632 and an information of 800 give 3.562 of them.
    low, high = difference_interval(Rate(6000, 10_000), Rate(8000, 10_000), comparisons=1)

    assert (low, high) == pytest.approx((-0.2225, -0.1775), abs=0.0003)
