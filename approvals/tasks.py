"""Periodic work on the queue of proposals."""

from celery import shared_task

from approvals import queue
from approvals.notices import sending


@shared_task
def expire_proposals() -> int:
    return queue.expire_overdue()


@shared_task
def send_notices() -> int:
    return sending.send_due()
