"""People's changes to skills, each followed by closing the proposals that it overtakes."""

from collections.abc import Iterable, Iterator

from django.db import transaction

from accounts.actors import Actor
from approvals.queue import pending
from approvals.stale import close_stale
from skills import imports, withdraw
from skills.imports import ImportResult
from skills.models import Revision
from skills.package import Found
from skills.references import find_skill
from skills.revisions import lock_skill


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


@transaction.atomic
def archive(*, actor: Actor, revision: Revision) -> None:
    withdraw.archive(actor=actor, revision=revision)
    close_stale(actor, revision.skill)


@transaction.atomic
def quarantine(*, actor: Actor, revision: Revision, reason: str) -> None:
    withdraw.quarantine(actor=actor, revision=revision, reason=reason)
    close_stale(actor, revision.skill)


@transaction.atomic
def release(*, actor: Actor, revision: Revision) -> None:
    withdraw.release(actor=actor, revision=revision)
    close_stale(actor, revision.skill)


def _name_was_taken(actor: Actor, name: str) -> None:
    if pending(actor.tenant).filter(name=name).exists():
        with transaction.atomic():
            close_stale(actor, lock_skill(find_skill(actor.tenant, name).id))
