"""A runtime's report of a finished run, which queues at most one review."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction

from accounts.actors import Actor
from accounts.permissions import Action, require
from accounts.switches import Switch
from approvals.reviews.admission import Skip, queue_review, why_never
from approvals.reviews.models import Review, Transcript
from approvals.reviews.transcripts import Reading, read_transcript
from skills.sessions.models import Run
from skills.sessions.runs import record_run


@dataclass(frozen=True, slots=True)
class Receipt:
    outcome: Review | Skip
    """The run's review, or why it has none."""
    warning: str


def report_run(
    *,
    actor: Actor,
    session_id: UUID,
    run_id: str,
    status: Run.Status,
    tool_calls: int,
    transcript: Sequence[Mapping[str, Any]] = (),
) -> Receipt:
    """Only the database is touched, never the broker."""
    require(actor, Action.RUN_SESSIONS)
    # Read before the transaction, which on SQLite holds up every other writer.
    reading = read_transcript(transcript) if settings.SKILLS_BACKGROUND_REVIEW else Reading([])
    with transaction.atomic():
        run, first = record_run(
            actor=actor, session_id=session_id, run_id=run_id, status=status, tool_calls=tool_calls
        )
        earlier = None if first else run.reviews.order_by("id").first()
        outcome = earlier or _review(actor, run, reading, sent=bool(transcript))
    return Receipt(outcome, reading.warning)


def _review(actor: Actor, run: Run, reading: Reading, *, sent: bool) -> Review | Skip:
    if run.status != Run.Status.COMPLETED:
        return Skip.NOT_COMPLETED
    if reading.entries and Switch.POOR_SCORES_ONLY.is_on(actor.tenant):
        return _keep_for_a_score(actor, run, reading)
    if not run.tool_calls:
        return Skip.NO_TOOL_CALL
    if sent and not settings.SKILLS_BACKGROUND_REVIEW:
        return Skip.SWITCHED_OFF
    if not reading.entries:
        return Skip.NO_TRANSCRIPT
    outcome = queue_review(actor, run, Review.Cause.REPORTED)
    if isinstance(outcome, Review):
        _keep(run, reading)
    return outcome


def _keep_for_a_score(actor: Actor, run: Run, reading: Reading) -> Skip:
    """A full queue or a spent day will have passed by the time that a score comes."""
    if skip := why_never(actor, run.session.agent):
        return skip
    _keep(run, reading)
    return Skip.NOT_POOR


def _keep(run: Run, reading: Reading) -> None:
    Transcript.objects.get_or_create(run=run, defaults={"entries": reading.entries})
