"""Following a conversation through its events, and saying what there is to report of it.

A run is a stretch of a conversation: from a prompt until the host ends it, until it has been idle
for long, or until it uses a revision other than the one that its session pinned.
"""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from skillsctl.hosts.connections import Connection
from skillsctl.hosts.programs.base import Event, Host
from skillsctl.state import read_json, write_json

CONVERSATIONS = "conversations"
# A host may stamp its first prompt a little before its start hook runs.
_HEAD_START = 5


@dataclass
class Run:
    id: str
    since: float
    pins: dict[str, int]
    uses: list[str] = field(default_factory=list)
    tool_calls: int = 0
    prompted: bool = False
    answered_at: float | None = None
    """When it was last answered. From the first answer on, the server may know its pins."""
    failed: bool = False
    until: float | None = None
    scores: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def status(self) -> str:
        return "failed" if self.failed else "completed" if self.answered_at else "cancelled"


@dataclass
class Conversation:
    id: str
    began_at: float
    held_at_start: dict[str, int]
    heard_at: float = 0
    transcript: str = ""
    run: Run | None = None
    last_run: Run | None = None
    applied: list[str] = field(default_factory=list)
    """The last events taken in, which a sender that was killed may have left in the spool."""

    @staticmethod
    def path(connection: Connection, id: str) -> Path:
        return connection.path(CONVERSATIONS, f"{_digest(id)}.json")

    @classmethod
    def read(cls, path: Path) -> Self | None:
        try:
            saved = read_json(path)
            runs = {key: saved[key] and Run(**saved[key]) for key in ("run", "last_run")}
            return cls(**saved | runs)
        except (ValueError, TypeError, KeyError):
            return None

    def save(self, connection: Connection) -> None:
        write_json(self.path(connection, self.id), asdict(self))

    def external_id(self, connection: Connection, run: Run) -> str:
        """Return the id of a run's session, which runs with the same revisions share."""
        readable = "".join(filter(str.isprintable, self.id))[:150]
        return f"{connection.host}:{readable}:{_digest([connection.agent, run.pins])[:12]}"

    def take(self, event: Event, host: Host) -> Iterator[Run]:
        """Apply an event, and give each run of which there is news for the server."""
        match event.moment:
            case "start" if event.source != "compact":
                yield from self.end(self.heard_at)
                self.began_at, self.held_at_start = event.time, event.held
            case "prompt" | "tool" | "failed-tool":
                yield from self._work(event, host)
            case "answer" if self.run:
                self.run.answered_at, self.run.failed = event.time, False
                yield self.run
            case "failure" if self.run:
                self.run.failed = True
            case "end":
                yield from self.end(event.time)
        self.heard_at = event.time
        self.transcript = event.transcript or self.transcript

    def end(self, at: float) -> Iterator[Run]:
        run, self.run = self.run, None
        if run and (run.prompted or run.answered_at or run.uses):
            run.until, self.last_run = at, run
            yield run

    def _work(self, event: Event, host: Host) -> Iterator[Run]:
        held = self.held_at_start if host.reads_skills_once else event.held
        names = [] if event.moment == "failed-tool" else host.used(event)
        used = {name: held[name] for name in names if name in held}
        if run := self.run:
            if not run.answered_at:
                run.pins = held | {name: run.pins[name] for name in run.uses}
            if not used.items() <= run.pins.items():
                yield from self.end(run.answered_at or event.time)
        if not self.run:
            earlier = self.last_run.until if self.last_run else None
            since = max(self.began_at - _HEAD_START, earlier or 0)
            self.run = Run(_digest([self.id, event.time]), since, held)
        self.run.uses += [name for name in used if name not in self.run.uses]
        if event.moment == "prompt":
            self.run.prompted = True
        else:
            self.run.tool_calls += 1


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]
