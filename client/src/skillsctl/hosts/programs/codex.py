"""Codex."""

import hashlib
import json
import os
import re
import sys
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from skillsctl.hosts.connections import Connection
from skillsctl.hosts.programs.base import Event, SettingsHost, folder_in, system_folder
from skillsctl.hosts.settings import Handler, Settings, content_of, own_hooks
from skillsctl.hosts.transcripts import Entry, NotUnderstood, as_text, text_of
from skillsctl.state import held

_BOOKKEEPING = {
    *("compacted", "event_msg", "session_meta"),
    *("token_usage_record", "turn_context", "world_state"),
}
# The host's own text, which it gives as the user's turn.
_INJECTED = (
    *("<environment_context>", "<skill>", "<subagent_notification>", "<turn_aborted>"),
    "# AGENTS.md instructions",
)


class Codex(SettingsHost):
    name = "codex"
    title = "Codex"
    conversation_variable = "CODEX_THREAD_ID"
    managed_file = (
        system_folder("/etc/codex", "/etc/codex", "C:/ProgramData/OpenAI/Codex")
        / "requirements.toml"
    )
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

    def managed_hooks(self) -> tuple[Path, str]:
        tables = []
        for event, handler in self.handlers(sys.executable).items():
            pairs = (f"{key} = {json.dumps(handler[key], ensure_ascii=False)}" for key in handler)
            tables.append("\n".join([f"[[hooks.{event}]]", f"[[hooks.{event}.hooks]]", *pairs]))
        return self.managed_file, "\n\n".join(tables)

    def managed_settings(self) -> dict[Path, Settings]:
        with suppress(OSError, ValueError):
            return {self.managed_file: tomllib.loads(self.managed_file.read_text("utf-8-sig"))}
        return {}

    def obstacles(self, connection: Connection, *, heard: bool) -> Iterator[str]:
        for path, policy in self.managed_settings().items():
            if policy.get("features", {}).get("hooks") is False:
                yield f"`features.hooks` is false in {path}, so no hook runs."
            if policy.get("allow_managed_hooks_only") and not self.is_managed():
                yield self.only_managed("allow_managed_hooks_only", path)
                return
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
        command, folders = event.arguments.get("command", ""), list(map(Path, event.folders))
        if event.tool == "Bash" and "SKILL.md" in command:
            return [
                name
                for folder in folders
                for name in (*_named_in(command, folder, event.cwd), *_shown(event.output, folder))
                if not _is_own(folder, name)
            ]
        # With two skills of one name, it loads neither.
        names = re.findall(r"(?<![\w$])\$([\w-]+)", event.prompt)
        return [name for name in names if not any(_is_own(folder, name) for folder in folders)]

    def entries(self, record: Any) -> Iterator[Entry]:
        match record:
            case {"type": "event_msg", "payload": {"type": "error"}}:
                yield Entry("failure", "")
            case {"payload": {"type": "task_complete", "error": error}} if error:
                yield Entry("failure", "")
        if record["type"] in _BOOKKEEPING:
            return
        match record["payload"] if record["type"] == "response_item" else None:
            case {"type": "message", "role": "user" | "assistant" as role, "content": blocks}:
                texts = (text_of([block]) for block in blocks)
                yield from (
                    Entry(role, text) for text in texts if not text.lstrip().startswith(_INJECTED)
                )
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


def _named_in(command: str, folder: Path, cwd: str) -> list[str]:
    """Return the skills in the folder whose SKILL.md the command names by its path."""
    command = re.sub(r"(?:~|\$HOME|\$\{HOME\})/", f"{_bare(Path.home())}/", _bare(command))
    spellings = []
    for each in (folder, folder.resolve()):
        spellings.append(re.escape(_bare(each)))
        with suppress(ValueError):  # It is on another drive.
            relative = re.escape(_bare(os.path.relpath(each, cwd or os.sep)))
            spellings.append(rf"(?<![\w./-])(?:\./)?{relative}")
    return re.findall(rf"(?:{'|'.join(spellings)})/([\w-]+)(?:/SKILL\.md|/?\s*(?:&&|;))", command)


def _shown(output: str, folder: Path) -> Iterator[str]:
    """Yield the folder's skills that a command printed, since a hook is not told where it ran."""
    for name in re.findall(r"""(?m)^name: *["']?([\w-]+)""", output):
        with suppress(OSError, ValueError):
            if (folder / name / "SKILL.md").read_bytes().decode()[:1000].strip() in output:
                yield name


def _is_own(folder: Path, name: str) -> bool:
    """Return whether the folder has a skill of that name which no sync wrote."""
    return os.access(folder / name / "SKILL.md", os.R_OK) and name not in held(folder)


def _bare(words: str | Path) -> str:
    """Return the words without quotes or escapes, and with the slashes of POSIX."""
    return re.sub(r"\\+", "/", re.sub(r"""\\?["']|\\(?= )""", "", str(words)))


def _fingerprint(event: str, handler: Handler) -> str:
    """Return the hash that Codex records when a person trusts a hook."""
    hook = {"event_name": event, "hooks": [{"async": False, **handler}]}
    text = json.dumps(hook, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return f"sha256:{hashlib.sha256(text.encode()).hexdigest()}"
