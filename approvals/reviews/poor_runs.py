"""Reviewing a run because it was scored poorly, which may be days after it ended."""

from contextlib import suppress

from django.conf import settings

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Via
from accounts.permissions import Action, may
from accounts.tokens import actor_for
from approvals.reviews.admission import Skip, queue_review
from approvals.reviews.models import Review, Transcript
from skills.sessions.models import Run


def review_poor_run(scorer: Actor, run: Run, *, commented: bool) -> Review | Skip:
    """Once for a run, however often it is scored. Call with its session locked."""
    cause = Review.Cause.POOR_SCORE
    if earlier := run.reviews.filter(cause=cause).first():
        return earlier
    if run.status != Run.Status.COMPLETED:
        return Skip.NOT_COMPLETED
    if not settings.SKILLS_BACKGROUND_REVIEW:
        return Skip.SWITCHED_OFF
    # One that has not begun will see the score, so a second would only repeat it.
    if run.reviews.filter(cause=Review.Cause.REPORTED, attempts=0, finished_at=None).update(
        cause=cause
    ):
        return run.reviews.get(cause=cause)
    acting = _acting(scorer, run)
    # A comment is enough, but a workstation's owner agrees to reviews only by sharing transcripts.
    if (commented and not acting.is_workstation) or Transcript.objects.filter(run=run).exists():
        return queue_review(acting, run, cause)
    return Skip.NO_TRANSCRIPT


def _acting(scorer: Actor, run: Run) -> Actor:
    """A grader's token, or a person in the console, cannot author. The reporter's token can."""
    if not may(scorer, Action.AUTHOR):
        review = run.reviews.first()
        if token := run.token or (review and review.token):
            with suppress(Refusal):
                return actor_for(token, via=Via.API)
    return scorer
