"""The answer to a review's first question, and the drafted case that a correction gives."""

import re
from dataclasses import dataclass
from typing import Self

from approvals.models import Proposal, Repeat
from learning.reviews.models import Review
from outcomes.cases import drafts
from outcomes.cases.editing import offer_of
from outcomes.evidence.planning import own_cases
from skills.package.evals import Case
from skills.sessions.masking import excerpt
from skills.sessions.transcripts import Entry

MAX_FIELD = 2000

_LABEL = re.compile(r"^[\W\d]*(lesson|asked|expected)[*_ ]*:[*_]*", re.IGNORECASE | re.MULTILINE)
# A small model picks "none" for every run, so the question offers other words for it.
_ORDINARY = re.compile(r"\W*(?:NORMAL|OUTAGE)\b")
# "No" must stand alone, since "No refunds after 30 days" is a lesson. So is "None of them ship".
_NOTHING = re.compile(
    r"\W*(?:(?:none|no|n/a)[*_ ]*(?:[.\n(]|\Z)|(?-i:NONE)\b|no lesson\b)", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Finding:
    """A reply that neither states a lesson nor denies one is unclear, and the review goes on."""

    lesson: str = ""
    is_nothing: bool = False
    asked: str = ""
    expected: str = ""

    @classmethod
    def read(cls, reply: str) -> Self:
        opening, *parts = _LABEL.split(reply.rpartition("</think>")[2])
        if _ORDINARY.match(opening):
            return cls(is_nothing=True)
        said = {
            label.lower(): excerpt(text.strip(), MAX_FIELD)
            for label, text in zip(parts[::2], parts[1::2], strict=True)
        }
        fields = {label: text for label, text in said.items() if text and not _NOTHING.match(text)}
        denied = "lesson" not in fields and _NOTHING.match(said.get("lesson") or opening)
        if "expected" in said and "asked" in fields:  # A right answer may well be "No."
            fields["expected"] = said["expected"]
        return cls(is_nothing=bool(denied), **fields)


def offer_correction(review: Review, finding: Finding, entries: list[Entry]) -> None:
    """Offer a person's correction as a drafted case. Call it while the review is held."""
    run = review.run
    if run is None or not (finding.lesson and finding.asked and finding.expected):
        return
    # A person corrects in a later turn, or with a score. A tool's result is no person.
    if sum(entry["role"] in {"user", "human"} for entry in entries) <= 1 and (
        review.cause != Review.Cause.POOR_SCORE
    ):
        return
    # A later run of the conversation may repeat the turn.
    earlier = review.tenant.drafted_cases.filter(run__session=run.session_id)
    if any(each.run_id == run.pk or each.case.prompt == finding.asked for each in earlier):
        return
    names = [
        *Proposal.objects.filter(session__review=review).values_list("name", flat=True),
        *Repeat.objects.filter(session__review=review).values_list("proposal__name", flat=True),
        *offer_of(run).names,
        own_cases(review.agent),
    ]
    case = Case(id="correction", prompt=finding.asked, expected_output=finding.expected)
    drafts.offer(review.tenant, names[0], [case], run=run)
