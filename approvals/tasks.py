"""Periodic work. A task's name is the key of its stored job, so it stays when the code moves."""

from celery import shared_task

from actions import erase, importing
from actions.uploads import discard_old, work_on_due
from approvals.proposals import queue
from skills.sessions import transcripts


@shared_task
def expire_proposals() -> int:
    return queue.expire_overdue()


@shared_task
def work_on_uploads() -> None:
    work_on_due()


@shared_task(name="approvals.uploads.tasks.discard_old_uploads")
def discard_old_uploads() -> None:
    discard_old()


@shared_task(name="approvals.reviews.tasks.erase_by_age")
def erase_by_age() -> None:
    transcripts.delete_old_transcripts()
    erase.erase_old_sessions()


@shared_task(name="approvals.reviews.tasks.upgrade_guides")
def upgrade_guides() -> None:
    importing.upgrade_guides()
