"""What each host's transcripts and events are read as."""

import json
import sqlite3
import tracemalloc
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from skills.sessions.transcripts import read_transcript
from skillsctl.errors import Failure
from skillsctl.hosts.programs import HOSTS
from skillsctl.hosts.programs.base import Event
from skillsctl.hosts.transcripts import EACH_END, LONGEST_RECORD, LONGEST_TEXT, excerpt

AT = {"timestamp": "2026-01-01T00:00:00.000Z"}
SECRET = "ghp_" + "Zq7" * 12
ARGUMENTS = {"command": f"deploy --token {SECRET}"}
NOT_UNDERSTOOD = [b'{"type": "hologram"}', b"[1]", b'{"cut off', b"\xff\xfe\x00", b"[" * 100_000]


def claude(role, content, **fields):
    return {"type": role, "message": {"role": role, "content": content}, **AT, **fields}


def codex(type, **payload):
    return {"type": "response_item", "payload": {"type": type, **payload}, **AT}


def gemini(id, type, content, **fields):
    return {"id": id, "type": type, "content": content, **AT, **fields}


CALL = {"id": "c1", "name": "shell", "args": ARGUMENTS}
RESULT = {"functionResponse": {"response": {"output": "Deployed."}}}
RECORDS = {
    "claude-code": [
        {"type": "attachment", **AT},
        claude("user", "Deploy it."),
        claude("user", "A skill's body.", isMeta=True),
        claude("assistant", [{"type": "thinking", "thinking": "Hmm."}]),
        claude(
            "assistant", [{"type": "tool_use", "id": "c1", "name": "shell", "input": ARGUMENTS}]
        ),
        claude("user", [{"type": "tool_result", "tool_use_id": "c1", "content": "Deployed."}]),
        claude("assistant", [{"type": "text", "text": "Done."}]),
    ],
    "codex": [
        {"type": "session_meta", "payload": {}, **AT},
        codex("message", role="developer", content=[{"text": "Rules."}]),
        codex("message", role="user", content=[{"text": "<environment_context>/home"}]),
        codex("message", role="user", content=[{"text": "Deploy it."}, {"image_url": "data:"}]),
        codex("message", role="user", content=[{"text": "\n<subagent_notification>Found it."}]),
        codex("reasoning", summary=[{"text": "Hmm."}]),
        codex("function_call", name="shell", call_id="c1", arguments=json.dumps(ARGUMENTS)),
        codex("function_call_output", call_id="c1", output="Deployed."),
        codex("message", role="assistant", content=[{"text": "Done."}]),
    ],
    "gemini": [
        {"sessionId": "s"},
        gemini("0", "user", [{"text": "<session_context>/home"}]),
        gemini("1", "user", [{"text": "Deploy it."}]),
        gemini("2", "gemini", "", thoughts=["Hmm."]),
        {"$set": {}},
        {"$patch": {}},
        gemini("2", "gemini", "", toolCalls=[CALL]),
        gemini("2", "gemini", "", toolCalls=[CALL | {"result": [RESULT]}]),
        gemini("3", "user", [RESULT]),
        gemini("4", "gemini", "Done."),
    ],
}
PARTS = [
    ("user", {"type": "text", "text": "Deploy it."}),
    ("user", {"type": "text", "text": "A reminder.", "synthetic": True}),
    ("assistant", {"type": "reasoning", "text": "Hmm."}),
    (
        "assistant",
        {"type": "tool", "tool": "shell", "callID": "c1"}
        | {"state": {"input": ARGUMENTS, "output": "Deployed."}},
    ),
    ("assistant", {"type": "text", "text": "Done."}),
]


def read(name, path):
    host = HOSTS[name]
    return excerpt(host.records(path, "s"), host.entries, host.time_of, (0, 2e9))


def write_lines(path, records):
    with path.open("wb") as stream:
        for record in records:
            stream.write(record if isinstance(record, bytes) else json.dumps(record).encode())
            stream.write(b"\r\n")
    return path


