"""Claude Code's side of a conversation, played through the hooks in its settings."""

import json
import shlex
from datetime import UTC, datetime
from unittest.mock import patch

from skillsctl.hosts.connections import find_connection, host_lock
from skillsctl.hosts.spool import EVENTS, SYNCS_WANTED
from tests.processes import wait_until


def now():
    return datetime.now(UTC).isoformat()


def settle(computer, host):
    """Wait until the senders that real hooks started have done their work."""

    def idle():
        with computer.inside(), host_lock(host):
            connection = find_connection(host)
            waiting = connection.files(EVENTS) or connection.files(SYNCS_WANTED)
        return not waiting

    wait_until(idle, "the sender")


class Desk:
    """No sender starts by itself: `send` runs one, so that a test chooses when."""

    def __init__(self, computer, id="c1"):
        self.computer = computer
        self.id = id
        self.transcript = computer.home / f"{id}.jsonl"

    def command(self, event):
        settings = json.loads((self.computer.home / ".claude/settings.json").read_text())
        return settings["hooks"][event][-1]["hooks"][0]["command"]

    def payload(self, **fields):
        return json.dumps(
            {"session_id": self.id, "transcript_path": str(self.transcript), **fields}
        )

    def fire(self, event, **fields):
        words = shlex.split(self.command(event))
        with patch.multiple("skillsctl.hosts.spool", start_sender=str, SYNC_PATIENCE=0):
            return self.computer(*words[words.index("hook") :], stdin=self.payload(**fields))

    def write(self, role, content):
        record = {"type": role, "timestamp": now(), "message": {"role": role, "content": content}}
        with self.transcript.open("a") as stream:
            print(json.dumps(record), file=stream)

    def turn(self, prompt="Refund order 4411.", skill="refunds"):
        self.fire("UserPromptSubmit", prompt=prompt)
        self.write("user", prompt)
        if skill:
            self.fire("PostToolUse", tool_name="Skill", tool_input={"skill": skill})
        self.write("assistant", "Done.")
        self.fire("Stop")

    def converse(self, *arguments, **options):
        self.fire("SessionStart")
        self.turn(*arguments, **options)
        self.fire("SessionEnd")

    def send(self):
        self.computer("send", "claude-code")
