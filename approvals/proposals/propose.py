"""`skill.manage`: the checks, in their order, and the proposal that passing them freezes."""

from collections.abc import Callable
from dataclasses import asdict
from uuid import UUID

from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Via
from accounts.permissions import Action, require
from approvals.inspection.changes import Change
from approvals.models import Proposal
from approvals.proposals import queue
from approvals.proposals.arguments import Arguments
from approvals.proposals.building import build_change
from approvals.proposals.freezing import compose, freeze
from approvals.rollout.gate import require_open
from skills.models import Source, Trust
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
    follows: Proposal | None = None,
) -> Proposal:
    """Queue a change for a person to decide, or replay the invocation's earlier proposal.

    `confine` is a review's further checks. It runs last, in the transaction that queues.
    `follows` is the request for changes that the review answers.
    """
    try:
        require(actor, Action.AUTHOR)
        arguments.check_shape()
        session = find_session(actor, session_id)
        if earlier := replay(session, invocation_id, arguments):
            return earlier
        try:
            require_open(actor.tenant, session.agent.version, to_review=actor.via == Via.REVIEW)
            if actor.via != Via.REVIEW:
                _require_trusted_turn(session, origin_trust, arguments.name)
            change = build_change(actor.tenant, arguments)
        except Refusal:
            # A concurrent copy of this call may have been queued, and even approved, meanwhile.
            if earlier := replay(session, invocation_id, arguments):
                return earlier
            raise
        proposal = compose_call(actor, session, run_id, invocation_id, arguments, change)
        proposal.follows = follows
        with transaction.atomic():
            session = find_session(actor, session_id, lock=True)
            if earlier := replay(session, invocation_id, arguments):
                return earlier
            confine(change)
            return freeze(actor, proposal)
    except Refusal as refusal:
        record_refusal(actor, session_id, arguments.operation, refusal)
        raise


def record_refusal(actor: Actor, session_id: UUID, operation: str, refusal: Refusal) -> None:
    """The skill's name is left out: a refused one is the model's free text."""
    rule = {"rule": refusal.extra["rule"]} if "rule" in refusal.extra else {}
    audit.record(
        actor, "authoring.refused", refusal.code, session_id=session_id, operation=operation, **rule
    )


def replay(session: Session, invocation_id: str, arguments: Arguments) -> Proposal | None:
    earlier = session.proposals.filter(invocation_id=invocation_id, author="").first()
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


def compose_call(
    actor: Actor,
    session: Session,
    run_id: str,
    invocation_id: str,
    arguments: Arguments,
    change: Change,
) -> Proposal:
    """The unsaved proposal of a model's tool call. For a person's skill, it is a suggestion."""
    source = change.skill.source if change.skill else Source.AGENT
    proposal = Proposal(
        tenant=actor.tenant,
        kind=Proposal.Kind.AUTHORING if source == Source.AGENT else Proposal.Kind.SUGGESTION,
        origin=Proposal.Origin.REVIEW if actor.via == Via.REVIEW else Proposal.Origin.FOREGROUND,
        principal=actor.name,
        token_id=actor.token_id,
        agent_id=session.agent_id,
        session=session,
        run_id=run_id,
        invocation_id=invocation_id,
        arguments_sha256=arguments.sha256,
        operation=arguments.operation,
        name=arguments.name,
        source=source,
        summary=arguments.summary,
    )
    compose(proposal, change)
    proposal.draft.replacements = [asdict(each) for each in arguments.replacements or ()]
    return proposal
