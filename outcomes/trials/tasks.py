"""The Celery tasks of trials."""

import logging
from math import ceil
from uuid import UUID

from celery import shared_task
from kombu.exceptions import OperationalError

from core import jobs
from outcomes.trials import lifecycle
from outcomes.trials.answers import FOR_A_RUNNER, waiting
from outcomes.trials.lifecycle import settle
from outcomes.trials.models import Trial

logger = logging.getLogger(__name__)

# Few enough that a review never queues behind a whole trial.
WAKE_AT_ONCE = 4


@shared_task
def work_on_answer(answer_id: str) -> None:
    # Imported here, so that a worker with no trials to run never loads the model clients.
    from outcomes.trials.working import work_on

    work_on(UUID(answer_id))
    _wake()


@shared_task
def wake_trials() -> None:
    if Trial.objects.filter(status=Trial.Status.RUNNING).exists():
        settle(Trial.objects.all())
        _wake()


@shared_task
def try_new_proposals() -> None:
    lifecycle.try_new_proposals()


def _wake() -> None:
    """Each tenant has its share, so that one's long trial does not hold up another's."""
    answers = waiting().exclude(FOR_A_RUNNER)
    tenants = list(answers.values_list("trial__tenant", flat=True).distinct())
    try:
        for tenant in tenants:
            jobs.wake(
                answers.filter(trial__tenant=tenant),
                lambda key: work_on_answer.delay(str(key)),
                ceil(WAKE_AT_ONCE / len(tenants)),
            )
    except OperationalError as error:
        logger.warning("Trials wait until the broker is back: %s", error)
