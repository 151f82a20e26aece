"""Each revision's outcomes, beside those of the revision before it."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Literal
from uuid import UUID

from accounts.models import Tenant
from outcomes.models import RevisionTotal
from outcomes.rates import Usage, clearly_below

Finding = Literal["too_few", "first", "lower", "higher", "unclear"]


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
    """By skill, oldest first, over all time. Revisions that were never offered are left out.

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
