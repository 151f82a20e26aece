"""What the reviewer is told at the start. `prompts/` keeps each authoring version's words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from uuid import UUID

import orjson
from django.conf import settings
from django.utils import timezone

from approvals.models import Proposal
from approvals.proposals.comments import comments_on
from approvals.proposals.drafts import as_files, diffs_of
from approvals.reviews.masking import excerpt
from approvals.reviews.messages import Entry
from approvals.reviews.models import Review
from approvals.reviews.remit import Remit
from approvals.reviews.transcripts import as_lines
from approvals.rollout.version import Feature
from skills import envelope
from skills.sessions.models import Run, Session
from skills.sessions.pins import read_catalog

PROMPTS = Path(__file__).parent / "prompts"
PROPOSALS_TOLD = 20
DENIALS_KEPT = timedelta(days=90)
MAX_SCORE = 2100
MAX_EARLIER_TEXT = 32_000
MAX_REPLACEMENTS_TOLD = 4000

Verdicts = Mapping[UUID, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Hindsight:
    """How things turned out, which a higher layer knows."""

    verdicts: Callable[[Sequence[Proposal]], Verdicts] = lambda proposals: {}
    """Of the proposals that were tried, in the platform's own words."""
    score: Callable[[Run], str] = lambda run: ""
    """With its comment, or nothing."""


NO_HINDSIGHT = Hindsight()


def prompt(part: str, version: int) -> str:
    return (PROMPTS / f"{part}-{version}.md").read_text(encoding="utf-8")


def briefing(remit: Remit, session: Session, entries: list[Entry], hindsight: Hindsight) -> str:
    review = remit.review
    loaded = review.parent_session.loads.order_by("sequence").values_list("name", flat=True)
    pending, denied = _proposals_told(remit)
    knows = hindsight if Feature.HINDSIGHT.is_in(remit.version) else NO_HINDSIGHT
    verdicts = knows.verdicts([*pending, *denied, *filter(None, [review.answers])])
    score = hindsight.score(review.run) if review.run else ""
    if knows is not hindsight and review.cause == Review.Cause.POOR_SCORE:
        # This version's words have no place for a score, and without it the review is pointless.
        entries = [*entries, Entry(role="success score", tool="", text=excerpt(score, MAX_SCORE))]
    return prompt("next-try" if review.answers else "briefing", remit.version).format(
        agent=review.agent.name,
        loaded=", ".join(dict.fromkeys(loaded)) or "no skill",
        requests=settings.SKILLS_REVIEW_REQUESTS - review.requests,
        proposals=remit.most_proposals,
        catalog=read_catalog(session.catalog_id).text or "# Skills\nNone.\n",
        suggestible=", ".join(skill.name for skill in remit.suggestible) or "None.",
        pending="\n".join(f"- {_line(remit, each, verdicts)}" for each in pending) or "None.",
        denied="\n".join(f"- {_line(remit, each, verdicts)}" for each in denied) or "None.",
        score=_quoted(score, MAX_SCORE) if score else "None.",
        transcript=envelope.block(as_lines(entries)) if entries else "None was kept.",
        **_request(remit, verdicts),
    )


def _proposals_told(remit: Remit) -> tuple[list[Proposal], list[Proposal]]:
    """What waits and what was denied, of the kinds that this reviewer could make."""
    proposals = remit.review.tenant.proposals
    names = [skill.name for skill in remit.suggestible]
    told = proposals.filter(kind=Proposal.Kind.AUTHORING) | proposals.filter(
        kind=Proposal.Kind.SUGGESTION, name__in=names
    )
    denied = (
        told.filter(status=Proposal.Status.DENIED, closed_at__gt=timezone.now() - DENIALS_KEPT)
        .exclude(reason="")
        .exclude(followers__origin=Proposal.Origin.AMENDMENT)
        .exclude(next_review=remit.review)
    )
    # Suggestions first: only one that is told can be repeated.
    pending = told.pending().order_by("-kind", "-id")
    return list(pending[:PROPOSALS_TOLD]), list(denied.order_by("-closed_at")[:PROPOSALS_TOLD])


def _line(remit: Remit, proposal: Proposal, verdicts: Verdicts) -> str:
    what = f"suggest on {proposal.name}" if proposal.is_suggestion else proposal
    line = f"{what}: {_quoted(proposal.summary, 300)}"
    if proposal.id in verdicts:
        line += f" Its trial: {verdicts[proposal.id]}."
    if proposal.reason and proposal != remit.review.answers:
        again = proposal.changes_requested and Feature.NEXT_TRY.is_in(remit.version)
        line += f" {'Sent back' if again else 'Denied'} because: {_quoted(proposal.reason, 500)}"
    if proposal.is_suggestion and proposal.status == Proposal.Status.PENDING:
        replacements = orjson.dumps(proposal.draft.replacements).decode()
        line += f" Its replacements: {envelope.block(excerpt(replacements, MAX_REPLACEMENTS_TOLD))}"
    return line


def _request(remit: Remit, verdicts: Verdicts) -> dict[str, str]:
    earlier = remit.review.answers
    if earlier is None:
        return {}
    # A new skill is sent whole again, so a diff's marks would only be in the way.
    files = (f"File: {file.path}\n{file.text}" for file in as_files(earlier.draft.after))
    text = earlier.diff if earlier.base_id else "\n".join(files)
    diffs = diffs_of(earlier.draft)
    comments = [
        f"On the line {_quoted(line.text, 300)} of {_quoted(comment.path, 200)}: "
        + _quoted(comment.text, 1000)
        for comment in comments_on(earlier)
        if (line := comment.line_in(diffs))
    ]
    return {
        "earlier": _line(remit, earlier, verdicts),
        "text": envelope.block(excerpt(text, MAX_EARLIER_TEXT)),
        "request": "\n".join([_quoted(earlier.reason, 1000), *comments]),
        "tool": "skill_suggest" if earlier.is_suggestion else "skill_manage",
    }


def _quoted(text: str, most: int) -> str:
    return envelope.inline(excerpt(text, most))
