"""Parts of the rollout pages, and an agent's authoring status for its own page."""

import math
from typing import Any

from django import template
from django.urls import reverse

from accounts.models import Tenant
from approvals.rollout.combinations import Combination, standing
from approvals.rollout.gate import why_shut
from approvals.rollout.verdict import MIN_LIFT, Verdict
from skills.agents.models import Agent

register = template.Library()


@register.inclusion_tag("rollout/status.html", takes_context=True)
def authoring_status(context: template.Context, agent: Agent) -> dict[str, Any]:
    """Whether the agent can author and, if not, the next step."""
    tenant = context["tenant"]
    return {
        "tenant": tenant,
        "may": context["may"],
        "agent": agent,
        "refusal": why_shut(tenant, agent.version),
        "standing": standing(tenant, Combination.of(agent.version)),
    }


@register.simple_tag
def add_evidence_url(tenant: Tenant, combination: Combination) -> str:
    return reverse("evidence_add", args=[tenant], query=combination.labels)


@register.filter
def signed_percent(share: float) -> str:
    """Near zero the sign decides a verdict, so a small value is not rounded away."""
    if share == 0:
        return "0%"
    return f"{share:+.1%}" if abs(share) >= 0.001 else f"{share * 100:+.1g}%"


@register.inclusion_tag("rollout/interval.html")
def lift_interval(verdict: Verdict) -> dict[str, Any]:
    """The interval against zero and the lift that is needed, on a scale that holds all three."""
    needed = float(MIN_LIFT)
    least, most = min(verdict.lower_bound, 0), max(verdict.upper_bound, 2 * needed)
    step = next(step for step in (0.025, 0.05, 0.1, 0.2, 0.5) if (most - least) / step <= 5)
    first, last = min(math.floor(least / step), -1), math.ceil(most / step)

    def place(share: float) -> str:
        return f"{7 + 86 * (share / step - first) / (last - first):.2f}%"

    return {
        "verdict": verdict,
        "is_enough": verdict.lift >= needed,
        "low": place(verdict.lower_bound),
        "high": place(verdict.upper_bound),
        "lift": place(verdict.lift),
        "zero": place(0),
        "needed": place(needed),
        "ticks": [
            (place(tick * step), f"{tick * step * 100:+g}%" if tick else "0")
            for tick in range(first, last + 1)
        ],
    }
