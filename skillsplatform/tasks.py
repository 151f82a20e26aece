"""The workers' periodic jobs, and the one Celery task. To add a job, give it a row in `JOBS`."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple
from uuid import UUID

from celery import shared_task
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.models import QuerySet
from kombu.exceptions import OperationalError

from actions import erase, guide, uploads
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


class Job(NamedTuple):
    seconds: float
    """Between its runs."""
    run: Callable[[], object]


@shared_task
def review_run(review_id: str) -> None:
    # Imported here, so that a worker with no reviews to run never loads the model clients.
    from learning.reviews.running import run_review

    run_review(UUID(review_id))


def wake_reviews() -> None:
    try:
        jobs.wake(Review.objects.all(), lambda key: review_run.delay(str(key)))
    except OperationalError as error:
        logger.warning("Reviews wait until the broker is back: %s", error)


def work_on_improvements() -> None:
    _work_aside(search.work_on, search.ready())


def draft_cases() -> None:
    _work_aside(case_drafting.work_on, DraftRequest.objects.all())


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


def count_outcomes() -> None:
    admission.count_costs()  # First, since counting use closes the days that have ended.
    counting.count_outcomes()


def erase_by_age() -> None:
    transcripts.delete_old_transcripts()
    erase.erase_old_sessions()


JOBS = {
    "work_on_answers": Job(0.25, work_on_answers),
    "work_on_improvements": Job(0.5, work_on_improvements),
    "draft_cases": Job(1, draft_cases),
    "wake_reviews": Job(1, wake_reviews),
    "settle_trials": Job(1, lambda: lifecycle.settle(Trial.objects.all())),
    "deliver_webhooks": Job(1, delivering.deliver_due),
    "examine_revisions": Job(1, facts.examine_due),
    "work_on_uploads": Job(2, uploads.work_on_due),
    "record_evidence": Job(2, record_ended),
    "try_new_proposals": Job(3, lifecycle.try_new_proposals),
    "halt_worse_canaries": Job(5, canaries.halt_the_worse),
    "discard_folders_drafts": Job(MINUTE, branches.discard_drafts),
    "expire_proposals": Job(MINUTE, queue.expire_overdue),
    "send_notices": Job(MINUTE, channels.send_due),
    "count_outcomes": Job(5 * MINUTE, count_outcomes),
    "discard_old_uploads": Job(15 * MINUTE, uploads.discard_old),
    "discard_abandoned_drafts": Job(HOUR, drafts.discard_abandoned),
    "erase_by_age": Job(HOUR, erase_by_age),
    "upgrade_guides": Job(HOUR, guide.upgrade_guides),
    "clear_sign_ins": Job(DAY, lambda: call_command("clearsessions")),
    "forget_old_deliveries": Job(DAY, delivering.forget_old_deliveries),
}
SCHEDULE = {f"{__name__}.{name}": job for name, job in JOBS.items()}
"""The same jobs, by the names that their `PeriodicJob` rows and the logs have."""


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
