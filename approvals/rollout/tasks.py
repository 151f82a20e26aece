"""Periodic work."""

from celery import shared_task

from approvals.rollout import counting


@shared_task
def count_outcomes() -> None:
    counting.count_outcomes()
