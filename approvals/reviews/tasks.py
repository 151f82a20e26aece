"""The Celery tasks of reviews."""

import logging
from uuid import UUID

from celery import shared_task
from kombu.exceptions import OperationalError

from approvals.reviews.models import Review
from approvals.reviews.work import leases

logger = logging.getLogger(__name__)


@shared_task
def review_run(review_id: str) -> None:
    # Imported here, so that a worker with no reviews to run never loads the model clients.
    from approvals.reviews.running import run_review

    run_review(UUID(review_id))


@shared_task
def wake_reviews() -> None:
    try:
        leases.wake(Review.objects.all(), lambda key: review_run.delay(str(key)))
    except OperationalError as error:
        logger.warning("Reviews wait until the broker is back: %s", error)
