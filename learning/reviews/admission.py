"""Whether a run is reviewed, and what reviews cost.

The first is asked at the run's report, at its score and at the review's start.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import models, transaction
from django.db.models import Count, F, Sum
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant, Token, Via
from accounts.permissions import Action, may, require
from accounts.tenants import Switch
from accounts.tokens import actor_for
from accounts.workstations import HOSTS
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.suggestions import open_to_suggestions
from approvals.rollout.gate import only_suggests, why_shut
from core.refusals import Refusal
from learning.reviews.models import DailySkips, DailySpend, Review
from outcomes.models import Counting, DayCount
from outcomes.usage import counting
from skills.sessions.models import Run, Session, Transcript
from skills.sessions.runs import record_run
from skills.sessions.transcripts import Reading, continued, read_transcript


class Skip(models.TextChoices):
    NOT_COMPLETED = "not_completed", "Only a completed run is reviewed."
    NO_TOOL_CALL = "no_tool_call", "The run called no tool, so it shows no procedure."
    NO_TRANSCRIPT = "no_transcript", "There is no transcript to review."
    SWITCHED_OFF = "switched_off", "Reviews are off. Set SKILLS_BACKGROUND_REVIEW=true."
    SCOPE_MISSING = "scope_missing", "A review needs the reporting token to hold skill.write."
    NOT_ACTIVE = "not_active", "Authoring is not active for this tenant and agent."
    NO_SUGGESTION = (
        "no_suggestion",
        "Authoring is not active, and the run loaded no person's skill to suggest a fix for.",
    )
    QUEUE_FULL = "queue_full", "Too many proposals wait for a decision, so reviews are paused."
    BACKLOG = "backlog", "Too many reviews wait. Check the workers and the reviewer's model."
    DAILY_CAP = "daily_cap", "This tenant's reviews have spent today's tokens."
    NOT_POOR = "not_poor", "A review waits for a success score under 0.5."

    @property
    def reason(self) -> str:
        """What a runtime is told, to which one full queue is like another."""
        alike = {Skip.BACKLOG: Skip.QUEUE_FULL, Skip.NO_SUGGESTION: Skip.NOT_ACTIVE}
        return alike.get(self, self).value


def queue_review(actor: Actor, run: Run, cause: Review.Cause) -> Review | Skip:
    """Queue a review that acts with `actor`'s token. Call with the run's session locked."""
    agent = run.session.agent
    if skip := why_not_now(actor, run.session) or why_no_room(actor.tenant):
        return skip
    assert actor.token_id is not None
    review = run.reviews.create(
        tenant=actor.tenant, agent=agent, cause=cause, token_id=actor.token_id
    )
    audit.record(actor, "review.queued", review.id, session_id=run.session_id)
    return review


def queue_next_try(decider: Actor, proposal: Proposal) -> Review | None:
    """Queue a review to answer a request for changes, if one can. Call with the session locked."""
    session, agent = proposal.session, proposal.agent
    if proposal.kind == Proposal.Kind.CHANGE or proposal.operation == Operation.ARCHIVE:
        return None
    if session is None:  # An improvement's, whose held-out results no editing model may learn.
        return None
    assert agent is not None
    token = _models_token(proposal)
    try:
        actor = actor_for(token, via=Via.REVIEW)
    except Refusal:
        return None
    parent = session.parent or session
    if why_not_now(actor, parent, proposal) or why_no_room(actor.tenant):
        return None
    review = Review.objects.create(
        tenant=actor.tenant,
        agent=agent,
        cause=Review.Cause.CHANGES_REQUESTED,
        token=token,
        answers=proposal,
        run=parent.runs.filter(run_id=proposal.run_id).first(),
    )
    audit.record(decider, "review.queued", review.id, session_id=parent.id)
    return review


def why_not_now(actor: Actor, session: Session, answers: Proposal | None = None) -> Skip | None:
    """Return why a run of this session, or the next try that `answers`, gets no review now."""
    return _why_never(actor, session, answers) or why_paused(actor.tenant)


def why_paused(tenant: Tenant) -> Skip | None:
    if queue.is_full(tenant):
        return Skip.QUEUE_FULL
    if spent_today(tenant) >= settings.SKILLS_REVIEW_DAILY_TOKENS:
        return Skip.DAILY_CAP
    return None


def why_no_room(tenant: Tenant) -> Skip | None:
    waiting = tenant.reviews.filter(finished_at=None).count()
    return Skip.BACKLOG if waiting >= settings.SKILLS_MAX_WAITING_REVIEWS else None


def spent_today(tenant: Tenant) -> int:
    today = DailySpend.objects.filter(tenant=tenant, day=timezone.now().date())
    return today.values_list("tokens", flat=True).first() or 0


def spend(tenant: Tenant, tokens: int) -> None:
    today, _ = DailySpend.objects.get_or_create(tenant=tenant, day=timezone.now().date())
    DailySpend.objects.filter(pk=today.pk).update(tokens=F("tokens") + tokens)


def count_costs() -> None:
    """Bring the daily counts of finished reviews and their tokens up to date."""
    first_day = counting.first_open_day()
    ended, tokens = DayCount.Measure.REVIEWS, DayCount.Measure.REVIEW_TOKENS
    reviews = Review.objects.filter(
        tenant__in=Tenant.objects.all(), finished_at__gte=counting.midnight(first_day)
    )
    rows = reviews.values_list("tenant", counting.day_of("finished_at"), "status").annotate(
        count=Count("*"), read=Sum("input_tokens"), written=Sum("output_tokens")
    )
    counts: Counter[tuple[UUID, str, date, str]] = Counter()
    for tenant, day, status, count, read, written in rows:
        counts[tenant, ended, day, status] += count
        counts[tenant, tokens, day, "input"] += read
        counts[tenant, tokens, day, "output"] += written
    with transaction.atomic():
        Counting.objects.select_for_update().get(pk=1)  # Two counts write one after the other.
        counting.replace_counts(first_day, [ended, tokens], counts)


def review_poor_run(scorer: Actor, run: Run, *, commented: bool) -> Review | Skip:
    """Queue one review of a run, however often it is scored. Call with its session locked."""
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
    """Record a run, and queue its review if it is to have one. The broker is never touched."""
    require(actor, Action.RUN_SESSIONS)
    # Read before the transaction, which on SQLite holds up every other writer.
    reading = read_transcript(transcript) if settings.SKILLS_BACKGROUND_REVIEW else Reading([])
    with transaction.atomic():
        run, first = record_run(
            actor=actor, session_id=session_id, run_id=run_id, status=status, tool_calls=tool_calls
        )
        earlier = None if first else run.reviews.order_by("id").first()
        outcome = earlier or _review(actor, run, reading, sent=bool(transcript))
        if first and isinstance(outcome, Skip):
            _count_skip(actor.tenant, outcome)
    return Receipt(outcome, reading.warning)


def skipped_runs(tenant: Tenant, days: int) -> list[tuple[Skip, int]]:
    """Return how many recent runs got no review when first reported, commonest reason first."""
    rows = DailySkips.objects.filter(tenant=tenant, day__gt=timezone.now().date() - timedelta(days))
    totals = rows.values_list("reason").annotate(total=Sum("runs")).order_by("-total", "reason")
    return [(Skip(reason), total) for reason, total in totals]


def _count_skip(tenant: Tenant, skip: Skip) -> None:
    key = {"tenant": tenant, "day": timezone.now().date(), "reason": skip.value}
    while not DailySkips.objects.filter(**key).update(runs=F("runs") + 1):
        DailySkips.objects.bulk_create([DailySkips(**key)], ignore_conflicts=True)


def _models_token(proposal: Proposal) -> Token:
    """Return the token of the model's first try, since an amendment's token is a person's."""
    while proposal.author and proposal.follows:
        proposal = proposal.follows
    assert proposal.token is not None
    return proposal.token


