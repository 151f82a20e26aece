from celery import shared_task

from approvals.uploads.staging import discard_old


@shared_task
def discard_old_uploads() -> None:
    discard_old()
