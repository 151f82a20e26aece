"""Importing one of a person's skills: a plan, which is slow and takes no lock, then its write.

Doors import through `approvals.library.imports`. To write many skills all or nothing, plan each,
then write them in one transaction.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal
from uuid import UUID

from django.db import transaction

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Tenant
from skills import store
from skills.models import Revision, Skill, Source
from skills.package import SKILL_MD, Package, PackageError, advice, build_package
from skills.package.errors import printable
from skills.revisions import (
    Prepared,
    Provenance,
    claim_skill,
    invalid_package,
    prepare,
    withdrawn_twin,
    write_revision,
)

Status = Literal["created", "updated", "unchanged", "refused", "proposed"]
MOST_PATHS_NAMED = 10


@dataclass(frozen=True, slots=True)
class ImportResult:
    """One line of an import's report."""

    path: str
    name: str
    status: Status
    revision: int | None = None
    warnings: list[str] = field(default_factory=list)
    error: str | None = None
    approval: UUID | None = None
    """The proposal that it became, where a second person must decide."""


@dataclass(frozen=True, slots=True)
class Plan:
    """What importing one skill would report and, if it would write, all that the write needs."""

    result: ImportResult
    prepared: Prepared | None = None
    base_id: UUID | None = None
    """The revision that was live."""
    force: bool = False
    strict: bool = False
    """Refuse the write if the skill has changed since."""


def plan_import(
    tenant: Tenant, path: str, package: Package, source: Source, *, alone: bool, force: bool
) -> Plan:
    """A SKILL.md that came `alone` says nothing of the skill's other files, so they stay."""
    skills = tenant.skills.select_related("live").defer("live__body", "live__manifest")
    skill = skills.filter(name=package.name).first()
    if skill:
        _require_source(skill, source)
    base = skill.live if skill else None
    notes = []
    if carries := bool(alone and base and len(base.files) > 1):
        assert base is not None
        package = _with_other_files(package, base)
        notes.append(f"{SKILL_MD} came alone, so the other files of {base} are kept.")
    package = replace(package, warnings=(*package.warnings, *advice(package)))
    # Before preparing, so that a sync that changes nothing needs no tokenizer.
    if skill and (live := _same_as_live(skill, package.content_sha256, force=force)):
        warnings = list(dict.fromkeys([*live.warnings, *package.warnings]))
        return Plan(ImportResult(path, package.name, "unchanged", live.number, warnings))
    prepared = prepare(package, source)
    prepared.revision.skill = skill or Skill(tenant=tenant, name=package.name, source=source)
    if base:
        notes += _removals(base, package)
    result = ImportResult(path, package.name, "created", 1, [*prepared.revision.warnings, *notes])
    result = _numbered(result, prepared.revision.skill.head + 1)
    return Plan(result, prepared, base.id if base else None, force, strict=carries)


@transaction.atomic
def write_import(*, actor: Actor, plan: Plan) -> ImportResult:
    """Write a plan that has something to write, for an actor who has been checked."""
    assert plan.prepared is not None
    result, revision = plan.result, plan.prepared.revision
    source = Source(revision.source)
    skill = claim_skill(actor.tenant, result.name, source)
    require_as_planned(plan, skill)
    if live := _same_as_live(skill, revision.content_sha256, force=plan.force):
        return ImportResult(result.path, result.name, "unchanged", live.number, revision.warnings)
    write_revision(
        actor=actor, skill=skill, prepared=plan.prepared, provenance=Provenance(actor.name)
    )
    return _numbered(result, revision.number)


def require_as_planned(plan: Plan, skill: Skill) -> None:
    assert plan.prepared is not None
    if plan.strict and (skill.head + 1, skill.live_id) != (plan.result.revision, plan.base_id):
        raise Refusal(
            "revision_conflict",
            f"{skill} changed after this import looked at it, so it was left alone. "
            "Import it again to see what would change now.",
        )
    _require_source(skill, Source(plan.prepared.revision.source))


def _numbered(result: ImportResult, number: int) -> ImportResult:
    return replace(result, status="created" if number == 1 else "updated", revision=number)


def _with_other_files(package: Package, base: Revision) -> Package:
    others = [file for file in store.read_files(base) if file.path != SKILL_MD]
    try:
        whole = build_package([*package.files, *others], folder=package.name)
    except PackageError as error:
        raise invalid_package(error) from error
    return replace(whole, warnings=tuple(dict.fromkeys([*package.warnings, *whole.warnings])))


def _removals(base: Revision, package: Package) -> Sequence[str]:
    gone = sorted({file["path"] for file in base.files} - {file.path for file in package.files})
    names = ", ".join(map(printable, gone[:MOST_PATHS_NAMED]))
    if len(gone) > MOST_PATHS_NAMED:
        names += f" and {len(gone) - MOST_PATHS_NAMED} more"
    return [f"This removes files that {base} has: {names}."] if gone else []


def _require_source(skill: Skill, source: Source) -> None:
    if skill.source != source:
        raise Refusal(
            "name_taken",
            f"The name {skill} belongs to a skill whose source is {skill.source}. "
            "Import this one under another name.",
        )


def _same_as_live(skill: Skill, content_sha256: str, *, force: bool) -> Revision | None:
    """The live revision if it has this content; a refusal if the content may not be written."""
    if skill.live and skill.live.content_sha256 == content_sha256:
        return skill.live
    if not force and (twin := withdrawn_twin(skill, content_sha256)):
        raise Refusal(
            "invalid_package",
            f"This is the content of {twin}, which is {twin.status}. "
            "Change it, or force the import to bring it back.",
        )
    return None
