"""Time the pages at many scored runs, against a tenth as many, in turns and by CPU.

python -m benchmarks.scores [--runs 1000000]
"""

import argparse
import logging
import os
import statistics
import tempfile
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import django

from benchmarks.outcomes import add_sessions, set_up, timed

ROUNDS = 15
LATE_SCORES = 10_000
PAGES = {
    "overview": "had a score",
    "skills/skill-0-0": "Worst-scored runs",
    "agents/agent-0": "The candidate against the baseline",
    "runs/1": "A comment",
    "sessions?q=none": "No session matches",
}
# As if each run had been scored and counted, and half of all sessions had had the candidate.
SCORE_ALL = [
    """INSERT INTO outcomes_score (id, run_id, name, value, comment, scored_at, scored_by)
    SELECT id, id, 'success', id * 7919 % 101 / 100.0, 'A comment', created_at, 'bench'
    FROM agent_sessions_run WHERE id > (SELECT count(*) FROM outcomes_score)""",
    """INSERT INTO outcomes_scoreduse
        (score_id, skill_id, revision_id, value, mean, completed, day, counted, due)
    SELECT s.id, v.skill_id, v.id, s.value, s.value,
        r.status = 'completed', date(r.created_at), s.value, 0
    FROM outcomes_score s JOIN agent_sessions_run r ON r.id = s.run_id
    JOIN agent_sessions_load l ON l.session_id = r.session_id
    JOIN skills_revision v ON v.id = l.revision_id
    WHERE s.id > (SELECT count(*) FROM outcomes_scoreduse)""",
    "DELETE FROM agent_sessions_canaryday",
    """INSERT INTO agent_sessions_canaryday
        (canary_id, on_candidate, day, sessions, keys, scored, total)
    SELECT (SELECT id FROM agents_canary), id % 2, day, count(*), count(*), count(*), sum(value)
    FROM outcomes_scoreduse GROUP BY 2, 3""",
]


def fill(rounds: list[list[Any]], runs: int, chance: Random) -> None:
    from django.db import connection

    from outcomes.models import Counting
    from outcomes.usage.counting import count_outcomes

    add_sessions(rounds, runs, chance)
    for statement in SCORE_ALL:
        connection.cursor().execute(statement)
    Counting.objects.all().delete()  # The new rows are dated back, into days already final.
    count_outcomes()


def count_late_scores() -> None:
    from outcomes.models import ScoredUse
    from outcomes.usage.counting import count_outcomes

    ScoredUse.objects.filter(id__lte=LATE_SCORES).update(value=0, mean=0, due=True)
    count_outcomes()


def main(folder: Path, runs: int) -> None:
    from django.db import connection

    from accounts.actors import Actor
    from accounts.tenants import find_tenant
    from skills.agents import canaries
    from skills.agents.canary_rules import Split
    from skills.references import Reference
    from skillsplatform.management.schema import prepare_database

    def show(page: str) -> None:
        response = browser.get(f"/t/bench/{page}")
        assert PAGES[page] in response.text, (page, response.status_code)

    def use(database: str) -> None:
        connection.close()
        connection.settings_dict["NAME"] = database

    prepare_database(upgrade=True)
    browser, rounds = set_up(agents=1)
    split = Split(Reference("skill-0-0", 2), 50)
    canaries.start(actor=Actor.command(find_tenant("bench")), agent="agent-0", split=split)
    chance, few, many = Random(1), str(folder / "few.sqlite3"), connection.settings_dict["NAME"]
    fill(rounds, runs // 10, chance)
    connection.cursor().execute("VACUUM INTO %s", [few])
    fill(rounds, runs - runs // 10, chance)

    print(f"{'CPU, ms':30}{runs // 10:>10,}{runs:>12,}")
    works = {page: (partial(show, page), ROUNDS) for page in PAGES}
    works[f"counting {LATE_SCORES:,} late scores"] = (count_late_scores, 3)
    for name, (work, times) in works.items():
        taken: dict[str, list[float]] = {few: [], many: []}
        for _ in range(times):
            for database, cpus in taken.items():
                use(database)
                work()  # A server's connection would be warm.
                cpus.append(1000 * timed(work).cpu)
        small, large = map(statistics.median, taken.values())
        print(f"{name:30}{small:10.0f}{large:12.0f}{large / small:8.2f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1_000_000)
    arguments = parser.parse_args()
    for variable in list(os.environ):
        if variable.startswith(("SKILLS_", "REDIS_", "DATABASE_")):
            del os.environ[variable]
    with tempfile.TemporaryDirectory() as temporary:
        os.environ.update(
            SKILLS_DATA_DIR=temporary, DJANGO_SETTINGS_MODULE="skillsplatform.settings"
        )
        django.setup()
        logging.disable(logging.INFO)
        main(Path(temporary), arguments.runs)
