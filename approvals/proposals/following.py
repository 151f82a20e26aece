"""Amending and adopting: the decider writes a proposal's next round themselves."""

from django.db import transaction

from accounts.actors import Actor
from accounts.errors import Confirm, Refusal, unasked
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.applying import Hooks, approve, still_stands
from approvals.proposals.authority import needs_second_person, why_not_writable
from approvals.proposals.building import (
    change_to,
    live_files,
    require_readable,
    require_whole_diff,
    skill_named,
)
from approvals.proposals.drafts import proposed_files
from approvals.proposals.edits import Edit, package_of
from approvals.proposals.freezing import Preview, compose, freeze, lock_skill_of
from skills.sessions.models import Session


def why_not_followable(actor: Actor, proposal: Proposal) -> Refusal | None:
    """What stops this person from amending a proposal or, if it is a suggestion, adopting it."""
    if proposal.operation == Operation.ARCHIVE:
        return Refusal("invalid_request", "An archive has no text to amend.")
    return why_not_writable(actor, proposal)


def preview_follower(*, actor: Actor, proposal: Proposal, edit: Edit, summary: str = "") -> Preview:
    """The amendment, or the adoption, that `edit` makes of its files. This writes nothing."""
    adopts = proposal.is_suggestion
    require(actor, Action.DECIDE)
    if adopts:
        require(actor, Action.PUBLISH)
    if proposal.status != Proposal.Status.PENDING or not hasattr(proposal, "draft"):
        raise queue.not_pending(proposal)
    if refusal := why_not_followable(actor, proposal):
        raise refusal
    start = proposed_files(proposal)
    package = package_of(proposal.name, proposal.source, edit.applied_to(start), start=start)
    if not adopts and package.content_sha256 == proposal.content_sha256:
        raise Refusal("invalid_request", "This changes nothing. Approve the proposal as it is.")
    skill = skill_named(actor.tenant, proposal.name)
    change = change_to(skill, live_files(skill), package, force=proposal.forced)
    if proposal.kind == Proposal.Kind.AUTHORING:
        require_readable(change)
    elif proposal.session_id:  # A model wrote some of it.
        require_whole_diff(change)
    follower = Proposal(
        tenant=actor.tenant,
        follows=proposal,
        author=actor.name,
        token_id=actor.token_id,
        summary=summary or proposal.summary,
        **{
            name: getattr(proposal, name)
            for name in ("agent", "session", "operation", "name", "source", "forced")
        },
    )
    if adopts:
        follower.kind, follower.origin = Proposal.Kind.CHANGE, Proposal.Origin.ADOPTION
        follower.operation, follower.principal = Operation.EDIT, actor.name
    else:
        follower.origin = Proposal.Origin.AMENDMENT
        for name in ("kind", "principal", "run_id", "invocation_id", "arguments_sha256"):
            setattr(follower, name, getattr(proposal, name))
    return compose(follower, change)


def follow(
    actor: Actor, proposal: Proposal, edit: Edit, reason: str, confirm: Confirm, hooks: Hooks
) -> bool:
    """False if something else closed the proposal first.

    The follower is approved in the same step, unless it must wait.
    """
    preview = preview_follower(actor=actor, proposal=proposal, edit=edit, summary=reason)
    with transaction.atomic():
        # Erasure takes this lock too, so it finds the follower or has cancelled the proposal.
        if proposal.session_id:
            Session.objects.select_for_update(no_key=True).get(pk=proposal.session_id)
        lock_tenant(actor.tenant)
        if not still_stands(actor, proposal, lock_skill_of(proposal)):
            return False
        confirm()
        if proposal.is_suggestion:
            queue.close(actor, proposal, Proposal.Status.APPROVED, reason, event="adopted")
        else:
            queue.send_back(actor, proposal, reason or "The approver amended it.", event="amended")
        follower = freeze(actor, preview.proposal, capped=False)
        waits = needs_second_person(actor) or hooks.follower_waits(follower)
        if not (waits or approve(actor, follower, preview.prepared, "", unasked, hooks)):
            raise Refusal("name_taken", follower.reason)  # There was no skill yet to lock.
    return True
