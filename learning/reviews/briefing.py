"""What one review may do, and what its reviewer is told."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Self
from uuid import UUID

import orjson
from django.conf import settings
from django.utils import timezone

from approvals.models import Proposal
from approvals.proposals.files import changed_files, comments_on, diffs_of
from approvals.proposals.suggestions import open_to_suggestions
from approvals.proposals.tool import holds_quarantined
from approvals.rollout.gate import only_suggests
from core.endpoints import Tool
from learning.reviews.models import Review
from learning.reviews.toolset import PROPOSING, TOOLS
from outcomes.models import SUCCESS, Score
from outcomes.trials.results import verdicts_in_words
from skills import envelope
from skills.models import Skill
from skills.package.credentials import credentials_in
from skills.sessions.catalogs import LOAD_TOOL, read_catalog
from skills.sessions.masking import excerpt
from skills.sessions.models import Run, Session
from skills.sessions.transcripts import Entry, as_lines

PROMPTS = Path(__file__).parent / "prompts"
PROPOSALS_TOLD = 20
DENIALS_KEPT = timedelta(days=90)
MAX_SCORE = 2100
MAX_EARLIER_TEXT = 32_000
MAX_REPLACEMENTS_TOLD = 4000

Verdicts = Mapping[UUID, str]


@dataclass(frozen=True, slots=True)
class Assignment:
    """What one review may do: its tools, and the people's skills that it may suggest on."""

    review: Review
    suggestible: list[Skill]
    may_author: bool

    @classmethod
    def of(cls, review: Review) -> Self:
        skills = open_to_suggestions(review.tenant, review.parent_session)
        if earlier := review.answers:
            skills = [skill for skill in skills if skill.name == earlier.name]
        return cls(review, skills, not only_suggests(review.tenant, review.agent.version))

    @property
    def most_proposals(self) -> int:
        return 1 if self.review.answers else settings.SKILLS_REVIEW_PROPOSALS

    @property
    def tools(self) -> list[Tool]:
        """The tools on offer. A next try gets only the one that makes its kind of proposal."""
        earlier = self.review.answers
        offered = {
            "skill_suggest": bool(self.suggestible),
            "skill_manage": self.may_author and not (earlier and earlier.is_suggestion),
        }
        return [tool for tool in TOOLS if offered.get(tool["name"], True)]

    @property
    def why_needless(self) -> str:
        """Why a next try would now be of no use, if it would."""
        earlier = self.review.answers
        if earlier and earlier.followers.exists():
            return "Another proposal has answered the request for changes."
        if earlier and holds_quarantined(earlier):
            return f"The earlier try quotes a revision of {earlier.name} that is now quarantined."
        if earlier and earlier.is_suggestion and not self.suggestible:
            return f"{earlier.name} no longer takes suggestions."
        return ""


def prompt(part: str) -> str:
    return (PROMPTS / f"{part}.md").read_text(encoding="utf-8")


def question(review: Review, entries: list[Entry]) -> str:
    """Return the first request, which asks only whether the run taught a lesson."""
    return f"{_run(review, entries)}\n{prompt('question')}"


def briefing(
    assignment: Assignment,
    session: Session,
    entries: list[Entry],
    skills: Mapping[str, str],
    lesson: str,
) -> str:
    """Return the request for a proposal. It starts as the question did, for a server's cache."""
    review, earlier = assignment.review, assignment.review.answers
    pending, denied = _proposals_told(assignment)
    verdicts = verdicts_in_words([*pending, *denied, *filter(None, [earlier])])
    catalog = read_catalog(session.catalog_id)
    suggestible = [skill.name for skill in assignment.suggestible]
    known = _sections(
        {
            "Skills that you have been given": "\n\n".join(skills.values()),
            "People's skills, which only `skill_suggest` can change": ", ".join(suggestible),
            "Proposals that wait for a decision": "\n".join(
                f"- {_line(assignment, each, verdicts)}" for each in pending if not earlier
            ),
            "Proposals that a person denied": "\n".join(
                f"- {_line(assignment, each, verdicts)}" for each in denied
            ),
            "The lesson that you found": envelope.inline(lesson) if lesson else "",
        }
    )
    if earlier:
        task = prompt("next-try").format(**_request(assignment, earlier, verdicts))
    else:
        tools = [tool["name"] for tool in assignment.tools if tool["name"] in PROPOSING]
        # A small model takes the first, and a person's skill is offered only if the run loaded it.
        tool = "` or `".join(reversed(tools))
        task = prompt("propose" if lesson else "unsure").format(tool=tool)
    others = catalog.text if catalog.by_name.keys() - skills.keys() else ""
    return "\n".join(filter(None, [_run(review, entries), others, known, task]))


