"""The whole loop, scripted. It proves the mechanism, and not that skills help."""

import re

from tests.approvals.reviews.reviewer import create
from tests.model_servers import say
from tests.world import ApiSession, ok


def export_ledger(file_format):
    return (
        "exported" if file_format == "ofx" else f"error: {file_format} is refused, only ofx works"
    )


def run_agent(session):
    """Exports in the format that a skill names, or else guesses. Gives its success and messages."""
    texts = [ok(session.load(name))["text"] for name in session.pins]
    taught = re.search(r"with the format (\w+)", "".join(texts))
    file_format = taught[1] if taught else "csv"
    result = export_ledger(file_format)
    use = {"type": "tool_use", "id": "t1", "name": "export_ledger", "input": {"as": file_format}}
    return result == "exported", [
        {"role": "user", "content": "Export the ledger."},
        {"role": "assistant", "content": [use]},
        {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": "t1", "content": result}],
        },
    ]


def propose_what_the_transcript_shows(request):
    [file_format] = re.findall(r"only (\w+) works", request.prompt)
    return create("ledger-export", f"Call export_ledger with the format {file_format}.")


def test_a_failed_task_succeeds_in_a_new_session_once_its_lesson_is_approved(world, reviewer):
    old = world.runtime.open()
    succeeded, transcript = run_agent(old)
    assert not succeeded

    turns = [propose_what_the_transcript_shows, say("The format is not obvious.")]
    reviewer.review(*turns, session=old, transcript=transcript)
    [approval] = ok(world.approver.get("/approvals?status=pending"))["results"]
    assert not run_agent(world.runtime.open())[0]

    ok(world.approver.decide(approval))
    assert not run_agent(world.runtime.open())[0], "approved, but not yet enabled"

    world.enable("ledger-export")
    assert run_agent(world.runtime.open())[0]
    assert not run_agent(ApiSession(world.runtime, old.read()))[0]
