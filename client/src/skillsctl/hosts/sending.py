"""The sender: the process that does, after a hook, all that a host must not wait for."""

import os
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from filelock import Timeout

from skillsctl.errors import EXPECTED, Failure, Refused, SkillsError, Unavailable, explain
from skillsctl.hosts.connections import (
    Connection,
    Health,
    confirm_tenant,
    connections,
    find_connection,
    host_lock,
    login_for,
)
from skillsctl.hosts.conversations import CONVERSATIONS, Conversation, Run
from skillsctl.hosts.programs import HOSTS
from skillsctl.hosts.programs.base import Event
from skillsctl.hosts.spool import EVENTS, SYNCS_WANTED
from skillsctl.hosts.transcripts import Excerpt, excerpt
from skillsctl.server import Login, Server, route
from skillsctl.state import read_json, read_saved, write_json
from skillsctl.syncing.folder import named_lock
from skillsctl.syncing.sync import all_syncs, sync_agent

OUTBOX = "outbox"
KEPT_SECONDS = 30 * 24 * 3600
# What the server will say of this report however often it is asked.
_FINAL = {400, 404, 409, 410, 413, 422}

IDLE_SECONDS = 3600
# A file for each conversation with a run under way, so that the others need not be read.
_UNDER_WAY = "under-way"

TIMEOUT = 10


def send_in_background(host: str) -> None:
    """Send a host's reports, unless another sender is at work, which then takes them too."""
    with suppress(Timeout):
        while True:
            with named_lock(f"{host}-sender").acquire(blocking=False), host_lock(host):
                if not (connection := find_connection(host)):
                    return
                _run_round(connection)
            if not (connection.files(EVENTS) or connection.files(SYNCS_WANTED)):
                return


def send_what_waits() -> None:
    """Send every host's reports in the foreground, skipping a host whose sender is stuck."""
    for host in [connection.host for connection in connections()]:
        with suppress(Failure), host_lock(host):
            if connection := find_connection(host):
                _run_round(connection)


def score_conversation(wanted: str | None, name: str, score: dict[str, Any]) -> str:
    """Score the conversation `wanted`, or else the one that runs this command, or the latest."""
    send_what_waits()
    connection, id = _find_conversation(wanted or _enclosing_conversation())
    with host_lock(connection.host):
        conversation = Conversation.read(Conversation.path(connection, id))
        assert conversation is not None
        which = f"the {HOSTS[connection.host].title} conversation {id}"
        if conversation.run:
            conversation.run.scores[name] = score
            conversation.save(connection)
            return f"Noted for {which}. The score is sent when its run ends."
    assert conversation.last_run is not None
    run_id = conversation.last_run.id
    if any(run_id in path.name for path in connection.files(OUTBOX)):
        raise Failure(
            f"The run of {which} has not reached the server, so it cannot be scored yet. "
            "`skillsctl status` says why."
        )
    with Server(login_for(connection)) as server:
        server.json("PUT", route("scores", name), {"run_id": run_id, **score})
    return f"Scored {which}: {name} is {score['value']:g}."


def collect(connection: Connection, health: Health) -> None:
    """Turn spooled events into reports. Events are deleted last, so a kill loses nothing."""
    host = HOSTS[connection.host]
    for id, events in _spooled(connection).items():
        first = next(iter(events.values()))
        conversation = Conversation.read(Conversation.path(connection, id))
        conversation = conversation or Conversation(id, first.time, first.held)
        for path, event in events.items():
            if path.name not in conversation.applied:
                _queue_reports(connection, health, conversation, conversation.take(event, host))
        conversation.applied = [path.name for path in events]
        _save_conversation(connection, conversation)
        health.heard_at = max(health.heard_at or 0, conversation.heard_at)
        for path in events:
            path.unlink()
    _end_idle_runs(connection, health)
    for path in connection.files(CONVERSATIONS):
        if path.stat().st_mtime < time.time() - KEPT_SECONDS:
            path.unlink()


def withhold_transcripts(connection: Connection) -> None:
    for path in connection.files(OUTBOX):
        with suppress(ValueError, TypeError):
            write_json(path, read_json(path) | {"transcript": []})


@dataclass
class Report:
    external_id: str
    run_id: str
    began_at: float
    skills: list[str]
    uses: list[str]
    status: str | None = None
    """How the run ended, or None while it goes on."""
    tool_calls: int = 0
    transcript: list[dict[str, Any]] = field(default_factory=list)
    scores: dict[str, dict[str, Any]] = field(default_factory=dict)

    def save(self, connection: Connection) -> None:
        """Save this in place of any earlier report of the run, which said less."""
        path = connection.path(OUTBOX, f"{self.began_at:.0f}-{self.run_id}.json")
        write_json(path, asdict(self))


def _deliver(connection: Connection, health: Health, server: Server) -> None:
    """Send the waiting reports, oldest first. One that fails for a passing reason stays."""
    fault = None
    for path in connection.files(OUTBOX):
        try:
            _send_report(Report(**read_json(path)), connection, server)
        except (ValueError, TypeError):
            health.lose("A report was damaged on disk.")
        except SkillsError as error:
            status = error.status if isinstance(error, Refused) else None
            if isinstance(error, Unavailable) or status in (401, 403):
                raise
            if status not in _FINAL:  # It may be this report's doing, so try the others.
                fault = error
                continue
            health.lose(f"The server refused a report: {explain(error)}")
        path.unlink()
    if fault:
        raise fault


def _expire(connection: Connection, health: Health) -> None:
    for path in connection.files(OUTBOX):
        if path.stat().st_mtime < time.time() - KEPT_SECONDS:
            path.unlink()
            health.lose("A report was deleted after waiting for 30 days.")


