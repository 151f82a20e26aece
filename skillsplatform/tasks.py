"""Every Celery task, and how often the periodic ones run.

To add a periodic job, write a function here and decorate it with `every`.
"""

import logging
from collections.abc import Callable
from math import ceil
from typing import Any
from uuid import UUID

from celery import shared_task
from django.core.management import call_command
from django.db.models import QuerySet
from kombu.exceptions import OperationalError

from actions import erase, importing, uploads
from approvals.proposals import queue
from core import jobs
from learning import case_drafting
from learning.reviews import admission
from learning.reviews.models import Review
from outcomes import canaries
from outcomes.cases.models import DraftRequest
from outcomes.evidence.running import record_ended
from outcomes.trials import answers, lifecycle
from outcomes.trials.models import Trial
from outcomes.usage import counting
from skills import drafts
from skills.sessions import transcripts
from skillsplatform.integrations.notices import channels
from skillsplatform.integrations.webhooks import delivering

logger = logging.getLogger(__name__)

MINUTE, HOUR, DAY = 60, 3600, 86_400
# Few enough that a review never queues behind a whole trial.
ANSWERS_AT_ONCE = 4

SCHEDULE: dict[str, int] = {}
"""The seconds between the runs of each periodic task, by its name."""


def every(seconds: int) -> Callable[[Callable[[], Any]], Callable[[], Any]]:
    """Make a function a Celery task that the workers' clock runs this often."""

    def register(function: Callable[[], Any]) -> Callable[[], Any]:
        SCHEDULE[f"{__name__}.{function.__name__}"] = seconds
        return shared_task(function)

    return register


@shared_task
def review_run(review_id: str) -> None:
    # Imported here, so that a worker with no reviews to run never loads the model clients.
    from learning.reviews.running import run_review

    run_review(UUID(review_id))


@shared_task
def work_on_answer(answer_id: str) -> None:
    from outcomes.trials.working import work_on

    work_on(UUID(answer_id))
    _wake_answers()


@shared_task
def draft_cases(request_id: str) -> None:
    case_drafting.work_on(UUID(request_id))


@every(1)
def wake_drafting() -> None:
    _wake(draft_cases, DraftRequest.objects.all())


@every(1)
def wake_reviews() -> None:
    _wake(review_run, Review.objects.all())


@every(1)
def wake_trials() -> None:
    if Trial.objects.filter(status=Trial.Status.RUNNING).exists():
        lifecycle.settle(Trial.objects.all())
        _wake_answers()


@every(1)
def deliver_webhooks() -> None:
    delivering.deliver_due()


@every(2)
def work_on_uploads() -> None:
    uploads.work_on_due()


@every(2)
def record_evidence() -> None:
    record_ended()


@every(3)
def try_new_proposals() -> None:
    lifecycle.try_new_proposals()


@every(5)
def halt_worse_canaries() -> None:
    canaries.halt_the_worse()


@every(MINUTE)
def expire_proposals() -> int:
    return queue.expire_overdue()


@every(MINUTE)
def send_notices() -> int:
    return channels.send_due()


@every(5 * MINUTE)
def count_outcomes() -> None:
    admission.count_costs()  # First, since counting use closes the days that have ended.
    counting.count_outcomes()


@every(15 * MINUTE)
def discard_old_uploads() -> None:
    uploads.discard_old()


@every(HOUR)
def discard_abandoned_drafts() -> None:
    drafts.discard_abandoned()


@every(HOUR)
def erase_by_age() -> None:
    transcripts.delete_old_transcripts()
    erase.erase_old_sessions()


@every(HOUR)
def upgrade_guides() -> None:
    importing.upgrade_guides()


@every(DAY)
def clear_sign_ins() -> None:
    call_command("clearsessions")


@every(DAY)
def forget_old_deliveries() -> None:
    delivering.forget_old_deliveries()


def _wake_answers() -> None:
    """Wake a share of each tenant's answers, so that one's long trial holds up no other's."""
    waiting = answers.waiting().exclude(answers.FOR_A_RUNNER)
    tenants = list(waiting.values_list("trial__tenant", flat=True).distinct())
    for tenant in tenants:
        share = ceil(ANSWERS_AT_ONCE / len(tenants))
        _wake(work_on_answer, waiting.filter(trial__tenant=tenant), share)


def _wake(task: Any, rows: QuerySet[jobs.Row], most: int = jobs.WAKE_AT_ONCE) -> None:
    try:
        jobs.wake(rows, lambda key: task.delay(str(key)), most)
    except OperationalError as error:
        kind = str(rows.model._meta.verbose_name_plural).capitalize()
        logger.warning("%s wait until the broker is back: %s", kind, error)
