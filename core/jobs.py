"""Work that one worker holds at a time, and that another takes over if that one dies."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Generic, Self, TypeVar
from uuid import UUID

from django.db import models, transaction
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Least
from django.utils import timezone

TERM = timedelta(seconds=30)
RENEW_SECONDS = 5
WAKE_AGAIN = timedelta(seconds=30)
WAKE_AT_ONCE = 100
RETRY_WAITS = (timedelta(seconds=15), timedelta(seconds=60))
MAX_ATTEMPTS = len(RETRY_WAITS) + 1
LONGEST_WAIT = timedelta(days=1)
LONGEST_TERM = timedelta(seconds=60)
CLOCK_SKEW = timedelta(minutes=1)
"""How far servers' clocks may differ. A time further ahead was written by a wrong one."""


class Leased(models.Model):
    """The row is the truth about the work. A Celery message only wakes a worker."""

    created_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField(
        default=timezone.now, help_text="When a worker may take it: while it runs, the lease's end."
    )
    woken_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    def retry_wait(self, asked: timedelta | None = None) -> timedelta | None:
        """How long until the next attempt, or None if this one was the last.

        A server that `asked` for a wait is obeyed, and for a day that uses up no attempt.
        """
        usual = RETRY_WAITS[min(self.attempts, len(RETRY_WAITS)) - 1]
        told = asked is not None and timezone.now() < self.created_at + LONGEST_WAIT
        if self.attempts >= MAX_ATTEMPTS and not told:
            return None
        return max(usual, min(asked or usual, LONGEST_WAIT))

    def put_off(self, wait: timedelta) -> None:
        """`woken_at` keeps the clock's reading, which tells a long wait from a fast clock's."""
        self.woken_at = timezone.now()
        self.due_at = self.woken_at + wait


Row = TypeVar("Row", bound=Leased)


class LeaseLost(Exception):
    """The work was ended, erased or taken over, so this attempt may write no more."""


class Lease(Generic[Row]):
    """One attempt's hold on a row. All that the attempt writes goes through `held`."""

    term = TERM

    def __init__(self, row: Row) -> None:
        self.row = row

    @classmethod
    def take(cls, row: Row) -> Self:
        """Begin the next attempt at a row that is due, and that the caller has locked."""
        row.attempts += 1
        row.due_at, row.woken_at = timezone.now() + cls.term, None
        row.save()
        return cls(row)

    @contextmanager
    def held(self) -> Iterator[Row]:
        """A transaction in which the work is still ours. It saves the row, and renews."""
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


def due(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Those that wait: new, to be tried again, left by a dead worker, or timed by a fast clock."""
    now = timezone.now()
    ahead = now + CLOCK_SKEW
    mistimed = Q(woken_at__gt=ahead) | Q(woken_at=None, due_at__gt=ahead + LONGEST_TERM)
    return rows.filter(Q(due_at__lte=now) | mistimed, finished_at=None)


def wake(rows: QuerySet[Row], send: Callable[[UUID], object], most: int = WAKE_AT_ONCE) -> None:
    """Send a wake-up for the `most` that have been due longest, and again if it seems lost."""
    now, waiting = timezone.now(), due(rows)
    unwoken = ~Q(woken_at__range=(now - WAKE_AGAIN, now + CLOCK_SKEW), woken_at__gte=F("due_at"))
    oldest = waiting.order_by("due_at", "pk").values("pk")[:most]
    for key in list(waiting.filter(unwoken, pk__in=oldest).values_list("pk", flat=True)):
        if waiting.filter(unwoken, pk=key).update(woken_at=now, due_at=Least("due_at", now)):
            send(key)
