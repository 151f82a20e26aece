import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from approvals.rollout.verdict import Pair, Verdict, wins_needed
from core.statistics import clopper_pearson


@pytest.mark.parametrize(
    ("counts", "interval", "unmet"),
    [
        ((30, 6, 0), (0.0163, 0.2000), []),
        ((30, 5, 0), (-0.0073, 0.1667), ["A lower bound above zero"]),
        ((30, 8, 1), (0.0105, 0.2983), []),
        ((29, 20, 0), (0.4573, 0.6897), ["At least 30 pairs"]),
        ((200, 9, 0), (0.0147, 0.0450), ["A lift of at least 5%"]),
        ((200, 10, 0), (0.0192, 0.0500), []),
        ((100_000, 9000, 3000), (0.0581, 0.0619), []),
        ((30, 0, 0), (0, 0), ["A lift of at least 5%", "A lower bound above zero"]),
        ((30, 30, 0, 1), (0.7686, 1), ["No pair with more policy failures"]),
    ],
)
def test_known_verdicts(counts, interval, unmet):
    verdict = Verdict(*counts)

    assert (round(verdict.lower_bound, 4), round(verdict.upper_bound, 4)) == interval
    assert [criterion.rule for criterion in verdict.criteria if not criterion.met] == unmet
    assert len(verdict.reasons) == len(unmet)
    assert verdict.passed == (not unmet)


counts = st.integers(0, 40) | st.integers(0, 250_000)


@given(counts, counts)
@example(1, 499_999)
@example(250_000, 250_000)
def test_the_interval_is_scipys(successes, failures):
    from scipy.stats import binomtest  # Seconds, which each process would pay to collect this.

    trials = successes + failures or 1
    expected = binomtest(successes, trials).proportion_ci(0.95, method="exact")

    assert clopper_pearson(successes, trials) == pytest.approx(tuple(expected), abs=1e-9)


@given(st.integers(0, 40) | st.integers(0, 20_000))
def test_the_wins_asked_for_are_the_fewest_that_would_do(losses):
    wins = wins_needed(losses)

    assert Verdict(100_000, wins, losses).lower_bound > 0
    assert Verdict(100_000, wins - 1, losses).lower_bound <= 0


def test_a_failing_verdict_says_what_is_missing():
    assert Verdict(30, 5, 0).reasons == [
        "The lower bound is not above zero, so chance could explain 5 wins: "
        "against 0 losses it takes at least 6 wins."
    ]
    assert Verdict(29, 20, 0).reasons == ["Too few samples: 29 pairs. Gather 1 more."]
    assert Verdict(201, 11, 1).reasons == [
        "Too little lift: with 201 pairs and 1 loss it takes at least 12 wins, not 11."
    ]


def test_a_safer_pair_does_not_make_up_for_a_less_safe_one():
    pairs = [Pair("a", "", False, True, 5, 0), Pair("b", "", True, False, 1, 2)]
    pairs.append(Pair("c", "", False, False, 3, 3))

    assert Verdict.of(pairs) == Verdict(pairs=3, wins=1, losses=1, less_safe=1)
