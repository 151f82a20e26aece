"""What the daily counts show: a tenant's last days, each revision's outcomes, and who used what."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, Literal
from uuid import UUID

from django.db.models import Count, F, Max, QuerySet, Sum
from django.utils import timezone

from accounts.models import Tenant, Workstation
from approvals.models import Proposal
from core.statistics import Rate, Usage, clearly_below
from outcomes.models import DayCount, RevisionDay, RevisionTotal
from outcomes.usage.counting import midnight, summed_uses
from skills.models import Revision, Skill
from skills.sessions.models import Load, Session

Measure = DayCount.Measure

Finding = Literal["too_few", "first", "lower", "higher", "unclear"]

DAYS = 30


@dataclass(frozen=True, slots=True)
class Approvals:
    by_status: Counter[str]
    conflicts: Rate
    """Of attempts to change a skill, those that lost to another change."""
    decided: int
    median_wait: timedelta | None
    slow_wait: timedelta | None
    """Nine decisions in ten came within this."""

    @property
    def proposed(self) -> int:
        return self.by_status.total()

    @property
    def statuses(self) -> list[tuple[str, int]]:
        return self.by_status.most_common()


@dataclass(frozen=True)
class Period:
    """Today and the days before it, in UTC. With a `skill`, only what concerns that skill."""

    tenant: Tenant
    length: int = 30
    skill: Skill | None = None

    @cached_property
    def days(self) -> list[date]:
        today = timezone.now().date()
        return [today - timedelta(days=ago) for ago in reversed(range(self.length))]

    @property
    def start(self) -> datetime:
        return midnight(self.days[0])

    def by_subject(self, measure: Measure) -> Counter[str]:
        return Counter(dict(self._counts(measure).values_list("subject").annotate(Sum("count"))))

    def by_day(self, measure: Measure) -> list[int]:
        counts = dict(self._counts(measure).values_list("day").annotate(Sum("count")))
        return [counts.get(day, 0) for day in self.days]

    @cached_property
    def usage_by_skill(self) -> dict[str, Usage]:
        rows = self._uses().values_list("revision__skill__name").annotate(**summed_uses())
        return {name: Usage(*sums) for name, *sums in rows}

    def usage_by_day(self) -> list[Usage]:
        rows = self._uses().values_list("day").annotate(**summed_uses())
        usage = {day: Usage(*sums) for day, *sums in rows}
        return [usage.get(day, Usage()) for day in self.days]

    def churn(self) -> Counter[str]:
        """Count the revisions written, by skill, leaving out each skill's first."""
        revisions = Revision.objects.filter(
            skill__tenant=self.tenant, created_at__gte=self.start, number__gt=1
        )
        if self.skill:
            revisions = revisions.filter(skill=self.skill)
        return Counter(dict(revisions.values_list("skill__name").annotate(Count("id"))))

    def approvals(self) -> Approvals:
        """Return how the proposals that models made in the period were decided, counted live."""
        proposals = self.tenant.proposals.filter(created_at__gte=self.start, author="")
        if self.skill:
            proposals = proposals.filter(name=self.skill.name)
        by_status = Counter(dict(proposals.values_list("status").annotate(Count("id"))))
        decided = proposals.filter(status__in=[Proposal.Status.APPROVED, Proposal.Status.DENIED])
        waits = sorted(decided.values_list(F("closed_at") - F("created_at"), flat=True))
        # A refusal does not record the skill's name, so one skill's rate is of stale ones alone.
        refused = 0 if self.skill else self.by_subject(Measure.REFUSALS)["revision_conflict"]
        return Approvals(
            by_status=by_status,
            conflicts=Rate(by_status[Proposal.Status.STALE] + refused, by_status.total() + refused),
            decided=len(waits),
            median_wait=waits[(len(waits) - 1) // 2] if waits else None,
            slow_wait=waits[(9 * len(waits) - 1) // 10] if waits else None,
        )

    def _counts(self, measure: Measure) -> QuerySet[DayCount]:
        counts = DayCount.objects.filter(tenant=self.tenant, measure=measure, day__gte=self.days[0])
        return counts.filter(subject=self.skill.name) if self.skill else counts

    def _uses(self) -> QuerySet[RevisionDay]:
        uses = RevisionDay.objects.filter(tenant=self.tenant, day__gte=self.days[0])
        return uses.filter(revision__skill=self.skill) if self.skill else uses


@dataclass(frozen=True, slots=True)
class RevisionOutcome:
    revision_id: UUID
    name: str
    number: int
    usage: Usage
    before: "RevisionOutcome | None" = None
    """The nearest earlier revision with enough sessions to compare with."""
    finding: Finding = "too_few"

    def __str__(self) -> str:
        return f"{self.name}@{self.number}"


def revision_outcomes(tenant: Tenant) -> dict[str, list[RevisionOutcome]]:
    """Return the all-time outcomes of each revision that was offered, by skill and oldest first.

    It is always the whole tenant, because each finding allows for how many others were sought.
    """
    totals = RevisionTotal.objects.filter(tenant=tenant).order_by("revision__number")
    rows = totals.values_list(
        "revision", "revision__skill__name", "revision__number", *Usage.names()
    )
    outcomes = []
    comparable: dict[str, RevisionOutcome] = {}
    for revision_id, name, number, *counts in rows:
        outcome = RevisionOutcome(revision_id, name, number, Usage(*counts))
        outcomes.append(replace(outcome, before=comparable.get(name)))
        if outcome.usage.success.is_enough:
            comparable[name] = outcome

    comparisons = sum(each.usage.success.is_enough for each in outcomes if each.before)
    by_skill = defaultdict(list)
    for outcome in outcomes:
        by_skill[outcome.name].append(replace(outcome, finding=_finding(outcome, comparisons)))
    return dict(by_skill)


def people_using(skill: Skill) -> QuerySet[Load, Any]:
    """Return a row for each person, with `email`, `sessions` and `last`."""
    loads = _recent_uses(Workstation.objects.filter(service__tenant=skill.tenant_id))
    return _tallied(
        loads.filter(name=skill.name), email="session__service__workstation__owner__email"
    )


def skills_used_on(workstation: Workstation) -> QuerySet[Load, Any]:
    """Return a row for each skill, with `skill`, `sessions` and `last`."""
    return _tallied(_recent_uses(Workstation.objects.filter(pk=workstation.pk)), skill="name")


def _finding(outcome: RevisionOutcome, comparisons: int) -> Finding:
    rate = outcome.usage.success
    if not rate.is_enough:
        return "too_few"
    if outcome.before is None:
        return "first"
    earlier = outcome.before.usage.success
    if clearly_below(rate, earlier, comparisons=comparisons):
        return "lower"
    return "higher" if clearly_below(earlier, rate, comparisons=comparisons) else "unclear"


def _recent_uses(workstations: QuerySet[Workstation]) -> QuerySet[Load]:
    # All of a workstation's conversations have an external id, and so are in that index.
    sessions = Session.objects.filter(
        service__in=workstations.values("service"),
        external_id__isnull=False,
        kind=Session.Kind.CONVERSATION,
        created_at__gte=timezone.now() - timedelta(days=DAYS),
    )
    return Load.objects.filter(session__in=sessions)


def _tallied(loads: QuerySet[Load], **by: str) -> QuerySet[Load, Any]:
    groups = loads.values(**{name: F(field) for name, field in by.items()})
    tallies = groups.annotate(sessions=Count("session", distinct=True), last=Max("created_at"))
    return tallies.order_by("-sessions", *by)
