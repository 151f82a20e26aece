"""Each use and each run reaches the server once, whatever the host and the network do."""

import shutil
import subprocess
import sys
import time
from unittest.mock import patch

import pytest

from learning.reviews.models import Review
from outcomes.models import Score
from skills.sessions.models import Session, Transcript
from skillsctl.server import Login, save_login
from tests.client.relay import LOSE
from tests.hosts.desks import Desk
from tests.hosts.reports import runs, told, uses
from tests.model_servers import say
from tests.workstations import Station

DOWN = (503, {}, b"")


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr("skillsplatform_client._api.sleep", lambda seconds: None)


def transcripts():
    kept = Transcript.objects.order_by("run_id")
    return [[entry["text"] for entry in transcript.entries] for transcript in kept]


def test_uses_show_after_each_answer_and_the_run_at_the_end(desk, reviewer):
    desk.fire("SessionStart")
    desk.turn("My key is sk-ant-api03-Abcdefghij0123456789.")
    desk.send()
    assert (uses(), runs()) == (["refunds@1"], [])

    desk.fire("PostToolUseFailure", tool_name="Skill", tool_input={"skill": "returns"})
    desk.turn("Use my own skill.", skill="mine")
    desk.send()
    assert uses() == ["refunds@1"]
    desk.turn("/returns for order 7", skill=None)
    desk.fire("SessionEnd")
    desk.send()
    assert (uses(), runs()) == (["refunds@1", "returns@1"], [("completed", 3)])
    assert transcripts()[0][:3] == ["My key is [masked]", "Done.", "Use my own skill."]


def test_how_a_run_ended(desk):
    for events in ([], ["UserPromptSubmit"], ["UserPromptSubmit", "Stop", "StopFailure"]):
        for event in ("SessionStart", *events, "SessionEnd", "SessionEnd"):
            desk.fire(event)
        desk.send()
    assert runs() == [("cancelled", 0), ("failed", 0)]

    desk.turn()
    desk.send()
    assert len(runs()) == 2
    with patch("time.time", return_value=time.time() + 3601):
        desk.send()
    assert runs()[2:] == [("completed", 1)]


def test_a_run_made_offline_is_reported_once_later_as_it_was(desk, computer, relay, world):
    relay.faults = [DOWN] * 9
    desk.converse("password=hunter2-and-more")
    desk.send()
    assert "503" in computer("status", status=1).out
    assert (computer.home / ".claude/skills/refunds/SKILL.md").exists()

    world.add_skill("refunds", "Refund at once.")
    for lost in range(3):
        relay.faults = [None] * lost + [LOSE] * 2
        desk.send()
    relay.faults = []
    computer("sync", "--agent", "support", "--dir", computer.home / ".claude/skills")
    assert (uses(), runs()) == (["refunds@1"], [("completed", 1)])
    assert "waiting" not in computer("status").out
    assert (told("password=[masked]", relay), told("hunter2", relay)) == (3, 0)


def test_a_sender_killed_before_it_empties_the_spool_reports_nothing_twice(desk, computer):
    events = computer.home / ".skillsctl/hosts/claude-code/events"
    desk.fire("SessionStart")
    desk.turn()
    shutil.copytree(events, computer.home / "copy")
    desk.send()
    shutil.copytree(computer.home / "copy", events, dirs_exist_ok=True)
    (events / "0-damaged.json").write_text('{"moment"')
    desk.fire("SessionEnd")
    desk.send()
    assert runs() == [("completed", 1)]


def test_a_resumed_or_compacted_conversation_reports_each_stretch_once(desk, computer, reviewer):
    desk.converse("First.")
    desk.send()
    desk.fire("SessionStart", source="resume")
    desk.turn("Second.")
    desk.fire("SessionEnd")
    desk.send()

    desk.fire("SessionStart", source="resume")
    desk.turn("Third.", skill="returns")
    desk.transcript.write_text("")
    desk.fire("SessionStart", source="compact")
    desk.turn("Fourth.", skill=None)
    desk.fire("SessionEnd")
    desk.send()
    assert [texts[0::2] for texts in transcripts()] == [["First."], ["Second."], ["Fourth."]]

    desk.converse("Fifth.")
    desk.transcript.unlink()
    desk.send()
    assert (uses(), runs()) == (["refunds@1", "returns@1"], [("completed", 1)] * 4)
    assert "went without its transcript" in computer("status", status=1).out


def test_a_prompt_brings_changes_and_a_use_counts_for_the_revision_on_disk(desk, computer, world):
    desk.fire("SessionStart")
    desk.turn()
    world.add_skill("refunds", "Refund at once.")
    desk.fire("UserPromptSubmit", prompt="Again.")
    desk.send()
    desk.fire("PostToolUse", tool_name="Skill", tool_input={"skill": "refunds"})
    desk.fire("Stop")
    desk.fire("SessionEnd")
    desk.send()
    assert (uses(), runs()) == (["refunds@1", "refunds@2"], [("completed", 1)] * 2)

    world.quarantine("returns@1")
    desk.fire("UserPromptSubmit", prompt="Once more.")
    desk.send()
    assert not (computer.home / ".claude/skills/returns").exists()


