"""Running the beat schedule inside every worker, so that there is no one scheduler to keep alive.

Each job has a thread of its own and bypasses the queue: neither long reviews, nor a slow job,
nor a broker that is down can hold another job up.
"""

import logging
import threading
import time
from collections.abc import Callable
from datetime import timedelta

from celery import Celery
from django.db import close_old_connections, connection
from django.utils import timezone

from core.jobs import CLOCK_SKEW
from skillsplatform.models import PeriodicJob

logger = logging.getLogger(__name__)

# A job that runs more often than this runs in every worker, and must claim its own rows.
SHARED_FROM_SECONDS = 60
LOOK_SECONDS = 10


def start_clock(app: Celery) -> None:
    for entry in app.conf.beat_schedule.values():
        name = entry["task"]
        job = (name, app.tasks[name].run, entry["schedule"])
        threading.Thread(target=_repeat, args=job, name=name, daemon=True).start()


def take_turn(task: str, seconds: float) -> bool:
    """True for one caller in each period, across workers and restarts."""
    now = timezone.now()
    job, first = PeriodicJob.objects.get_or_create(task=task, defaults={"started_at": now})
    # A start in the future was written by a clock that was wrong, and is not waited for.
    if first or -CLOCK_SKEW < now - job.started_at < timedelta(seconds=seconds):
        return first
    unmoved = PeriodicJob.objects.filter(task=task, started_at=job.started_at)
    return bool(unmoved.update(started_at=now))


def _repeat(task: str, run: Callable[[], object], seconds: float) -> None:
    shared = seconds >= SHARED_FROM_SECONDS
    while True:
        pause = min(seconds, LOOK_SECONDS)
        try:
            close_old_connections()
            if not shared or take_turn(task, seconds):
                run()
        except Exception:
            logger.exception("The periodic job %s failed", task)
            pause = LOOK_SECONDS
            connection.close()  # After a failover, the old server may answer but take no write.
        if shared:
            connection.close()
        time.sleep(pause)
