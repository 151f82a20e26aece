"""Reports that wait for the server, one for each run. Every call in one is safe to repeat."""

import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from skillsctl.errors import Refused, SkillsError, Unavailable, explain
from skillsctl.hosts.connections import Connection, Health
from skillsctl.server import Server, route
from skillsctl.state import read_json, write_json

OUTBOX = "outbox"
KEPT_SECONDS = 30 * 24 * 3600
# What the server will say of this report however often it is asked.
_FINAL = {400, 404, 409, 410, 413, 422}


@dataclass
class Report:
    external_id: str
    run_id: str
    began_at: float
    skills: list[str]
    uses: list[str]
    status: str | None = None
    """None while the run goes on."""
    tool_calls: int = 0
    transcript: list[dict[str, Any]] = field(default_factory=list)
    scores: dict[str, dict[str, Any]] = field(default_factory=dict)

    def save(self, connection: Connection) -> None:
        """In place of any earlier report of the run, which said less."""
        path = connection.path(OUTBOX, f"{self.began_at:.0f}-{self.run_id}.json")
        write_json(path, asdict(self))


def deliver(connection: Connection, health: Health, server: Server) -> None:
    """Oldest first. What fails for a passing reason raises, and stays for next time."""
    fault = None
    for path in connection.files(OUTBOX):
        try:
            _send(Report(**read_json(path)), connection, server)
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


def expire(connection: Connection, health: Health) -> None:
    for path in connection.files(OUTBOX):
        if path.stat().st_mtime < time.time() - KEPT_SECONDS:
            path.unlink()
            health.lose("A report was deleted after waiting for 30 days.")


def withhold_transcripts(connection: Connection) -> None:
    for path in connection.files(OUTBOX):
        with suppress(ValueError, TypeError):
            write_json(path, read_json(path) | {"transcript": []})


def _send(report: Report, connection: Connection, server: Server) -> None:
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
