"""Whether a run is reviewed. It is asked when the run is reported, and again as the review runs."""

from django.conf import settings
from django.db import models
from django.db.models import F
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Tenant, Token, Via
from accounts.permissions import Action, may
from accounts.tokens import actor_for
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from approvals.reviews.models import DailySpend, Review
from approvals.rollout.gate import open_version, why_shut
from approvals.rollout.version import AUTHORING_VERSION, Feature
from skills.agents.models import Agent
from skills.sessions.models import Run


class Skip(models.TextChoices):
    NOT_COMPLETED = "not_completed", "Only a completed run is reviewed."
    NO_TOOL_CALL = "no_tool_call", "The run called no tool, so it shows no procedure."
    NO_TRANSCRIPT = "no_transcript", "There is no transcript to review."
    SWITCHED_OFF = "switched_off", "Reviews are off. Set SKILLS_BACKGROUND_REVIEW=true."
    SCOPE_MISSING = "scope_missing", "A review needs the reporting token to hold skill.write."
    NOT_ACTIVE = "not_active", "Authoring is not active for this tenant and agent."
    QUEUE_FULL = "queue_full", "Too many proposals wait for a decision, so reviews are paused."
    BACKLOG = "backlog", "Too many reviews wait. Check the workers and the reviewer's model."
    DAILY_CAP = "daily_cap", "This tenant's reviews have spent today's tokens."
    NOT_POOR = "not_poor", "A review waits for a success score under 0.5."

    @property
    def reason(self) -> str:
        """What a runtime is told, to which one full queue is like another."""
        return (Skip.QUEUE_FULL if self is Skip.BACKLOG else self).value


def queue_review(actor: Actor, run: Run, cause: Review.Cause) -> Review | Skip:
    """The review will act with `actor`'s token. Call with the run's session locked."""
    agent = run.session.agent
    if skip := why_not_now(actor, agent) or why_no_room(actor.tenant):
        return skip
    assert actor.token_id is not None
    review = run.reviews.create(
        tenant=actor.tenant, agent=agent, cause=cause, token_id=actor.token_id
    )
    audit.record(actor, "review.queued", review.id, session_id=run.session_id)
    return review


def queue_next_try(decider: Actor, proposal: Proposal) -> Review | None:
    """A review that answers a request for changes, if one can. Call with the session locked."""
    session, agent = proposal.session, proposal.agent
    if proposal.kind == Proposal.Kind.CHANGE or proposal.operation == Operation.ARCHIVE:
        return None
    assert session is not None
    assert agent is not None
    token = _models_token(proposal)
    try:
        actor = actor_for(token, via=Via.REVIEW)
    except Refusal:
        return None
    if why_not_now(actor, agent) or why_no_room(actor.tenant):
        return None
    if not Feature.NEXT_TRY.is_in(version_for(actor.tenant, agent)):
        return None
    parent = session.parent or session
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


def _models_token(proposal: Proposal) -> Token:
    """An amendment's own token is its author's."""
    while proposal.author and proposal.follows:
        proposal = proposal.follows
    assert proposal.token is not None
    return proposal.token


def version_for(tenant: Tenant, agent: Agent) -> int:
    """Whose prompt and tools its reviews get: its activation's, or else the newest."""
    return open_version(tenant, agent.version) or AUTHORING_VERSION


def why_not_now(actor: Actor, agent: Agent) -> Skip | None:
    return why_never(actor, agent) or why_paused(actor.tenant)


def why_never(actor: Actor, agent: Agent) -> Skip | None:
    """What would hold until someone changed a setting."""
    if not settings.SKILLS_BACKGROUND_REVIEW:
        return Skip.SWITCHED_OFF
    if not may(actor, Action.AUTHOR) and not actor.is_workstation:
        return Skip.SCOPE_MISSING
    if why_shut(actor.tenant, agent.version, to_review=True):
        return Skip.NOT_ACTIVE
    return None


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
