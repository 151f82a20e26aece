"""Leaving a run reports how it ended."""

import json
from contextlib import suppress

import anyio
import pytest
from openai.types.chat import ChatCompletionMessage

from skills.sessions.models import Run
from skillsplatform_client import AsyncClient, Refused


def reported():
    return list(Run.objects.values_list("run_id", "status", "tool_calls"))


def test_a_completed_run_counts_every_tool_call(either):
    with either.open("support").run(run_id="../ticket 7?#%é") as run:
        run.call("skill_load", {"name": "refunds"})
        run.call("web_search", {})

    assert reported() == [("../ticket 7?#%é", "completed", 2)]
    assert run.report.review == "skipped"


def test_a_run_is_scored_at_once_or_later_by_its_own_ids(either):
    with either.open("support", external_id="chat-1").run(run_id="../turn 1") as run:
        pass

    assert run.score(0.8, name="tone").value == 0.8
    late = either.score(False, external_id="chat-1", comment="Wrong order.")

    assert (late.run_id, late.name, late.value) == ("../turn 1", "success", 0)
    for bad in (2, float("nan")):
        with pytest.raises(Refused, match="value: Must be"):
            run.score(bad)


def test_an_error_is_reported_and_still_raised(either):
    with pytest.raises(ZeroDivisionError), either.open("support").run() as run:
        raise ZeroDivisionError

    assert reported() == [(run.id, "failed", 0)]


def test_the_hosts_own_verdict_stands(either, caplog):
    with either.open("support").run() as run:
        run.finish("failed")

    assert reported() == [(run.id, "failed", 0)]
    assert "not reported" not in caplog.text


def test_a_cancelled_task_is_reported(platform, live_server, world):
    async def main():
        async with AsyncClient(live_server.url, world.runtime.secret) as client:
            session = await client.open("support")
            with anyio.CancelScope() as scope:
                async with session.run(run_id="run-1"):
                    scope.cancel()
                    await anyio.sleep_forever()

    anyio.run(main)

    assert reported() == [("run-1", "cancelled", 0)]


def test_any_transcript_is_sent_as_json_that_the_server_takes(connect, relay):
    messages = [{"role": "user", "content": "Lone \ud800", "image": b"PNG", "n": float("nan")}]

    with connect(relay.url).open("support").run(transcript=messages) as run:
        messages += [{"role": "tool", "content": "x" * 100_000}] * 200
        messages += [{}] * 30_000
        messages += ["Bare text.", ChatCompletionMessage(role="assistant", content="Done.")]

    assert run.report is not None
    sent = json.loads(relay.bodies[-1])["transcript"]
    assert sent[0] == {"role": "user", "content": "Lone ?", "image": "[3 bytes]", "n": "nan"}
    assert sent[-2:] == [{"content": "Bare text."}, {"role": "assistant", "content": "Done."}]
    assert len(relay.bodies[-1]) < 1_100_000


def test_a_number_in_a_tools_arguments_stays_a_number(connect, relay):
    messages = [{"type": "tool_use", "name": "refund", "input": {"amount": 12.5}}]

    connect(relay.url).open("support").run(transcript=messages).finish()

    assert json.loads(relay.bodies[-1])["transcript"] == messages


def test_a_transcript_that_cannot_be_read_does_not_fail_the_run(either, caplog):
    message = {"role": "user"}
    message["conversation"] = [message]

    with either.open("support").run(transcript=[message]) as run:
        pass

    assert f"The end of run {run.id} was not reported" in caplog.text


def test_an_interrupted_runs_transcript_stays_with_the_host(connect, relay):
    session = connect(relay.url).open("support")

    with suppress(KeyboardInterrupt), session.run(transcript=[{"content": "Private."}]):
        raise KeyboardInterrupt

    assert json.loads(relay.bodies[-1]) == {"status": "cancelled", "tool_calls": 0}
