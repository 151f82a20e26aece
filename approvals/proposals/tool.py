"""The `skill_manage` tool: who is offered it, the checks on a call, and its reply."""

from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import asdict
from uuid import UUID

from django.db import transaction
from django.db.models import TextChoices

from accounts import audit
from accounts.actors import Actor
from accounts.models import Via
from accounts.permissions import Action, may, require
from approvals.diffs import Change
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.arguments import Arguments
from approvals.proposals.building import build_change
from approvals.proposals.freezing import compose, freeze
from approvals.rollout.gate import Feature, open_version, require_open
from core.endpoints import Tool
from core.refusals import Refusal
from skills.agents.models import AgentVersion
from skills.models import Revision, Source, Trust
from skills.sessions.access import find_session
from skills.sessions.models import Pin, Session
from skills.syncs.models import Served

TRUSTED_ORIGIN = "user"

# Ids and trust are the runtime's to supply, so the schema has no place for them.
MANAGE_TOOL: Tool = {
    "name": "skill_manage",
    "description": (
        "Propose a new skill, or a change to one that an agent wrote. Nothing changes until a "
        "person approves, and never in this session. Propose only a procedure that was seen to "
        "work and will be needed again, with no secrets or personal data. Prefer a patch to a new "
        "skill, and load a skill before changing it."
    ),
    "input_schema": Arguments.schema(without=["replacements"]),
    "classification": {"kind": "capability", "idempotency": "conditionally_idempotent"},
}
REPLACEMENTS = "replacements"
"""The feature that an open asks for, since a client may refuse arguments that it does not know."""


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
    proposal.text.replacements = [asdict(each) for each in arguments.replacements or ()]
    return proposal


def _with_replacements() -> Tool:
    tool = deepcopy(MANAGE_TOOL)
    tool["input_schema"] = deepcopy(Arguments.schema())
    tool["input_schema"]["properties"]["operation"]["description"] = (
        "create: a new skill. patch: make replacements, and keep the rest. "
        "edit: replace the whole package. archive: withdraw the live revision."
    )
    return tool


MANAGE_WITH_REPLACEMENTS = _with_replacements()


def authoring_tools(
    actor: Actor, version: AgentVersion, features: Collection[str] = ()
) -> list[Tool]:
    if not may(actor, Action.AUTHOR) or not (at := open_version(actor.tenant, version)):
        return []
    replaces = REPLACEMENTS in features and Feature.REPLACEMENTS.is_in(at)
    return [MANAGE_WITH_REPLACEMENTS if replaces else MANAGE_TOOL]


class Withheld(TextChoices):
    QUARANTINED = "quarantined"
    NOT_IN_CATALOG = "not_in_catalog"


def diff_for(actor: Actor, proposal: Proposal) -> tuple[str, Withheld | None]:
    """The diff, or what is left of it and why. Those who oversee proposals get all of it."""
    if may(actor, Action.READ_PROPOSALS) or may(actor, Action.DECIDE) or not proposal.diff:
        return proposal.diff, None
    if holds_quarantined(proposal):
        return "", Withheld.QUARANTINED
    quoted = _quoted(proposal)
    if session := proposal.session:
        # A review's own catalog is wider than the runtime's, and not the runtime's to load from.
        session = session.parent or session
        pins = Pin.objects.filter(catalog=session.catalog_id, revision__in=quoted)
        if (0 if session.erased_at else pins.count()) < len(quoted):
            return _own_lines(proposal), Withheld.NOT_IN_CATALOG
    elif actor.is_workstation:
        # Its token lies within a coding agent's reach, and a sync is its load.
        served = Served.objects.filter(service=actor.service_id)
        if not all(served.filter(revision=each).exists() for each in quoted):
            return "", Withheld.NOT_IN_CATALOG
    return proposal.diff, None


def holds_quarantined(proposal: Proposal) -> bool:
    """Whether its diff quotes, or would make, content that is now quarantined."""
    hashes = [proposal.content_sha256, *(each.content_sha256 for each in _quoted(proposal))]
    return Revision.objects.filter(
        skill__tenant=proposal.tenant_id,
        skill__name=proposal.name,
        status=Revision.Status.QUARANTINED,
        content_sha256__in=hashes,
    ).exists()


def _quoted(proposal: Proposal) -> list[Revision]:
    return [revision for revision in (proposal.base, proposal.fallback) if revision]


def _own_lines(proposal: Proposal) -> str:
    """The added lines, where the proposer sent each of them whole."""
    if proposal.operation == Operation.ARCHIVE or proposal.author or proposal.text.replacements:
        return ""
    return "".join(f"{line}\n" for line in proposal.diff.split("\n") if line.startswith("+"))
