"""What other pages show of reviews."""

from typing import Any

from django import template

from approvals.models import Proposal
from approvals.reviews.models import Review
from approvals.reviews.privacy import hidden_runs, may_read_runs
from skills.sessions.models import Session

register = template.Library()

_TONES: dict[str, str] = {
    Review.Status.RUNNING: "info",
    Review.Status.PROPOSED: "success",
    Review.Status.STOPPED: "warning",
    Review.Status.FAILED: "danger",
}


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
    """It makes a query only for a viewer, and only if there is a run."""
    return bool(hidden_runs(context["actor"], [run_id]))
