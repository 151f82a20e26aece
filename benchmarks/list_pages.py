"""Time the console's lists at full size against a tenth of it, and count their statements.

    .venv/bin/python -m benchmarks.list_pages [--skills 10000]

For each skill there are 10 proposals, 100 sessions and 100 audit events. It uses a throw-away
embedded deployment, or the empty database that DATABASE_URL names.
"""

import argparse
import logging
import os
import tempfile
from copy import copy
from functools import partial
from random import Random
from typing import Any

import django

from benchmarks.outcomes import BATCH, Taken, add_sessions, insert, set_up, timed

PAGES = [
    "skills",
    "skills?after=zone-00000500",
    "skills?source=agent",
    "skills?state=candidate",
    "skills?state=enabled",
    "skills?state=quarantined",
    "skills?state=withdrawn",
    "skills?q=procedure",
    "skills?q=matches-nothing",
    "skills/skill-0-0/revisions",
    "skills/skill-0-0/revisions/3/readers",
    "skills/skill-0-0/revisions/3/proposals",
    "agents",
    "agents/agent-0/versions",
    "agents/agent-0/edit",
    "sessions",
    "sessions?agent=agent-0",
    "sessions?q=matches-nothing",
    "inbox",
    "inbox/history",
    "audit",
    "audit?action=load.refused",
]


def add_skills(first: int, last: int) -> None:
    """Rows alone, copied from a real revision: no list reads an archive."""
    from core.database import new_id
    from skills.models import Revision, Skill

    model = Revision.objects.select_related("skill").earliest("id")
    model.body = "Check the order, then refund it.\n" * 200
    skills, revisions = [], []
    for number in range(first, last):
        skill, revision = copy(model.skill), copy(model)
        skill.id, revision.id = new_id(), new_id()
        skill.name, skill.head, skill.live_id = f"zone-{number:08}", 1, revision.id
        revision.skill = skill
        skills.append(skill)
        revisions.append(revision)
    Skill.objects.bulk_create(skills)
    Revision.objects.bulk_create(revisions, batch_size=500)


def add_proposals(count: int) -> None:
    """Denied ones, from sessions spread over the whole history."""
    from accounts.models import Token
    from approvals.models import Proposal
    from skills.sessions.models import Session

    token = Token.objects.get()
    sessions = Session.objects.filter(proposals=None).order_by("?")[:count]
    Proposal.objects.bulk_create(
        (
            Proposal(
                tenant_id=token.tenant_id,
                token=token,
                session_id=session,
                agent_id=agent,
                origin="foreground",
                operation="create",
                name="lesson",
                status="denied",
                base_head=0,
                lines_added=5,
                lines_removed=0,
                expires_at=at,
                closed_at=at,
            )
            for session, agent, at in sessions.values_list("id", "agent", "created_at")
        ),
        batch_size=500,
    )


def add_events(count: int) -> None:
    from accounts.models import AuditEvent

    real = AuditEvent.objects.earliest("id")
    at = str(real.at.replace(tzinfo=None))
    row = (real.tenant_id.hex, at, "load.refused", "load_limit", "service:bench", "api", "", "{}")
    fields = "tenant at action subject actor_name via request_id data"
    for first in range(0, count, BATCH):
        insert(AuditEvent, fields, [row] * min(BATCH, count - first))


def measure(browser: Any) -> dict[str, tuple[Taken, int]]:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    def show(page: str) -> None:
        status = browser.get(f"/t/bench/{page}").status_code
        assert status == 200, (page, status)

    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")  # As autovacuum would have.
    results = {}
    for page in PAGES:
        with CaptureQueriesContext(connection) as statements:
            show(page)
        count = len(statements)
        results[page] = timed(partial(show, page), times=9), count
    return results


def main(skills: int) -> None:
    from django.db import transaction

    from skillsplatform.management.schema import prepare_database

    prepare_database(upgrade=True)
    browser, rounds = set_up()
    chance, results = Random(1), []
    for first, last in [(0, skills // 10), (skills // 10, skills)]:
        add_sessions(rounds, (last - first) * 100, chance)
        with transaction.atomic():
            add_skills(first, last)
            add_proposals((last - first) * 10)
            add_events((last - first) * 100)
        results.append(measure(browser))
    print(f"{'Skills':40}{skills // 10:>26,}{skills:>26,}{'ratio':>14}  statements")
    for page in PAGES:
        (few, before), (many, after) = (result[page] for result in results)
        print(f"{page:40}{few}{many} {many.against(few)}  {before}, {after}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skills", type=int, default=10_000)
    size = parser.parse_args().skills
    with tempfile.TemporaryDirectory() as folder:
        for name in ("REDIS_URL", "SKILLS_S3_BUCKET"):
            os.environ.pop(name, None)
        os.environ.update(SKILLS_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="skillsplatform.settings")
        django.setup()
        logging.disable(logging.INFO)
        main(size)
