"""A person's decision on a proposal of any kind, with all that follows from it."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Literal
from uuid import UUID

from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.models import Scope
from accounts.permissions import SOMETHING, Action, may, require
from accounts.tenants import Switch, lock_tenant
from actions.withdraw import PRUNED, retire
from approvals.flags.facts import examine_draft
from approvals.models import Operation, Proposal, ProposalText
from approvals.proposals import queue
from approvals.proposals.authority import (
    needs_second_person,
    why_not_approvable,
    why_not_decidable,
    why_not_writable,
)
from approvals.proposals.building import (
    change_to,
    invalid,
    live_files,
    require_readable,
    require_whole_diff,
    skill_named,
)
from approvals.proposals.edits import Edit, package_of
from approvals.proposals.files import Comment, checked_comments, proposed_files
from approvals.proposals.freezing import Preview, compose, freeze
from approvals.proposals.upstream import placement_for, require_settled
from core.refusals import Confirm, Refusal, require_text, unasked
from learning.reviews.admission import queue_next_try
from outcomes.trials.results import why_held_back
from skills.agents import canaries
from skills.agents.canary_rules import Split
from skills.agents.models import Agent, Canary
from skills.agents.withdrawals import tell_owners
from skills.drafts import all_files, make_draft
from skills.models import Draft, Revision, Skill, Source
from skills.package import build_package
from skills.package.credentials import credentials_in
from skills.references import Reference
from skills.revisions import Provenance, claim_skills, lock_skills, mark_archived, write_revisions
from skills.sessions.access import lock_session

MAX_REASON = 1000

Decision = Literal["approve", "deny", "request_changes", "amend", "adopt"]


def decide(
    *,
    actor: Actor,
    proposal_id: UUID,
    decision: Decision,
    digest: str,
    reason: str = "",
    comments: Sequence[Comment] = (),
    edit: Edit | None = None,
    canary_percent: int | None = None,
    canary_measure: str | None = None,
    confirm: Confirm = unasked,
    repeatable: bool = True,
) -> Proposal:
    """Carry a decision out, and return the proposal as it then is.

    `comments` go with a request for changes, and the canary's fields with an approval. `edit` goes
    with amending or adopting, which write a new proposal: this one's `successor`.

    Repeating a decision is harmless, and contradicting one is refused as `not_pending`. A page
    passes `repeatable=False`, so that it never reports as done now what was done before.
    """
    require(actor, Action.DECIDE, SOMETHING)
    proposal = queue.proposal_in(actor.tenant, proposal_id)
    require(actor, Action.DECIDE, proposal)
    if canary_percent is not None and decision == "approve":
        require(actor, Action.EDIT_AGENTS, proposal)
    elif canary_percent is not None or canary_measure:
        raise Refusal("invalid_request", "A canary needs canary_percent and the decision approve.")
    reason = reason.strip()
    if reason or decision in {"deny", "request_changes"}:
        require_text("The reason, which the proposer is told,", reason, most=MAX_REASON)
    if digest != proposal.digest:
        raise Refusal(
            "digest_mismatch",
            "That is not this proposal's digest. Read the proposal, and send the digest it shows.",
        )
    _require_fitting(actor, proposal, decision, comments, edit)

    queue.expire_if_overdue(proposal)
    decided_now = False
    if proposal.status == Proposal.Status.PENDING:
        if decision in {"amend", "adopt"}:
            decided_now = _amend_or_adopt(actor, proposal, edit, reason, confirm)
        elif refusal := why_not_decidable(actor, proposal):
            raise refusal
        elif decision == "approve":
            decided_now = approve(
                actor,
                proposal,
                _counted_draft(proposal),
                reason=reason,
                override=bool(reason),
                confirm=confirm,
                canary_percent=canary_percent,
                canary_measure=canary_measure,
            )
        elif decision == "deny":
            decided_now = queue.close(actor, proposal, Proposal.Status.DENIED, reason)
        else:
            decided_now = _request_changes(actor, proposal, reason, comments)
        proposal.refresh_from_db()

    repeats = repeatable and edit is None and decision == _decision_on(proposal)
    if repeats and canary_percent is not None:
        # An approval that gave everyone the revision must not pass for one that began a canary.
        started = Canary.objects.filter(candidate=proposal.revision_id, percent=canary_percent)
        repeats = started.exists()
    if not (decided_now or repeats):
        raise queue.not_pending(proposal)
    return proposal


@transaction.atomic
def approve(
    actor: Actor,
    proposal: Proposal,
    draft: Draft | None,
    *,
    reason: str = "",
    override: bool = False,
    confirm: Confirm = unasked,
    canary_percent: int | None = None,
    canary_measure: str | None = None,
) -> bool:
    """Make a proposal's text a revision. Nothing else in the platform does so.

    Returns False if something else closed the proposal first. A refusal leaves it pending. With
    `override`, an admin approves what a required trial holds back.
    """
    new = Skill(tenant=actor.tenant, name=proposal.name, source=proposal.source)
    skill = claim_skills(actor.tenant, [new])[new.name]
    if not _still_stands(actor, proposal, skill):
        if not skill.head:
            skill.delete()  # Claimed just now, for a revision that will not be written.
        return False
    if refusal := why_not_approvable(actor, proposal):
        raise refusal
    confirm()
    if refusal := why_held_back(proposal):
        if not (override and may(actor, Action.OVERRIDE_TRIALS, proposal)):
            raise refusal
        audit.record(actor, "trial.overridden", proposal.id, proposal=proposal.id)
    baselines = {} if canary_percent is None else canary_baselines(actor, proposal)
    if canary_percent is not None and not baselines:
        raise Refusal(
            "invalid_request",
            f"A canary needs a new revision of {proposal.name}, and an agent of yours that has "
            "the skill unpinned. Approve without a canary, and start one later in the agent's "
            "editor.",
        )

    if proposal.retires:
        queue.close(actor, proposal, Proposal.Status.APPROVED, reason)
        # A token that may approve this needs no more scopes for what follows from it.
        scopes = frozenset({*actor.scopes, Scope.SKILL_INSTALL, Scope.AGENT_WRITE})
        retire(actor=replace(actor, scopes=scopes), name=skill.name, invocation_id=PRUNED)
        return True
    _write(actor, proposal, skill, draft)
    queue.close(actor, proposal, Proposal.Status.APPROVED, reason)
    queue.close_stale(actor, skill)
    if canary_percent is not None:
        candidate = Reference(skill.name, skill.head)
        split = Split(candidate, canary_percent, canary_measure or Canary.Measure.SUCCESS)
        for agent, baseline in baselines.items():
            canaries.start(actor=actor, agent=agent.name, split=split, baseline=baseline.number)
    return True


def preview_follower(*, actor: Actor, proposal: Proposal, edit: Edit, summary: str = "") -> Preview:
    """Return the unsaved amendment, or adoption, that `edit` makes of a proposal's files."""
    adopts = proposal.is_suggestion
    require(actor, Action.DECIDE, proposal)
    if adopts:
        require(actor, Action.PUBLISH, proposal)
    if proposal.status != Proposal.Status.PENDING or not hasattr(proposal, "text"):
        raise queue.not_pending(proposal)
    if refusal := why_not_followable(actor, proposal):
        raise refusal
    start = proposed_files(proposal)
    files = edit.applied_to(start)
    require_settled(proposal, files)
    package = package_of(proposal.name, proposal.source, files, start=start)
    if not (adopts or proposal.conflicts) and package.content_sha256 == proposal.content_sha256:
        raise Refusal("invalid_request", "This changes nothing. Approve the proposal as it is.")
    skill = skill_named(actor.tenant, proposal.name)
    change = change_to(skill, live_files(skill), package, force=proposal.forced)
    if proposal.kind == Proposal.Kind.AUTHORING:
        require_readable(change)
    elif proposal.agent_id:  # A model wrote some of it.
        require_whole_diff(change)
    follower = Proposal(
        tenant=actor.tenant,
        follows=proposal,
        owner_id=proposal.owner_id,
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
        follower.authoring_version = proposal.authoring_version
        for name in ("kind", "principal", "run_id", "invocation_id", "arguments_sha256"):
            setattr(follower, name, getattr(proposal, name))
    return compose(follower, change)


def why_not_followable(actor: Actor, proposal: Proposal) -> Refusal | None:
    """Return what stops this person from amending a proposal or adopting a suggestion."""
    if proposal.operation == Operation.ARCHIVE:
        return Refusal("invalid_request", "An archive has no text to amend.")
    return why_not_writable(actor, proposal)


def canary_baselines(actor: Actor, proposal: Proposal) -> dict[Agent, Revision]:
    """Return the actor's agents that would get a canary of a proposal, each with its baseline."""
    if proposal.base is None or proposal.operation == Operation.ARCHIVE:
        return {}
    # Read afresh, since the proposal may hold a copy from before the skill was locked.
    trying = canaries.would_try(proposal.tenant.skills.get(name=proposal.name))
    return {agent: trying[agent] for agent in trying if may(actor, Action.EDIT_AGENTS, agent)}


def _request_changes(
    actor: Actor, proposal: Proposal, reason: str, comments: Sequence[Comment]
) -> bool:
    """Send a proposal back, and queue the review that writes a model's next try."""
    kept = [asdict(comment) for comment in checked_comments(proposal, comments)]
    with transaction.atomic():
        # Erasure takes this lock first too, so it finds the review that is queued here.
        if session := proposal.session:
            lock_session(session.parent_id or session.id)
        if not queue.send_back(actor, proposal, reason):
            return False
        ProposalText.objects.filter(proposal=proposal).update(comments=kept)
        queue_next_try(actor, proposal)
    return True


def _amend_or_adopt(
    actor: Actor, proposal: Proposal, edit: Edit | None, reason: str, confirm: Confirm
) -> bool:
    """Close a proposal, and write the decider's own version as the one that follows it.

    The follower is approved in the same step, unless it waits for a second person or, being text
    that no trial has seen, for a trial. Returns False if something closed the proposal first.
    """
    preview = preview_follower(actor=actor, proposal=proposal, edit=edit or Edit(), summary=reason)
    placement = placement_for(preview, proposal)
    with transaction.atomic():
        # Erasure takes this lock too, so it finds the follower or has cancelled the proposal.
        if proposal.session_id:
            lock_session(proposal.session_id)
        lock_tenant(actor.tenant)
        if not _still_stands(actor, proposal, lock_skills(actor.tenant, [proposal.name]).first()):
            return False
        confirm()
        if proposal.is_suggestion:
            queue.close(actor, proposal, Proposal.Status.APPROVED, reason, event="adopted")
        else:
            queue.send_back(actor, proposal, reason or "The approver amended it.", event="amended")
        follower = freeze(actor, preview.proposal, capped=False)
        if placement:
            placement.save()
        untried = edit is not None and Switch.REQUIRE_TRIAL.is_on(actor.tenant)
        waits = untried or needs_second_person(actor)
        if not (waits or approve(actor, follower, preview.counted, override=bool(reason))):
            raise Refusal("name_taken", follower.reason)  # There was no skill yet to lock.
    return True


def _require_fitting(
    actor: Actor,
    proposal: Proposal,
    decision: Decision,
    comments: Sequence[Comment],
    edit: Edit | None,
) -> None:
    """Refuse what does not belong to a decision, since dropping it would lose typed text."""
    if not proposal.is_suggestion:
        if decision == "adopt":
            raise Refusal("invalid_request", "Only a suggestion is adopted. Approve this instead.")
    elif decision in {"approve", "amend"} and (refusal := why_not_approvable(actor, proposal)):
        raise refusal
    if comments and decision != "request_changes":
        raise Refusal("invalid_request", "Comments on lines go only with a request for changes.")
    if edit and decision not in {"amend", "adopt"}:
        raise Refusal("invalid_request", "Files go only with the decisions amend and adopt.")


def _counted_draft(proposal: Proposal) -> Draft | None:
    """Validate and count what would be written. None for an archive, or if it was erased."""
    draft = Draft.objects.filter(proposal=proposal).first()
    if draft is None or proposal.operation == Operation.ARCHIVE:
        return None
    files = all_files(draft)
    if held := credentials_in(files):  # It was proposed under an earlier release.
        message = "Such a file holds credentials, so this cannot be approved. Request changes."
        raise invalid("credentials_file", message, held[0].path)
    if proposal.author:
        package = package_of(proposal.name, proposal.source, files)
    else:
        package = build_package(files, folder=proposal.name)
    counted = make_draft(proposal.tenant, package, proposal.source, number=draft.number)
    examine_draft(counted, package.files)
    return counted


def _still_stands(actor: Actor, proposal: Proposal, skill: Skill | None) -> bool:
    """Lock and re-read a proposal whose skill is locked. Close it if it is overdue or stale."""
    proposal.refresh_from_db(from_queryset=Proposal.objects.select_for_update(no_key=True))
    if proposal.status != Proposal.Status.PENDING or queue.expire_if_overdue(proposal):
        return False
    if skill and (stale := queue.why_stale(proposal, skill)):
        queue.close(actor, proposal, Proposal.Status.STALE, stale)
        return False
    return True


def _write(actor: Actor, proposal: Proposal, skill: Skill, draft: Draft | None) -> None:
    if proposal.operation == Operation.ARCHIVE:
        live = skill.live
        assert live is not None
        live.skill = skill
        tell_owners(actor, live, pinned_too=False)
        mark_archived(actor=actor, revision=live, invocation_id=proposal.invocation_id)
        return
    if draft is None or draft.content_sha256 != proposal.content_sha256:
        raise Refusal(
            "package_corrupt", "The stored text is not what was proposed. Deny this proposal."
        )
    if not skill.head:
        skill.owner_id = proposal.owner_id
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
    [proposal.revision] = write_revisions(actor, {skill: draft}, provenance)
    proposal.save(update_fields=["revision"])


def _decision_on(proposal: Proposal) -> Decision | None:
    if proposal.status == Proposal.Status.APPROVED:
        return "adopt" if proposal.is_suggestion else "approve"
    if proposal.status == Proposal.Status.DENIED and proposal.successor is None:
        return "request_changes" if proposal.changes_requested else "deny"
    return None
