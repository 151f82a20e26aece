"""Gemini CLI."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from skillsctl.hosts.connections import Connection
from skillsctl.hosts.programs.base import Event, SettingsHost, folder_in, system_folder
from skillsctl.hosts.transcripts import Entry, NotUnderstood, as_text, json_lines, text_of

# It writes a message again as it grows, and always before this many others.
_STILL_GROWING = 4


class Gemini(SettingsHost):
    name = "gemini"
    title = "Gemini CLI"
    reads_skills_once = True
    allows_comments = True
    managed_file = (
        system_folder(
            "/etc/gemini-cli", "/Library/Application Support/GeminiCli", "C:/ProgramData/gemini-cli"
        )
        / "settings.json"
    )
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
        files = [Path(connection.settings), Path.cwd() / ".gemini/settings.json", self.managed_file]
        stripped = {"SKILLS_TRIAL"}
        if not connection.by_saved_login:
            stripped |= {"SKILLS_URL", "SKILLS_TOKEN"}
        for path, settings in self.settings_in(files).items():
            match settings:
                case {"hooksConfig": {"enabled": False}}:
                    yield f"`hooksConfig.enabled` is false in {path}, so no hook runs."
                case {"hooksConfig": {"disabled": list(names)}} if "skillsctl hook" in str(names):
                    yield f"`hooksConfig.disabled` in {path} lists a hook of skillsctl."
            match settings:
                case {"security": {"environmentVariableRedaction": {"allowed": list(names)}}}:
                    stripped -= set(map(str, names))
        if stripped and os.environ.get("GITHUB_SHA"):
            yield (
                f"In GitHub Actions, Gemini CLI keeps {', '.join(sorted(stripped))} from hooks. "
                f"Add each to `security.environmentVariableRedaction.allowed` in {files[0]}."
            )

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
                if not (text := text_of(content)).lstrip().startswith("<session_context>"):
                    yield Entry("user", text)
            case {"type": "gemini", "content": content}:
                if isinstance(content, list):
                    content = [part for part in content if not part.get("thought")]
                yield Entry("assistant", text_of(content))
                for call in record.get("toolCalls", []):
                    yield from _call(call)
            case {"type": "error"}:
                yield Entry("failure", "")
            case {"type": "info" | "warning"} | {"sessionId": _}:
                pass
            case {"$set": _} | {"$patch": _} | {"$rewindTo": _}:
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
