"""Taking scores into the daily counts, on the days of their runs, final or not."""

from collections import Counter, defaultdict
from datetime import date
from uuid import UUID

from django.db import transaction
from django.db.models import Case, Count, F, Sum, When

from outcomes.models import Counting, RevisionDay, RevisionTotal, ScoredUse

BATCH = 1000


def take_in_scores() -> None:
    """A batch at a time, so that a grader's backlog does not hold up other writers."""
    while _take_in_batch() == BATCH:
        pass


def scores_since(first_day: date) -> dict[tuple[UUID, date], dict[str, float]]:
    """What has been taken in, by revision and day, for days that are counted afresh."""
    uses = ScoredUse.objects.filter(day__gte=first_day, counted__isnull=False)
    completion = Case(When(completed=True, then=1.0), default=0.0)
    rows = uses.values_list("revision", "day").annotate(
        Count("id"), by=Sum(F("counted") - completion)
    )
    return {
        (revision, day): {"scored": count, "correction": by} for revision, day, count, by in rows
    }


@transaction.atomic
def _take_in_batch() -> int:
    """A final day is moved by the difference, since erasure may have taken its other runs."""
    open_day = Counting.objects.select_for_update().get(pk=1).open_day
    # A row that is being corrected or erased is left for next time.
    due = ScoredUse.objects.filter(due=True).select_for_update(skip_locked=True).order_by("id")
    uses = list(due[:BATCH])
    scored: Counter[tuple[UUID, date]] = Counter()
    corrections: dict[tuple[UUID, date], float] = defaultdict(float)
    for use in uses:
        if open_day and use.day < open_day:
            scored[use.revision_id, use.day] += use.counted is None
            was = use.completed if use.counted is None else use.counted
            corrections[use.revision_id, use.day] += use.mean - was
    for (revision, day), by in corrections.items():
        sums = {"scored": F("scored") + scored[revision, day], "correction": F("correction") + by}
        if RevisionDay.objects.filter(revision=revision, day=day).update(**sums):
            RevisionTotal.objects.filter(revision=revision).update(**sums)
    ScoredUse.objects.filter(id__in=[use.id for use in uses]).update(counted=F("mean"), due=False)
    return len(uses)
