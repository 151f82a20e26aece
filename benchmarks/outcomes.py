"""Time a large evidence file, and the outcome pages at many sessions against a tenth as many.

    .venv/bin/python benchmarks/outcomes.py [--sessions 1000000]

It uses a throw-away embedded deployment, or the empty database that DATABASE_URL names.
"""

import argparse
import json
import logging
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import django

ROOT = Path(__file__).resolve().parent.parent
PAIRS, WINS, LOSSES = 100_000, 9_000, 3_000
AGENTS, SKILLS_EACH, REVISIONS, DAYS = 10, 20, 3, 90
PAGES = ["overview", "overview?days=90", "skills/skill-0-0"]
BATCH = 20_000


class Taken(NamedTuple):
    wall: float
    cpu: float
    """Of this process and its commands. Other work on the machine disturbs it far less."""

    def __str__(self) -> str:
        return f"{self.wall:8.3f} s ({self.cpu:7.3f} s CPU)"

    def against(self, other: "Taken") -> str:
        return f"{self.wall / other.wall:5.1f}x ({self.cpu / other.cpu:4.1f}x)"


def timed(action: Callable[[], object], *, times: int = 1) -> Taken:
    def clocks() -> tuple[float, float]:
        commands = os.times()
        cpu = time.process_time() + commands.children_user + commands.children_system
        return time.perf_counter(), cpu

    walls, cpus = [], []
    for _ in range(times):
        start = clocks()
        action()
        end = clocks()
        walls.append(end[0] - start[0])
        cpus.append(end[1] - start[1])
    return Taken(statistics.median(walls), statistics.median(cpus))


def time_evidence(folder: Path) -> None:
    from approvals.rollout.pairs import REQUIRED

    def add(file: Path) -> Taken:
        labels = ["--model-policy", "default", "--policy-profile", "default"]
        command = [sys.executable, str(ROOT / "manage.py"), "evidence", "add", "--tenant", "bench"]
        return timed(
            lambda: subprocess.run([*command, *labels, file], check=True, capture_output=True),
            times=3,
        )

    rows = [
        [f"task-{number}", number >= WINS, not WINS <= number < WINS + LOSSES, 0, 0]
        for number in range(PAIRS)
    ]
    csv = [",".join(map(str, row)) for row in [REQUIRED, *rows]]
    jsonl = [json.dumps(dict(zip(REQUIRED, row, strict=True))) for row in rows]
    taken = {}
    for name, lines in {"30.csv": csv[:31], f"{PAIRS}.csv": csv, f"{PAIRS}.jsonl": jsonl}.items():
        (folder / name).write_text("\n".join(lines))
        taken[name] = add(folder / name)
        print(f"evidence add {name:13}{taken[name]} {taken[name].against(taken['30.csv'])}")


def set_up(agents: int = AGENTS) -> tuple[Any, list[list[Any]]]:
    """A signed-in browser, and for each round of revisions one real session of each agent."""
    from django.test import Client

    from accounts.actors import Actor
    from accounts.members import add_member
    from accounts.models import Role, Scope
    from accounts.tenants import create_tenant
    from accounts.tokens import authenticate, create_service_token
    from actions.importing import import_skills
    from skills.agents.versions import set_agent
    from skills.package import Found, PackageFile, build_package
    from skills.sessions.models import Session
    from skills.sessions.opening import open_session

    owner = Actor.command(create_tenant("bench"))
    _, secret = create_service_token(actor=owner, service="bench", scopes=[Scope.SESSION_WRITE])
    rounds: list[list[Any]] = [[] for _ in range(REVISIONS)]
    for revision, sessions in enumerate(rounds):
        for agent in range(agents):
            names = [f"skill-{agent}-{number}" for number in range(SKILLS_EACH)]
            for name in names:
                text = f"---\nname: {name}\ndescription: A procedure.\n---\nWay {revision}.\n"
                package = build_package([PackageFile("SKILL.md", text.encode())])
                found = Found(path=name, name=name, package=package, error=None)
                list(import_skills(actor=owner, found=[found]))
            set_agent(actor=owner, name=f"agent-{agent}", skills=names)
            opened = open_session(actor=authenticate(secret), agent=f"agent-{agent}")
            sessions.append((Session.objects.get(pk=opened.id), opened.catalog.entries))
    browser = Client(headers={"Host": "localhost"})
    browser.force_login(add_member(actor=owner, email="admin@example.com", role=Role.ADMIN).user)
    return browser, rounds


