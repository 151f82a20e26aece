"""Connecting a host and disconnecting it. Each gives the lines that say what it did."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from skillsctl.credentials import current_login, environment_login
from skillsctl.errors import Failure
from skillsctl.hosts import settings
from skillsctl.hosts.collecting import collect
from skillsctl.hosts.connections import Connection, Health, connections, find_connection, turn_at
from skillsctl.hosts.logins import digest_of, login_for
from skillsctl.hosts.outbox import OUTBOX, withhold_transcripts
from skillsctl.hosts.programs.base import Host
from skillsctl.hosts.spool import host_path
from skillsctl.syncing.offers import last_sync
from skillsctl.syncing.sync import release, sync


def connect(host: Host, agent: str, *, share_transcripts: bool) -> list[str]:
    """Settings that cannot be changed, or a sync that fails, stop it before any change."""
    path, folder, login = host.settings_file(), host.skills_folder(), current_login()
    connection = Connection(
        host=host.name,
        agent=agent,
        server=login.url,
        folder=str(folder),
        settings=str(path),
        by_saved_login=environment_login() is None,
        token_digest=digest_of(login),
    )
    with turn_at(host.name):
        earlier = find_connection(host.name)
        if earlier and earlier.shared_since and not share_transcripts:
            _stop_sharing(earlier)
        if host.hooked(connection, content := settings.content_of(path)) != content:
            settings.require_writable(path)
        names = sorted({host.name, *(each.host for each in connections())})
        outcome = sync(agent, [folder], hosts=names)
        connection.tenant = (last_sync(login, agent).reply or {})["tenant_id"]
        lines = []
        if earlier and _place(earlier) != _place(connection):
            outcome.remarks.clear()
            lines = [*outcome.lines(), *_leave(host, earlier, successor=connection)]
            # What it had may have stood in the way of skills with the same names.
            earlier, outcome = None, sync(agent, [folder], hosts=names)
        lines += [*outcome.lines(), *outcome.faults]
        if share_transcripts:
            connection.shared_since = (earlier and earlier.shared_since) or time.time()
        # Read again: the host may have written its settings during the sync.
        content = settings.content_of(path)
        original = content and host.unhooked(path, content, _original(earlier))
        connection.original = None if original is None else original.decode("latin-1")
        connection.save()
        settings.replace(path, host.hooked(connection, content))
    return [*lines, f"{host.title} is connected to the agent {agent}. Its hooks are in {path}."]


def disconnect(host: Host) -> list[str]:
    """It needs no server."""
    with turn_at(host.name):
        if connection := find_connection(host.name):
            return [*_leave(host, connection), f"{host.title} is disconnected."]
        _unhook(host, host.settings_file(), None)
        shutil.rmtree(host_path(host.name), ignore_errors=True)
    return [f"{host.title} was not connected."]


def _stop_sharing(connection: Connection) -> None:
    """Opting out holds at once, even if the rest of the command fails."""
    connection.shared_since = None
    connection.save()
    withhold_transcripts(connection)


def _leave(host: Host, connection: Connection, successor: Connection | None = None) -> list[str]:
    _unhook(host, Path(connection.settings), _original(connection))
    staying = [each for each in connections() if each.host != host.name]
    staying += [successor] if successor else []
    needed = any(_skills(each) == _skills(connection) for each in staying)
    folders = [] if needed else [Path(connection.folder)]
    names = sorted(each.host for each in staying)
    login = None
    with suppress(Failure):
        login = login_for(connection)
    source = (connection.server, connection.tenant)
    lines = release(connection.agent, folders, login=login, hosts=names, source=source).lines()
    if needed and not successor:
        lines.append(f"The skills in {connection.folder} stay, since another host uses them.")
    collect(connection, Health())
    if unsent := len(connection.files(OUTBOX)):
        lines.append(f"Reports that had not reached the server were deleted: {unsent}.")
    shutil.rmtree(connection.path())
    return lines


def _unhook(host: Host, path: Path, original: bytes | None) -> None:
    if content := settings.content_of(path):
        settings.replace(path, host.unhooked(path, content, original))


def _original(connection: Connection | None) -> bytes | None:
    if connection is None or connection.original is None:
        return None
    return connection.original.encode("latin-1")


def _skills(connection: Connection) -> tuple[str, str, Path]:
    return connection.tenant, connection.agent, Path(connection.folder).resolve()


def _place(connection: Connection) -> tuple[object, ...]:
    return *_skills(connection), connection.server, connection.settings
