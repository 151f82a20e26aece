"""What `skillsctl status` says of each connected host: whether it is fine, and a line."""

import time
from collections.abc import Iterator
from pathlib import Path

from skillsctl.errors import EXPECTED, explain
from skillsctl.hosts.connections import Connection, Health, connections
from skillsctl.hosts.logins import login_for
from skillsctl.hosts.outbox import OUTBOX
from skillsctl.hosts.programs import HOSTS
from skillsctl.hosts.settings import content_of

_LOSS_SHOWN_SECONDS = 24 * 3600


def findings() -> list[tuple[bool, str]]:
    return [
        (fine, f"{HOSTS[connection.host].title}: {line}")
        for connection in connections()
        for fine, line in _of(connection)
    ]


def obstacles(connection: Connection) -> Iterator[str]:
    """What keeps its hooks from doing their work."""
    host = HOSTS[connection.host]
    again = f"skillsctl connect {host.name} --agent {connection.agent}"
    again += " --share-transcripts" if connection.shared_since else ""
    try:
        content = content_of(Path(connection.settings))
        if host.hooked(connection, content) != content:
            yield f"Hooks in {connection.settings} are missing or changed. Run `{again}`."
        elif not Path(connection.python).exists():
            yield f"Its hooks run {connection.python}, which is gone. Run `{again}`."
        yield from host.obstacles(connection, heard=Health.of(connection).heard_at is not None)
        login_for(connection)
    except EXPECTED as error:
        yield explain(error)


def neighbours(connection: Connection) -> Iterator[str]:
    for other in connections():
        if other.folder == connection.folder and other.agent != connection.agent:
            yield (
                f"It shares {other.folder} with {HOSTS[other.host].title}, so it also sees the "
                f"skills of the agent {other.agent}."
            )


def _of(connection: Connection) -> Iterator[tuple[bool, str]]:
    health = Health.of(connection)
    sharing = "shared" if connection.shared_since else "not shared"
    heard = f"last ran at {_when(health.heard_at)}" if health.heard_at else "have not run yet"
    yield True, f"Agent {connection.agent}. Transcripts are {sharing}. Its hooks {heard}."
    yield from ((True, line) for line in neighbours(connection))
    blocked = list(obstacles(connection))
    yield from ((False, line) for line in blocked)
    if waiting := len(connection.files(OUTBOX)):
        yield True, f"Reports waiting for the next prompt or sync: {waiting}."
    if health.stalled and health.stalled not in blocked:
        yield False, f"The last attempt to report failed. {health.stalled}"
    if health.lost_at > time.time() - _LOSS_SHOWN_SECONDS:
        yield False, f"{health.loss} ({_when(health.lost_at)})"
    if health.skipped:
        yield (
            True,
            f"Records not understood, and skipped, in the last transcript: {health.skipped}.",
        )


def _when(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))