def add_sessions(rounds: list[list[Any]], count: int, chance: Random) -> None:
    """Spread over the last DAYS, each with a load and a run."""
    from django.db import transaction

    from skills.sessions.models import Load, Run, Session

    now = datetime.now(UTC).replace(tzinfo=None)
    for first in range(0, count, BATCH):
        sessions, loads, runs = [], [], []
        for number in range(first, min(first + BATCH, count)):
            real, entries = chance.choice(rounds[REVISIONS * number // count])
            entry = chance.choice(entries)
            at = str(now - timedelta(days=DAYS * (1 - number / count)))
            key = f"{count:08x}{number:08x}{chance.getrandbits(64):016x}"
            owners = (real.tenant_id, real.service_id, real.agent_id, real.catalog_id)
            sessions.append((key, at, *(owner.hex for owner in owners), ""))
            loads.append(
                (key, at, 1, "context", entry.name, entry.revision_id.hex, entry.trust, "", 5)
            )
            runs.append((key, at, "1", "completed" if chance.random() < 0.8 else "failed", 1))
        with transaction.atomic():
            insert(Session, "id created_at tenant service agent catalog parent_run_id", sessions)
            insert(Load, "session created_at sequence kind name revision trust path tokens", loads)
            insert(Run, "session created_at run_id status tool_calls", runs)


def insert(model: Any, fields: str, rows: list[Any]) -> None:
    """Several times quicker than bulk_create, which would take most of the run."""
    from django.db import connection

    columns = [model._meta.get_field(name).column for name in fields.split()]
    values = ", ".join(["%s"] * len(columns))
    statement = f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES ({values})"
    connection.cursor().executemany(statement, rows)


def measure(browser: Any) -> dict[str, Taken]:
    from django.db import connection

    from outcomes.models import Counting
    from outcomes.usage.counting import count_outcomes

    def show(page: str) -> None:
        response = browser.get(f"/t/bench/{page}")
        assert b"Completed after loading" in response.content, response.status_code

    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")  # As autovacuum would have, over 90 days.
    Counting.objects.all().delete()  # The new rows are dated back, into days already final.
    taken = {"counting from nothing": timed(count_outcomes)}
    taken["counting again"] = timed(count_outcomes, times=3)
    return taken | {page: timed(lambda page=page: show(page), times=9) for page in PAGES}


def main(folder: Path, sessions: int) -> None:
    from skillsplatform.management.schema import prepare_database

    prepare_database(upgrade=True)
    browser, rounds = set_up()
    chance = Random(1)
    add_sessions(rounds, sessions // 10, chance)
    few = measure(browser)
    add_sessions(rounds, sessions - sessions // 10, chance)
    many = measure(browser)
    print(f"{'Sessions':26}{sessions // 10:>26,}{sessions:>26,}")
    for name in few:
        print(f"{name:26}{few[name]}{many[name]} {many[name].against(few[name])}")
    time_evidence(folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=1_000_000)
    arguments = parser.parse_args()
    for variable in [name for name in os.environ if name.startswith(("SKILLS_", "REDIS_"))]:
        del os.environ[variable]
    with tempfile.TemporaryDirectory() as temporary:
        sys.path[0] = str(ROOT)
        os.environ.update(
            SKILLS_DATA_DIR=temporary, DJANGO_SETTINGS_MODULE="skillsplatform.settings"
        )
        django.setup()
        logging.disable(logging.INFO)
        main(Path(temporary), arguments.sessions)
