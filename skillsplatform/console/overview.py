"""The overview: what needs attention, and what the tenant's skills and authoring have done."""

from datetime import timedelta
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from accounts.models import Tenant
from accounts.permissions import Action
from core.statistics import MIN_SESSIONS, Rate
from outcomes.usage import attention
from outcomes.usage.counting import counted_at
from outcomes.usage.reports import Measure, Period, revision_outcomes
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, requires

EXAMPLE_SERVICE = "example-history"
"""The service that the demo's made-up sessions belong to."""
_OVERDUE = timedelta(minutes=30)

PERIODS = {"7": 7, "30": 30, "90": 90}
SKILLS_SHOWN = 25


def freshness(tenant: Tenant) -> dict[str, Any]:
    counted = counted_at()
    return {
        "counted_at": counted,
        "overdue": counted is not None and timezone.now() - counted > _OVERDUE,
        "example_data": tenant.services.filter(name=EXAMPLE_SERVICE).exists(),
    }


@requires(Action.READ_LIBRARY)
def overview(request: TenantRequest) -> HttpResponse:
    tenant = request.tenant
    period = Period(tenant, PERIODS.get(request.GET.get("days", ""), attention.DAYS))
    outcomes = revision_outcomes(tenant)
    sessions = period.by_subject(Measure.SESSIONS).total()
    churn = period.churn()
    usage = sorted(period.usage_by_skill.items(), key=lambda row: (-row[1].loaded, row[0]))
    reviews = period.by_subject(Measure.REVIEWS)
    review_tokens = period.by_subject(Measure.REVIEW_TOKENS)
    context = {
        **freshness(tenant),
        "period": period,
        "periods": PERIODS.values(),
        "attention": attention.needs_attention(tenant, outcomes),
        "mine": owners.within_reach(request.actor),
        "min_sessions": MIN_SESSIONS,
        "sessions": sessions,
        "sessions_by_day": period.by_day(Measure.SESSIONS),
        "dropping": Rate(period.by_subject(Measure.DROPPING).total(), sessions),
        "dropping_by_day": period.by_day(Measure.DROPPING),
        "dropped": period.by_subject(Measure.DROPPED),
        "skills": [(name, used, churn[name]) for name, used in usage[:SKILLS_SHOWN]],
        "any_scored": any(used.scored for _, used in usage),
        "skills_not_shown": len(usage[SKILLS_SHOWN:]),
        "churn": churn,
        "approvals": period.approvals(),
        "refusals": period.by_subject(Measure.REFUSALS),
        "reviews": reviews,
        "review_count": reviews.total(),
        "review_tokens": review_tokens.total(),
        "review_input_tokens": review_tokens["input"],
        "review_output_tokens": review_tokens["output"],
        "tokens_per_review": review_tokens.total() // max(reviews.total(), 1),
        "review_tokens_by_day": period.by_day(Measure.REVIEW_TOKENS),
        "changes": churn.total(),
    }
    return render(request, "outcomes/overview.html", context)
