"""Taking a skill out of use: archiving, quarantining and releasing a revision, or retiring all.

Each function closes the proposals that it overtakes. It returns the agents that it edited, or None
if the change had been made already. With `take_off`, agents that could no longer open sessions get
a version without the skill, and `put_back` undoes that.
"""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.permissions import SOMETHING, Action, require
from approvals.proposals.queue import close_stale
from core.refusals import Confirm, require_text, unasked
from skills.agents import canaries
from skills.agents import withdrawals as agents
from skills.agents.effects import is_enabled, uses_of
from skills.agents.withdrawals import Edited
from skills.models import MAX_QUARANTINE_REASON, Quarantine, Revision, Skill
from skills.references import find_skill
from skills.revisions import archive_all, lock_skill, mark_archived, save_status

PRUNED = "apply-prune"
"""The archive marker of what left its repository, which tells it from what a person withdrew."""


@transaction.atomic
def archive(
    *, actor: Actor, revision: Revision, take_off: bool = False, confirm: Confirm = unasked
) -> Edited | None:
    """Withdraw a revision for good. Exact references to it still resolve."""
    _lock(actor, revision)
    if revision.archived_at is not None:
        return None
    confirm()
    agents.tell_owners(actor, revision, pinned_too=False)
    mark_archived(actor=actor, revision=revision)
    close_stale(actor, revision.skill)
    return agents.take_off(actor=actor, skill=revision.skill) if take_off else Edited()


@transaction.atomic
def quarantine(
    *,
    actor: Actor,
    revision: Revision,
    reason: str,
    take_off: bool = False,
    confirm: Confirm = unasked,
) -> Edited | None:
    """Stop the revision's content everywhere, under whichever of its skill's numbers it has."""
    _lock(actor, revision)
    reason = require_text("The reason for a quarantine", reason, most=MAX_QUARANTINE_REASON)
    if revision.status == Revision.Status.QUARANTINED:
        return None
    confirm()
    for each in _with_same_content(revision):
        if each.status != Revision.Status.QUARANTINED:
            agents.tell_owners(actor, each, pinned_too=True)
            Quarantine.objects.create(revision=each, reason=reason, created_by=actor.name)
            save_status(each)
            audit.record(actor, "revision.quarantined", each)
    close_stale(actor, revision.skill)
    return agents.take_off(actor=actor, skill=revision.skill) if take_off else Edited()


@transaction.atomic
def release(
    *, actor: Actor, revision: Revision, put_back: bool = False, confirm: Confirm = unasked
) -> Edited | None:
    """End the quarantine of this content. A revision that was also archived stays archived."""
    _lock(actor, revision)
    if revision.status != Revision.Status.QUARANTINED:
        return None
    confirm()
    returning = agents.foresee(revision, "release").returning if put_back else []
    for each in _with_same_content(revision):
        in_force = each.quarantines.filter(released_at=None)
        if in_force.update(released_at=timezone.now(), released_by=actor.name):
            save_status(each)
            audit.record(actor, "revision.released", each)
    close_stale(actor, revision.skill)
    return agents.put_back(actor=actor, uses=returning)


@transaction.atomic
def retire(
    *, actor: Actor, name: str, invocation_id: str = "", confirm: Confirm = unasked
) -> Edited | None:
    """Take a skill off its agents and archive every revision, all or nothing."""
    require(actor, Action.WITHDRAW, SOMETHING)
    skill = lock_skill(find_skill(actor.tenant, name).pk)
    require(actor, Action.WITHDRAW, skill)
    if is_retired(skill):
        return None
    confirm()
    pinned = uses_of(skill).values("revision")
    for revision in skill.revisions.filter(Q(pk=skill.live_id) | Q(pk__in=pinned)).defer("body"):
        agents.tell_owners(actor, revision, pinned_too=True)
    edited = agents.take_off_all(actor=actor, skill=skill)
    archive_all(actor=actor, skills=[skill], invocation_id=invocation_id)
    close_stale(actor, skill)
    audit.record(actor, "skill.retired", skill)
    return edited


def prune(*, actor: Actor, names: Collection[str]) -> None:
    """Retire locked skills that left their repository, in the caller's transaction.

    Those that no agent has and no proposal names take a few statements in all, however many.
    """
    if not names:
        return
    skills, named = actor.tenant.skills.filter(name__in=names), actor.tenant.proposals.pending()
    plain = list(skills.exclude(is_enabled()).exclude(name__in=named.values("name")))
    for skill in plain:
        require(actor, Action.WITHDRAW, skill)
    archived = archive_all(actor=actor, skills=plain, invocation_id=PRUNED)
    audit.record_each(actor, "skill.retired", {name: {} for name in archived})
    for name in sorted({*names} - {skill.name for skill in plain}):
        retire(actor=actor, name=name, invocation_id=PRUNED)


@transaction.atomic
def stop_and_archive(*, actor: Actor, canary_id: UUID, confirm: Confirm = unasked) -> None:
    """Stop a canary and archive its candidate, both or neither."""
    candidate = canaries.find_canary(actor.tenant, canary_id).candidate
    _lock(actor, candidate)
    canaries.stop(actor=actor, canary_id=canary_id, confirm=confirm)
    archive(actor=actor, revision=candidate)


def is_retired(skill: Skill) -> bool:
    return not (skill.revisions.filter(archived_at=None).exists() or uses_of(skill).exists())


def _lock(actor: Actor, revision: Revision) -> None:
    skill = lock_skill(revision.skill_id)
    require(actor, Action.WITHDRAW, skill)
    revision.refresh_from_db()
    revision.skill = skill


def _with_same_content(revision: Revision) -> list[Revision]:
    return [*revision.same_content().exclude(pk=revision.pk), revision]
