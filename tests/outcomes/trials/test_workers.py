"""How workers come by trials' work."""

from outcomes.trials.models import Answer, Trial
from skillsplatform import tasks
from tests.model_servers import hang
from tests.outcomes.trials.bench import Bench, cases, make_due, reciting_model
from tests.world import World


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


def test_a_long_trial_does_not_hold_up_another_tenants(bench, trial_model, monkeypatch):
    trials = [each.start(each.proposal(), "builtin") for each in (bench, Bench(World("globex")))]
    monkeypatch.setattr(tasks.work_on_answer, "delay", (sent := []).append)

    tasks.wake_trials()

    woken = Answer.objects.filter(pk__in=sent)
    assert [woken.filter(trial=trial).count() for trial in trials] == [2, 2]
