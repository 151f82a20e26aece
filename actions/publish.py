"""People's changes: previewing one, queueing it, publishing it at once, and taking it back."""

from collections.abc import Sequence
from operator import attrgetter
from uuid import UUID

from django.db import transaction

from accounts.actors import Actor
from accounts.permissions import Action, may, require
from accounts.tenants import Switch, lock_tenant
from actions.decide import approve
from approvals.diffs import Change
from approvals.models import Operation, Proposal
from approvals.proposals import queue
from approvals.proposals.arguments import MAX_SUMMARY
from approvals.proposals.authority import needs_second_person, person_behind
from approvals.proposals.building import (
    change_to,
    live_files,
    require_expected,
    require_readable,
    skill_named,
)
from approvals.proposals.edits import Edit, package_of
from approvals.proposals.freezing import Preview, compose, freeze
from core.refusals import Confirm, Refusal, require_text, unasked
from skills import store
from skills.drafts import all_files
from skills.models import Draft, Revision, Skill, Source
from skills.package import build_package, is_valid_name
from skills.sessions.access import lock_session


def preview_change(
    *,
    actor: Actor,
    name: str,
    expected_revision: int | None,
    edit: Edit,
    summary: str = "",
    start: int | None = None,
    again: Proposal | None = None,
) -> Preview:
    """Validate an edit and work out its diff, flags and tokens. This writes nothing.

    `expected_revision` is the live one: 0 if none is, and None for a new skill. `start` is the
    revision whose files are edited, if it is another. `again` is the closed proposal that this
    one takes up.
    """
    require(actor, Action.PROPOSE)
    skill = _target(actor, name, expected_revision)
    files = before = live_files(skill)
    if start is not None:
        files = store.read_files(_starting_point(actor, skill, start))
    source = skill.source if skill else again.source if again else Source.OPERATOR
    package = package_of(name, source, edit.applied_to(files), start=files)
    change = change_to(skill, before, package)
    proposal = _by(actor, Proposal.Origin.EDIT, change, summary.strip())
    proposal.source = source
    if again and again.session_id:
        if refusal := why_not_revisable(actor, again):
            raise refusal
        # A model wrote some of it, so the same rules govern it and its session's erasure finds it.
        proposal.follows = again
        for field in ("kind", "origin", "principal", "agent", "session", "run_id", "invocation_id"):
            setattr(proposal, field, getattr(again, field))
    return compose(proposal, change)


def propose_change(*, actor: Actor, preview: Preview) -> Proposal:
    """Queue a previewed change. While it waits, sending it again gives the same proposal."""
    require(actor, Action.PROPOSE)
    require_text("The summary, which says why,", preview.proposal.summary, most=MAX_SUMMARY)
    require_readable(preview.change)
    return queue_once(actor, preview.proposal, capped=True)


def may_publish(actor: Actor, skill: Skill | None) -> bool:
    waits = needs_second_person(actor) or Switch.REQUIRE_TRIAL.is_on(actor.tenant)
    return may(actor, Action.PUBLISH, skill) and not waits


@transaction.atomic
def publish_change(*, actor: Actor, preview: Preview, confirm: Confirm = unasked) -> Proposal:
    """Propose and approve an owner's own change in one step. Its summary may be empty."""
    require(actor, Action.PUBLISH, preview.change.skill)
    if Switch.REQUIRE_TRIAL.is_on(actor.tenant):
        raise Refusal(
            "trial_required",
            f"{actor.tenant} requires a trial, so this cannot be published at once. Send it to "
            "the inbox, where you can try it or override the requirement.",
        )
    if preview.proposal.summary:
        require_text("The summary", preview.proposal.summary, most=MAX_SUMMARY)
    _lock_its_session(preview.proposal)
    proposal = freeze(actor, preview.proposal, capped=False)
    if not approve(actor, proposal, preview.counted, confirm=confirm):
        raise Refusal("name_taken", proposal.reason)  # There was no skill yet to lock.
    return proposal


def why_not_editable(actor: Actor, start: Revision) -> Refusal | None:
    """Return what stops this person from making a change that starts from a revision's files."""
    if start.source == Source.BUILTIN:
        return _built_in(start.skill)
    stopped = start.status == Revision.Status.QUARANTINED
    if stopped and not may(actor, Action.EDIT_QUARANTINED, start.skill):
        return Refusal("quarantined", f"{start} is quarantined. Only an admin can start from it.")
    return None


