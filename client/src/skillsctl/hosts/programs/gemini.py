"""Gemini CLI."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from skillsctl.hosts.connections import Connection
from skillsctl.hosts.programs.base import Event, SettingsHost, folder_in
from skillsctl.hosts.transcripts import Entry, NotUnderstood, as_text, json_lines, text_of

# It writes a message again as it grows, and always before this many others.
_STILL_GROWING = 4


class Gemini(SettingsHost):
    name = "gemini"
    title = "Gemini CLI"
    reads_skills_once = True
    allows_comments = True
    events = {
        "SessionStart": "start",
        "BeforeAgent": "prompt",
        "AfterTool": "tool",
        "AfterAgent": "answer",
        "SessionEnd": "end",
    }

    def skills_folder(self) -> Path:
        return folder_in("GEMINI_CLI_HOME", Path.home()) / ".agents" / "skills"

    def settings_file(self) -> Path:
        return folder_in("GEMINI_CLI_HOME", Path.home()) / ".gemini" / "settings.json"

    def obstacles(self, connection: Connection, *, heard: bool) -> Iterator[str]:
        match self.settings_of(connection):
            case {"hooksConfig": {"enabled": False}}:
                yield f"`hooksConfig.enabled` is false in {connection.settings}, so no hook runs."
            case {"hooksConfig": {"disabled": list(names)}} if "skillsctl hook" in str(names):
                yield f"`hooksConfig.disabled` in {connection.settings} lists a hook of skillsctl."

    def used(self, event: Event) -> Iterable[str]:
        return [event.arguments.get("name", "")] if event.tool == "activate_skill" else []

    def records(self, transcript: Path, conversation: str) -> Iterator[Any]:
        recent: dict[str, Any] = {}
        for record in json_lines(transcript):
            match record:
                case {"id": str(key)}:
                    recent[key] = record
                    if len(recent) > _STILL_GROWING:
                        yield recent.pop(next(iter(recent)))
                case _:
                    yield record
        yield from recent.values()

    def entries(self, record: Any) -> Iterator[Entry]:
        match record:
            case {"type": "user", "content": content}:
                if not (text := text_of(content)).startswith("<session_context>"):
                    yield Entry("user", text)
            case {"type": "gemini", "content": content}:
                if isinstance(content, list):
                    content = [part for part in content if not part.get("thought")]
                yield Entry("assistant", text_of(content))
                for call in record.get("toolCalls", []):
                    yield from _call(call)
            case {"type": "info" | "warning" | "error"} | {"sessionId": _}:
                pass
            case {"$set": _} | {"$rewindTo": _}:
                pass
            case _:
                raise NotUnderstood


def _call(call: Any) -> Iterator[Entry]:
    yield Entry("call", as_text(call["args"]), call["id"], call["name"])
    for part in call.get("result") or []:
        match part:
            case {"functionResponse": {"response": {"error": error}}}:
                yield Entry("error", as_text(error), call["id"])
            case {"functionResponse": {"response": {"output": output} | output}}:
                yield Entry("result", as_text(output), call["id"])
