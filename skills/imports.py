"""Importing people's skills. Each succeeds or fails alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from django.db import transaction

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Role, Scope
from skills import store
from skills.models import Revision, Skill, Source
from skills.package import Found, Package, PackageError, renamed
from skills.revisions import (
    Provenance,
    claim_skill,
    invalid_package,
    prepare,
    withdrawn_twin,
    write_revision,
)

Status = Literal["created", "updated", "unchanged", "refused"]


@dataclass(frozen=True, slots=True)
class ImportResult:
    """One line of an import's report."""

    path: str
    name: str
    status: Status
    revision: int | None = None
    warnings: list[str] = field(default_factory=list)
    error: str | None = None


def import_skills(
    *,
    actor: Actor,
    found: Iterable[Found],
    source: Source = Source.OPERATOR,
    force: bool = False,
    dry_run: bool = False,
) -> Iterator[ImportResult]:
    """Import as the result is read. A dry run gives the same report and writes nothing."""
    actor.require_role(Role.ADMIN, scope=Scope.SKILL_INSTALL)
    first: dict[str, tuple[str, ImportResult]] = {}
    for item in found:
        package = item.package
        if package is None:
            yield ImportResult(item.path, item.name, "refused", error=str(item.error))
        elif package.name in first:
            yield _repeated(item.path, package, *first[package.name])
        else:
            try:
                result = _import(actor, item.path, package, source, force=force, dry_run=dry_run)
            except Refusal as refusal:
                if refusal.code == "unavailable":  # The store is at fault, not this skill.
                    raise
                result = ImportResult(item.path, package.name, "refused", error=refusal.detail)
            first[package.name] = (package.content_sha256, result)
            yield result


def copy_as_operator_skill(*, actor: Actor, revision: Revision, name: str) -> Revision:
    """Adopt a revision under a new name, since a skill's source never changes."""
    actor.require_role(Role.ADMIN)
    try:
        package = renamed(store.read_files(revision), name)
    except PackageError as error:
        raise invalid_package(error) from error
    prepared = prepare(package, Source.OPERATOR)
    with transaction.atomic():
        skill = claim_skill(actor.tenant, package.name, Source.OPERATOR)
        if skill.head:
            raise Refusal("name_taken", f"The name {skill} is taken. Choose another.")
        return write_revision(
            actor=actor, skill=skill, prepared=prepared, provenance=Provenance(actor.name)
        )


def _import(
    actor: Actor, path: str, package: Package, source: Source, *, force: bool, dry_run: bool
) -> ImportResult:
    def result(status: Status, revision: Revision, number: int) -> ImportResult:
        return ImportResult(path, package.name, status, number, revision.warnings)

    # A first look without the lock: a sync that changes nothing then needs no tokenizer.
    skill = actor.tenant.skills.select_related("live").filter(name=package.name).first()
    if skill and (live := _same_as_live(skill, package, source, force=force)):
        return result("unchanged", live, live.number)
    prepared = prepare(package, source)
    number = skill.head + 1 if skill else 1
    if not dry_run:
        with transaction.atomic():
            skill = claim_skill(actor.tenant, package.name, source)
            if live := _same_as_live(skill, package, source, force=force):
                return result("unchanged", live, live.number)
            number = write_revision(
                actor=actor, skill=skill, prepared=prepared, provenance=Provenance(actor.name)
            ).number
    return result("created" if number == 1 else "updated", prepared.revision, number)


def _same_as_live(
    skill: Skill, package: Package, source: Source, *, force: bool
) -> Revision | None:
    """The live revision if it has this content; a refusal if the content may not be written."""
    if skill.source != source:
        raise Refusal(
            "name_taken",
            f"The name {skill} belongs to a skill whose source is {skill.source}. "
            "Import this one under another name.",
        )
    if skill.live and skill.live.content_sha256 == package.content_sha256:
        return skill.live
    if not force and (twin := withdrawn_twin(skill, package.content_sha256)):
        raise Refusal(
            "invalid_package",
            f"This is the content of {twin}, which is {twin.status}. "
            "Change it, or force the import to bring it back.",
        )
    return None


def _repeated(path: str, package: Package, first_sha256: str, first: ImportResult) -> ImportResult:
    if package.content_sha256 != first_sha256:
        error = f"{first.path} is a different skill with the same name. Rename one of them."
        return ImportResult(path, package.name, "refused", error=error)
    status: Status = "refused" if first.status == "refused" else "unchanged"
    warnings = [f"The same skill as {first.path}."]
    return ImportResult(path, package.name, status, first.revision, warnings, first.error)
