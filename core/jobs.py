"""Claiming background work, so that one worker has it and another takes over if that one dies.

The row is the truth about the work, and a Celery message only wakes a worker. Work that is one
short step, such as a delivery, is a `Scheduled` row that goes through `claim` and `release`. Work
that writes as it goes is a `Leased` row, and its function is run by `Lease.attempt`.
"""

import logging
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Generic, Self, TypeVar
from uuid import UUID

from django.db import models, transaction
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Least
from django.utils import timezone

from core.refusals import Refusal

logger = logging.getLogger(__name__)

TERM = timedelta(seconds=30)
RENEW_SECONDS = 5
WAKE_AGAIN = timedelta(seconds=30)
WAKE_AT_ONCE = 100
RETRY_WAITS = (timedelta(seconds=15), timedelta(seconds=60))
MAX_ATTEMPTS = len(RETRY_WAITS) + 1
LONGEST_WAIT = timedelta(days=1)
LONGEST_TERM = timedelta(seconds=60)
CLOCK_SKEW = timedelta(minutes=1)
"""How far the clocks of two servers may differ."""


class Scheduled(models.Model):
    """A row that a worker may claim once it is due."""

    due_at = models.DateTimeField(
        default=timezone.now, help_text="When a worker may take it: while it runs, the lease's end."
    )
    woken_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    def put_off(self, wait: timedelta) -> None:
        """Make the row due after `wait`. `woken_at` keeps what the clock read, for `due`."""
        self.woken_at = timezone.now()
        self.due_at = self.woken_at + wait


class Leased(Scheduled):
    """Work that is attempted until it is finished."""

    created_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    @property
    def tries(self) -> int:
        """The attempts that count towards MAX_ATTEMPTS."""
        return self.attempts

    def retry_wait(self, asked: timedelta | None = None) -> timedelta | None:
        """Return the wait until the next attempt, or None if this attempt was the last.

        A server that `asked` for a wait is obeyed, and for a day that uses up no attempt.
        """
        usual = RETRY_WAITS[min(self.tries, len(RETRY_WAITS)) - 1]
        told = asked is not None and timezone.now() < self.created_at + LONGEST_WAIT
        if self.tries >= MAX_ATTEMPTS and not told:
            return None
        return max(usual, min(asked or usual, LONGEST_WAIT))


Due = TypeVar("Due", bound=Scheduled)
Row = TypeVar("Row", bound=Leased)


def latest_true_time() -> datetime:
    """Return the latest time that a right clock can have written. A later one is not trusted."""
    return timezone.now() + CLOCK_SKEW


def due(rows: QuerySet[Due]) -> QuerySet[Due]:
    """Return the rows that are new, to be retried, left by a dead worker or set by a fast clock."""
    latest = latest_true_time()
    mistimed = Q(woken_at__gt=latest) | Q(woken_at=None, due_at__gt=latest + LONGEST_TERM)
    if issubclass(rows.model, Leased):
        rows = rows.filter(Q(finished_at=None))
    return rows.filter(Q(due_at__lte=timezone.now()) | mistimed)


def claim(rows: QuerySet[Due], term: timedelta = TERM) -> Due | None:
    """Return the first row that is due, which no other worker can then claim for `term`.

    Unless `rows` has an order, the first is the one that has been due longest.
    """
    waiting = _in_turn(rows)
    if not waiting.exists():  # Mostly so, and on SQLite a transaction holds up every writer.
        return None
    with transaction.atomic():
        if row := waiting.select_for_update(skip_locked=True, of=["self"]).first():
            row.put_off(term)
            row.save(update_fields=["due_at", "woken_at"])
        return row


def _in_turn(rows: QuerySet[Due]) -> QuerySet[Due]:
    return due(rows if rows.query.order_by else rows.order_by("due_at", "pk"))


