"""opencode. Its hooks are a plugin, and its transcripts are rows in SQLite."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from typing import Any

from skillsctl.errors import Failure
from skillsctl.hosts.connections import Connection
from skillsctl.hosts.programs.base import Event, Host, folder_in
from skillsctl.hosts.spool import RUN_SKILLSCTL
from skillsctl.hosts.transcripts import LONGEST_RECORD, Entry, NotUnderstood, as_text, parsed

_MARK = b"// Written by `skillsctl connect opencode`"
_UNSENT = {
    *("agent", "compaction", "file", "patch", "reasoning", "retry"),
    *("snapshot", "step-finish", "step-start", "subtask"),
}
_PARTS = """
    SELECT part.time_created, json_extract(message.data, '$.role'),
           CASE WHEN length(part.data) < ? THEN part.data END
    FROM message JOIN part ON part.message_id = message.id
    WHERE message.session_id = ? ORDER BY message.time_created, message.id, part.id
"""


class Opencode(Host):
    name = title = "opencode"
    reads_skills_once = True

    def settings_file(self) -> Path:
        config = folder_in("XDG_CONFIG_HOME", Path.home() / ".config")
        return config / "opencode" / "plugins" / "skillsctl.js"

    def hooked(self, connection: Connection, content: bytes | None) -> bytes:
        if content and _MARK not in content:
            raise Failure(f"{connection.settings} is not skillsctl's, so it was left alone.")
        command = json.dumps([connection.python, *RUN_SKILLSCTL, "hook", self.name])
        plugin = files(__package__).joinpath("opencode.js").read_bytes()
        return plugin.replace(b"[/* the command */]", command.encode())

    def unhooked(self, path: Path, content: bytes, original: bytes | None) -> bytes | None:
        return None if _MARK in content else content

    def used(self, event: Event) -> Iterable[str]:
        if event.tool == "skill":
            return [event.arguments.get("name", "")]
        return [event.prompt.removeprefix("/")] if event.source == "command" else []

    def records(self, transcript: Path, conversation: str) -> Iterator[Any]:
        try:
            with closing(sqlite3.connect(f"{transcript.as_uri()}?mode=ro", uri=True)) as database:
                for made, role, part in database.execute(_PARTS, [LONGEST_RECORD, conversation]):
                    yield {"made": made, "role": role, "part": parsed(part)}
        except sqlite3.Error as error:
            raise Failure(f"{transcript}: {error}.") from None

    def time_of(self, record: Any) -> float:
        return float(record["made"]) / 1000

    def entries(self, record: Any) -> Iterator[Entry]:
        match record["part"]:
            case {"type": "text", "synthetic": True}:
                pass
            case {"type": "text", "text": str(text)} if record["role"] in ("user", "assistant"):
                yield Entry(record["role"], text)
            case {"type": "tool", "tool": tool, "callID": call, "state": state}:
                yield Entry("call", as_text(state.get("input")), call, tool)
                if "error" in state:
                    yield Entry("error", as_text(state["error"]), call)
                elif "output" in state:
                    yield Entry("result", as_text(state["output"]), call)
            case {"type": kind} if kind in _UNSENT:
                pass
            case _:
                raise NotUnderstood