def test_only_what_was_said_while_sharing_leaves(desk, computer, relay):
    connect = ("connect", "claude-code", "--agent", "support")
    relay.faults = [DOWN] * 3
    desk.converse("Withdrawn.")
    desk.send()
    relay.faults, relay.bodies = [], []
    computer(*connect)
    desk.converse("Private.")
    desk.send()

    desk.turn("Before.")
    computer(*connect, "--share-transcripts")
    desk.turn("After.")
    desk.fire("SessionEnd")
    desk.send()
    assert len(runs()) == 3
    said = ["Withdrawn.", "Private.", "Before.", "After."]
    assert [told(text, relay) for text in said] == [0, 0, 0, 1]


def test_reports_wait_for_a_working_login_to_their_own_tenant(
    desk, computer, live_server, world, other_world
):
    desk.converse()
    for url, cause in [
        (live_server.url, "the login has become"),
        (computer.url, "unauthenticated"),
    ]:
        with computer.inside():
            save_login(Login(url, "skp_revoked"))
        desk.send()
        assert cause in computer("status", status=1).out

    computer.sign_in(Station(other_world))
    desk.send()
    assert "another tenant" in computer("status", status=1).out

    computer.sign_in(Station(world))
    computer.environment |= {"SKILLS_URL": live_server.url, "SKILLS_TOKEN": "a-projects-own"}
    desk.send()
    assert runs() == [("completed", 1)]


def test_a_refused_report_holds_up_no_other(desk, computer, relay):
    relay.faults = [DOWN] * 3
    for id in ("c1", "c2", "c3", "c4"):
        Desk(computer, id).converse()
    desk.send()
    refusal = b'{"code": "some_code", "detail": "Not this one."}'
    relay.faults = [(500, {}, refusal), (413, {}, b"A proxy."), (413, {}, refusal)]
    desk.send()
    assert len(runs()) == 1
    desk.send()
    assert len(runs()) == 3
    assert "refused a report: Not this one." in computer("status", status=1).out


def test_hooks_do_nothing_in_a_trial_and_never_fail(desk, computer):
    for garbage in ("", "[]", "{", '{"session_id": 7, "tool_input": 7}'):
        assert computer("hook", "claude-code", "tool", stdin=garbage).out == ""
    assert computer("hook", "gemini", "start", stdin=desk.payload()).out == ""

    computer.environment["SKILLS_TRIAL"] = "1"
    before = sorted(computer.home.glob(".skillsctl/**/*"))
    desk.converse()
    assert sorted(computer.home.glob(".skillsctl/**/*")) == before
    desk.send()
    assert not Session.objects.exists()


def test_scoring_a_conversation(desk, computer, relay):
    def scores():
        return list(Score.objects.order_by("run_id").values_list("name", "value", "comment"))

    assert "no run of any conversation" in computer("score", "good", status=1).err
    assert "from 0 to 1" in computer("score", "nan", status=2).err
    desk.converse()
    relay.faults = [DOWN] * 3
    assert "cannot be scored yet" in computer("score", "good", status=1).err
    computer("score", "good")
    later = Desk(computer, "c2")
    later.turn()
    computer("score", "0.25", "--conversation", "c1", "--comment", "Wrong order.")
    assert "when its run ends" in computer("score", "bad", "--name", "tone").out
    assert scores() == [("success", 0.25, "Wrong order.")]

    later.fire("SessionEnd")
    computer.environment["CLAUDE_CODE_SESSION_ID"] = "c1"
    computer("score", "1")
    assert [score[:2] for score in scores()] == [("success", 1), ("tone", 0)]


def test_neither_a_subagents_transcript_nor_the_hosts_own_text_is_sent(desk, relay):
    other = Desk(desk.computer, "subagent")
    desk.fire("SessionStart")
    desk.turn()
    desk.write("user", "<task-notification>Private.</task-notification>")
    other.write("user", "Private.")
    desk.fire("PostToolUse", agent_id="a1", transcript_path=str(other.transcript))
    desk.fire("SessionEnd", transcript_path=None)
    desk.send()
    assert (told("Refund order 4411.", relay), told("Private.", relay)) == (1, 0)


def test_cursors_calls_of_claudes_hooks_are_no_run(desk):
    for event in ("UserPromptSubmit", "Stop", "SessionEnd"):
        desk.fire(event, cursor_version="3.0")
    desk.send()
    assert runs() == []


def test_a_hook_succeeds_with_no_skillsctl(desk):
    command = desk.command("UserPromptSubmit").replace(sys.executable, "/gone/python")
    assert subprocess.run(["sh", "-c", command], capture_output=True).returncode == 0


def test_a_correction_in_a_resumed_conversation_is_reviewed_with_its_turn(desk, reviewer):
    desk.converse()
    desk.converse("No, ask first.", skill=None)
    desk.send()
    reviewer.server.script(say("Noted."))
    reviewer.run(Review.objects.order_by("id")[1])
    assert reviewer.prompt.index("Refund order 4411.") < reviewer.prompt.index("No, ask first.")
