"""What a real run offers to the case that a person keeps from it."""

from dataclasses import dataclass

from approvals.reviews.models import Transcript
from skills.sessions.models import Run


@dataclass(frozen=True, slots=True)
class Offer:
    names: list[str]
    """The skills that it may be a case for, likeliest first."""
    prompt: str
    answer: str
    """Both are masked, as the transcript is, and empty if there is none."""


def offer_of(run: Run) -> Offer:
    transcript = Transcript.objects.filter(run=run).first()
    entries = transcript.entries if transcript else []
    asked = [entry["text"] for entry in entries if entry["role"] in {"user", "human"}]
    said = [entry["text"] for entry in entries if entry["role"] in {"assistant", "model", "ai"}]
    session = run.session
    read = session.loads.exclude(revision=None).order_by("sequence")
    proposed = session.tenant.proposals.pending().filter(
        session__in=[session, *session.children.all()]
    )
    offered = session.catalog.pins.exclude(revision=None)
    names = [row.name for rows in (proposed, read, offered) for row in rows]
    return Offer(list(dict.fromkeys(names)), "\n\n".join(asked), said[-1] if said else "")
