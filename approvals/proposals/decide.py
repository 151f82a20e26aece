"""A person's decision, on a proposal of any kind."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Literal
from uuid import UUID

from django.db import transaction

from accounts.actors import Actor
from accounts.errors import Confirm, Refusal, require_text, unasked
from accounts.permissions import Action, require
from approvals.models import Draft, Proposal
from approvals.proposals import queue
from approvals.proposals.applying import NO_HOOKS, Hooks, approve, prepared_from
from approvals.proposals.authority import why_not_approvable, why_not_decidable
from approvals.proposals.comments import Comment, checked
from approvals.proposals.edits import Edit
from approvals.proposals.following import follow
from skills.sessions.models import Session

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
    confirm: Confirm = unasked,
    hooks: Hooks = NO_HOOKS,
    repeatable: bool = True,
) -> Proposal:
    """Repeating a decision is harmless; contradicting what happened is `not_pending`.

    Unless `repeatable`, so is a repeat: a page must not report as done now what was done before.
    `comments` go with a request for changes. `edit` goes with amending or adopting, and what those
    write is the proposal's `successor`.
    """
    require(actor, Action.DECIDE)
    proposal = actor.tenant.proposals.filter(pk=proposal_id).first()
    if proposal is None:
        raise queue.no_such_proposal()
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
            decided_now = follow(actor, proposal, edit or Edit(), reason, confirm, hooks)
        elif refusal := why_not_decidable(actor, proposal):
            raise refusal
        elif decision == "approve":
            decided_now = approve(actor, proposal, prepared_from(proposal), reason, confirm, hooks)
        elif decision == "deny":
            decided_now = queue.close(actor, proposal, Proposal.Status.DENIED, reason)
        else:
            decided_now = _request_changes(actor, proposal, reason, comments, hooks)
        proposal.refresh_from_db()
    if not (decided_now or (repeatable and edit is None and decision == _decision_on(proposal))):
        raise queue.not_pending(proposal)
    return proposal


def _require_fitting(
    actor: Actor,
    proposal: Proposal,
    decision: Decision,
    comments: Sequence[Comment],
    edit: Edit | None,
) -> None:
    """What does not belong to a decision is refused, since dropping it would lose typed text."""
    if not proposal.is_suggestion:
        if decision == "adopt":
            raise Refusal("invalid_request", "Only a suggestion is adopted. Approve this instead.")
    elif decision in {"approve", "amend"} and (refusal := why_not_approvable(actor, proposal)):
        raise refusal
    if comments and decision != "request_changes":
        raise Refusal("invalid_request", "Comments on lines go only with a request for changes.")
    if edit and decision not in {"amend", "adopt"}:
        raise Refusal("invalid_request", "Files go only with the decisions amend and adopt.")


def _request_changes(
    actor: Actor, proposal: Proposal, reason: str, comments: Sequence[Comment], hooks: Hooks
) -> bool:
    kept = [asdict(comment) for comment in checked(proposal, comments)]
    with transaction.atomic():
        # First, as erasure does, so that it finds whatever the hook adds to the session.
        if session := proposal.session:
            sessions = Session.objects.select_for_update(no_key=True)
            sessions.get(pk=session.parent_id or session.id)
        if not queue.send_back(actor, proposal, reason):
            return False
        Draft.objects.filter(proposal=proposal).update(comments=kept)
        hooks.sent_back(proposal)
    return True


def _decision_on(proposal: Proposal) -> Decision | None:
    if proposal.status == Proposal.Status.APPROVED:
        return "adopt" if proposal.is_suggestion else "approve"
    if proposal.status == Proposal.Status.DENIED and proposal.successor is None:
        return "request_changes" if proposal.changes_requested else "deny"
    return None
