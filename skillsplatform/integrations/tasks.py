"""Periodic work."""

from celery import shared_task

from skillsplatform.integrations.notices import sending


@shared_task(name="approvals.tasks.send_notices")
def send_notices() -> int:
    return sending.send_due()
