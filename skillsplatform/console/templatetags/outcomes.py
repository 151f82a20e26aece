"""Charts and panels of a skill's outcomes and of canaries.

A chart places its marks in percent, so it fills any width while its text keeps its size.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from decimal import ROUND_DOWN, Decimal
from itertools import pairwise
from math import ceil, floor
from typing import Any

from django import template

from core.statistics import MIN_SESSIONS, Rate, Usage
from learning.reviews.privacy import hidden_runs
from outcomes.canaries import Comparison, compare, history
from outcomes.scores import worst_scored
from outcomes.usage.attention import DAYS, never_loaded
from outcomes.usage.reports import Measure, Period, revision_outcomes
from skills.agents.canary_rules import found_worse, holds
from skills.agents.models import Agent, Canary
from skills.models import Revision, Skill
from skillsplatform.console.overview import freshness

register = template.Library()

REVISIONS_SHOWN = 10
RANKS_SHOWN = 8
_REFUSALS = {
    "archive_not_allowed": "A review may not archive",
    "authoring_disabled": "Authoring is switched off",
    "authoring_not_active": "Authoring is not activated",
    "idempotency_conflict": "Invocation id used twice",
    "invalid_package": "Invalid package",
    "invalid_request": "Invalid arguments",
    "name_taken": "Name already taken",
    "not_loaded": "A review had not loaded it",
    "origin_untrusted": "Untrusted turn",
    "proposal_limit": "A review's limit of proposals",
    "queue_full": "Queue of proposals full",
    "revision_conflict": "Based on an old revision",
    "scope_missing": "Token lacks skill.write",
    "source_not_agent": "Not an agent's skill",
}

DAYS_CHARTED = 60


@register.inclusion_tag("outcomes/skill.html", takes_context=True)
def skill_outcomes(context: template.Context, skill: Skill) -> dict[str, Any]:
    tenant = context["tenant"]
    period = Period(tenant, DAYS, skill)
    usage = period.usage_by_skill.get(skill.name, Usage())
    by_day = period.usage_by_day()
    outcomes = revision_outcomes(tenant).get(skill.name, [])
    worst = worst_scored(skill)
    hidden = hidden_runs(context["actor"], [use.score.run_id for use in worst])
    return {
        **freshness(tenant),
        "tenant": tenant,
        "may": context["may"],
        "skill": skill,
        "any_scored": any(outcome.usage.scored for outcome in outcomes),
        "worst": [use for use in worst if use.score.run_id not in hidden],
        "period": period,
        "usage": usage,
        "unloaded": skill.name in never_loaded(period),
        "offered_by_day": [day.load_rate.out_of for day in by_day],
        "loaded_by_day": [day.loaded for day in by_day],
        "dropped": period.by_subject(Measure.DROPPED).total(),
        "changes": period.churn().total(),
        "approvals": period.approvals(),
        "outcomes": outcomes[::-1][:REVISIONS_SHOWN],
        "outcomes_not_shown": len(outcomes[REVISIONS_SHOWN:]),
        "min_sessions": MIN_SESSIONS,
    }


@register.inclusion_tag("outcomes/days.html")
def day_chart(
    days: Sequence[date],
    wholes: Sequence[int],
    whole: str,
    parts: Sequence[int] = (),
    part: str = "",
) -> dict[str, Any]:
    """A bar for each day. With `parts`, the bar is an outline and so much of it is filled."""
    top = max(*wholes, 1)
    slot = 100 / len(days)
    bars = [
        {
            "day": day,
            "x": f"{(index + 0.15) * slot:.2f}%",
            "whole": _bar(wholes[index], top),
            "part": _bar(parts[index], top) if parts else None,
        }
        for index, day in enumerate(days)
    ]
    return {
        "bars": [bar for bar, count in zip(bars, wholes, strict=True) if count],
        "width": f"{0.7 * slot:.2f}%",
        "top": top,
        "first": days[0],
        "last": days[-1],
        "whole": whole,
        "whole_total": sum(wholes),
        "part": part,
        "part_total": sum(parts),
    }


@register.inclusion_tag("outcomes/ranks.html")
def ranking(counts: Counter[str], wording: str = "") -> dict[str, Any]:
    """The largest counts, as bars. `wording` says that they are of statuses, or of refusals."""
    rows = [(_worded(key, wording), count) for key, count in counts.most_common()]
    if len(rows) > RANKS_SHOWN + 1:
        rest = rows[RANKS_SHOWN:]
        rows[RANKS_SHOWN:] = [(f"{len(rest)} others", sum(count for _, count in rest))]
    top = max(count for _, count in rows)
    return {"rows": [(label, count, f"{100 * count / top:.1f}%") for label, count in rows]}


@register.inclusion_tag("outcomes/rate.html")
def rate_interval(rate: Rate) -> dict[str, Any]:
    """A rate with its sample size and interval; with too few sessions, just the counts."""
    if not rate.is_enough:
        return {"rate": rate}
    low, high = rate.interval
    places = {"x_low": low, "x_high": high, "x_share": rate.share}
    return {
        "rate": rate,
        "low": low,
        "high": high,
        **{name: f"{100 * share:.1f}%" for name, share in places.items()},
    }


@register.filter
def percent(share: float) -> str:
    """Format a share so that only none is 0%, and only all is 100%."""
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


@register.filter
def score_value(value: float) -> str:
    """Format a score without rounding it up, which could carry it over the mark for a poor one."""
    return str(Decimal(f"{value:.12f}").quantize(Decimal("0.001"), ROUND_DOWN)).removesuffix("0")


@register.filter
def brief(count: int) -> str:
    """Return a count that is short enough for a tile."""
    return f"{count:,}" if count < 10**6 else f"{count / 10**6:,.1f}M"


@register.filter
def span(length: timedelta) -> str:
    seconds = length.total_seconds()
    if seconds >= 48 * 3600:
        return f"{seconds / 86400:.1f}\xa0days"
    if seconds >= 3600:
        return f"{seconds / 3600:.1f}\xa0h"
    return f"{seconds / 60:.0f}\xa0min" if seconds >= 60 else f"{seconds:.0f}\xa0s"


@register.simple_tag
def canaries_of_agent(agent: Agent) -> list[Canary]:
    """Return the agent's open canary, and then the ended ones that still keep it pinned."""
    return sorted(holds(agent).values(), key=lambda canary: not canary.is_open)