def release(row: Scheduled, wait: timedelta, **values: object) -> None:
    """Give a claimed row back for `wait` and store `values`, unless it was taken over meanwhile."""
    ours = type(row)._default_manager.filter(pk=row.pk, due_at=row.due_at)
    row.put_off(wait)
    ours.update(due_at=row.due_at, woken_at=row.woken_at, **values)


def wake(rows: QuerySet[Row], send: Callable[[UUID], object]) -> None:
    """Send a wake-up for the rows that have been due longest, and again if it seems lost."""
    now, waiting = timezone.now(), due(rows)
    unwoken = ~Q(woken_at__range=(now - WAKE_AGAIN, latest_true_time()), woken_at__gte=F("due_at"))
    oldest = waiting.order_by("due_at", "pk").values("pk")[:WAKE_AT_ONCE]
    for key in list(waiting.filter(unwoken, pk__in=oldest).values_list("pk", flat=True)):
        if waiting.filter(unwoken, pk=key).update(woken_at=now, due_at=Least("due_at", now)):
            send(key)


class LeaseLost(Exception):
    """The work was ended, erased or taken over, so this attempt may write no more."""


class Fault(Exception):
    """An attempt failed, for a cause that people may read. One that `may_pass` is tried again."""

    def __init__(self, cause: str, *, may_pass: bool = True, wait: timedelta | None = None) -> None:
        super().__init__(cause)
        self.may_pass = may_pass
        self.wait = wait


class Lease(Generic[Row]):
    """One attempt's hold on a row. All that the attempt writes goes through `held`.

    A kind of work says how its row shows each state, in `was_abandoned` and the `mark_` methods.
    """

    term = TERM
    subject = "It"
    """What the work is called in a sentence about its failure."""
    abandoned = "Its worker stopped."

    def __init__(self, row: Row) -> None:
        self.row = row

    @classmethod
    def claim(cls, rows: QuerySet[Row]) -> Self | None:
        """Begin an attempt at the first row that is due. Return None if there is no such row."""
        # On SQLite, even an idle transaction holds up every writer.
        return next(iter(cls.claim_some(rows, 1)), None) if due(rows).exists() else None

    @classmethod
    def claim_some(cls, rows: QuerySet[Row], most: int) -> list[Self]:
        """Begin attempts at up to `most` of the rows that are due, in `claim`'s order."""
        free = _in_turn(rows).select_for_update(skip_locked=True, of=["self"])
        leases: list[Self] = []
        with transaction.atomic():
            while not leases and (found := list(free[:most])):
                for lease in map(cls, found):
                    if not lease.was_abandoned() or lease.wait_after(cls.abandoned):
                        leases.append(cls.take(lease.row))
                    else:
                        lease.row.save()
        return leases

    @classmethod
    def take(cls, row: Row) -> Self:
        """Begin the next attempt at a row that the caller has just created, or has locked."""
        lease = cls(row)
        row.attempts += 1
        row.due_at, row.woken_at = timezone.now() + cls.term, None
        lease.mark_running()
        row.save()
        return lease

    def attempt(self, work: Callable[[Self], object]) -> None:
        """Call `work` with this lease. If it raises, record why, and retry if that may help."""
        with suppress(LeaseLost):
            try:
                work(self)
            except LeaseLost:
                raise
            except Fault as fault:
                if fault.may_pass:
                    self.interrupt(str(fault), fault.wait)
                else:
                    self.fail(str(fault))
            except Refusal as refusal:
                self.refused(refusal)
            except Exception as error:
                # The error's own words are left out, since they may quote a transcript or a key.
                kind, place = type(error).__name__, traceback.format_tb(error.__traceback__)
                name = type(self.row).__name__
                logger.error("%s %s raised %s at:\n%s", name, self.row.pk, kind, "".join(place))
                self.interrupt(
                    f"{self.subject} failed with {kind}. The worker's log has the place."
                )

    @contextmanager
    def held(self) -> Iterator[Row]:
        """Open a transaction in which the work is still ours. It renews, and saves the row."""
        row = self.row
        ours = type(row)._default_manager.filter(pk=row.pk, finished_at=None, attempts=row.attempts)
        with transaction.atomic():
            row.due_at = timezone.now() + self.term
            if not ours.update(due_at=row.due_at):
                raise LeaseLost
            yield row
            row.save(force_update=True)

    def renew(self) -> None:
        with self.held():
            pass

    def patience(self, seconds: float, late: Fault) -> Callable[[], float]:
        """Return a function for `Conversation.ask` that renews, and raises after `seconds`."""
        deadline = time.monotonic() + seconds

        def next_wait() -> float:
            self.renew()
            if (left := deadline - time.monotonic()) <= 0:
                raise late
            return min(left, RENEW_SECONDS)

        return next_wait

    def fail(self, cause: str) -> None:
        """End the work for good."""
        with self.held() as row:
            row.finished_at = timezone.now()
            self.mark_failed(cause)

    def refused(self, refusal: Refusal) -> None:
        """Wait out an outage of the platform's own, however long. Any other refusal is final."""
        if refusal.code == "unavailable":
            self.interrupt(refusal.detail, asked=timedelta())
        else:
            self.fail(refusal.detail)

    def interrupt(self, cause: str, asked: timedelta | None = None) -> None:
        """Give the work back after a fault that may pass, or end it if it may not run again."""
        with self.held() as row:
            # The fault may have come in a write that finished the row, and was rolled back.
            row.finished_at = None
            if wait := self.wait_after(cause, asked):
                row.put_off(wait)

    def wait_after(self, cause: str, asked: timedelta | None = None) -> timedelta | None:
        """Mark the row as interrupted and return its wait, or as failed and return None."""
        if wait := self.row.retry_wait(asked):
            self.mark_waiting(cause)
        else:
            self.row.finished_at = timezone.now()
            self.mark_failed(f"{cause} It was tried {self.row.tries} times.")
        return wait

    def was_abandoned(self) -> bool:
        """Return whether the row, which is due, still shows an attempt as running."""
        return False

    def mark_running(self) -> None:
        """Show on the row that an attempt has begun."""

    def mark_waiting(self, cause: str) -> None:
        """Show on the row that it waits for another attempt."""

    def mark_failed(self, cause: str) -> None:
        """Show on the row that it has failed for good."""
        raise NotImplementedError