def _why_never(actor: Actor, session: Session, answers: Proposal | None = None) -> Skip | None:
    """Return the reason against a review that holds until someone changes a setting, if any."""
    if not settings.SKILLS_BACKGROUND_REVIEW:
        return Skip.SWITCHED_OFF
    if not may(actor, Action.AUTHOR) and not actor.is_workstation:
        return Skip.SCOPE_MISSING
    tenant, version = actor.tenant, session.agent.version
    if not why_shut(tenant, version, to_review=True):
        return None
    if not only_suggests(tenant, version) or (answers and not answers.is_suggestion):
        return Skip.NOT_ACTIVE
    return None if open_to_suggestions(tenant, session) else Skip.NO_SUGGESTION


def _acting(scorer: Actor, run: Run) -> Actor:
    """Return who the review acts as: the run's reporter, unless the scorer may author."""
    if not may(scorer, Action.AUTHOR):
        review = run.reviews.first()
        if token := run.token or (review and review.token):
            with suppress(Refusal):
                return actor_for(token, via=Via.API)
    return scorer


def _review(actor: Actor, run: Run, reading: Reading, *, sent: bool) -> Review | Skip:
    if run.status != Run.Status.COMPLETED:
        return Skip.NOT_COMPLETED
    earlier = _turn_before(run) if reading.entries and not run.tool_calls else None
    # Erasing a session must erase all of its text, so none is copied into another.
    if earlier and earlier.run.session_id == run.session_id:
        reading = replace(reading, entries=continued(earlier.entries, reading.entries))
    if reading.entries and Switch.POOR_SCORES_ONLY.is_on(actor.tenant):
        return _keep_for_a_score(actor, run, reading)
    if not (run.tool_calls or earlier):
        return Skip.NO_TOOL_CALL
    if sent and not settings.SKILLS_BACKGROUND_REVIEW:
        return Skip.SWITCHED_OFF
    if not reading.entries:
        return Skip.NO_TRANSCRIPT
    outcome = queue_review(actor, run, Review.Cause.REPORTED)
    if isinstance(outcome, Review):
        _keep(run, reading)
    return outcome


def _turn_before(run: Run) -> Transcript | None:
    """Return the last transcript of the coding agent's conversation that this run resumes.

    Its sessions are named `HOST:CONVERSATION:REVISIONS`, and each run sends only its own turns.
    """
    session = run.session
    conversation = (session.external_id or "").rpartition(":")[0]
    if conversation.partition(":")[0] not in HOSTS:
        return None
    kept = Transcript.objects.filter(
        run__session__service=session.service_id,
        run__session__external_id__startswith=f"{conversation}:",
        run__lt=run.pk,
    )
    return kept.select_related("run").order_by("run").last()


def _keep_for_a_score(actor: Actor, run: Run, reading: Reading) -> Skip:
    """Keep the transcript for a poor score, even if reviews are paused for now."""
    if skip := _why_never(actor, run.session):
        return skip
    _keep(run, reading)
    return Skip.NOT_POOR


def _keep(run: Run, reading: Reading) -> None:
    Transcript.objects.get_or_create(run=run, defaults={"entries": reading.entries})
