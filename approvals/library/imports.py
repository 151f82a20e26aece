"""Imports and copies, each followed by closing the proposals that it overtakes."""

from collections.abc import Iterable, Iterator

from django.db import transaction

from accounts.actors import Actor
from approvals.inspection.flags.similar import flag_proposals_like
from approvals.proposals.stale import close_stale
from skills import imports
from skills.imports import ImportResult
from skills.models import Revision
from skills.package import Found
from skills.references import find_skill
from skills.revisions import lock_skill

__all__ = ["ImportResult", "copy_as_operator_skill", "import_skills"]


def import_skills(
    *, actor: Actor, found: Iterable[Found], force: bool = False, dry_run: bool = False
) -> Iterator[ImportResult]:
    for result in imports.import_skills(actor=actor, found=found, force=force, dry_run=dry_run):
        if result.status == "created" and not dry_run:
            _name_was_taken(actor, result.name)
        yield result


def copy_as_operator_skill(*, actor: Actor, revision: Revision, name: str) -> Revision:
    copy = imports.copy_as_operator_skill(actor=actor, revision=revision, name=name)
    _name_was_taken(actor, copy.skill.name)
    return copy


def _name_was_taken(actor: Actor, name: str) -> None:
    if actor.tenant.proposals.pending().exists():
        with transaction.atomic():
            skill = lock_skill(find_skill(actor.tenant, name).id)
            close_stale(actor, skill)
            flag_proposals_like(skill)
