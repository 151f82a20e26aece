"""Every Celery task, and how often the periodic ones run.

To add a periodic job, write a function here and decorate it with `every`.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from typing import Any
from uuid import UUID

from celery import shared_task
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.models import QuerySet
from kombu.exceptions import OperationalError

from actions import erase, importing, uploads
from approvals.flags import facts
from approvals.proposals import queue
from core import jobs
from learning import case_drafting
from learning.improvements import search
from learning.reviews import admission
from learning.reviews.models import Review
from outcomes import canaries
from outcomes.cases.models import DraftRequest
from outcomes.evidence.running import record_ended
from outcomes.trials import answers, branches, lifecycle
from outcomes.trials.models import Answer, Trial
from outcomes.usage import counting
from skills import drafts
from skills.sessions import transcripts
from skillsplatform.integrations.notices import channels
from skillsplatform.integrations.webhooks import delivering

logger = logging.getLogger(__name__)

MINUTE, HOUR, DAY = 60, 3600, 86_400
_answering, _stopping = threading.Lock(), threading.Event()

MOST_ASIDE = 4
_aside: dict[Callable[[UUID], object], set[UUID]] = {}

SCHEDULE: dict[str, float] = {}
"""The seconds between the runs of each periodic task, by its name."""


def every(seconds: float) -> Callable[[Callable[[], Any]], Callable[[], Any]]:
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


@every(0.5)
def work_on_improvements() -> None:
    _work_aside(search.work_on, search.ready())


@every(1)
def draft_cases() -> None:
    _work_aside(case_drafting.work_on, DraftRequest.objects.all())


@every(1)
def wake_reviews() -> None:
    _wake(review_run, Review.objects.all())


@every(1)
def settle_trials() -> None:
    lifecycle.settle(Trial.objects.all())


@every(0.25)
def work_on_answers() -> None:
    """Run trials' answers while any are due. They bypass the queue, so no review waits for them."""
    if not jobs.due(Answer.objects.exclude(answers.FOR_A_RUNNER)).exists():
        return
    from outcomes.trials.working import rounds

    with _answering, closing(rounds(Trial.objects.all(), settings.SKILLS_TRIAL_JOBS)) as work:
        while not _stopping.is_set() and next(work):
            pass


def finish_answers() -> None:
    """Start no more answers in this process, and wait for those that are running."""
    _stopping.set()
    with _answering:
        pass


@every(1)
def deliver_webhooks() -> None:
    delivering.deliver_due()


@every(1)
def examine_revisions() -> None:
    facts.examine_due()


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
def discard_folders_drafts() -> None:
    branches.discard_drafts()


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


def _work_aside(work: Callable[[UUID], object], rows: QuerySet[jobs.Row]) -> None:
    """Give each due row a thread, up to a few. A slow model then takes no review's thread."""
    running = _aside.setdefault(work, set())

    def run(key: UUID) -> None:
        try:
            work(key)
        except Exception:
            logger.exception("The work on %s was interrupted", key)
        finally:
            connection.close()
            running.remove(key)

    waiting = jobs.due(rows).exclude(pk__in=list(running)).order_by("due_at")
    for key in waiting.values_list("pk", flat=True)[: MOST_ASIDE - len(running)]:
        running.add(key)
        threading.Thread(target=run, args=[key], daemon=True).start()


def _wake(task: Any, rows: QuerySet[jobs.Row]) -> None:
    try:
        jobs.wake(rows, lambda key: task.delay(str(key)))
    except OperationalError as error:
        kind = str(rows.model._meta.verbose_name_plural).capitalize()
        logger.warning("%s wait until the broker is back: %s", kind, error)
