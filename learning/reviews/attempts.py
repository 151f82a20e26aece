"""Claiming a review, holding it while it runs, and ending it exactly once."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from approvals.models import Proposal, Repeat
from core.jobs import Lease, due
from learning.reviews.models import Review, Step
from skills.sessions.masking import excerpt

logger = logging.getLogger(__name__)

MAX_TEXT = 2000


class ReviewLease(Lease[Review]):
    """It also keeps the review's clock, and its record of steps."""

    def __init__(self, row: Review) -> None:
        super().__init__(row)
        self._earlier_seconds = row.seconds
        self._started: float | None = None

    @property
    def review(self) -> Review:
        return self.row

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
                arguments=excerpt(arguments, MAX_TEXT),
                text=excerpt(text, MAX_TEXT),
            )

    def finish(self, status: Review.Status, reason: str) -> None:
        with self.held() as review:
            _finish(review, status, reason)

    def interrupt(self, cause: str, asked: timedelta | None = None) -> None:
        """Give the review back after a fault that may pass, or end it if it may not run again."""
        with self.held() as review:
            # The fault may have come in `finish`, whose changes were then rolled back.
            review.refresh_from_db(fields=["status", "finished_at"])
            if wait := _wait_after(review, cause, asked):
                review.status = Review.Status.QUEUED
                review.put_off(wait)


@transaction.atomic
def claim(review_id: UUID) -> ReviewLease | None:
    """None if the review is finished, erased, not yet due, or held by a living worker."""
    review = due(Review.objects.select_for_update()).filter(pk=review_id).first()
    if review is None:
        return None
    if review.status == Review.Status.RUNNING and not _wait_after(review, "Its worker stopped."):
        review.save()
        return None
    review.status, review.reason = Review.Status.RUNNING, ""
    return ReviewLease.take(review)


def has_proposed(review: Review) -> bool:
    return proposals_made(review) > 0


def proposals_made(review: Review) -> int:
    """A repeat of a waiting suggestion counts as one."""
    return sum(each.objects.filter(session__review=review).count() for each in (Proposal, Repeat))


def _wait_after(review: Review, cause: str, asked: timedelta | None = None) -> timedelta | None:
    """Record an interruption. If that was the review's last chance, end it and give None."""
    review.reason = excerpt(cause, MAX_TEXT)
    review.steps.create(kind=Step.Kind.INTERRUPTED, text=review.reason)
    # A model words things anew each time, so a second attempt could only propose a twin.
    if has_proposed(review):
        _finish(review, Review.Status.FAILED, cause)
    elif wait := review.retry_wait(asked):
        return wait
    else:
        _finish(review, Review.Status.FAILED, f"{cause} It was tried {review.attempts} times.")
    return None


def _finish(review: Review, status: Review.Status, reason: str) -> None:
    troubled = status in {Review.Status.FAILED, Review.Status.STOPPED}
    if troubled and has_proposed(review):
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
