"""Carrying an approval out. It is the only way that a proposal's words become a revision."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction

from accounts.actors import Actor
from accounts.errors import Confirm, Refusal
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.authority import why_not_approvable
from approvals.proposals.building import invalid
from approvals.proposals.drafts import proposed_files
from approvals.proposals.edits import package_of
from approvals.proposals.stale import close_stale, why_stale
from skills.models import Skill, Source
from skills.package import build_package
from skills.package.credentials import credentials_in
from skills.revisions import Prepared, Provenance, claim_skill, prepare, write_revision
from skills.withdraw import mark_archived

Hook = Callable[[Proposal], object]


def _nothing(proposal: Proposal) -> None:
    pass


@dataclass(frozen=True, slots=True, kw_only=True)
class Hooks:
    """What higher layers add to a decision. Each runs in its transaction, and may refuse it.

    For an amendment or an adoption, the first two are given the follower.
    """

    before_writing: Hook = _nothing
    written: Hook = _nothing
    sent_back: Hook = _nothing
    """After a request for changes, with the proposal's session locked."""
    follower_waits: Callable[[Proposal], bool] = lambda follower: False
    """Whether an amendment or an adoption goes to the inbox, though one person could approve it."""


NO_HOOKS = Hooks()


def prepared_from(proposal: Proposal) -> Prepared | None:
    """None for an archive, and for a proposal whose text was erased as it was cancelled."""
    if not hasattr(proposal, "draft") or proposal.operation == Operation.ARCHIVE:
        return None
    files = proposed_files(proposal)
    if held := credentials_in(files):  # It was proposed under an earlier release.
        message = "Such a file holds credentials, so this cannot be approved. Request changes."
        raise invalid("credentials_file", message, held[0].path)
    if proposal.author:
        package = package_of(proposal.name, proposal.source, files)
    else:
        package = build_package(files, folder=proposal.name)
    return prepare(package, Source(proposal.source))


@transaction.atomic
def approve(
    actor: Actor,
    proposal: Proposal,
    prepared: Prepared | None,
    reason: str,
    confirm: Confirm,
    hooks: Hooks = NO_HOOKS,
) -> bool:
    """False if something else closed the proposal first. A refusal leaves it pending."""
    skill = claim_skill(actor.tenant, proposal.name, Source(proposal.source))
    if not still_stands(actor, proposal, skill):
        if not skill.head:
            skill.delete()  # Claimed just now, for a revision that will not be written.
        return False
    if refusal := why_not_approvable(actor, proposal):
        raise refusal
    confirm()
    hooks.before_writing(proposal)
    _apply(actor, proposal, skill, prepared)
    queue.close(actor, proposal, Proposal.Status.APPROVED, reason)
    close_stale(actor, skill)
    hooks.written(proposal)
    return True


def still_stands(actor: Actor, proposal: Proposal, skill: Skill | None) -> bool:
    """Lock and re-read a proposal whose skill is locked. Close it if it is overdue or stale."""
    proposal.refresh_from_db(from_queryset=Proposal.objects.select_for_update(no_key=True))
    if proposal.status != Proposal.Status.PENDING or queue.expire_if_overdue(proposal):
        return False
    if skill and (stale := why_stale(proposal, skill)):
        queue.close(actor, proposal, Proposal.Status.STALE, stale)
        return False
    return True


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
    provenance = Provenance(principal=proposal.principal, approver=actor.name)
    if skill.source == Source.AGENT:
        provenance = Provenance(
            principal=proposal.principal,
            # A person's correction comes from no tool call, so its proposal stands for one.
            invocation_id=proposal.invocation_id or f"proposal-{proposal.id}",
            arguments_sha256=proposal.arguments_sha256,
            approver=actor.name,
            run_id=proposal.run_id or None,
        )
    proposal.revision = write_revision(
        actor=actor, skill=skill, prepared=prepared, provenance=provenance
    )
    proposal.save(update_fields=["revision"])