@register.simple_tag
def canaries_of_skill(skill: Skill) -> list[Canary]:
    canaries = Canary.objects.in_full().filter(skill=skill, ended_at=None)
    return list(canaries.order_by("agent__name"))


@register.simple_tag(takes_context=True)
def canary_warning(context: template.Context, revision: Revision | None) -> str:
    """Return the warning that a canary found the revision worse, or "". A page asks only once."""
    found: Any = context.render_context.dicts[0]
    if "found_worse" not in found:
        found["found_worse"] = found_worse(context["tenant"])
    return str(found["found_worse"].get(revision.id, "")) if revision else ""


@register.inclusion_tag("canaries/panel.html", takes_context=True)
def canary_panel(context: template.Context, canary: Canary) -> dict[str, Any]:
    comparison = compare(canary)
    return {
        "tenant": context["tenant"],
        "may": context["may"],
        "canary": canary,
        "comparison": comparison,
        "sides": [
            ("Baseline", canary.baseline, 100 - canary.percent, comparison.baseline),
            ("Candidate", canary.candidate, canary.percent, comparison.candidate),
        ],
        "holds": not canary.is_open and canary in holds(canary.agent).values(),
        "min_sessions": MIN_SESSIONS,
        "gap": _gap(comparison),
        "trend": _trend(history(canary)),
    }


@register.filter
def points(difference: float) -> str:
    return f"{100 * difference:+.1f}".replace("-", "\N{MINUS SIGN}")


def _bar(count: int, top: int) -> dict[str, Any]:
    height = max(100 * count / top, 1.5) if count else 0
    return {"count": count, "y": f"{100 - height:.1f}%", "height": f"{height:.1f}%"}


def _worded(key: str, wording: str) -> str:
    if wording == "refusals" and key in _REFUSALS:
        return _REFUSALS[key]
    return key.replace("_", " ").capitalize() if wording else key


def _gap(comparison: Comparison) -> dict[str, Any] | None:
    """The difference and its interval, on a scale that has zero in its middle."""
    if comparison.interval is None or comparison.difference is None:
        return None
    low, high = comparison.interval
    reach = ceil(10 * max(-low, high)) / 10
    places = {"low": low, "high": high, "dot": comparison.difference}
    return {"reach": round(100 * reach)} | {
        name: f"{50 + 49 * value / reach:.1f}%" for name, value in places.items()
    }


def _trend(days: dict[date, Comparison]) -> dict[str, Any] | None:
    """Each side's rate so far, from the day on which both had enough for a rate."""
    rows = [
        (day, so_far.baseline.rate.share, so_far.candidate.rate.share)
        for day, so_far in days.items()
        if so_far.difference is not None
    ][-DAYS_CHARTED:]
    if len(rows) < 2:
        return None
    shares = [share for _, *both in rows for share in both]
    bottom = min(floor(10 * min(shares)), 9) / 10
    top = max(ceil(10 * max(shares)) / 10, bottom + 0.1)
    first, last = rows[0][0], rows[-1][0]

    def place(day: date, share: float) -> tuple[str, str]:
        across, up = (day - first) / (last - first), (share - bottom) / (top - bottom)
        return f"{100 * across:.1f}%", f"{98 - 96 * up:.1f}%"

    lines = {
        "baseline": pairwise(place(day, share) for day, share, _ in rows),
        "candidate": pairwise(place(day, share) for day, _, share in rows),
    }
    segments = [(side, *ends) for side, line in lines.items() for ends in line]
    return {
        "rows": rows,
        "segments": segments,
        "top": top,
        "bottom": bottom,
        "first": first,
        "last": last,
    }
