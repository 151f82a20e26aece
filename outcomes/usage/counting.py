"""Rolling sessions, loads, runs and refusals up into daily counts.

Each thing is counted on the day (UTC) that it happened, so a day stops changing soon after it
ends, however long sessions live. Until then it is counted afresh each time. That makes counting
safe to repeat, takes in late commits, and asks nothing of open or load.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import (
    Case,
    Count,
    DateField,
    Exists,
    F,
    Max,
    OuterRef,
    Q,
    QuerySet,
    Sum,
    When,
)
from django.db.models.functions import Cast
from django.utils import timezone

from accounts.models import AuditEvent, Tenant
from core.jobs import latest_true_time
from core.statistics import Usage
from outcomes.models import Counting, DayCount, RevisionDay, RevisionTotal, ScoredUse
from skills.sessions.models import Catalog, Load, Pin, Run, Session

BATCH = 1000

LATEST_COMMIT = timedelta(hours=1)
"""How long after its timestamp a row may be committed and still be counted."""

Measure = DayCount.Measure
_BEGINNING = date(2000, 1, 1)
_USES = Usage.names()


def count_outcomes() -> None:
    """Bring the counts up to date. It reads without a lock, and writes in one short transaction."""
    started = timezone.now()
    before = _progress()
    while _take_in_batch() == BATCH:  # In batches, so that other writers are not held up.
        pass
    first_day = before.open_day or _BEGINNING
    loads = Load.objects.filter(id__gt=before.last_final_load)
    runs = Run.objects.filter(id__gt=before.last_final_run)

    tally = _Tally(midnight(first_day), list(Tenant.objects.values_list("id", flat=True)))
    tally.add_sessions()
    tally.add_loads(loads)
    tally.add_runs(runs)
    tally.add_refusals()

    open_day = max(first_day, (started - LATEST_COMMIT).date())
    after = Counting(
        pk=before.pk,
        counted_at=started,
        open_day=open_day,
        last_final_load=_last_final(loads, open_day) or before.last_final_load,
        last_final_run=_last_final(runs, open_day) or before.last_final_run,
    )
    with transaction.atomic():
        newest = Counting.objects.select_for_update().get(pk=before.pk).counted_at
        if newest and newest > started:
            return  # A count that started later, and so saw more, has finished first.
        _replace_days(first_day, tally)
        after.save()


def first_open_day() -> date:
    """Return the earliest day whose counts are still made afresh."""
    return _progress().open_day or _BEGINNING


def counted_at() -> datetime | None:
    return Counting.objects.values_list("counted_at", flat=True).first()


def is_conversation(path: str = "") -> Q:
    """Return the condition that a session, reached by `path`, counts as use.

    A review's session is a cost. A raw-file host's stands for all of a day's conversations, so it
    would count as one that loaded nearly everything.
    """
    return Q(**{f"{path}kind": Session.Kind.CONVERSATION})


def summed_uses() -> dict[str, Sum]:
    return {f"sum_{name}": Sum(name) for name in _USES}


def replace_counts(
    first_day: date, measures: list[Measure], counts: Counter[tuple[UUID, str, date, str]]
) -> None:
    """Replace these measures from `first_day` on. A key is tenant, measure, day, subject."""
    DayCount.objects.filter(day__gte=first_day, measure__in=measures).delete()
    DayCount.objects.bulk_create(
        (
            DayCount(tenant_id=tenant, measure=measure, day=day, subject=subject, count=count)
            for (tenant, measure, day, subject), count in counts.items()
        ),
        batch_size=1000,
    )


def day_of(column: str) -> Cast:
    # TruncDate would call back into Python for each row on SQLite.
    return Cast(column, DateField())


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def _scores_since(first_day: date) -> dict[tuple[UUID, date], dict[str, float]]:
    """Return the scores taken in so far, by revision and day, for days that are counted afresh."""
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
    """Count a batch of new scores, and return its size. Final days are adjusted, not redone."""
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


def _progress() -> Counting:
    counting, _ = Counting.objects.get_or_create(pk=1)
    return _wound_back() if _is_ahead(counting.counted_at) else counting


def _is_ahead(moment: datetime | None) -> bool:
    return moment is not None and moment > latest_true_time()


@transaction.atomic
def _wound_back() -> Counting:
    """A worker's clock ran fast, so days were closed early. Reopen from the last one counted."""
    counting = Counting.objects.select_for_update().get(pk=1)
    if _is_ahead(counting.counted_at):
        past = DayCount.objects.filter(day__lte=(timezone.now() - LATEST_COMMIT).date())
        counting = Counting(pk=1, open_day=past.aggregate(last=Max("day"))["last"])
        counting.save()
    return counting


