"""A person's decision. Approval is the only way that an agent's words become a revision."""

from typing import Literal
from uuid import UUID

from django.db import transaction

from accounts.actors import Actor
from accounts.errors import Confirm, Refusal, require_text, unasked
from accounts.models import Role, Scope
from approvals.models import Draft, Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.building import as_files
from approvals.proposals.stale import close_stale, why_stale
from approvals.rollout.gate import why_shut
from skills.models import Skill, Source
from skills.package import build_package
from skills.revisions import Prepared, Provenance, claim_skill, prepare, write_revision
from skills.withdraw import mark_archived

MAX_REASON = 1000
Decision = Literal["approve", "deny"]
_OUTCOME = {"approve": Proposal.Status.APPROVED, "deny": Proposal.Status.DENIED}


def decide(
    *,
    actor: Actor,
    proposal_id: UUID,
    decision: Decision,
    digest: str,
    reason: str = "",
    confirm: Confirm = unasked,
    repeatable: bool = True,
) -> Proposal:
    """Repeating a decision is harmless; contradicting what happened is `not_pending`.

    Unless `repeatable`, so is a repeat: a page must not report as done now what was done before.
    """
    actor.require_role(Role.OPERATOR, scope=Scope.APPROVAL_RESOLVE)
    if actor.user_id is None:
        raise Refusal("role_missing", "Only a person decides a proposal.")
    proposal = actor.tenant.proposals.filter(pk=proposal_id).first()
    if proposal is None:
        raise queue.no_such_proposal()
    if decision == "deny" or reason.strip():
        reason = require_text("The reason, which the proposer is told,", reason, most=MAX_REASON)
    if digest != proposal.digest:
        raise Refusal(
            "digest_mismatch",
            "That is not this proposal's digest. Read the proposal, and send the digest it shows.",
        )
    queue.expire_if_overdue(proposal)
    decided_now = False
    if proposal.status == Proposal.Status.PENDING:
        if decision == "approve":
            decided_now = _approve(actor, proposal, reason.strip(), confirm)
        else:
            decided_now = queue.close(actor, proposal, Proposal.Status.DENIED, reason)
        proposal.refresh_from_db()
    if not (decided_now or (repeatable and proposal.status == _OUTCOME[decision])):
        raise Refusal("not_pending", what_happened(proposal), approval_status=proposal.status)
    return proposal


def why_not_approvable(actor: Actor, proposal: Proposal) -> Refusal | None:
    """What stops this person from approving a pending proposal that they could still deny."""
    if shut := why_shut(actor.tenant, proposal.agent.version):
        return shut
    last = proposal.operation == Operation.ARCHIVE and proposal.fallback_id is None
    if last and not actor.has_role(Role.ADMIN):
        return Refusal(
            "role_missing",
            f"This archives the only live revision of {proposal.name}, and agents that use it "
            "would fail to open. Only an admin can approve that.",
        )
    return None


def what_happened(proposal: Proposal) -> str:
    when = f"{proposal.closed_at:%Y-%m-%d %H:%M} UTC"
    return (
        f"This proposal is {proposal.status} ({proposal.closed_by}, {when}). {proposal.reason}"
    ).strip()


def _approve(actor: Actor, proposal: Proposal, reason: str, confirm: Confirm) -> bool:
    """False if something else closed the proposal first. A refusal leaves it pending."""
    prepared = _prepare(proposal)
    with transaction.atomic():
        skill = claim_skill(actor.tenant, proposal.name, Source.AGENT)
        proposal = Proposal.objects.select_for_update(no_key=True).get(pk=proposal.pk)
        if proposal.status != Proposal.Status.PENDING or queue.expire_if_overdue(proposal):
            if not skill.head:
                skill.delete()  # Claimed just now, for a revision that will not be written.
            return False
        if stale := why_stale(proposal, skill):
            queue.close(actor, proposal, Proposal.Status.STALE, stale)
            return False
        if refusal := why_not_approvable(actor, proposal):
            raise refusal
        confirm()
        _apply(actor, proposal, skill, prepared)
        queue.close(actor, proposal, Proposal.Status.APPROVED, reason)
        close_stale(actor, skill)
        return True


def _prepare(proposal: Proposal) -> Prepared | None:
    """None for an archive, and for a proposal whose text was erased as it was cancelled."""
    draft = Draft.objects.filter(proposal=proposal).first()
    if draft is None or proposal.operation == Operation.ARCHIVE:
        return None
    return prepare(build_package(as_files(draft.after), folder=proposal.name), Source.AGENT)


def _apply(actor: Actor, proposal: Proposal, skill: Skill, prepared: Prepared | None) -> None:
    if proposal.operation == Operation.ARCHIVE:
        live = skill.live
        assert live is not None
        live.skill = skill
        mark_archived(actor=actor, revision=live, invocation_id=proposal.invocation_id)
        return
    if prepared is None or prepared.revision.content_sha256 != proposal.content_sha256:
        raise Refusal(
            "package_corrupt", "The stored text is not what was proposed. Deny this proposal."
        )
    provenance = Provenance(
        principal=proposal.principal,
        invocation_id=proposal.invocation_id,
        arguments_sha256=proposal.arguments_sha256,
        approver=actor.name,
        run_id=proposal.run_id,
    )
    proposal.revision = write_revision(
        actor=actor, skill=skill, prepared=prepared, provenance=provenance
    )
    proposal.save(update_fields=["revision"])