class LongJob(Leased):
    """Work in many steps, which gives its claim back whenever it has to wait for something.

    A new kind needs a model that extends this one, and a function for `LongLease.attempt` that
    stores its progress through `held`, and ends with `pause` or `finish`.
    """

    running = models.BooleanField(default=False)
    attempts_at_pause = models.PositiveIntegerField(default=0)
    fault = models.TextField(blank=True, help_text="What ended the last attempt, if it failed.")

    class Meta:
        abstract = True

    @property
    def tries(self) -> int:
        return self.attempts - self.attempts_at_pause

    def set_fault(self, cause: str) -> None:
        """Store the cause. A model overrides this to mask what a model's server said."""
        self.fault = cause


Long = TypeVar("Long", bound=LongJob)


class LongLease(Lease[Long]):
    def pause(self, wait: timedelta) -> None:
        """Give the claim back for `wait`. The next step starts with all its attempts."""
        with self.held() as job:
            job.running, job.attempts_at_pause = False, job.attempts
            job.put_off(wait)

    def finish(self) -> None:
        with self.held() as job:
            job.running, job.finished_at = False, timezone.now()

    def wait_after(self, cause: str, asked: timedelta | None = None) -> timedelta | None:
        wait = super().wait_after(cause, asked)
        if asked is not None and timezone.now() < self.row.created_at + LONGEST_WAIT:
            self.row.attempts_at_pause += 1  # An outage leaves the attempts for a kill.
        return wait

    def was_abandoned(self) -> bool:
        return self.row.running

    def mark_running(self) -> None:
        self.row.running, self.row.fault = True, ""

    def mark_waiting(self, cause: str) -> None:
        self.row.running = False
        self.row.set_fault(cause)

    mark_failed = mark_waiting
