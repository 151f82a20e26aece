"""Periodic work."""

from celery import shared_task

from skillsplatform.integrations.notices import channels
from skillsplatform.integrations.webhooks import delivering


@shared_task(name="approvals.tasks.send_notices")
def send_notices() -> int:
    return channels.send_due()


@shared_task
def deliver_webhooks() -> None:
    delivering.deliver_due()


@shared_task
def forget_old_deliveries() -> None:
    delivering.forget_old_deliveries()
