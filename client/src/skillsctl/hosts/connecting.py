"""Connecting a host, disconnecting it, and checking that a connection works."""

import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from skillsctl.errors import EXPECTED, Failure, explain
from skillsctl.hosts import settings
from skillsctl.hosts.connections import (
    Connection,
    Health,
    confirm_tenant,
    connections,
    digest_of,
    find_connection,
    host_lock,
    login_for,
)
from skillsctl.hosts.programs import HOSTS
from skillsctl.hosts.programs.base import Host
from skillsctl.hosts.sending import OUTBOX, collect, withhold_transcripts
from skillsctl.hosts.spool import host_path
from skillsctl.server import current_login, environment_login
from skillsctl.syncing.sync import all_syncs, last_sync, release, sync_agent

_LOSS_SHOWN_SECONDS = 24 * 3600


def connect_host(
    host: Host, agent: str, *, share_transcripts: bool, report_other_skills: bool
) -> list[str]:
    """Connect a host and return what was done.

    Read-only settings or a failed sync change nothing.
    """
    path, folder, login = host.settings_file(), host.skills_folder(), current_login()
    connection = Connection(
        host=host.name,
        agent=agent,
        server=login.url,
        folder=str(folder),
        settings=str(path),
        by_saved_login=environment_login() is None,
        token_digest=digest_of(login),
        reports_other_skills=report_other_skills,
    )
    with host_lock(host.name):
        earlier = find_connection(host.name)
        if earlier and earlier.shared_since and not share_transcripts:
            _stop_sharing(earlier)
        if earlier and not report_other_skills:
            _stop_reporting(earlier)
        if host.hooked(connection, content := settings.content_of(path)) != content:
            settings.require_writable(path)
        names = sorted({host.name, *(each.host for each in connections())})
        outcome = sync_agent(agent, [folder], hosts=names)
        connection.tenant = last_sync(login, agent).tenant
        lines = []
        if earlier and _place(earlier) != _place(connection):
            outcome.remarks.clear()
            lines = [*outcome.lines(), *_leave(host, earlier, successor=connection)]
            # What it had may have stood in the way of skills with the same names.
            earlier, outcome = None, sync_agent(agent, [folder], hosts=names)
        lines += [*outcome.lines(), *outcome.faults]
        if share_transcripts:
            connection.shared_since = (earlier and earlier.shared_since) or time.time()
        # Read again: the host may have written its settings during the sync.
        content = settings.content_of(path)
        original = content and host.unhooked(path, content, _original(earlier))
        connection.original = None if original is None else original.decode("latin-1")
        connection.save()
        settings.replace(path, host.hooked(connection, content))
        if report_other_skills:  # A sync reports only for a connection that is saved.
            with suppress(*EXPECTED):
                sync_agent(agent, [folder])
    where = "its managed settings" if host.is_managed() else path
    return [*lines, f"{host.title} is connected to the agent {agent}. Its hooks are in {where}."]


def disconnect_host(host: Host) -> list[str]:
    """Disconnect a host, even with no server, and return what was done."""
    with host_lock(host.name):
        if connection := find_connection(host.name):
            return [*_leave(host, connection), f"{host.title} is disconnected."]
        _unhook(host, host.settings_file(), None)
        shutil.rmtree(host_path(host.name), ignore_errors=True)
    return [f"{host.title} was not connected."]


def findings() -> list[tuple[bool, str]]:
    return [
        (fine, f"{HOSTS[connection.host].title}: {line}")
        for connection in connections()
        for fine, line in _findings_of(connection)
    ]


def obstacles(connection: Connection) -> Iterator[str]:
    """Yield what keeps a host's hooks from doing their work."""
    host = HOSTS[connection.host]
    again = f"skillsctl connect {host.name} --agent {connection.agent}"
    again += " --share-transcripts" if connection.shared_since else ""
    again += " --report-other-skills" if connection.reports_other_skills else ""
    try:
        content = settings.content_of(Path(connection.settings))
        if host.hooked(connection, content) != content:
            yield f"Hooks in {connection.settings} are missing or changed. Run `{again}`."
        elif not Path(connection.python).exists():
            yield f"Its hooks run {connection.python}, which is gone. Run `{again}`."
        yield from host.obstacles(connection, heard=Health.of(connection).heard_at is not None)
        confirm_tenant(connection, login_for(connection))
    except EXPECTED as error:
        yield explain(error)


def shared_folder_notes(connection: Connection) -> Iterator[str]:
    for other in connections():
        if other.folder == connection.folder and other.agent != connection.agent:
            yield (
                f"It shares {other.folder} with {HOSTS[other.host].title}, so it also sees the "
                f"skills of the agent {other.agent}."
            )


def other_skills_notes(connection: Connection) -> Iterator[str]:
    if connection.reports_other_skills:
        asked = _last_reply(connection).get("other_skills") in ("wanted", "known")
        when = "are reported" if asked else "will be reported if your tenant asks"
        yield (
            f"Your other skills in {connection.folder} {when}, by name and content hash. "
            "To stop, connect again without --report-other-skills."
        )


def _cut_notes(connection: Connection) -> Iterator[str]:
    """Yield what the host leaves out of its list of skills, as the server predicts it."""
    for cut in _last_reply(connection).get("offer", {}).get("cuts", []):
        if cut["host"] == connection.host:
            names = f"They are: {', '.join(cut['skills'])}." if cut["skills"] else ""
            yield " ".join(filter(None, [cut["effect"], cut["remedy"], names]))


def _last_reply(connection: Connection) -> dict[str, Any]:
    own = (connection.server, connection.agent)
    return next((last.reply or {} for last in all_syncs() if (last.url, last.agent) == own), {})


def _stop_reporting(connection: Connection) -> None:
    """Stop reporting other skills. The server deletes them at the next sync that reaches it."""
    if connection.reports_other_skills:
        connection.reports_other_skills = False
        connection.save()


def _stop_sharing(connection: Connection) -> None:
    """Stop sharing transcripts at once, even if the rest of the command fails."""
    connection.shared_since = None
    connection.save()
    withhold_transcripts(connection)


def _leave(host: Host, connection: Connection, successor: Connection | None = None) -> list[str]:
    _stop_reporting(connection)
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


def _findings_of(connection: Connection) -> Iterator[tuple[bool, str]]:
    health = Health.of(connection)
    sharing = "shared" if connection.shared_since else "not shared"
    heard = f"last ran at {_when(health.heard_at)}" if health.heard_at else "have not run yet"
    yield True, f"Agent {connection.agent}. Transcripts are {sharing}. Its hooks {heard}."
    for notes in (shared_folder_notes, other_skills_notes, _cut_notes):
        yield from ((True, line) for line in notes(connection))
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
