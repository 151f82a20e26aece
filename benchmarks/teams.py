"""Time what many teams ask of one library.

    .venv/bin/python -m benchmarks.teams [--includers 500] [--shared 40] [--teams 50]

Each team has 40 people, 100 skills and 10 agents, and 4 proposals wait for it. The pages are
measured with a tenth of the teams and then with all, and must not need more statements.

Saving an agent that the others include is one transaction, so its time is that of the write lock.
It uses a throw-away embedded deployment, or the empty database that DATABASE_URL names.
"""

import argparse
import logging
import os
import tempfile
from datetime import timedelta
from functools import partial
from itertools import cycle
from typing import Any

import django

from benchmarks.list_pages import add_skills
from benchmarks.outcomes import Taken, set_up, timed

OWN_SKILLS = 10
MOST_SECONDS = 2
PEOPLE, SKILLS, AGENTS, WAITING = 40, 100, 10, 4
FIRST_SKILL = 10_000_000  # Clear of the includers' skills.
MEMBERS_PAGES = [
    "inbox",
    "inbox?all=on",
    "skills",
    "skills?team=team-0",
    "agents",
    "agents?team=team-0",
    "teams",
    "teams/team-0",
    "tokens/service",
]
ADMINS_PAGES = ["inbox", "members", "teams/team-0/edit", "teams/team-0/things", "tokens/service"]


def add_team(number: int) -> None:
    from django.utils import timezone

    from accounts.actors import Actor
    from accounts.members import add_member
    from accounts.models import Role
    from accounts.teams import set_team
    from accounts.tenants import find_tenant
    from actions.owners import give
    from approvals.models import Proposal
    from skills.agents.versions import set_agent

    actor = Actor.command(find_tenant("bench"))
    emails = [f"person-{number}-{each}@example.com" for each in range(PEOPLE)]
    for email in emails:
        add_member(actor=actor, email=email, role=Role.VIEWER)
    team = set_team(actor=actor, name=f"team-{number}", members=emails)
    first = FIRST_SKILL + number * SKILLS
    add_skills(first, first + SKILLS)
    skills = [f"zone-{each:08}" for each in range(first, first + SKILLS)]
    agents = [f"{team}-agent-{each}" for each in range(AGENTS)]
    for at, name in enumerate(agents):
        set_agent(actor=actor, name=name, skills=skills[at::AGENTS])
    give(actor=actor, team=team, skills=skills, agents=agents)
    for name in skills[:WAITING]:  # Rows alone: no list reads a proposal's text.
        actor.tenant.proposals.create(
            kind=Proposal.Kind.CHANGE,
            origin=Proposal.Origin.EDIT,
            operation="patch",
            name=name,
            owner=team,
            author=emails[0],
            base=actor.tenant.skills.get(name=name).live,
            base_head=1,
            lines_added=1,
            lines_removed=1,
            expires_at=timezone.now() + timedelta(days=1),
        )


def measure_pages(browsers: dict[str, Any]) -> dict[str, tuple[Taken, int]]:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    def show(who: str, page: str) -> None:
        status = browsers[who].get(f"/t/bench/{page}").status_code
        assert status == 200, (page, status)

    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")  # As autovacuum would have.
    results = {}
    for who, pages in {"member": MEMBERS_PAGES, "admin": ADMINS_PAGES}.items():
        for page in pages:
            taken = timed(partial(show, who, page), times=5)
            with CaptureQueriesContext(connection) as statements:
                show(who, page)
            results[f"{who}: {page}"] = taken, len(statements)
    return results


def time_pages(admin: Any, teams: int) -> bool:
    from django.db import transaction
    from django.test import Client

    from accounts.models import User

    member, results = Client(headers={"Host": "localhost"}), []
    tenth = max(teams // 10, 1)
    for numbers in (range(tenth), range(tenth, teams)):
        with transaction.atomic():
            for number in numbers:
                add_team(number)
        member.force_login(User.objects.get(email="person-0-0@example.com"))
        results.append(measure_pages({"member": member, "admin": admin}))
    few, many = results
    print(f"{'Teams':32}{tenth:>26}{teams:>26}  statements")
    for page in few:
        print(f"{page:32}{few[page][0]}{many[page][0]}  {few[page][1]}, {many[page][1]}")
    return all(many[page][1] <= few[page][1] for page in few)


def time_includes(includers: int, shared: int) -> bool:
    """Time saves of `company`. Half of its includers include it through `backend`."""
    from django.db import connection, transaction
    from django.test.utils import CaptureQueriesContext

    from accounts.actors import Actor
    from accounts.tenants import find_tenant
    from skills.agents.versions import find_agent, prepare_edit, set_agent, write_edits

    actor = Actor.command(find_tenant("bench"))
    count = shared + includers * OWN_SKILLS
    names = [f"zone-{number:08}" for number in range(count)]
    with transaction.atomic():
        add_skills(0, count)
        set_agent(actor=actor, name="company", skills=names[:shared])
        set_agent(actor=actor, name="backend", include=["company"])
        edits = [
            prepare_edit(
                actor=actor,
                name=f"includer-{number}",
                skills=names[shared + number :: includers],
                include=["backend" if number % 2 else "company"],
            )
            for number in range(includers)
        ]
        write_edits(actor, edits)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")  # As autovacuum would have.
    lists = cycle([names[1:shared], names[:shared]])

    def save() -> None:
        set_agent(actor=actor, name="company", skills=next(lists))

    taken = timed(save, times=5)
    with CaptureQueriesContext(connection) as statements:
        save()
    last = find_agent(actor.tenant, f"includer-{includers - 1}").version
    assert (last.number, len(last.references())) == (7, OWN_SKILLS + shared)
    print(f"Save {shared} skills for {includers} includers {taken}, {len(statements)} statements")
    return taken.wall < MOST_SECONDS


def main(options: argparse.Namespace) -> int:
    from skillsplatform.management.schema import prepare_database

    prepare_database(upgrade=True)
    admin, _ = set_up(agents=1)
    fixed = time_pages(admin, options.teams)
    return 0 if time_includes(options.includers, options.shared) and fixed else 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--includers", type=int, default=500)
    parser.add_argument("--shared", type=int, default=40, help="skills of the included agent")
    parser.add_argument("--teams", type=int, default=50)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in ("REDIS_URL", "SKILLS_S3_BUCKET"):
            os.environ.pop(name, None)
        os.environ.update(SKILLS_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="skillsplatform.settings")
        django.setup()
        logging.disable(logging.INFO)
        raise SystemExit(main(given))
