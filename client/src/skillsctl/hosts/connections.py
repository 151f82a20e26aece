"""What `connect` was told about a host, and how its hooks have fared since."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from skillsctl.errors import Failure
from skillsctl.hosts.spool import CONNECTION, host_path
from skillsctl.state import read_json, state_path, write_json

_PATIENCE = 60


@dataclass
class Connection:
    host: str
    agent: str
    server: str
    folder: str
    settings: str
    """The host's file that holds the hooks."""
    by_saved_login: bool
    tenant: str = ""
    token_digest: str = ""
    """Of the last token that was seen to be that tenant's."""
    shared_since: float | None = None
    """When its owner opted in to sending transcripts."""
    original: str | None = None
    """The settings' bytes as Latin-1, from before the hooks. None if there was no such file."""
    python: str = sys.executable

    def path(self, *parts: str) -> Path:
        return Path(host_path(self.host, *parts))

    def files(self, folder: str) -> list[Path]:
        return sorted(self.path(folder).glob("*.json"))

    def save(self) -> None:
        write_json(self.path(CONNECTION), asdict(self))


def find_connection(host: str) -> Connection | None:
    """A damaged one counts as none, so that connecting again mends it."""
    try:
        return Connection(**read_json(host_path(host, CONNECTION)))
    except (ValueError, TypeError):
        return None


def connections() -> list[Connection]:
    folders = sorted(Path(state_path("hosts")).glob("*"))
    return [found for folder in folders if (found := find_connection(folder.name))]


def lock_named(name: str) -> FileLock:
    Path(state_path()).mkdir(0o700, parents=True, exist_ok=True)
    return FileLock(state_path(f"{name}.lock"))


@contextmanager
def turn_at(host: str) -> Iterator[None]:
    """The right to change the host's conversations and outbox. Hooks need none."""
    try:
        taken = lock_named(host).acquire(timeout=_PATIENCE)
    except Timeout:
        raise Failure(f"Reports for {host} are still being sent. Try again shortly.") from None
    with taken:
        yield


@dataclass
class Health:
    heard_at: float | None = None
    stalled: str = ""
    """Why the last attempt left reports waiting."""
    loss: str = ""
    """The last thing that was given up."""
    lost_at: float = 0
    skipped: int = 0
    """Records that were not understood, in the last transcript read."""

    @classmethod
    def of(cls, connection: Connection) -> Self:
        try:
            return cls(**read_json(connection.path("health.json")))
        except (ValueError, TypeError):
            return cls()

    def lose(self, what: str) -> None:
        self.loss, self.lost_at = what, time.time()

    def save(self, connection: Connection) -> None:
        write_json(connection.path("health.json"), asdict(self))
