"""Periodic work."""

from celery import shared_task

from outcomes.canaries import halting
from outcomes.usage import counting


@shared_task(name="approvals.rollout.tasks.count_outcomes")
def count_outcomes() -> None:
    counting.count_outcomes()


@shared_task
def halt_worse_canaries() -> None:
    halting.halt_the_worse()
