"""Background work. A task's name is the key of its stored job, so it stays when the code moves."""

import logging
from uuid import UUID

from celery import shared_task
from kombu.exceptions import OperationalError

from core import jobs
from learning.reviews.models import Review
from outcomes import canaries
from outcomes.evidence.running import record_ended
from outcomes.usage import counting

logger = logging.getLogger(__name__)


@shared_task(name="approvals.rollout.tasks.count_outcomes")
def count_outcomes() -> None:
    counting.count_outcomes()


@shared_task(name="approvals.reviews.tasks.review_run")
def review_run(review_id: str) -> None:
    # Imported here, so that a worker with no reviews to run never loads the model clients.
    from learning.reviews.running import run_review

    run_review(UUID(review_id))


@shared_task(name="approvals.reviews.tasks.wake_reviews")
def wake_reviews() -> None:
    try:
        jobs.wake(Review.objects.all(), lambda key: review_run.delay(str(key)))
    except OperationalError as error:
        logger.warning("Reviews wait until the broker is back: %s", error)


@shared_task
def halt_worse_canaries() -> None:
    canaries.halt_the_worse()


@shared_task
def record_evidence() -> None:
    record_ended()
