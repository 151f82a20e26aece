"""Emptying the spool into conversations and the outbox. It needs no network."""

import time
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from skillsctl.errors import EXPECTED, explain
from skillsctl.hosts.connections import Connection, Health
from skillsctl.hosts.conversations import CONVERSATIONS, Conversation, Run
from skillsctl.hosts.outbox import KEPT_SECONDS, Report
from skillsctl.hosts.programs import HOSTS
from skillsctl.hosts.programs.base import Event
from skillsctl.hosts.spool import EVENTS
from skillsctl.hosts.transcripts import excerpt
from skillsctl.state import read_json

IDLE_SECONDS = 3600
# A file for each conversation with a run under way, so that the others need not be read.
_UNDER_WAY = "under-way"


def collect(connection: Connection, health: Health) -> None:
    """Reports are written first and events deleted last, so a kill anywhere loses nothing."""
    host = HOSTS[connection.host]
    for id, events in _spooled(connection).items():
        first = next(iter(events.values()))
        conversation = Conversation.read(Conversation.path(connection, id))
        conversation = conversation or Conversation(id, first.time, first.held)
        for path, event in events.items():
            if path.name not in conversation.applied:
                _post(connection, health, conversation, conversation.take(event, host))
        conversation.applied = [path.name for path in events]
        _keep(connection, conversation)
        health.heard_at = max(health.heard_at or 0, conversation.heard_at)
        for path in events:
            path.unlink()
    _end_idle_runs(connection, health)
    for path in connection.files(CONVERSATIONS):
        if path.stat().st_mtime < time.time() - KEPT_SECONDS:
            path.unlink()


def _spooled(connection: Connection) -> dict[str, dict[Path, Event]]:
    found: dict[str, dict[Path, Event]] = defaultdict(dict)
    for path in connection.files(EVENTS):
        try:
            event = Event(**read_json(path))
        except (ValueError, TypeError):
            path.unlink()
        else:
            found[event.conversation][path] = event
    return found


def _end_idle_runs(connection: Connection, health: Health) -> None:
    """A host that crashed, or was left open, sends no end."""
    for mark in connection.files(_UNDER_WAY):
        conversation = Conversation.read(connection.path(CONVERSATIONS, mark.name))
        if conversation is None:
            mark.unlink()
        elif conversation.heard_at < time.time() - IDLE_SECONDS:
            _post(connection, health, conversation, conversation.end(conversation.heard_at))
            _keep(connection, conversation)


def _keep(connection: Connection, conversation: Conversation) -> None:
    mark = connection.path(_UNDER_WAY, Conversation.path(connection, conversation.id).name)
    mark.parent.mkdir(exist_ok=True)
    mark.touch()
    conversation.save(connection)
    if not conversation.run:
        mark.unlink()


def _post(
    connection: Connection, health: Health, conversation: Conversation, runs: Iterable[Run]
) -> None:
    for run in runs:
        skills = [f"{name}@{revision}" for name, revision in run.pins.items()]
        external_id = conversation.external_id(connection, run)
        report = Report(external_id, run.id, run.since, skills, run.uses)
        if run.until is not None:
            report.status, report.tool_calls, report.scores = run.status, run.tool_calls, run.scores
            report.transcript = _transcript(connection, health, conversation, run)
        report.save(connection)


def _transcript(
    connection: Connection, health: Health, conversation: Conversation, run: Run
) -> list[dict[str, Any]]:
    """Without its owner's leave, the file is not even opened."""
    if connection.shared_since is None or run.status != "completed" or not conversation.transcript:
        return []
    assert run.until is not None
    host, path = HOSTS[connection.host], Path(conversation.transcript).absolute()
    period = (max(run.since, connection.shared_since), run.until)
    try:
        read = excerpt(host.records(path, conversation.id), host.entries, host.time_of, period)
    except EXPECTED as error:
        health.lose(f"A run went without its transcript: {explain(error)}")
        return []
    health.skipped = read.skipped
    return read.messages