def transcript_told(entries: list[Entry]) -> str:
    """Return a transcript without what teaches nothing, and misleads a small model.

    Of a loaded skill it keeps the first line, since the reviewer gets skills apart. It leaves out
    a call that failed and was at once repeated unchanged, as in an outage.
    """
    told: list[Entry] = []
    for each in entries:
        if each["role"] == "tool call" and told[-2:-1] == [each] and _is_error(told[-1]):
            del told[-2:]
        first, _, rest = each["text"].partition("\n")
        is_load = (each["role"], each["tool"]) == ("tool result", LOAD_TOOL["name"])
        told.append({**each, "text": first} if is_load and not rest.startswith("File:") else each)
    return as_lines(told)


def _is_error(entry: Entry) -> bool:
    says_so = entry["role"] == "tool result" and entry["text"][:5].lower() == "error"
    return says_so or entry["role"] == "tool error"


def _run(review: Review, entries: list[Entry]) -> str:
    score = _score(review.run) if review.run else ""
    return _sections(
        {
            "Transcript": envelope.block(transcript_told(entries)) if entries else "None was kept.",
            "The run's score": _quoted(score, MAX_SCORE) if score else "",
        }
    )


def _sections(texts: Mapping[str, str]) -> str:
    return "\n".join(f"# {title}\n{text}\n" for title, text in texts.items() if text)


def _proposals_told(assignment: Assignment) -> tuple[list[Proposal], list[Proposal]]:
    """Return the waiting and the denied proposals, of the kinds that this reviewer could make."""
    # Even why an improvement was denied may tell of its held-out cases.
    proposals = assignment.review.tenant.proposals.exclude(origin=Proposal.Origin.IMPROVEMENT)
    names = [skill.name for skill in assignment.suggestible]
    told = proposals.filter(kind=Proposal.Kind.AUTHORING) | proposals.filter(
        kind=Proposal.Kind.SUGGESTION, name__in=names
    )
    denied = (
        told.filter(status=Proposal.Status.DENIED, closed_at__gt=timezone.now() - DENIALS_KEPT)
        .exclude(reason="")
        .exclude(followers__origin=Proposal.Origin.AMENDMENT)
        .exclude(next_review=assignment.review)
    )
    # Suggestions first: only one that is told can be repeated.
    pending = told.pending().order_by("-kind", "-id")
    return list(pending[:PROPOSALS_TOLD]), list(denied.order_by("-closed_at")[:PROPOSALS_TOLD])


def _line(assignment: Assignment, proposal: Proposal, verdicts: Verdicts) -> str:
    what = f"suggest on {proposal.name}" if proposal.is_suggestion else proposal
    line = f"{what}: {_quoted(proposal.summary, 300)}"
    if proposal.id in verdicts:
        line += f" Its trial: {verdicts[proposal.id]}."
    if proposal.reason and proposal != assignment.review.answers:
        how = "Sent back" if proposal.changes_requested else "Denied"
        line += f" {how} because: {_quoted(proposal.reason, 500)}"
    if proposal.is_suggestion and proposal.status == Proposal.Status.PENDING:
        replacements = orjson.dumps(proposal.text.replacements).decode()
        line += f" Its replacements: {envelope.block(excerpt(replacements, MAX_REPLACEMENTS_TOLD))}"
    return line


def _request(assignment: Assignment, earlier: Proposal, verdicts: Verdicts) -> dict[str, str]:
    # A new skill is sent whole again, so a diff's marks would only be in the way.
    sent = changed_files(earlier)
    files = (f"File: {file.path}\n{file.text}" for file in sent if not credentials_in([file]))
    text = earlier.diff if earlier.base_id else "\n".join(files)
    diffs = diffs_of(earlier)
    comments = [
        f"On the line {_quoted(line.text, 300)} of {_quoted(comment.path, 200)}: "
        + _quoted(comment.text, 1000)
        for comment in comments_on(earlier)
        if (line := comment.line_in(diffs))
    ]
    return {
        "earlier": _line(assignment, earlier, verdicts),
        "text": envelope.block(excerpt(text, MAX_EARLIER_TEXT)),
        "request": "\n".join([_quoted(earlier.reason, 1000), *comments]),
        "tool": "skill_suggest" if earlier.is_suggestion else "skill_manage",
    }


def _quoted(text: str, most: int) -> str:
    return envelope.inline(excerpt(text, most))


def _score(run: Run) -> str:
    score = Score.objects.filter(run=run, name=SUCCESS).first()
    return f"{score.value:g} out of 1. {score.comment}".strip() if score else ""