def write_database(path):
    rows = [("s", "user", line) for line in NOT_UNDERSTOOD]
    rows += [("s", role, json.dumps(part)) for role, part in PARTS]
    rows += [("another", "user", json.dumps(PARTS[0][1]))]
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE message (id, session_id, time_created, data)")
        database.execute("CREATE TABLE part (id, message_id, time_created, data)")
        for id, (session, role, part) in enumerate(rows):
            message = [id, session, json.dumps({"role": role})]
            database.execute("INSERT INTO message VALUES (?, ?, 1000, ?)", message)
            database.execute("INSERT INTO part VALUES (?, ?, 1000, ?)", [id, id, part])
    return path


@pytest.mark.parametrize("host", HOSTS)
def test_the_conversation_is_kept_and_the_rest_skipped_or_counted(host, tmp_path):
    path = tmp_path / "a transcript?#"
    if host == "opencode":
        write_database(path)
    else:
        write_lines(path, NOT_UNDERSTOOD + RECORDS[host])
    found = read(host, path)
    assert found.skipped == len(NOT_UNDERSTOOD)
    assert SECRET not in str(found.messages)
    assert [tuple(entry.values()) for entry in read_transcript(found.messages).entries] == [
        ("user", "", "Deploy it."),
        ("tool call", "shell", '{"command": "deploy --token [masked]"}'),
        ("tool result", "shell", "Deployed."),
        ("assistant", "", "Done."),
        ("system", "", "[5 records not understood]"),
    ]


def test_a_database_of_another_shape_is_named(tmp_path):
    (tmp_path / "opencode.db").touch()
    with pytest.raises(Failure, match=r"opencode\.db: no such table"):
        read("opencode", tmp_path / "opencode.db")


def test_100_mb_are_read_in_a_fraction_of_that(tmp_path):
    middle = [json.dumps(claude("assistant", "step " * 20_000)).encode()] * 700
    huge = claude("user", "x" * 8 * LONGEST_RECORD)
    records = [claude("user", "First."), *middle, huge, claude("assistant", "Last.")]
    path = write_lines(tmp_path / "long.jsonl", records)
    assert path.stat().st_size > 100e6

    tracemalloc.start()
    try:
        found = read("claude-code", path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        path.unlink()
    texts = [message["content"] for message in found.messages]
    assert peak < 20e6
    assert (texts[0], texts[-2], found.skipped) == ("First.", "Last.", 1)
    assert "[685 entries left out]" in texts
    assert len("".join(texts)) < 2 * EACH_END + LONGEST_TEXT


def test_no_cut_leaves_part_of_a_credential(tmp_path):
    cuts = [LONGEST_TEXT // 2, LONGEST_TEXT]
    for before, after in [(cut - 20, rest) for cut in cuts for rest in (12_000, 40_000)]:
        for left, right in [(before, after), (after, before)]:
            record = claude("user", " " * left + SECRET + " " * right)
            [message] = read("claude-code", write_lines(tmp_path / "t", [record])).messages
            assert "Zq7" not in message["content"]


@pytest.mark.parametrize(
    ("command", "names"),
    [
        ("sed -n 1,200p {skills}/refunds/SKILL.md", ["refunds"]),
        ('cat ~/.agents/skills/a/SKILL.md "$HOME"/.agents/skills/b-c/SKILL.md', ["a", "b-c"]),
        ("cd '{skills}/refunds' && cat SKILL.md", ["refunds"]),
        (r"Get-Content {skills}\refunds\SKILL.md", ["refunds"]),
        ("cat .agents/skills/refunds/SKILL.md", []),
        ("cat ../.agents/skills/a/SKILL.md /shop/.agents/skills/b/SKILL.md", ["a", "b"]),
        ("cat ../../.agents/skills/a/SKILL.md", []),
        ("ls {skills}/refunds; echo $returns", []),
    ],
)
def test_codex_uses_a_skill_by_reading_it_from_the_synced_folder(command, names):
    skills = Path.home() / ".agents/skills"
    event = Event("tool", 0, {}, "", "", "", "", "Bash", {"command": command.format(skills=skills)})
    event = replace(event, folders=[str(skills), "/shop/.agents/skills"], cwd="/shop/web")
    assert HOSTS["codex"].used(event) == names
