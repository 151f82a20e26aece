"""The `skill_manage` tool: who is offered it, the checks on a call, and its reply."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import TextChoices

from accounts import audit
from accounts.actors import Actor
from accounts.models import Via
from accounts.permissions import Action, may, require
from approvals.diffs import Change
from approvals.models import ERASED_NAME, Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.arguments import Arguments
from approvals.proposals.building import build_change
from approvals.proposals.freezing import compose, freeze
from approvals.rollout.gate import Combination, active_labels, require_open
from core.endpoints import Tool
from core.jobs import Lease
from core.refusals import Refusal
from skills import envelope
from skills.models import Revision, Source, Trust
from skills.sessions.access import find_session
from skills.sessions.masking import masked
from skills.sessions.models import Pin, Session
from skills.sessions.opening import ExtraTool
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
    "input_schema": Arguments.schema(),
    "classification": {"kind": "capability", "idempotency": "conditionally_idempotent"},
}


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewLimits:
    """What a background review's proposal is held to, beyond what holds for every proposal."""

    lease: Lease[Any]
    read: Collection[tuple[str, int]]
    """The name and revision of each skill that its model has read."""
    has_room: bool
    follows: Proposal | None
    """The request for changes that the review answers."""

    def enforce(self, actor: Actor, name: str, change: Change) -> None:
        """Refuse a change that is outside the limits. Call it in the transaction that queues."""
        self.lease.renew()
        if change.skill and not (change.base and (name, change.base.number) in self.read):
            raise Refusal(
                "not_loaded",
                f"Load the live revision of {name} with skill_load, and read the result, "
                "before you change it.",
            )
        if not self.has_room:
            raise Refusal("proposal_limit", "This review may propose no more. Finish now.")
        assert change.package is not None
        # Erasure takes a denied proposal's name, and leaves its hash.
        same = {"name__in": [name, ERASED_NAME], "content_sha256": change.package.content_sha256}
        waiting = actor.tenant.proposals.pending().filter(**same)
        if waiting.exclude(kind=Proposal.Kind.SUGGESTION).exists():  # Those gather their repeats.
            raise Refusal("already_proposed", "The same change already waits for a decision.")
        denied = actor.tenant.proposals.filter(status=Proposal.Status.DENIED, **same).last()
        if denied:
            # Even why an improvement was denied may tell of its held-out cases.
            origins = {each.origin for each in (denied, denied.follows) if each}
            told = "" if Proposal.Origin.IMPROVEMENT in origins else denied.reason
            why = told and f"Their reason: {envelope.inline(masked(told))}"
            raise Refusal("already_denied", "A person has denied the same change.", aside=why)


def authoring_tool(actor: Actor) -> ExtraTool | None:
    """Return `skill_manage` and the labels that it is offered to, if this actor may author."""
    if not (settings.SKILLS_AUTHORING and may(actor, Action.AUTHOR)):
        return None
    tenant = actor.tenant
    return ExtraTool(MANAGE_TOOL, None if tenant.is_evaluation else active_labels(tenant))


def propose(
    *,
    actor: Actor,
    session_id: UUID,
    run_id: str,
    invocation_id: str,
    origin_trust: str | None,
    arguments: Arguments,
    review: ReviewLimits | None = None,
) -> Proposal:
    """Queue a change for a person to decide, or replay the invocation's earlier proposal."""
    with auditing_refusals(actor, session_id, arguments.operation):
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
        proposal.follows = review.follows if review else None
        with transaction.atomic():
            session = find_session(actor, session_id, lock=True)
            if earlier := replay(session, invocation_id, arguments):
                return earlier
            if review:
                review.enforce(actor, arguments.name, change)
            return freeze(actor, proposal)


@contextmanager
def auditing_refusals(actor: Actor, session_id: UUID, operation: str) -> Iterator[None]:
    """Audit a refused call. The skill's name is left out, since it is the model's free text."""
    try:
        yield
    except Refusal as refusal:
        rule = {"rule": refusal.extra["rule"]} if "rule" in refusal.extra else {}
        facts = {"operation": operation, **rule}
        audit.record(actor, "authoring.refused", refusal.code, session_id=session_id, **facts)
        raise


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


def compose_call(
    actor: Actor,
    session: Session,
    run_id: str,
    invocation_id: str,
    arguments: Arguments,
    change: Change,
) -> Proposal:
    """Return the unsaved proposal of a model's call. For a person's skill, it is a suggestion."""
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
        authoring_version=Combination.of(session.agent.version).authoring_version,
        operation=arguments.operation,
        name=arguments.name,
        source=source,
        summary=arguments.summary,
    )
    compose(proposal, change)
    proposal.text.replacements = [asdict(each) for each in arguments.replacements or ()]
    return proposal


class Withheld(TextChoices):
    QUARANTINED = "quarantined"
    NOT_IN_CATALOG = "not_in_catalog"


def diff_for(actor: Actor, proposal: Proposal) -> tuple[str, Withheld | None]:
    """Return as much of the diff as this actor may read, and why any of it is withheld."""
    if (
        may(actor, Action.READ_PROPOSALS)
        or may(actor, Action.DECIDE, proposal)
        or not proposal.diff
    ):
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
    """Return whether its diff quotes, or would make, content that is now quarantined."""
    hashes = [proposal.content_sha256, *(each.content_sha256 for each in _quoted(proposal))]
    return Revision.objects.filter(
        skill__tenant=proposal.tenant_id,
        skill__name=proposal.name,
        status=Revision.Status.QUARANTINED,
        content_sha256__in=hashes,
    ).exists()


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


def _quoted(proposal: Proposal) -> list[Revision]:
    return [revision for revision in (proposal.base, proposal.fallback) if revision]


def _own_lines(proposal: Proposal) -> str:
    """Return the diff's added lines, if the proposer sent each of them whole."""
    if proposal.operation == Operation.ARCHIVE or proposal.author or proposal.text.replacements:
        return ""
    return "".join(f"{line}\n" for line in proposal.diff.split("\n") if line.startswith("+"))
