"""The parts that one section of the console lends to another's pages."""

import math
import re
from typing import Any

from django import template
from django.urls import reverse

from accounts.models import Tenant
from accounts.workstations import readable_other_skills
from approvals.models import Proposal
from approvals.repositories.drift import origin_of, place_of
from approvals.rollout.gate import Combination, standing, why_shut
from approvals.rollout.verdict import MIN_LIFT, Verdict
from learning.reviews.models import Review
from learning.reviews.privacy import hidden_runs, may_read_runs
from outcomes.usage.reports import DAYS, people_using
from skills.agents.models import Agent
from skills.agents.outlook import Outlook
from skills.models import Revision, Skill
from skills.sessions.models import Session
from skills.syncs.listings import MEASURED_WITH
from skills.syncs.offers import cuts_for, holders_of, services_holding
from skillsplatform.console.connect import coding_snippets, mcp_url, snippets_for
from skillsplatform.console.trial_results import (
    panel_for_agent,
    panel_for_skill,
    selection_of_agent,
    selection_of_proposal,
)

register = template.Library()

_TONES: dict[str, str] = {
    Review.Status.RUNNING: "info",
    Review.Status.PROPOSED: "success",
    Review.Status.STOPPED: "warning",
    Review.Status.FAILED: "danger",
}

_MEANINGS = {
    "authoring_disabled": "Authoring is switched off.",
    "authoring_not_active": "Authoring is not active for the agent's labels.",
    "idempotency_conflict": "The invocation id was used for another call.",
    "invalid_package": "The package is not valid.",
    "load_budget": "It would pass the budget for loaded tokens.",
    "load_limit": "The session holds its limit of skills.",
    "name_taken": "The name is taken.",
    "not_in_catalog": "It is not in the catalog.",
    "origin_untrusted": "The turn was not trusted.",
    "prompt_changed": "The MCP prompt changed after the session opened.",
    "quarantined": "The revision is quarantined.",
    "queue_full": "Too many proposals are pending.",
    "revision_conflict": "It expected a revision that is not the live one.",
    "scope_missing": "The token lacks the scope.",
    "source_not_agent": "Agents cannot change a person's skill.",
}

GLANCE = 5
MOST_PEOPLE = 50


@register.filter
def details(data: dict[str, object]) -> list[tuple[str, object]]:
    """What an event's row says of its data. A proposal has its link, and a token its hint."""
    return [
        (name.replace("_", " "), ", ".join(map(str, value)) if isinstance(value, list) else value)
        for name, value in data.items()
        if name not in {"proposal", "token"} and value not in (None, "", [])
    ]


@register.filter
def abridged(value: object) -> str:
    """Shorten a hash as the review page does, so that the two can be compared."""
    return re.sub(r"\A([0-9a-f]{12})[0-9a-f]{52}\Z", r"\1…", str(value))


@register.inclusion_tag("connect/panel.html", takes_context=True)
def connect_panel(context: template.Context, agent: Agent) -> dict[str, Any]:
    return {
        **{name: context.get(name) for name in ("tenant", "may", "outlook", "offer", "outage")},
        "agent": agent,
        "coding": coding_snippets(agent),
        "snippets": snippets_for(agent, context["outlook"]),
        "mcp_url": mcp_url(agent),
    }


@register.simple_tag
def trials_of_agent(agent: Agent, outlook: Outlook) -> dict[str, Any]:
    return panel_for_agent(agent, {slot.reference.name: slot.revision for slot in outlook.slots})


register.simple_tag(panel_for_skill, name="trials_of_skill")
register.simple_tag(selection_of_agent)
register.simple_tag(selection_of_proposal)
register.simple_tag(origin_of)
register.simple_tag(place_of)


@register.inclusion_tag("reviews/status.html")
def review_status(review: Review) -> dict[str, Any]:
    return {"review": review, "tone": _TONES.get(review.status, "")}


@register.filter
def skills_read(session: Session) -> str:
    return ", ".join(sorted(set(session.loads.values_list("name", flat=True)))) or "No skill"


@register.inclusion_tag("reviews/source.html", takes_context=True)
def proposal_source(context: template.Context, proposal: Proposal) -> dict[str, Any]:
    """For a review's proposal: the reviewer's reason, and the way to the transcript."""
    if proposal.origin != Proposal.Origin.REVIEW:
        return {}
    review = Review.objects.filter(session=proposal.session_id).first()
    private = review and not may_read_runs(context["actor"], review.parent_session)
    return {"proposal": proposal, "review": review, "private": private}


@register.simple_tag(takes_context=True)
def is_hidden(context: template.Context, run_id: int | None) -> bool:
    """Return whether the run is hidden from the reader. Only a viewer's costs a query."""
    return bool(hidden_runs(context["actor"], [run_id]))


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


@register.filter
def refusal_meaning(code: str) -> str:
    return _MEANINGS.get(code, "")


@register.inclusion_tag("agents/host_cuts.html")
def host_cuts(tenant: Tenant, agent: Agent, outlook: Outlook) -> dict[str, Any]:
    return {"tenant": tenant, "cuts": cuts_for(agent, outlook.plan), "measured_with": MEASURED_WITH}


@register.inclusion_tag("workstations/holding.html", takes_context=True)
def workstations_holding(context: template.Context, revision: Revision) -> dict[str, Any]:
    holders = holders_of(revision)
    copies = readable_other_skills(context["actor"]).filter(content_sha256=revision.content_sha256)
    return {
        "tenant": context["tenant"],
        "revision": revision,
        "count": holders.count(),
        "services": services_holding(revision),
        "copies": copies.select_related("workstation__owner").order_by("workstation", "name"),
        "holders": holders.order_by("-service_id")[:GLANCE],
    }


@register.inclusion_tag("workstations/people.html")
def people_using_skill(skill: Skill) -> dict[str, Any]:
    return {"people": people_using(skill)[:MOST_PEOPLE], "days": DAYS}
