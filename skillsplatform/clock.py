"""Running the schedule inside every worker, so that there is no one scheduler to keep alive.

Each job has a thread of its own and bypasses the queue: neither long reviews, nor a slow job,
nor a broker that is down can hold another job up.
"""

import logging
import threading
import time
from collections.abc import Callable
from datetime import timedelta

from django.db import close_old_connections, connection

from core import jobs, memory
from skillsplatform.models import PeriodicJob
from skillsplatform.tasks import SCHEDULE

logger = logging.getLogger(__name__)

# A job that runs more often than this runs in every worker, and must claim its own rows.
SHARED_FROM_SECONDS = 60
LOOK_SECONDS = 10


def start_clock() -> None:
    memory.sweeper.start()
    for name, job in SCHEDULE.items():
        threading.Thread(target=_repeat, args=(name, *job), name=name, daemon=True).start()


def take_turn(task: str, seconds: float) -> bool:
    """Return True to one caller in each period, across workers and restarts."""
    PeriodicJob.objects.get_or_create(task=task)
    return bool(jobs.claim(PeriodicJob.objects.filter(task=task), timedelta(seconds=seconds)))


def _repeat(task: str, seconds: float, run: Callable[[], object]) -> None:
    shared = seconds >= SHARED_FROM_SECONDS
    while True:
        pause = min(seconds, LOOK_SECONDS)
        try:
            close_old_connections()
            if not shared or take_turn(task, seconds):
                run()
            memory.sweeper.sweep_if_grown()
        except Exception:
            logger.exception("The periodic job %s failed", task)
            pause = LOOK_SECONDS
            connection.close()  # After a failover, the old server may answer but take no write.
        if shared:
            connection.close()
        time.sleep(pause)
