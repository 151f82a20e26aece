"""A canary's panel, with its charts, for its agent's page and its skill's."""

from datetime import date
from itertools import pairwise
from math import ceil, floor
from typing import Any

from django import template

from outcomes.canaries.comparing import Comparison, compare, history
from outcomes.rates import MIN_SESSIONS
from skills.agents.canaries import holds
from skills.agents.models import Agent, Canary
from skills.models import Skill

register = template.Library()

DAYS_CHARTED = 60


@register.simple_tag
def canaries_of_agent(agent: Agent) -> list[Canary]:
    """The open one first, and then those that still keep it pinned."""
    return sorted(holds(agent).values(), key=lambda canary: not canary.is_open)


@register.simple_tag
def canaries_of_skill(skill: Skill) -> list[Canary]:
    canaries = Canary.objects.in_full().filter(skill=skill, ended_at=None)
    return list(canaries.order_by("agent__name"))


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
