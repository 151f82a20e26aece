"""Claude Code."""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from skillsctl.hosts.connections import Connection
from skillsctl.hosts.programs.base import Event, SettingsHost, folder_in, system_folder
from skillsctl.hosts.settings import Handler, Settings
from skillsctl.hosts.transcripts import Entry, NotUnderstood, as_text, text_of

_BOOKKEEPING = {
    *("agent-name", "ai-title", "api-request", "api-request-blob", "api-request-route"),
    *("api-request-shape", "atis-latch", "attachment", "call-started", "cost-state"),
    *("custom-title", "file-history-snapshot", "last-prompt", "mode", "permission-mode"),
    *("progress", "queue-operation", "summary", "system", "tools-used"),
}
# The host's own text, which it gives as the user's turn.
_INJECTED = ("<task-notification>", "<system-reminder>", "<local-command-")


class ClaudeCode(SettingsHost):
    name = "claude-code"
    title = "Claude Code"
    conversation_variable = "CLAUDE_CODE_SESSION_ID"
    managed_file = (
        system_folder(
            "/etc/claude-code",
            "/Library/Application Support/ClaudeCode",
            "C:/Program Files/ClaudeCode",
        )
        / "managed-settings.json"
    )
    events = {
        "SessionStart": "start --reload",
        "UserPromptSubmit": "prompt",
        "PostToolUse": "tool",
        "PostToolUseFailure": "failed-tool",
        "Stop": "answer",
        "StopFailure": "failure",
        "SessionEnd": "end",
    }

    def skills_folder(self) -> Path:
        return self.settings_file().with_name("skills")

    def settings_file(self) -> Path:
        return folder_in("CLAUDE_CONFIG_DIR", Path.home() / ".claude") / "settings.json"

    def handler(self, words: list[str]) -> Handler:
        if sys.platform == "win32":  # Its shell there is bash or PowerShell, so ask for neither.
            return {"type": "command", "command": words[0], "args": words[1:]}
        return super().handler(words)

    def managed_settings(self) -> dict[Path, Settings]:
        parts = sorted(self.managed_file.with_suffix(".d").glob("*.json"))
        return self.settings_in([self.managed_file, *parts])

    def obstacles(self, connection: Connection, *, heard: bool) -> Iterator[str]:
        files, managed = self.managed_settings(), self.is_managed()
        for path, policy in files.items():
            locked = policy.get(key := "strictPluginOnlyCustomization")
            locked = ["skills", "hooks"] if locked is True else locked or []
            if "skills" in locked:
                yield f"`{key}` is set in {path}, so no skill in {connection.folder} is loaded."
            if not managed and policy.get("allowManagedHooksOnly"):
                yield self.only_managed("allowManagedHooksOnly", path)
            elif not managed and "hooks" in locked:
                yield self.only_managed(key, path)
        if not managed:  # Nobody else's settings can switch managed hooks off.
            projects = [folder / ".claude" for folder in (Path.cwd(), *Path.cwd().parents)]
            local = (path for each in projects for path in sorted(each.glob("settings*.json")))
            files |= self.settings_in([Path(connection.settings), *local])
        for path, settings in files.items():
            if settings.get("disableAllHooks"):
                yield f"`disableAllHooks` is set in {path}, so no hook runs where that applies."

    def used(self, event: Event) -> Iterable[str]:
        if event.tool == "Skill":
            return [event.arguments.get("skill", "").removeprefix("/")]
        return re.findall(r"\A\s*/(\S+)", event.prompt)

    def entries(self, record: Any) -> Iterator[Entry]:
        role = record["type"]
        # These two are the host's own text, given as the user's turn.
        if role in _BOOKKEEPING or record.get("isMeta") or record.get("isCompactSummary"):
            return
        if role not in ("user", "assistant"):
            raise NotUnderstood
        content = record["message"]["content"]
        for block in [{"text": content}] if isinstance(content, str) else content:
            match block:
                case {"type": "tool_use", "id": call, "name": tool, "input": arguments}:
                    yield Entry("call", as_text(arguments), call, tool)
                case {"type": "tool_result", "tool_use_id": call}:
                    text = text_of(block.get("content"))
                    yield Entry("error" if block.get("is_error") else "result", text, call)
                case {"text": str(text)}:
                    if role == "assistant" or not text.lstrip().startswith(_INJECTED):
                        yield Entry(role, text)
                case {"type": "thinking" | "redacted_thinking" | "image" | "document"}:
                    pass
                case _:
                    raise NotUnderstood
