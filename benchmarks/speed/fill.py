"""Fill the database that the environment names, and print what the benchmark needs as JSON.

Skills, agents and the token go through the real services. Past sessions, each with one load,
are inserted in bulk.
"""

import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from uuid import uuid4

import django

django.setup()

# ruff: noqa: E402
from django.db import connection, transaction

from accounts.actors import Actor
from accounts.members import add_member
from accounts.models import Role
from accounts.tenants import create_tenant, find_tenant
from accounts.tokens import authenticate, create_service_token
from accounts.workstations import sign_in
from actions.importing import import_skills
from benchmarks.speed.skills import PER_AGENT, SYNCED, name_of, skill_md
from skills.agents.canary_rules import Split
from skills.agents.catalog import LARGEST
from skills.agents.versions import set_agent
from skills.package import Found, PackageFile, build_package
from skills.references import Reference
from skills.sessions.loading import load
from skills.sessions.opening import open_session

PAST_SESSION = "('00000000-0000-7000-8000-' || lpad(to_hex({}::bigint), 12, '0'))::uuid"
PAST = f"""
    SET LOCAL session_replication_role = replica;
    INSERT INTO agent_sessions_session
        (id, tenant_id, service_id, agent_id, catalog_id, parent_run_id, created_at)
    SELECT {PAST_SESSION.format("n")}, tenant_id, service_id, agent_id, catalog_id, '',
        now() - interval '30 days' + n * interval '1 second'
    FROM generate_series(1, {{sessions}}) n
    JOIN (SELECT *, row_number() OVER () - 1 AS place FROM agent_sessions_session) s
        ON s.place = n % {{agents}}
    ORDER BY n;
    INSERT INTO agent_sessions_load
        (session_id, sequence, kind, name, revision_id, trust, path, tokens, created_at)
    SELECT s.id, 1, 'context', p.name, p.revision_id, 'trusted_configuration', '', 1700,
        s.created_at
    FROM agent_sessions_session s
    JOIN agent_sessions_pin p ON p.catalog_id = s.catalog_id AND p.position = 0
    ORDER BY s.id;
"""


def fill(skills: int, sessions: int, folder: Path) -> dict[str, Any]:
    owner = Actor.command(create_tenant("bench"))
    files = ([PackageFile("SKILL.md", skill_md(number).encode())] for number in range(skills))
    found = (Found(p.name, p.name, p, None) for p in map(build_package, files))
    with transaction.atomic():
        assert {result.status for result in import_skills(actor=owner, found=found)} == {"created"}
    _, secret = create_service_token(actor=owner, service="runtime", scopes=["session.write"])
    agents = skills // PER_AGENT
    for number in range(agents):
        names = [name_of(number * PER_AGENT + place) for place in range(PER_AGENT)]
        set_agent(actor=owner, name=f"agent-{number}", skills=names)
        session = open_session(actor=authenticate(secret), agent=f"agent-{number}")
        assert len(session.catalog.entries) == PER_AGENT
    if sessions:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(PAST.format(sessions=sessions, agents=agents))
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")
        _write_pgbench_scripts(secret, sessions, folder)
    return {"token": secret, "agents": agents}


def add_canaries(agents: int) -> None:
    """Beside each agent, one with the same skills that tries a second revision of the first."""
    owner = Actor.command(find_tenant("bench"))
    for number in range(agents):
        names = [name_of(number * PER_AGENT + place) for place in range(PER_AGENT)]
        text = skill_md(number * PER_AGENT) + "\nOne more step.\n"
        package = build_package([PackageFile("SKILL.md", text.encode())])
        list(import_skills(actor=owner, found=[Found(names[0], names[0], package, None)]))
        skills, split = [f"{names[0]}@1", *names[1:]], Split(Reference(names[0], 2), 50)
        set_agent(actor=owner, name=f"trying-{number}", skills=skills, canary=split)


def add_workstations() -> list[str]:
    """Add the agents that are synced, and return the tokens of some computers."""
    owner = Actor.command(find_tenant("bench"))
    for size in SYNCED:
        names = list(map(name_of, range(size)))
        set_agent(actor=owner, name=f"wide-{size}", skills=names, budgets=LARGEST)
    member = Actor.member(add_member(actor=owner, email="bench@example.com", role=Role.VIEWER))
    tokens = [sign_in(actor=member, name=f"pc-{n}", computer=uuid4())[1] for n in range(8)]
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return tokens


def _write_pgbench_scripts(secret: str, sessions: int, folder: Path) -> None:
    """The very statements of an open and a first load, with fresh ids in place of the seen."""
    opened = []

    def open_one() -> None:
        opened.append(open_session(actor=authenticate(secret), agent="agent-0").id)

    def load_one() -> None:
        load(actor=authenticate(secret), session_id=opened.pop(), name=name_of(1))

    open_one()
    load_one()
    opening = _statements(open_one)
    seen = rf"'{opened[-1].hex}'::uuid"
    (folder / "open.sql").write_text(opening.replace(seen, "gen_random_uuid()"))
    loading = _statements(load_one).replace(f"SELECT {seen}, 1,", f"SELECT {seen}, :sequence,")
    assert ":sequence" in loading
    (folder / "load.sql").write_text(
        f"\\set n random(1, {sessions})\n\\set sequence random(2, 1000000000)\n"
        + loading.replace(seen, PAST_SESSION.format(":n"))
    )


def _statements(call: Callable[[], None]) -> str:
    script = []

    def note(execute: Any, sql: str, params: Any, many: bool, context: Any) -> Any:
        script.append(connection.ops.compose_sql(sql, params) + ";\n")
        return execute(sql, params, many, context)

    with connection.execute_wrapper(note):
        call()
    return re.sub(r"'[^']*'::timestamptz", "now()", "".join(script))


if __name__ == "__main__":
    filled = fill(int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
    if "canaries" in sys.argv[4:]:
        add_canaries(filled["agents"])
    if "workstations" in sys.argv[4:]:
        filled["workstations"] = add_workstations()
    print(json.dumps(filled))
