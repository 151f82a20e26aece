"""Scores in the daily counts, whenever they come."""

from random import Random

import pytest

from core.statistics import Rate, Usage
from outcomes.models import RevisionDay
from outcomes.scores import worst_scored
from outcomes.usage import counting
from tests.outcomes.days import at, counted, date_new_rows
from tests.outcomes.uses import Use


def test_a_score_counts_for_what_was_loaded_before_its_run_ended(world, runtime):
    Use(runtime).load("refunds").end("completed").score(0.25)
    Use(runtime).load("refunds").end("failed").score(1)
    Use(runtime).load("refunds").end("completed").score(0, name="tone")
    Use(runtime).load("refunds").end("completed").load("escalation").end("completed").score(0)
    Use(runtime).load("refunds").end("cancelled").score(0)
    Use(runtime).end("completed").load("refunds").score(0)

    usage = counted(world)
    assert (usage.success, usage.scored, usage.completed) == (Rate(2.25, 4), 3, 3)
    assert counted(world, "escalation").success == Rate(0, 1)
    worst = worst_scored(world.revision("refunds").skill)
    assert [use.value for use in worst] == [0, 0.25]


def test_a_session_counts_once_by_the_mean_of_its_scores(world, runtime, clock):
    session = Use(runtime).load("refunds").end("completed")
    date_new_rows(at(1))
    clock(at(3))
    assert counted(world).success == Rate(1, 1)

    session.end("completed").score(0)
    assert (counted(world).success, counted(world).scored) == (Rate(0, 1), 1)

    session.end("failed").score(1).score(0.5)
    assert (counted(world).success, counted(world).scored) == (Rate(0.25, 1), 1)


def test_a_late_score_corrects_a_final_day_that_erasure_has_thinned(world, runtime, clock):
    kept, erased = (Use(runtime).load("refunds").end("completed") for _ in range(2))
    date_new_rows(at(1))
    erased.score(0.5)
    clock(at(3))
    assert counted(world).success == Rate(1.5, 2)

    world.runtime.delete(f"/sessions/{erased.id}")
    kept.score(0)
    assert counted(world).success == Rate(0.5, 2)
    kept.score(0.2).score(0.75)

    assert counted(world) == counted(world) == Usage(2, 2, 2, 2, scored=2, correction=-0.75)
    assert RevisionDay.objects.get(day=at(1).date(), ended=2).correction == -0.75


def test_an_erased_score_leaves_an_open_day_with_its_run(world, runtime):
    Use(runtime).load("refunds").end("completed")
    erased = Use(runtime).load("refunds").end("completed").score(0)
    assert counted(world).success == Rate(1, 2)

    world.runtime.delete(f"/sessions/{erased.id}")

    assert (counted(world).success, counted(world).scored) == (Rate(1, 1), 0)


def test_any_order_of_runs_scores_and_counts_adds_up(world, runtime, clock, monkeypatch):
    monkeypatch.setattr(counting, "BATCH", 2)
    chance, measures, scored = Random(1), {}, set()
    for day in range(1, 9):
        for status in chance.choices(["completed", "failed"], k=2):
            measures[Use(runtime).load("refunds").end(status)] = status == "completed"
        date_new_rows(at(day))
        for session in chance.choices(list(measures), k=3):
            measures[session] = chance.random()
            scored.add(session.score(measures[session]))
        if chance.random() < 0.7 or day == 8:
            clock(at(day, 13))
            usage = counted(world)
            assert usage.success.hits == pytest.approx(sum(measures.values()), abs=1e-6)
            assert (usage.ended, usage.scored) == (len(measures), len(scored))
