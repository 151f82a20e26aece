"""Claiming a review, holding it while it runs, and ending it exactly once."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from approvals.models import Proposal
from approvals.reviews.masking import excerpt
from approvals.reviews.models import Review, Step

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=30)
WAKE_AGAIN = timedelta(seconds=30)
WAKE_AT_ONCE = 100
RETRY_WAITS = (timedelta(seconds=15), timedelta(seconds=60))
MAX_ATTEMPTS = len(RETRY_WAITS) + 1
MAX_TEXT = 2000


class LeaseLost(Exception):
    """The review was erased or another worker took it over, so this one may write no more."""


class Lease:
    """One attempt's hold on a review. All that the attempt writes goes through `held`."""

    def __init__(self, review: Review) -> None:
        self.review = review
        self._earlier_seconds = review.seconds
        self._started: float | None = None

    def start_clock(self) -> None:
        self._started = time.monotonic()

    @property
    def seconds(self) -> float:
        running = 0 if self._started is None else time.monotonic() - self._started
        return self._earlier_seconds + running

    @contextmanager
    def held(self) -> Iterator[Review]:
        """A transaction in which the review is still ours. It saves the row, and renews."""
        review = self.review
        ours = Review.objects.filter(
            pk=review.pk, status=Review.Status.RUNNING, attempts=review.attempts
        )
        with transaction.atomic():
            review.due_at = timezone.now() + LEASE
            if not ours.update(due_at=review.due_at):
                raise LeaseLost
            yield review
            review.seconds = self.seconds
            review.save(force_update=True)

    def renew(self) -> None:
        with self.held():
            pass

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

    def interrupt(self, cause: str) -> None:
        """Give the review back after a fault that may pass, or end it if it may not run again."""
        with self.held() as review:
            # The fault may have come in `finish`, whose changes were then rolled back.
            review.refresh_from_db(fields=["status", "finished_at"])
            if _may_run_again(review, cause):
                review.status = Review.Status.QUEUED
                review.due_at = timezone.now() + RETRY_WAITS[review.attempts - 1]


@transaction.atomic
def claim(review_id: UUID) -> Lease | None:
    """None if the review is finished, erased, not yet due, or held by a living worker."""
    now = timezone.now()
    due = Review.objects.select_for_update().filter(finished_at=None, due_at__lte=now)
    review = due.filter(pk=review_id).first()
    if review is None:
        return None
    abandoned = review.status == Review.Status.RUNNING
    runs = not abandoned or _may_run_again(review, "Its worker stopped.")
    if runs:
        review.status, review.reason = Review.Status.RUNNING, ""
        review.attempts += 1
        review.due_at = now + LEASE
        review.woken_at = None
    review.save()
    return Lease(review) if runs else None


def wake_due(send: Callable[[UUID], object]) -> None:
    """Send a wake-up for each review that waits: new, to be retried, or left by a dead worker."""
    now = timezone.now()
    due = Review.objects.filter(finished_at=None, due_at__lte=now)
    unwoken = Q(woken_at=None) | Q(woken_at__lte=now - WAKE_AGAIN)
    oldest = due.order_by("due_at").values("id")[:WAKE_AT_ONCE]
    for review_id in list(due.filter(unwoken, id__in=oldest).values_list("id", flat=True)):
        if due.filter(unwoken, pk=review_id).update(woken_at=now):
            send(review_id)


def has_proposed(review: Review) -> bool:
    return Proposal.objects.filter(session__review=review).exists()


def _may_run_again(review: Review, cause: str) -> bool:
    """Record an interruption, and end the review if that was its last chance."""
    review.reason = excerpt(cause, MAX_TEXT)
    review.steps.create(kind=Step.Kind.INTERRUPTED, text=review.reason)
    # A model words things anew each time, so a second attempt could only propose a twin.
    if has_proposed(review):
        _finish(review, Review.Status.PROPOSED, f"{cause} What it had proposed stands.")
    elif review.attempts >= MAX_ATTEMPTS:
        _finish(review, Review.Status.FAILED, f"{cause} It was tried {MAX_ATTEMPTS} times.")
    return review.finished_at is None


def _finish(review: Review, status: Review.Status, reason: str) -> None:
    review.status, review.finished_at = status, timezone.now()
    review.reason = excerpt(reason, MAX_TEXT)
    audit.record(
        Actor.system(review.tenant),
        "review.finished",
        review.id,
        session_id=review.run.session_id,
        status=status,
        tokens=review.tokens,
    )
    # The reason may quote the transcript, and a log cannot be erased.
    troubled = status in {Review.Status.FAILED, Review.Status.STOPPED}
    level = logging.WARNING if troubled else logging.INFO
    logger.log(level, "Review %s ended: %s, %d tokens", review.id, status, review.tokens)
