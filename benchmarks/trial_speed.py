"""A trial through a real worker, against the ideal, and how long a review waits meanwhile.

    python -m benchmarks.trial_speed [--database postgres://USER@HOST:PORT/postgres]

The scripted model takes a second for each answer. On PostgreSQL it makes a database of its own,
and drops it. Exits 1 if the trial takes over 1.25 times the ideal, or the review waits over 2 s.
"""

import argparse
import logging
import os
import sys
import tempfile
import time

import django

from benchmarks.speed.processes import cpu_seconds
from tests.backends import fresh_database
from tests.model_servers import ModelServer, Request, Turn, say
from tests.servers import Deployment

MODEL_SECONDS, MOST_RATIO, MOST_WAIT = 1, 1.25, 2


class SlowModel(ModelServer):
    request_queue_size = 128
    reviewed_at: float | None = None

    def reply(self, request: Request) -> Turn:
        if "skill_manage" in request.tools:
            self.reviewed_at = time.monotonic()
            return say("NONE")
        time.sleep(MODEL_SECONDS)
        return say("30 days." if "30 days" in request.system else "14 days.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="a PostgreSQL server's URL; default: SQLite")
    parser.add_argument("--cases", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=32)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, SlowModel() as model, Deployment(folder) as site:
        model.script(model.reply)
        site.environment |= model.review_settings() | {"SKILLS_TRIAL_JOBS": str(options.jobs)}
        if options.database:
            database = fresh_database(options.database, migrated=True)
            site.environment["DATABASE_URL"] = site.enter_context(database)
        return measure(site, model, options.cases, options.jobs)


def measure(site: Deployment, model: SlowModel, count: int, jobs: int) -> int:
    worker = site.worker()
    os.environ.clear()
    os.environ.update(site.environment, DJANGO_SETTINGS_MODULE="skillsplatform.settings")
    django.setup()
    from django.test.utils import setup_test_environment

    from outcomes.trials.models import Trial
    from tests.approvals.reviews.reviewer import Reviewer
    from tests.outcomes.trials.bench import Bench, cases
    from tests.world import World

    def ended(trial: Trial) -> Trial:
        while trial.is_running:
            worker.wait_for(lambda: not time.sleep(0.25))  # It fails if the worker has died.
            trial.refresh_from_db()
        return trial

    setup_test_environment()
    logging.disable(logging.INFO)
    # A worker loads the model's client for its first answer, so that one is not measured.
    first, bench = Bench(World("first")), Bench(World())
    ended(first.start(first.proposal(cases(1)), "builtin", preload=True))
    proposal, pid = bench.proposal(cases(count)), worker.pid
    cpu = cpu_seconds([pid])[pid]

    trial = bench.start(proposal, "builtin", preload=True)
    ideal = 2 * count * MODEL_SECONDS / jobs
    time.sleep(ideal / 3)
    Reviewer(bench.world, model).queue()
    queued_at = time.monotonic()
    ended(trial)
    cpu = cpu_seconds([pid])[pid] - cpu
    worker.wait_for(lambda: model.reviewed_at)

    assert trial.ended_at
    assert model.reviewed_at
    seconds, wait = (
        (trial.ended_at - trial.created_at).total_seconds(),
        model.reviewed_at - queued_at,
    )
    print(
        f"{2 * count} answers, {jobs} at once: {seconds:.1f} s, {seconds / ideal:.2f} times ideal"
    )
    print(
        f"{trial.wins} of {count} cases won. The worker's CPU: {500 * cpu / count:.0f} ms an answer"
    )
    print(f"A review reached the model {wait:.1f} s after its run was reported")
    return int(trial.wins != count or seconds > MOST_RATIO * ideal or wait > MOST_WAIT)


if __name__ == "__main__":
    sys.exit(main())
