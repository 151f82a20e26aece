"""Taking a revision out of use: archive, for good; quarantine, until it is released.

Doors call these through `approvals.library`, which also closes the proposals they overtake.
Each returns False, and changes nothing, if it had been done already.
"""

from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Confirm, require_text, unasked
from accounts.permissions import Action, require
from skills.models import MAX_QUARANTINE_REASON, Quarantine, Revision
from skills.revisions import active_revisions, lock_skill


@transaction.atomic
def archive(*, actor: Actor, revision: Revision, confirm: Confirm = unasked) -> bool:
    _lock(actor, revision)
    if revision.archived_at is not None:
        return False
    confirm()
    mark_archived(actor=actor, revision=revision)
    return True


def mark_archived(*, actor: Actor, revision: Revision, invocation_id: str = "") -> None:
    """Archive a revision whose skill is locked, for an actor who has been checked."""
    revision.archived_at = timezone.now()
    revision.archived_by = actor.name
    revision.archive_invocation_id = invocation_id
    _save_status(revision, "archived_at", "archived_by", "archive_invocation_id")
    audit.record(actor, "revision.archived", revision)


@transaction.atomic
def quarantine(
    *, actor: Actor, revision: Revision, reason: str, confirm: Confirm = unasked
) -> bool:
    """Stop the revision's content, under whichever of its skill's numbers it has."""
    _lock(actor, revision)
    reason = require_text("The reason for a quarantine", reason, most=MAX_QUARANTINE_REASON)
    if revision.status == Revision.Status.QUARANTINED:
        return False
    confirm()
    for each in _with_twins(revision):
        if each.status != Revision.Status.QUARANTINED:
            Quarantine.objects.create(revision=each, reason=reason, created_by=actor.name)
            _save_status(each)
            audit.record(actor, "revision.quarantined", each)
    return True


@transaction.atomic
def release(*, actor: Actor, revision: Revision, confirm: Confirm = unasked) -> bool:
    """End the quarantine of this content. A revision that was also archived stays archived."""
    _lock(actor, revision)
    if revision.status != Revision.Status.QUARANTINED:
        return False
    confirm()
    for each in _with_twins(revision):
        in_force = each.quarantines.filter(released_at=None)
        if in_force.update(released_at=timezone.now(), released_by=actor.name):
            _save_status(each)
            audit.record(actor, "revision.released", each)
    return True


def _lock(actor: Actor, revision: Revision) -> None:
    require(actor, Action.WITHDRAW, revision.skill)
    skill = lock_skill(revision.skill_id)
    revision.refresh_from_db()
    revision.skill = skill


def _with_twins(revision: Revision) -> list[Revision]:
    return [*revision.same_content().exclude(pk=revision.pk), revision]


def _save_status(revision: Revision, *other_fields: str) -> None:
    """Derive the revision's status from its markers, and from that the skill's live revision."""
    if revision.quarantines.filter(released_at=None).exists():
        revision.status = Revision.Status.QUARANTINED
    elif revision.archived_at is not None:
        revision.status = Revision.Status.ARCHIVED
    else:
        revision.status = Revision.Status.ACTIVE
    revision.save(update_fields=["status", *other_fields])
    revision.skill.save_live(active_revisions(revision.skill).first())