@dataclass
class _Tally:
    since: datetime
    tenants: list[UUID]
    """Naming them all lets the indexes that begin with the tenant serve."""

    def __post_init__(self) -> None:
        self.uses: dict[tuple[UUID, UUID, date], Counter[str]] = defaultdict(Counter)
        self.counts: Counter[tuple[UUID, str, date, str]] = Counter()

    def add_sessions(self) -> None:
        sessions = Session.objects.filter(
            is_conversation(), tenant__in=self.tenants, created_at__gte=self.since
        )
        opened = list(
            sessions.values_list("tenant", "catalog", day_of("created_at")).annotate(
                count=Count("*")
            )
        )
        # Read second, so that it lacks only a catalog that an erasure has just replaced.
        catalogs = Catalog.objects.filter(id__in=sessions.values("catalog"))
        facts = {
            catalog: (agent, dropped)
            for catalog, agent, dropped in catalogs.values_list(
                "id", "agent_version__agent__name", "dropped"
            )
        }
        pinned = defaultdict(list)
        pins = Pin.objects.filter(catalog__in=catalogs, kind=Pin.Kind.SKILL).order_by()
        for catalog, revision in pins.values_list("catalog", "revision").iterator():
            pinned[catalog].append(revision)

        for tenant, catalog, day, count in opened:
            if catalog not in facts:
                continue
            agent, dropped = facts[catalog]
            self.counts[tenant, Measure.SESSIONS, day, agent] += count
            if dropped:
                self.counts[tenant, Measure.DROPPING, day, agent] += count
            for name in dropped:
                self.counts[tenant, Measure.DROPPED, day, name] += count
            for revision in pinned[catalog]:
                self.uses[tenant, revision, day]["offered"] += count

    def add_loads(self, loads: QuerySet[Load]) -> None:
        first_loads = loads.filter(
            is_conversation("session__"),
            ~_loaded_before(),
            created_at__gte=self.since,
            revision__isnull=False,
        )
        rows = first_loads.values_list("session__tenant", "revision", day_of("created_at"))
        for tenant, revision, day, count in rows.annotate(count=Count("*")):
            self.uses[tenant, revision, day]["loaded"] += count

    def add_runs(self, runs: QuerySet[Run]) -> None:
        """Count the first run after each load, since a session's runs are not independent."""
        ended = Q(status__in=Run.ENDED)
        ended_before = Run.objects.filter(
            ended,
            session=OuterRef("session"),
            created_at__gte=OuterRef("loaded_at"),
            id__lt=OuterRef("id"),
        )
        first_runs = (
            runs.filter(ended, is_conversation("session__"), created_at__gte=self.since)
            .annotate(
                revision=F("session__loads__revision"),
                sequence=F("session__loads__sequence"),
                loaded_at=F("session__loads__created_at"),
            )
            .filter(revision__isnull=False, loaded_at__lte=F("created_at"))
            .filter(~_loaded_before(), ~Exists(ended_before))
        )
        rows = first_runs.values_list("session__tenant", "revision", day_of("created_at"), "status")
        for tenant, revision, day, status, count in rows.annotate(count=Count("*")):
            self.uses[tenant, revision, day]["ended"] += count
            if status == Run.Status.COMPLETED:
                self.uses[tenant, revision, day]["completed"] += count

    def add_refusals(self) -> None:
        refusals = AuditEvent.objects.filter(
            tenant__in=self.tenants, at__gte=self.since, action="authoring.refused"
        )
        rows = refusals.values_list("tenant", day_of("at"), "subject").annotate(count=Count("*"))
        for tenant, day, code, count in rows:
            self.counts[tenant, Measure.REFUSALS, day, code] += count


def _replace_days(first_day: date, tally: _Tally) -> None:
    open_days = RevisionDay.objects.filter(day__gte=first_day)
    # Zeroed, not deleted, so that the totals also follow a day that erasure has emptied.
    open_days.update(**dict.fromkeys(_USES, 0))
    scores = _scores_since(first_day)
    RevisionDay.objects.bulk_create(
        (
            RevisionDay(
                tenant_id=tenant,
                revision_id=revision,
                day=day,
                **uses,
                **scores.get((revision, day), {}),
            )
            for (tenant, revision, day), uses in tally.uses.items()
        ),
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["revision", "day"],
        update_fields=_USES,
    )
    RevisionTotal.objects.bulk_create(
        _totals(RevisionDay.objects.filter(revision__in=open_days.values("revision"))),
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["revision"],
        update_fields=_USES,
    )
    measures = [Measure.SESSIONS, Measure.DROPPING, Measure.DROPPED, Measure.REFUSALS]
    replace_counts(first_day, measures, tally.counts)


def _totals(days: QuerySet[RevisionDay]) -> Iterator[RevisionTotal]:
    for tenant, revision, *sums in days.values_list("tenant", "revision").annotate(**summed_uses()):
        uses = dict(zip(_USES, sums, strict=True))
        yield RevisionTotal(tenant_id=tenant, revision_id=revision, **uses)


def _loaded_before() -> Exists:
    return Exists(
        Load.objects.filter(
            session=OuterRef("session"),
            revision=OuterRef("revision"),
            sequence__lt=OuterRef("sequence"),
        )
    )


def _last_final(rows: QuerySet[Load] | QuerySet[Run], open_day: date) -> int | None:
    """Return the last id of a final day. Ids rise with time, which has no index here."""
    old = rows.filter(created_at__lt=midnight(open_day) - LATEST_COMMIT)
    last: int | None = old.aggregate(last=Max("id"))["last"]
    return last