def why_not_revisable(actor: Actor, proposal: Proposal) -> Refusal | None:
    """Return a refusal to start from a model's text, unless this person amended or adopted it."""
    models = proposal.agent_id and proposal.author != actor.name
    if models or proposal.retires or not hasattr(proposal, "text"):
        return Refusal("invalid_request", "Only what a person wrote can start a new change.")
    return None


def compose_import(
    actor: Actor, origin: Proposal.Origin, draft: Draft, summary: str, *, force: bool
) -> Proposal:
    """Return the unsaved proposal that would hold a counted draft for a second person."""
    skill = skill_named(actor.tenant, draft.name)
    package = build_package(all_files(draft), folder=draft.name)
    change = change_to(skill, live_files(skill), package, force=force)
    proposal = _by(actor, origin, change, summary[:MAX_SUMMARY])
    proposal.forced = force
    return compose(proposal, change, draft).proposal


def compose_retirement(actor: Actor, skill: Skill, summary: str) -> Proposal:
    """Return the unsaved proposal to retire a skill that has a live revision."""
    change = change_to(skill, live_files(skill), None)
    return compose(_by(actor, Proposal.Origin.IMPORT, change, summary), change).proposal


def withdraw_change(*, actor: Actor, proposal_id: UUID) -> Proposal:
    """Take an author's own proposal back, which is no decision on it."""
    require(actor, Action.PROPOSE)
    proposal = queue.find_proposal(actor, proposal_id)
    if proposal.author != actor.name:
        raise Refusal("role_missing", "Only its author can withdraw a proposal.")
    if not queue.close(actor, proposal, Proposal.Status.CANCELLED, "Its author withdrew it."):
        proposal.refresh_from_db()
        raise queue.not_pending(proposal)
    return proposal


@transaction.atomic
def queue_once(actor: Actor, proposal: Proposal, *, capped: bool) -> Proposal:
    """Queue a composed proposal, or return the one with the same content that already waits."""
    _lock_its_session(proposal)
    lock_tenant(actor.tenant)
    waiting = waiting_like(actor, [proposal])
    return waiting.get(proposal.name) or freeze(actor, proposal, capped=capped)


def waiting_like(actor: Actor, proposals: Sequence[Proposal]) -> dict[str, Proposal]:
    """Return by name the pending proposals that are the same as these composed ones."""
    same = attrgetter("name", "kind", "principal", "base_id", "base_head", "content_sha256")
    wanted = set(map(same, proposals))
    pending = actor.tenant.proposals.pending().filter(name__in=[each.name for each in proposals])
    return {each.name: each for each in pending if same(each) in wanted}


def _lock_its_session(proposal: Proposal) -> None:
    """Take turns with erasure, which must find every proposal that has a session's text."""
    if proposal.session_id and not lock_session(proposal.session_id, erased_at=None):
        raise Refusal("not_found", "The session that this text came from has been erased.")


def _by(actor: Actor, origin: Proposal.Origin, change: Change, summary: str) -> Proposal:
    named = change.package or change.skill
    assert named is not None
    operation = Operation.EDIT if change.skill else Operation.CREATE
    return Proposal(
        tenant=actor.tenant,
        kind=Proposal.Kind.CHANGE,
        origin=origin,
        author=person_behind(actor),
        principal=actor.name,
        token_id=actor.token_id,
        operation=operation if change.package else Operation.ARCHIVE,
        name=named.name,
        source=change.skill.source if change.skill else Source.OPERATOR,
        summary=summary,
    )


def _target(actor: Actor, name: str, expected_revision: int | None) -> Skill | None:
    skill = skill_named(actor.tenant, name) if is_valid_name(name) else None
    if skill is None:
        if expected_revision:
            raise Refusal("not_found", "There is no such skill. A new one expects no revision.")
        return None
    if expected_revision is None:
        raise Refusal("name_taken", f"The skill {name} exists. Edit it, or pick another name.")
    if skill.source == Source.BUILTIN:
        raise _built_in(skill)
    require_expected(skill, expected_revision, "See what changed, and make your change on that.")
    return skill


def _starting_point(actor: Actor, skill: Skill | None, number: int) -> Revision:
    revision = skill.revisions.filter(number=number).first() if skill else None
    if revision is None:
        raise Refusal("not_found", f"There is no revision {number} to start from.")
    if refusal := why_not_editable(actor, revision):
        raise refusal
    return revision


def _built_in(skill: Skill) -> Refusal:
    return Refusal("invalid_request", f"{skill} is built in. Copy it, and change the copy.")
