"""What a host's module must say, and the part that hosts with JSON settings share."""

import json
import os
import shlex
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from skillsctl.errors import Failure
from skillsctl.hosts import settings
from skillsctl.hosts.connections import Connection
from skillsctl.hosts.settings import JsonText
from skillsctl.hosts.spool import RUN_SKILLSCTL
from skillsctl.hosts.transcripts import Entry, json_lines


@dataclass(frozen=True)
class Event:
    """An event that a hook spooled."""

    moment: Literal["start", "prompt", "tool", "failed-tool", "answer", "failure", "end"]
    time: float
    held: dict[str, int]
    conversation: str
    transcript: str
    source: str
    prompt: str
    tool: str
    arguments: dict[str, str]
    folders: list[str] = field(default_factory=list)
    """Where the host finds skills, in this conversation."""
    cwd: str = ""
    output: str = ""
    """The start of what a command printed, if it named a SKILL.md."""


class Host(ABC):
    name: str
    title: str
    reads_skills_once = False
    """Whether a conversation keeps the bodies that were on disk when it began."""
    conversation_variable = ""
    """The variable with the conversation's id in the commands that the host runs."""

    def skills_folder(self) -> Path:
        return Path.home() / ".agents" / "skills"

    @abstractmethod
    def settings_file(self) -> Path: ...

    @abstractmethod
    def hooked(self, connection: Connection, content: bytes | None) -> bytes | None:
        """Return the settings file's content with the hooks, unchanged if it has them."""

    @abstractmethod
    def unhooked(self, path: Path, content: bytes, original: bytes | None) -> bytes | None:
        """Return the content without the hooks, or None if the file should be deleted."""

    def is_managed(self) -> bool:
        """Return whether the managed settings hold our hooks."""
        return False

    def managed_hooks(self) -> tuple[Path, str]:
        """Return the file of the host's managed settings, and the hooks to add to it."""
        raise Failure(f"{self.title} has no managed hooks. Connect it without --print-managed.")

    def obstacles(self, connection: Connection, *, heard: bool) -> Iterable[str]:
        """Yield what, in the host's own settings, keeps the hooks from running."""
        return ()

    @abstractmethod
    def used(self, event: Event) -> Iterable[str]:
        """Return the names that a prompt or a tool call may have used as skills."""

    def records(self, transcript: Path, conversation: str) -> Iterable[Any]:
        return json_lines(transcript)

    def time_of(self, record: Any) -> float | None:
        stamp = record.get("timestamp")
        return None if stamp is None else datetime.fromisoformat(stamp).timestamp()

    @abstractmethod
    def entries(self, record: Any) -> Iterable[Entry]:
        """Yield a record's entries, if it is not bookkeeping. An unknown one is `NotUnderstood`."""


class SettingsHost(Host):
    """A host whose hooks are commands, listed by event in a JSON file."""

    events: Mapping[str, str]
    """Each of its events, with the arguments of `skillsctl hook HOST` for it."""
    allows_comments = False
    managed_file: Path
    """The settings that an organisation deploys, and that a person cannot override."""

    def handler(self, words: list[str]) -> settings.Handler:
        """Return a hook that succeeds even with no skillsctl, since a failure may be a veto."""
        if sys.platform == "win32":
            program = words[0].replace("'", "''")  # For PowerShell.
            return {"type": "command", "command": f"& '{program}' {' '.join(words[1:])}; exit 0"}
        return {"type": "command", "command": f"{shlex.join(words)} || true"}

    def handlers(self, python: str) -> dict[str, settings.Handler]:
        hook = [python, *RUN_SKILLSCTL, "hook", self.name]
        return {event: self.handler(hook + rest.split()) for event, rest in self.events.items()}

    def managed_hooks(self) -> tuple[Path, str]:
        hooks = {
            event: [{"hooks": [each]}] for event, each in self.handlers(sys.executable).items()
        }
        return self.managed_file, json.dumps({"hooks": hooks}, indent=2)

    def managed_settings(self) -> dict[Path, settings.Settings]:
        return self.settings_in([self.managed_file])

    def is_managed(self) -> bool:
        return any(map(settings.own_hooks, self.managed_settings().values()))

    def settings_in(self, paths: Iterable[Path]) -> dict[Path, settings.Settings]:
        """Return the settings in each of these files that can be read."""
        found = {}
        for path in paths:
            with suppress(Failure, OSError):
                found[path] = self._parse(path, settings.content_of(path)).value
        return found

    def only_managed(self, key: str, path: Path) -> str:
        return (
            f"`{key}` is set in {path}, so only managed hooks run, and no change or quarantine "
            f"arrives. Have it include what `skillsctl connect {self.name} --print-managed` prints."
        )

    def hooked(self, connection: Connection, content: bytes | None) -> bytes | None:
        path, handlers = Path(connection.settings), self.handlers(connection.python)
        if self.is_managed():  # With both, each event would count twice.
            return content and self.unhooked(path, content, None)
        before = self._parse(path, content)
        after = settings.with_hooks(path, before, handlers)
        return content if content and after == before else after.text.encode()

    def unhooked(self, path: Path, content: bytes, original: bytes | None) -> bytes | None:
        now, first = self._parse(path, content), self._parse(path, original)
        after = settings.without_hooks(now, first.value)
        if after == now:
            return content
        unchanged = (after.value, after.comments) == (first.value, first.comments)
        return original if unchanged else after.text.encode()

    def settings_of(self, connection: Connection) -> settings.Settings:
        path = Path(connection.settings)
        return dict(self._parse(path, settings.content_of(path)).value)

    def _parse(self, path: Path, content: bytes | None) -> JsonText:
        return settings.parse(path, content, comments=self.allows_comments)


def system_folder(linux: str, macos: str, windows: str) -> Path:
    return Path({"darwin": macos, "win32": windows}.get(sys.platform, linux))


def folder_in(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).absolute()
