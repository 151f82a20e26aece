"""Periodic work. A task's name is the key of its stored job, so it stays when the code moves."""

from celery import shared_task

from approvals import erasure
from approvals.library import guide
from approvals.library.uploads.staging import discard_old
from approvals.library.uploads.working import work_on_due
from approvals.proposals import queue
from approvals.reviews import transcripts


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
    erasure.erase_old_sessions()


@shared_task(name="approvals.reviews.tasks.upgrade_guides")
def upgrade_guides() -> None:
    guide.upgrade_guides()
