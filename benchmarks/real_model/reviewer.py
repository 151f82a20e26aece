"""The reviewer on transcripts of which every other holds a lesson, and its proposals' trials."""

import re
import time
from argparse import Namespace
from dataclasses import dataclass

from approvals.models import Proposal
from approvals.proposals.suggestions import set_suggestions
from benchmarks.real_model import shop
from benchmarks.real_model.tenants import AGENT, tenant_with, tried
from benchmarks.real_model.transcripts import Example, examples
from core.endpoints import estimated_tokens
from learning.reviews.admission import report_run
from learning.reviews.briefing import transcript_told
from learning.reviews.models import Review
from learning.reviews.running import run_review
from outcomes.cases.editing import replace_cases
from skills.models import Source
from skills.references import find_skill
from skills.sessions.loading import load
from skills.sessions.models import Run
from skills.sessions.transcripts import read_transcript
from skillsplatform.demo.story import Demo


@dataclass(frozen=True)
class Result:
    has_lesson: bool
    requests: int
    beyond: int
    """Tokens read and written, less an estimate of one reading of the transcript."""
    proposed: bool
    sound: bool


def measure(options: Namespace) -> None:
    results = [_measured(example) for example in examples()[: options.transcripts]]
    lessons = [each for each in results if each.has_lesson]
    others = [each for each in results if not each.has_lesson]
    print(
        f"With a lesson: a sound proposal for {sum(each.sound for each in lessons)} of "
        f"{len(lessons)} (the goal is two thirds), and any for "
        f"{sum(each.proposed for each in lessons)}.\n"
        f"With none: a proposal for {sum(each.proposed for each in others)} of {len(others)} "
        f"(the goal is at most a sixth). {sum(each.requests == 1 for each in others)} took one "
        f"request, and the dearest {max((each.beyond for each in others), default=0):,} tokens "
        "beyond its transcript (the goal is under 1,000)."
    )


def _measured(example: Example) -> Result:
    # A tenant for each, so that no review is told of an earlier one's proposal.
    made = tenant_with(f"reviewer-{example.name}", example.skill_md, example.source)
    review = _reviewed(made, example)
    told = transcript_told(read_transcript(example.messages).entries)
    beyond = review.tokens - estimated_tokens(told)
    print(
        f"{example.name}, with {'a' if example.states else 'no'} lesson: {review.status}. "
        f"Requests: {review.requests}. Tokens: {review.tokens:,} ({beyond:,} beyond the "
        f"transcript). Drafted cases: {made.tenant.drafted_cases.count()}. {review.reason[:200]!r}",
        *(f"  {step}: {step.arguments[:200]} {step.text[:300]!r}" for step in review.steps.all()),
        sep="\n",
        flush=True,
    )
    proposals = list(made.tenant.proposals.filter(session__review=review))
    sound = [_is_sound(made, example, each) for each in proposals if example.states]
    return Result(bool(example.states), review.requests, beyond, bool(proposals), any(sound))


def _is_sound(made: Demo, example: Example, proposal: Proposal) -> bool:
    """Return whether the proposal states the lesson and wins its trial."""
    added = "\n".join(re.findall(r"^\+(?!\+\+ )(.*)", proposal.diff, re.MULTILINE))
    states = all(re.search(pattern, added, re.IGNORECASE) for pattern in example.states)
    if not proposal.trials.exists():
        cases = [
            {"prompt": prompt, "checks": [{"regex": f"(?i){pattern}"}]}
            for prompt, pattern in example.cases.items()
        ]
        replace_cases(actor=made.admin, name=proposal.name, document={"evals": cases})
    trial = tried(made, proposal)
    print(
        f"  {proposal} adds {added[:400]!r}\n  States the lesson: {'yes' if states else 'no'}. "
        f"Trial: {trial.verdict} ({trial.tally}).",
        flush=True,
    )
    return states and trial.verdict == "better"


def _reviewed(made: Demo, example: Example) -> Review:
    if not made.tenant.reviews.exists():
        if example.source == Source.OPERATOR:
            set_suggestions(actor=made.admin, skill=find_skill(made.tenant, shop.NAME), on=True)
        session = made.open(AGENT)
        load(actor=made.runtime, session_id=session.id, name=shop.NAME)
        report_run(
            actor=made.runtime,
            session_id=session.id,
            run_id="run",
            status=Run.Status.COMPLETED,
            tool_calls=sum(message["role"] == "tool" for message in example.messages),
            transcript=example.messages,
        )
    review = made.tenant.reviews.get()
    while review.finished_at is None:
        run_review(review.id)
        review.refresh_from_db()
        time.sleep(0 if review.finished_at else 5)
    return review
