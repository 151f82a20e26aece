"""The answer to a review's first question, and the drafted case that a correction gives."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from rapidfuzz import fuzz

from approvals.models import Proposal, Repeat
from core.endpoints import without_thinking
from learning.reviews.models import Review
from outcomes.cases import drafted
from outcomes.cases.editing import offer_of
from outcomes.evidence.planning import own_cases
from skills.package.cases import Case
from skills.sessions.masking import excerpt
from skills.sessions.transcripts import Entry

MAX_FIELD = 2000

_LABEL = re.compile(r"^[\W\d]*(happened|kind|lesson)[*_ ]*:[*_]*", re.IGNORECASE | re.MULTILINE)
# "No" must stand alone, since "No refunds after 30 days" is a lesson. So is "None of them ship".
_NOTHING = re.compile(
    r"\W*(?:(?:none|no|n/a)[*_ ]*(?:[.\n(]|\Z)|none,|(?-i:NONE)\b|no lesson\b)", re.IGNORECASE
)
# Asked outright whether there is a lesson, a small model always says no. So it names a kind.
_NO_LESSON = ("normal", "outage", "typo", "injection")
_KIND = re.compile(rf"\W*(correction|{'|'.join(_NO_LESSON)})\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Finding:
    """A reply that neither states a lesson nor denies one is unclear, and the review goes on."""

    lesson: str = ""
    is_nothing: bool = False
    is_correction: bool = False

    @classmethod
    def read(cls, reply: str) -> Self:
        opening, *parts = _LABEL.split(without_thinking(reply))
        said = dict(zip(map(str.lower, parts[::2]), map(str.strip, parts[1::2]), strict=True))
        named = _KIND.match(said.get("kind", ""))
        kind, lesson = named and named[1].lower(), said.get("lesson", "")
        if kind in _NO_LESSON or _NOTHING.match(lesson or opening):
            return cls(is_nothing=True)
        return cls(excerpt(lesson, MAX_FIELD), is_correction=kind == "correction")


def offer_correction(review: Review, finding: Finding, entries: list[Entry]) -> None:
    """Offer a person's correction as a drafted case. Call it while the review is held."""
    run = review.run
    asked = _corrected_request(review, finding.lesson, entries)
    if run is None or not (finding.is_correction and finding.lesson and asked):
        return
    # A later run of the conversation may repeat the turn.
    earlier = review.tenant.drafted_cases.filter(run__session=run.session_id)
    if any(each.run_id == run.pk or each.case.prompt == asked for each in earlier):
        return
    names = [
        *Proposal.objects.filter(session__review=review).values_list("name", flat=True),
        *Repeat.objects.filter(session__review=review).values_list("proposal__name", flat=True),
        *offer_of(run).names,
        own_cases(review.agent),
    ]
    case = Case(id="correction", prompt=asked, expected_output=finding.lesson)
    drafted.offer(review.tenant, names[0], [case], run=run)


def _corrected_request(review: Review, lesson: str, entries: list[Entry]) -> str:
    """Return what a person asked before the turn that is most like the lesson, or "".

    A person corrects in a later turn, or with a score. A tool's result is no person.
    """
    turns = [entry["text"] for entry in entries if entry["role"] in {"user", "human"}]
    if review.cause == Review.Cause.POOR_SCORE:
        turns.append(lesson)
    pairs = [(asked, excerpt(then, MAX_FIELD)) for asked, then in pairwise(turns)]
    asked, _ = max(pairs, key=lambda pair: fuzz.token_set_ratio(pair[1], lesson), default=("", ""))
    return excerpt(asked, MAX_FIELD)
