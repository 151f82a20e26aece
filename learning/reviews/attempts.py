"""Claiming a review, holding it while it runs, and ending it exactly once."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from approvals.models import Proposal, Repeat
from core.jobs import Lease
from core.refusals import Refusal
from learning.reviews.models import Note, Review, Step
from learning.reviews.notes import by_reference
from skills.sessions.masking import excerpt

logger = logging.getLogger(__name__)

MAX_TEXT = 2000


class ReviewLease(Lease[Review]):
    """A hold on a review, which also keeps the review's running time and its record of steps."""

    subject = "The review"

    def __init__(self, row: Review) -> None:
        super().__init__(row)
        self._earlier_seconds = row.seconds
        self._started: float | None = None
        self.notes_read: set[Note] = set()

    def start_clock(self) -> None:
        self._started = time.monotonic()

    @property
    def seconds(self) -> float:
        running = 0 if self._started is None else time.monotonic() - self._started
        return self._earlier_seconds + running

    @contextmanager
    def held(self) -> Iterator[Review]:
        with super().held() as review:
            yield review
            review.seconds = self.seconds

    def record(self, kind: Step.Kind, text: str, *, tool: str = "", arguments: str = "") -> None:
        with self.held() as review:
            review.steps.create(
                kind=kind,
                tool=excerpt(tool, 100),
                arguments=excerpt(by_reference(arguments, self.notes_read), MAX_TEXT),
                text=excerpt(by_reference(text, self.notes_read), MAX_TEXT),
            )

    def finish(self, status: Review.Status, reason: str) -> None:
        with self.held() as review:
            _finish(review, status, by_reference(reason, self.notes_read))

    def refused(self, refusal: Refusal) -> None:
        """Only outages get this far, since the model is told of every other refusal."""
        self.interrupt(refusal.detail)

    def wait_after(self, cause: str, asked: timedelta | None = None) -> timedelta | None:
        self.row.steps.create(kind=Step.Kind.INTERRUPTED, text=excerpt(cause, MAX_TEXT))
        # A model words things anew each time, so a second attempt would only propose a near copy.
        if proposals_made(self.row):
            self.mark_failed(cause)
            return None
        return super().wait_after(cause, asked)

    def was_abandoned(self) -> bool:
        return self.row.status == Review.Status.RUNNING

    def mark_running(self) -> None:
        self.row.status, self.row.reason = Review.Status.RUNNING, ""

    def mark_waiting(self, cause: str) -> None:
        self.row.status, self.row.reason = Review.Status.QUEUED, excerpt(cause, MAX_TEXT)

    def mark_failed(self, cause: str) -> None:
        _finish(self.row, Review.Status.FAILED, cause)


def proposals_made(review: Review) -> int:
    """Return how many proposals a review made. A repeat of a waiting suggestion counts as one."""
    return sum(each.objects.filter(session__review=review).count() for each in (Proposal, Repeat))


def _finish(review: Review, status: Review.Status, reason: str) -> None:
    troubled = status in {Review.Status.FAILED, Review.Status.STOPPED}
    if troubled and proposals_made(review):
        reason += " What it had proposed stands."
        if status == Review.Status.FAILED:
            status = Review.Status.PROPOSED
    review.status, review.finished_at = status, timezone.now()
    review.reason = excerpt(reason, MAX_TEXT)
    audit.record(
        Actor.system(review.tenant),
        "review.finished",
        review.id,
        session_id=review.parent_session.id,
        status=status,
        tokens=review.tokens,
    )
    # The reason may quote the transcript, and a log cannot be erased.
    level = logging.WARNING if troubled else logging.INFO
    logger.log(level, "Review %s ended: %s, %d tokens", review.id, status, review.tokens)
