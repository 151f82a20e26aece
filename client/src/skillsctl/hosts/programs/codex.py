"""Codex."""

import hashlib
import json
import os
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from skillsctl.hosts.connections import Connection
from skillsctl.hosts.programs.base import Event, SettingsHost, folder_in
from skillsctl.hosts.settings import Handler, content_of, own_hooks
from skillsctl.hosts.transcripts import Entry, NotUnderstood, as_text, text_of

_BOOKKEEPING = {
    *("compacted", "event_msg", "session_meta"),
    *("token_usage_record", "turn_context", "world_state"),
}
# The host's own text, which it gives as the user's turn.
_INJECTED = ("<environment_context>", "<skill>", "<turn_aborted>", "# AGENTS.md instructions")


class Codex(SettingsHost):
    name = "codex"
    title = "Codex"
    conversation_variable = "CODEX_THREAD_ID"
    events = {
        "SessionStart": "start",
        "UserPromptSubmit": "prompt",
        "PostToolUse": "tool",
        "Stop": "answer",
        "SessionEnd": "end",
    }

    def settings_file(self) -> Path:
        return folder_in("CODEX_HOME", Path.home() / ".codex") / "hooks.json"

    def handler(self, words: list[str]) -> Handler:
        return super().handler(words) | {"timeout": 3}  # The most that it allows at the end.

    def obstacles(self, connection: Connection, *, heard: bool) -> Iterator[str]:
        path = Path(connection.settings).with_name("config.toml")
        try:
            config = tomllib.loads((content_of(path) or b"").decode("utf-8-sig"))
        except ValueError as error:
            yield f"{path} does not parse ({error})."
            return
        if config.get("features", {}).get("hooks") is False:
            yield f"`features.hooks` is false in {path}, so no hook runs."
        states = {
            (Path(file).resolve(), *place): state
            for key, state in config.get("hooks", {}).get("state", {}).items()
            for file, *place in [key.rsplit(":", 3)]
        }
        hooks, untrusted = own_hooks(self.settings_of(connection)), []
        for event, (outer, inner, handler) in hooks.items():
            label = re.sub(r"(?<!^)(?=[A-Z])", "_", event).lower()
            key = (Path(connection.settings).resolve(), label, str(outer), str(inner))
            state = states.get(key, {})
            if state.get("enabled") is False:
                yield f"The {event} hook is switched off. Switch it on under /hooks in Codex."
            elif state.get("trusted_hash") != _fingerprint(label, handler):
                untrusted.append(event)
        # Hooks that run with no trust on record were allowed in some other way.
        if untrusted and not (heard and len(untrusted) == len(hooks)):
            yield (
                f"Codex has not been told to trust the hooks for {', '.join(untrusted)}, and skips "
                "them. Start Codex, type /hooks, and trust each one that runs skillsctl."
            )

    def used(self, event: Event) -> Iterable[str]:
        """Find skills in shell commands and prompts, since Codex has no tool for skills."""
        command = event.arguments.get("command", "")
        if event.tool == "Bash" and "SKILL.md" in command:
            home = f"{_bare(Path.home())}/"
            command = re.sub(r"(?:~|\$HOME|\$\{HOME\})/", home, _bare(command))
            folders = [each for path in map(Path, event.folders) for each in (path, path.resolve())]
            spellings = [re.escape(_bare(folder)) for folder in folders]
            for folder in folders if event.cwd else ():
                with suppress(ValueError):  # It is on another drive.
                    relative = re.escape(_bare(Path(os.path.relpath(folder, event.cwd))))
                    spellings.append(rf"(?<![\w./-])(?:\./)?{relative}")
            roots = "|".join(spellings) or "(?!)"
            return re.findall(rf"(?:{roots})/([\w-]+)(?:/SKILL\.md|/?\s*(?:&&|;))", command)
        return re.findall(r"(?<![\w$])\$([\w-]+)", event.prompt)

    def entries(self, record: Any) -> Iterator[Entry]:
        if record["type"] in _BOOKKEEPING:
            return
        match record["payload"] if record["type"] == "response_item" else None:
            case {"type": "message", "role": "user" | "assistant" as role, "content": blocks}:
                texts = (text_of([block]) for block in blocks)
                yield from (Entry(role, text) for text in texts if not text.startswith(_INJECTED))
            case {"type": "function_call" | "custom_tool_call", "name": tool, **call}:
                arguments = as_text(call.get("arguments", call.get("input")))
                yield Entry("call", arguments, str(call["call_id"]), tool)
            case {"type": "function_call_output" | "custom_tool_call_output", **result}:
                yield Entry("result", text_of(result["output"]), str(result["call_id"]))
            case {"type": "web_search_call", **search}:
                yield Entry("call", as_text(search.get("action")), tool="web_search")
            case {"type": "reasoning" | "compaction"} | {"role": "developer" | "system"}:
                pass
            case _:
                raise NotUnderstood


def _bare(words: str | Path) -> str:
    """Return the words without quotes or escapes, and with the slashes of POSIX."""
    return re.sub(r"\\+", "/", re.sub(r"""\\?["']|\\(?= )""", "", str(words)))


def _fingerprint(event: str, handler: Handler) -> str:
    """Return the hash that Codex records when a person trusts a hook."""
    hook = {"event_name": event, "hooks": [{"async": False, **handler}]}
    text = json.dumps(hook, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return f"sha256:{hashlib.sha256(text.encode()).hexdigest()}"
