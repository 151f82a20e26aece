"""The rule that turns wins and losses into a verdict."""

import random

import pytest

from outcomes.trials.verdicts import Outcome, Tally


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((5, 0, 100, 0), "unclear"),
        ((6, 0, 100, 0), "better"),
        ((0, 6, 0, 0), "worse"),
        ((7, 1, 0, 0), "unclear"),
        ((8, 1, 0, 0), "better"),
        ((8, 0, 0, 2), "better"),
        ((11, 0, 0, 3), "unclear"),
        ((0, 0, 0, 4), "unclear"),
    ],
)
def test_the_verdict(counts, verdict):
    assert Tally(*counts).verdict == verdict


def share_called_better(cases, samples, gain, trials=2000):
    """Each case has its own difficulty, and one sample in twenty is missing."""
    chance = random.Random(f"{cases} {samples} {gain}")

    def outcome():
        ease = chance.random()
        met = [
            (chance.random() < ease, chance.random() < ease + gain)
            for _ in range(samples)
            if chance.random() > 0.05
        ]
        return Outcome.of(met)

    tallies = (Tally.of((outcome() for _ in range(cases)), cases) for _ in range(trials))
    return sum(tally.verdict == "better" for tally in tallies) / trials


@pytest.mark.parametrize(("cases", "samples"), [(6, 5), (20, 1), (40, 3), (100, 1)])
def test_a_change_with_no_effect_is_called_better_at_most_once_in_forty(cases, samples):
    assert share_called_better(cases, samples, gain=0) <= 0.025


def test_a_real_gain_is_mostly_found():
    assert share_called_better(40, 3, gain=0.3, trials=200) > 0.9
