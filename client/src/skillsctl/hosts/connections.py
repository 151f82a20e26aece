"""What `connect` was told about a host, which login it may use, and how its hooks have fared."""

import sys
import time
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from typing import Self

from skillsctl.errors import Failure, Refused
from skillsctl.hosts.spool import CONNECTION, host_path
from skillsctl.server import Login, Server, current_login, saved_login
from skillsctl.state import read_saved, state_path, write_json
from skillsctl.syncing.folder import named_lock, take_lock

_LOCK_SECONDS = 60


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
    """A hash of the last token that was seen to be that tenant's."""
    shared_since: float | None = None
    """When its owner opted in to sending transcripts."""
    reports_other_skills: bool = False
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
    """Return the host's connection. A damaged one counts as none, so connecting again mends it."""
    return read_saved(Connection, host_path(host, CONNECTION))


def connections() -> list[Connection]:
    folders = sorted(Path(state_path("hosts")).glob("*"))
    return [found for folder in folders if (found := find_connection(folder.name))]


def host_lock(host: str) -> AbstractContextManager[object]:
    """Take the lock on the host's conversations and outbox. Hooks need none."""
    busy = f"Reports for {host} are still being sent. Try again shortly."
    return take_lock(named_lock(host), _LOCK_SECONDS, busy)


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
        return read_saved(cls, connection.path("health.json")) or cls()

    def lose(self, what: str) -> None:
        self.loss, self.lost_at = what, time.time()

    def save(self, connection: Connection) -> None:
        write_json(connection.path("health.json"), asdict(self))


def login_for(connection: Connection) -> Login:
    # The host's shell may be that of a project with a SKILLS_URL of its own.
    login = (connection.by_saved_login and saved_login()) or current_login()
    if login.url != connection.server:
        raise _moved(connection, f"{login.url}, and not {connection.server}")
    return login


def confirm_tenant(connection: Connection, login: Login) -> None:
    """Fail if the login is another tenant's now. The server is asked once for each new token."""
    if digest_of(login) == connection.token_digest:
        return
    with Server(login, timeout=10, retries=0) as server:
        try:
            reply = server.json("POST", "sync", {"agent": connection.agent})
        except Refused as refusal:
            if refusal.status != 404:  # Its own tenant has the agent.
                raise
            reply = {}
    if reply.get("tenant_id") != connection.tenant:
        raise _moved(connection, "another tenant")
    connection.token_digest = digest_of(login)
    connection.save()


def digest_of(login: Login) -> str:
    return sha256(login.token.encode()).hexdigest()[:16]


def _moved(connection: Connection, where: str) -> Failure:
    return Failure(
        f"Since it was connected, the login has become one for {where}. Sign in as before, or run "
        f"`skillsctl connect {connection.host} --agent {connection.agent}` again."
    )
