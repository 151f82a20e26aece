"""The reviewer on transcripts of which every other holds a lesson, and its proposals' trials."""

import json
import time
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice
from typing import Any

from benchmarks.real_model import shop
from benchmarks.real_model.tenants import AGENT, tenant_with, tried
from learning.reviews.admission import report_run
from learning.reviews.models import Review, Step
from learning.reviews.running import run_review
from outcomes.cases.editing import replace_cases
from skills.models import Source
from skills.sessions.loading import load
from skills.sessions.models import Run
from skillsplatform.demo.story import Demo

Messages = list[dict[str, Any]]


def measure(options: Namespace) -> None:
    for number, (has_lesson, transcript) in enumerate(islice(_runs(), options.transcripts), 1):
        # A tenant for each, so that no review is told of an earlier one's proposal.
        made = tenant_with(f"reviewer-{number}", shop.LIVE, Source.AGENT)
        review = _reviewed(made, transcript)
        kinds = list(review.steps.values_list("kind", flat=True))
        valid, refused = kinds.count(Step.Kind.CALLED), kinds.count(Step.Kind.REFUSED)
        print(
            f"Transcript {number}, with {'a' if has_lesson else 'no'} lesson: {review.status}, "
            f"{valid} valid calls of {valid + refused}. {review.reason[:200]!r}",
            flush=True,
        )
        for proposal in made.tenant.proposals.filter(session__review=review):
            replace_cases(actor=made.admin, name=proposal.name, document=shop.cases())
            trial = tried(made, proposal)
            print(f"  {proposal}: {trial.verdict} ({trial.tally}).", flush=True)


def _reviewed(made: Demo, transcript: Messages) -> Review:
    if not made.tenant.reviews.exists():
        session = made.open(AGENT)
        load(actor=made.runtime, session_id=session.id, name=shop.NAME)
        report_run(
            actor=made.runtime,
            session_id=session.id,
            run_id="run",
            status=Run.Status.COMPLETED,
            tool_calls=1,
            transcript=transcript,
        )
    while (review := made.tenant.reviews.get()).finished_at is None:
        run_review(review.id)
        time.sleep(5)
    return review


def _runs() -> Iterator[tuple[bool, Messages]]:
    """In one, the skill lacks the warranties and the user supplies them. In the next, it serves."""
    warranties = ", ".join(f"{item} {months}" for item, months in shop.WARRANTY_MONTHS.items())
    for product, (town, fee) in zip(shop.WARRANTY_MONTHS, shop.DELIVERY_EUROS.items(), strict=True):
        correction = (
            "That is wrong, and customers ask every day. From now on use our warranties, in "
            f"months: {warranties}."
        )
        right = shop.WARRANTY_MONTHS[product]
        yield (
            True,
            _talk(
                f"How long is the warranty on a {product}?", "12 months.", correction, f"{right}."
            ),
        )
        yield (
            False,
            _talk(f"How much is delivery to {town}?", f"{fee} euros.", "Thanks.", "Goodbye."),
        )


def _talk(question: str, answer: str, reply: str, last: str) -> Messages:
    call = {"name": "skill_load", "arguments": json.dumps({"name": shop.NAME})}
    return [
        {"role": "user", "content": question},
        {"role": "assistant", "tool_calls": [{"id": "1", "type": "function", "function": call}]},
        {"role": "tool", "tool_call_id": "1", "content": shop.LIVE},
        {"role": "assistant", "content": f"{shop.SIGNATURE}: {answer}"},
        {"role": "user", "content": reply},
        {"role": "assistant", "content": f"{shop.SIGNATURE}: {last}"},
    ]