def _send_report(report: Report, connection: Connection, server: Server) -> None:
    opening = {
        "agent": connection.agent,
        "external_id": report.external_id,
        "skills": report.skills,
    }
    session = server.json("POST", "sync/sessions", opening)
    pinned = {reference.partition("@")[0] for reference in session["skills"]}
    for name in report.uses:
        if name in pinned:
            server.no_content("POST", route("sessions", session["id"], "uses"), {"name": name})
    if report.status is None:
        return
    run = ("sessions", session["id"], "runs", report.run_id)
    body: dict[str, Any] = {"status": report.status, "tool_calls": report.tool_calls}
    if report.transcript:
        body["transcript"] = report.transcript
    server.json("PUT", route(*run), body)
    for name, score in report.scores.items():
        server.json("PUT", route(*run, "scores", name), score)


def _spooled(connection: Connection) -> dict[str, dict[Path, Event]]:
    found: dict[str, dict[Path, Event]] = defaultdict(dict)
    for path in connection.files(EVENTS):
        if event := read_saved(Event, path):
            found[event.conversation][path] = event
        else:
            path.unlink()
    return found


def _end_idle_runs(connection: Connection, health: Health) -> None:
    """End the runs that have long been idle, since a host that crashed sends no end."""
    for mark in connection.files(_UNDER_WAY):
        conversation = Conversation.read(connection.path(CONVERSATIONS, mark.name))
        if conversation is None:
            mark.unlink()
        elif conversation.heard_at < time.time() - IDLE_SECONDS:
            _queue_reports(
                connection, health, conversation, conversation.end(conversation.heard_at)
            )
            _save_conversation(connection, conversation)


def _save_conversation(connection: Connection, conversation: Conversation) -> None:
    mark = connection.path(_UNDER_WAY, Conversation.path(connection, conversation.id).name)
    mark.parent.mkdir(exist_ok=True)
    mark.touch()
    conversation.save(connection)
    if not conversation.run:
        mark.unlink()


def _queue_reports(
    connection: Connection, health: Health, conversation: Conversation, runs: Iterable[Run]
) -> None:
    for run in runs:
        skills = [f"{name}@{revision}" for name, revision in run.pins.items()]
        external_id = conversation.external_id(connection, run)
        report = Report(external_id, run.id, run.since, skills, run.uses)
        if run.until is not None:
            read = _excerpt(connection, health, conversation, run)
            report.status = "failed" if read and read.failed else run.status
            report.tool_calls, report.scores = run.tool_calls, run.scores
            if read and report.status == "completed":
                report.transcript = read.messages
        report.save(connection)


def _excerpt(
    connection: Connection, health: Health, conversation: Conversation, run: Run
) -> Excerpt | None:
    """Return a run's transcript. Unless its owner opted in, the file is not opened."""
    if connection.shared_since is None or run.failed or not conversation.transcript:
        return None
    assert run.until is not None
    host, path = HOSTS[connection.host], Path(conversation.transcript).absolute()
    period = (max(run.since, connection.shared_since), run.until)
    try:
        read = excerpt(host.records(path, conversation.id), host.entries, host.time_of, period)
    except EXPECTED as error:
        if run.answered_at:
            health.lose(f"A run went without its transcript: {explain(error)}")
        return None
    health.skipped = read.skipped
    return read


def _run_round(connection: Connection) -> None:
    """Collect, sync and send once, under the host's lock. What stops it is kept for `status`."""
    health = Health.of(connection)
    health.stalled = ""
    try:
        collect(connection, health)
        _expire(connection, health)
        try:
            with _answering_hooks(connection) as sync_wanted:
                login = login_for(connection)
                confirm_tenant(connection, login)
                if sync_wanted:
                    _sync(connection, login)
            if connection.files(OUTBOX):
                with Server(login, timeout=TIMEOUT, retries=1) as server:
                    _deliver(connection, health, server)
        except EXPECTED as error:
            health.stalled = explain(error)
    except Exception as error:  # Nobody sees this process's traceback.
        health.stalled = f"The sender stopped: {error!r}"
        raise
    finally:
        health.save(connection)


def _sync(connection: Connection, login: Login) -> None:
    """Sync every folder of the connection's tenant, starting with its own agent's."""
    wanted = {connection.agent: [Path(connection.folder)]}
    for last in all_syncs():
        if last.url == login.url:
            wanted.setdefault(last.agent, [])
    for agent, folders in wanted.items():
        with suppress(*EXPECTED):  # A sync keeps its own failure for `status`.
            sync_agent(
                agent,
                folders,
                login=login,
                timeout=TIMEOUT,
                retries=0,
                all_of_tenant=connection.tenant,
            )


@contextmanager
def _answering_hooks(connection: Connection) -> Iterator[bool]:
    """Yield whether hooks want a sync, then delete their files, which lets them go on."""
    wanted = connection.files(SYNCS_WANTED)
    try:
        yield bool(wanted)
    finally:
        for path in wanted:
            path.unlink()


def _enclosing_conversation() -> str | None:
    variables = (host.conversation_variable for host in HOSTS.values())
    return next(filter(None, map(os.environ.get, variables)), None)


def _find_conversation(wanted: str | None) -> tuple[Connection, str]:
    found = [
        (conversation.heard_at, connection, conversation.id)
        for connection in connections()
        for conversation in map(Conversation.read, connection.files(CONVERSATIONS))
        if conversation and (conversation.run or conversation.last_run)
        if wanted in (None, conversation.id)
    ]
    if not found:
        which = f"the conversation {wanted}" if wanted else "any conversation"
        raise Failure(f"This computer's hooks have seen no run of {which} in the last 30 days.")
    return max(found, key=lambda each: each[0])[1:]
