"""Time what many teams ask of one library.

    .venv/bin/python -m benchmarks.teams [--includers 500] [--shared 40]

Saving an agent that the others include is one transaction, so its time is that of the write lock.
It uses a throw-away embedded deployment, or the empty database that DATABASE_URL names.
"""

import argparse
import logging
import os
import tempfile
from itertools import cycle

import django

from benchmarks.list_pages import add_skills
from benchmarks.outcomes import set_up, timed

OWN_SKILLS = 10
MOST_SECONDS = 2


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
    set_up(agents=1)
    return 0 if time_includes(options.includers, options.shared) else 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--includers", type=int, default=500)
    parser.add_argument("--shared", type=int, default=40, help="skills of the included agent")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in ("REDIS_URL", "SKILLS_S3_BUCKET"):
            os.environ.pop(name, None)
        os.environ.update(SKILLS_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="skillsplatform.settings")
        django.setup()
        logging.disable(logging.INFO)
        raise SystemExit(main(given))
