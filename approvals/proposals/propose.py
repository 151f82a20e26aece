"""`skill.manage`: the checks, in their order, and the proposal that passing them freezes."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Scope, Token, Via
from accounts.tenants import lock_tenant
from accounts.tokens import actor_for
from approvals.inspection.changes import Change
from approvals.inspection.flags.gather import raise_flags
from approvals.inspection.flags.similar import flag_similar_proposals
from approvals.inspection.impact import count_change
from approvals.models import Draft, Proposal
from approvals.proposals import queue
from approvals.proposals.arguments import Arguments, canonical_sha256
from approvals.proposals.building import as_texts, build_change
from approvals.proposals.stale import why_stale
from approvals.rollout.gate import require_open
from skills.models import Trust
from skills.sessions.access import find_session
from skills.sessions.models import Session

TRUSTED_ORIGIN = "user"


def propose(
    *,
    actor: Actor,
    session_id: UUID,
    run_id: str,
    invocation_id: str,
    origin_trust: str | None,
    arguments: Arguments,
    confine: Callable[[Change], None] = lambda change: None,
) -> Proposal:
    """Queue a change for a person to decide, or replay the invocation's earlier proposal.

    `confine` is a review's further checks. It runs last, in the transaction that queues.
    """
    try:
        actor.require_scope(Scope.SKILL_WRITE)
        arguments.check_shape()
        session = find_session(actor, session_id)
        if earlier := _replay(session, invocation_id, arguments):
            return earlier
        try:
            require_open(actor.tenant, session.agent.version)
            if actor.via != Via.REVIEW:
                _require_trusted_turn(session, origin_trust, arguments.name)
            change = build_change(actor.tenant, arguments)
        except Refusal:
            # A concurrent copy of this call may have been queued, and even approved, meanwhile.
            if earlier := _replay(session, invocation_id, arguments):
                return earlier
            raise
        draft = _draft(session, change)
        with transaction.atomic():
            session = find_session(actor, session_id, lock=True)
            if earlier := _replay(session, invocation_id, arguments):
                return earlier
            confine(change)
            return _freeze(actor, session, run_id, invocation_id, arguments, change, draft)
    except Refusal as refusal:
        record_refusal(actor, session_id, arguments.operation, refusal)
        raise


def record_refusal(actor: Actor, session_id: UUID, operation: str, refusal: Refusal) -> None:
    """The skill's name is left out: a refused one is the model's free text."""
    rule = {"rule": refusal.extra["rule"]} if "rule" in refusal.extra else {}
    audit.record(
        actor, "authoring.refused", refusal.code, session_id=session_id, operation=operation, **rule
    )


def _replay(session: Session, invocation_id: str, arguments: Arguments) -> Proposal | None:
    earlier = session.proposals.filter(invocation_id=invocation_id).first()
    if earlier is None:
        return None
    if earlier.arguments_sha256 != arguments.sha256:
        raise Refusal(
            "idempotency_conflict",
            "This invocation_id was used with other arguments. Give each call its own.",
        )
    queue.expire_if_overdue(earlier)
    return earlier


def _require_trusted_turn(session: Session, origin_trust: str | None, name: str) -> None:
    later = "A background review of this run can still pick the lesson up."
    if origin_trust != TRUSTED_ORIGIN:
        raise Refusal(
            "origin_untrusted",
            f"Only a turn that holds nothing but the user's own input may propose. {later}",
        )
    # An agent must read a skill in order to change it, so that one read does not count.
    reads = session.loads.filter(trust=Trust.UNTRUSTED).exclude(name=name, revision__isnull=False)
    if read := reads.first():
        raise Refusal(
            "origin_untrusted",
            f"This session has read the untrusted skill {read.name}, so it may not propose "
            f"this. {later}",
        )


def _draft(session: Session, change: Change) -> Draft:
    """Flagging and counting are the slow part, so they come before any lock."""
    return Draft(
        before=as_texts(change.before),
        after=as_texts(change.after),
        diff=change.diff,
        description=change.package.description if change.package else "",
        flags=[asdict(flag) for flag in raise_flags(session.tenant, change, session)],
        tokens=asdict(count_change(change)),
    )


def _freeze(
    actor: Actor,
    session: Session,
    run_id: str,
    invocation_id: str,
    arguments: Arguments,
    change: Change,
    draft: Draft,
) -> Proposal:
    # Proposers take turns here, with each other for the cap and with a token's revocation.
    lock_tenant(actor.tenant)
    assert actor.token_id is not None
    token = Token.objects.select_related("tenant", "service").get(pk=actor.token_id)
    actor_for(token, via=actor.via)
    if queue.is_full(actor.tenant):
        raise Refusal(
            "queue_full",
            f"{settings.SKILLS_MAX_PENDING} proposals already wait for a decision. "
            "Propose again when people have worked through them.",
        )
    proposal = Proposal(
        tenant=actor.tenant,
        agent_id=session.agent_id,
        session=session,
        token=token,
        origin=Proposal.Origin.REVIEW if actor.via == Via.REVIEW else Proposal.Origin.FOREGROUND,
        principal=actor.name,
        run_id=run_id,
        invocation_id=invocation_id,
        arguments_sha256=arguments.sha256,
        operation=arguments.operation,
        name=arguments.name,
        summary=arguments.summary,
        base=change.base,
        base_head=change.skill.head if change.skill else 0,
        fallback=change.fallback,
        content_sha256=change.package.content_sha256 if change.package else "",
        lines_added=sum(file.added for file in change.diffs),
        lines_removed=sum(file.removed for file in change.diffs),
        flags=sorted({flag["kind"] for flag in draft.flags}),
        expires_at=timezone.now() + timedelta(days=settings.SKILLS_PROPOSAL_DAYS),
    )
    proposal.digest = canonical_sha256([proposal.id, arguments.sha256, change.diff])
    _require_unmoved(proposal)
    proposal.save(force_insert=True)
    draft.proposal = proposal
    draft.save(force_insert=True)
    flag_similar_proposals(proposal)
    queue.record(actor, "proposal.created", proposal)
    return proposal


def _require_unmoved(proposal: Proposal) -> None:
    """The change was built without a lock, and the skill may have moved on since."""
    skills = proposal.tenant.skills.select_for_update(no_key=True)
    skill = skills.filter(name=proposal.name).first()
    if skill and (reason := why_stale(proposal, skill)):
        code = "revision_conflict" if proposal.base_head else "name_taken"
        raise Refusal(code, reason, current_revision=skill.live.number if skill.live else 0)
