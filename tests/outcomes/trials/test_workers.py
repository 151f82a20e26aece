"""How workers come by trials' work."""

import threading
from contextlib import closing
from datetime import timedelta

import pytest
from django.utils import timezone

from outcomes.trials import answers
from outcomes.trials.models import Answer, Trial
from outcomes.trials.working import rounds, work_through
from tests.model_servers import fail, hang
from tests.outcomes.trials.bench import NEW, Bench, cases, make_due, reciting_model
from tests.outcomes.trials.test_builtin_runner import JUDGED, judging, to_the_end
from tests.processes import PATIENCE
from tests.world import World


@pytest.mark.database
def test_a_worker_starts_a_trial_and_the_next_finishes_it_after_a_kill(
    bench, world, model_server, shared
):
    world.switch(try_every_proposal=True)
    bench.proposal(cases(6))
    model_server.script(*[reciting_model] * 5, hang())
    first = shared.worker()
    first.wait_for(lambda: len(model_server.requests) > 5)
    first.kill()

    model_server.script(reciting_model)
    make_due()
    shared.worker().wait_for(Trial.objects.filter(status="finished").exists)
    assert bench.result(Trial.objects.get()) == ("better", 6, 0, 0, 0)
    assert len(world.events("trial.finished")) == 1


def work_until_idle(jobs):
    with closing(rounds(Trial.objects.all(), jobs)) as work:
        while next(work):
            pass


@pytest.mark.database
def test_answers_run_side_by_side_and_tenants_share_the_places(bench, trial_model):
    other = Bench(World("globex"))
    trials = [each.start(each.proposal(), "builtin", preload=True) for each in (bench, other)]
    together = threading.Barrier(6, timeout=PATIENCE)
    trial_model.script(lambda request: (together.wait(), reciting_model(request))[1])

    with closing(rounds(Trial.objects.all(), 6)) as work:
        next(work)
        assert [trial.answers.filter(taken=True).count() for trial in trials] == [3, 3]
        while next(work):
            pass

    assert [trial.wins for trial in Trial.objects.all()] == [6, 6]


def test_with_one_place_tenants_take_turns(bench, trial_model):
    for each in (bench, Bench(World("globex"))):
        each.start(each.proposal(cases(1)), "builtin")
    work_until_idle(1)
    tenants = Answer.objects.order_by("finished_at").values_list("trial__tenant__slug", flat=True)
    assert list(tenants) == ["acme", "globex"] * 2


@pytest.mark.database
def test_a_block_is_answered_side_by_side_and_then_judged(bench, trial_model, monkeypatch):
    def kind(request):
        return "j" if "grade" in request.tools else "n" if NEW in request.system else "o"

    monkeypatch.setattr(answers, "MAX_BLOCK", 2)
    trial_model.script(judging)
    assert bench.run_builtin(bench.proposal(cases(3, **JUDGED)), preload=True).wins == 3
    assert "".join(map(kind, trial_model.requests)) == "oonnjjjj" + "onjj"


@pytest.mark.database
@pytest.mark.parametrize("headers", [{}, {"Retry_After": "40"}])
def test_a_rate_limit_pauses_the_whole_trial_and_uses_up_no_attempt(bench, trial_model, headers):
    trial = bench.start(bench.proposal(cases(2)), "builtin")
    trial_model.script(*[fail(429, **headers)] * 5, fail(500), reciting_model)
    for count in range(1, 6):
        before = timezone.now()
        assert "429" in work_through(trial).delay
        assert len(trial_model.requests) == count
        wait = timedelta(seconds=40 if headers else 2 ** (count - 1))
        assert not trial.answers.filter(due_at__lt=before + wait).exists()
        make_due()
    assert bench.result(to_the_end(trial)) == ("unclear", 2, 0, 0, 0)


def test_after_a_rate_limit_fewer_answers_run_at_once(bench, trial_model):
    trial = bench.start(bench.proposal(), "builtin")
    trial_model.script(fail(429, Retry_After="40"))
    work_until_idle(4)
    trial_model.script(reciting_model)
    make_due()
    with closing(rounds(Trial.objects.all(), 4)) as work:
        next(work)
        assert trial.answers.filter(taken=True).count() == 1
