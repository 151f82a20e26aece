"""A function of the host's answers a trial's cases."""

import signal
import threading

import anyio
import pytest

from skillsctl.commands.trial import ended_like_an_interrupt
from skillsplatform_client import AsyncClient, Refused, TrialAnswer
from tests.outcomes.trials.bench import cases


@pytest.fixture
def trial(live_server, bench):
    files = [{"path": "order.txt", "text": "4411"}]
    return bench.start(bench.proposal(cases(1, files=files, checks=[{"contains": "30 days"}])))


@pytest.fixture
def runner(connect, bench):
    return connect(token=bench.runner.secret)


def test_an_agents_usual_loop_runs_unchanged(runner, bench, trial, caplog):
    def answer(case):
        assert (case.prompt, case.files) == ("Question 1?", {"order.txt": b"4411"})
        assert "- refunds:" in case.session.prefix
        with case.session.run(origin="user", transcript=[]) as run:
            return TrialAnswer(run.call("skill_load", {"name": "refunds"}), tokens=7)

    assert runner.run_trials(answer, model="shop-bot", once=True) == 2
    assert bench.result(trial) == ("unclear", 1, 0, 0, 0)
    assert (bench.read(trial)["model"], bench.read(trial)["tokens"]) == ("shop-bot", 14)
    assert not [record for record in caplog.records if record.name == "skillsplatform_client"]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (lambda case: 1 / 0, "ZeroDivisionError"),
        (lambda case: None, "must give text"),
        (lambda case: "x" * 100_001, "over 100,000"),
    ],
)
def test_a_function_that_fails_leaves_the_case_missing(runner, bench, trial, answer, reason):
    runner.run_trials(answer, once=True)
    assert bench.result(trial) == ("unclear", 0, 0, 0, 1)
    assert all(reason in each.reason for each in trial.answers.all())


def test_a_late_answer_is_missing(runner, trial):
    runner.run_trials(lambda case: case.unwanted.wait(30) and "30 days", timeout=0.05, once=True)
    assert trial.answers.filter(reason__contains="No answer after 0.05 s").count() == 2


def test_the_function_is_told_when_the_trial_is_cancelled(runner, world, trial, monkeypatch):
    monkeypatch.setattr("skillsplatform_client._trials.RENEW_SECONDS", 0.02)
    told = []

    def answer(case):
        world.approver.request("post", f"/trials/{trial.id}/cancel")
        told.append(case.unwanted.wait(30))

    assert (runner.run_trials(answer, once=True), told) == (1, [True])


def test_an_interrupt_that_reaches_another_thread_stops_every_job(runner, trial):
    told = []

    def answer(case):
        if not told:
            told.append("interrupted")
            signal.pthread_kill(threading.get_ident(), signal.SIGINT)
            told.append(case.unwanted.wait(30))
        return "30 days"

    with ended_like_an_interrupt(), pytest.raises(KeyboardInterrupt):
        runner.run_trials(answer, jobs=2, once=True)
    assert told == ["interrupted", True]


def test_an_async_function_answers_and_a_late_one_is_cancelled(live_server, bench, trial):
    async def answer(case):
        if case.progress[0]:
            await anyio.sleep_forever()
        return (await case.session.load("refunds")).text

    async def run():
        async with AsyncClient(live_server.url, bench.runner.secret) as client:
            return await client.run_trials(answer, timeout=2, once=True)

    assert anyio.run(run) == 2
    assert sorted(trial.answers.values_list("status", flat=True)) == ["graded", "missing"]


def test_a_token_without_the_scope_is_refused(connect, trial):
    with pytest.raises(Refused, match=r"trial\.run"):
        connect().run_trials(str)
