"""Imports and copies: what they would do to agents, and the proposals that they overtake.

Doors import through `actions.importing`. To write many skills all or nothing, plan each,
then write them in one transaction.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import Action, require
from actions.publish import preview_package, queue_package
from approvals.flags.gathering import flag_proposals_like
from approvals.models import Proposal
from approvals.proposals.authority import needs_second_person
from approvals.proposals.building import skill_named
from approvals.proposals.freezing import Preview
from approvals.proposals.queue import close_stale
from core.refusals import Confirm, Refusal, unasked
from skills import store
from skills.agents.effects import Forecast
from skills.models import Quarantine, Revision, Skill, Source
from skills.package import (
    SKILL_MD,
    Found,
    Package,
    PackageError,
    advice,
    build_package,
    find_skills,
    renamed,
    unpack,
)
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

# An editor that adds or drops a last blank line moves the count by about this much.
_SLACK = 2

Status = Literal["created", "updated", "unchanged", "refused", "proposed"]
MOST_PATHS_NAMED = 10

__all__ = [
    "ImportResult",
    "Plan",
    "copy_as_operator_skill",
    "import_skills",
    "plan_imports",
    "preview_import",
    "require_as_planned",
    "write_import",
    "write_now",
]

GUIDE = "skill-authoring-guide"


class Origins:
    """Bodies are compared, since a skill must be renamed before it can change its source."""

    def __init__(self, tenant: Tenant) -> None:
        self._tenant = tenant

    def warning(self, revision: Revision) -> str | None:
        sizes = range(revision.body_tokens - _SLACK, revision.body_tokens + _SLACK + 1)
        near = [pk for size in sizes for pk in self._by_size.get(size, ())]
        others = Revision.objects.filter(pk__in=near).exclude(skill=revision.skill_id)
        for other in others.select_related("skill").order_by("-id"):
            if other.body.split() != revision.body.split():
                continue
            if other.status == Revision.Status.QUARANTINED:
                return f"The body is that of {other}, whose quarantine does not cover this skill."
            return (
                f"The body is that of {other}, which an agent wrote. A person's skill is "
                "trusted, and reaches agents with no warning. Read every file first."
            )
        return None

    @cached_property
    def _by_size(self) -> dict[int, list[UUID]]:
        stopped = Quarantine.objects.filter(released_at=None).values("revision")
        revisions = Revision.objects.filter(
            Q(skill__source=Source.AGENT) | Q(pk__in=stopped), skill__tenant=self._tenant
        )
        by_size = defaultdict(list)
        for pk, size in revisions.values_list("pk", "body_tokens"):
            by_size[size].append(pk)
        return by_size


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
def _write_revision(*, actor: Actor, plan: Plan) -> ImportResult:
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


def import_skills(
    *,
    actor: Actor,
    found: Iterable[Found],
    source: Source = Source.OPERATOR,
    force: bool = False,
    dry_run: bool = False,
) -> Iterator[ImportResult]:
    """Import as the result is read. A dry run gives the same report and writes nothing."""
    for plan in plan_imports(actor=actor, found=found, source=source, force=force):
        if not dry_run:
            yield write_import(actor=actor, plan=plan)
        elif _waits(actor, plan):
            yield replace(plan.result, status="proposed", revision=None)
        else:
            yield plan.result


def plan_imports(
    *,
    actor: Actor,
    found: Iterable[Found],
    source: Source = Source.OPERATOR,
    force: bool = False,
    unforeseen: Collection[str] = (),
) -> Iterator[Plan]:
    """One plan for each item. This packs and counts, so call it outside any transaction.

    No warning is given for the `unforeseen` agents, which the caller is about to change.
    """
    require(actor, Action.PUBLISH)
    forecast, origins = Forecast(actor.tenant), Origins(actor.tenant)
    first: dict[str, tuple[str, ImportResult]] = {}
    for item in found:
        package = item.package
        if package is None:
            yield Plan(ImportResult(item.path, item.name, "refused", error=str(item.error)))
        elif package.name in first:
            yield Plan(_repeated(item.path, package, *first[package.name]))
        else:
            try:
                plan = plan_import(
                    actor.tenant, item.path, package, source, alone=item.alone, force=force
                )
            except Refusal as refusal:
                plan = Plan(_refused(item.path, package.name, refusal))
            _add_consequences(plan, forecast, origins, unforeseen)
            first[package.name] = (package.content_sha256, plan.result)
            yield plan


def write_import(*, actor: Actor, plan: Plan) -> ImportResult:
    """Carry a plan out. A skill that is refused leaves no trace, and the result says why."""
    require(actor, Action.PUBLISH)
    if plan.prepared is None:
        return plan.result
    try:
        return _propose(actor, plan) if _waits(actor, plan) else write_now(actor, plan)
    except Refusal as refusal:
        return _refused(plan.result.path, plan.result.name, refusal)


@transaction.atomic
def write_now(actor: Actor, plan: Plan) -> ImportResult:
    """For an actor who has been checked, and needs no second person. A refusal is raised."""
    assert plan.prepared is not None
    result = _write_revision(actor=actor, plan=plan)
    if result.status != "unchanged":
        close_stale(actor, plan.prepared.revision.skill)
        flag_proposals_like(plan.prepared.revision.skill)
    return result


def preview_import(actor: Actor, plan: Plan, origin: str) -> Preview:
    """The proposal that would hold a plan for a second person. It is slow, and takes no lock."""
    assert plan.prepared is not None
    if skill := skill_named(actor.tenant, plan.result.name):
        require_as_planned(plan, skill)
    package = build_package(unpack(plan.prepared.archive), folder=plan.result.name)
    summary = "\n".join([origin, *plan.result.warnings])
    return preview_package(
        actor, Proposal.Origin.IMPORT, skill, package, summary, plan.prepared, force=plan.force
    )


def copy_as_operator_skill(
    *, actor: Actor, revision: Revision, name: str, confirm: Confirm = unasked
) -> Revision | Proposal:
    """Take a revision over under a new name, since a skill's source never changes.

    If that needs a second person, it is proposed and not written.
    """
    require(actor, Action.PUBLISH)
    try:
        package = renamed(store.read_files(revision), name)
    except PackageError as error:
        raise invalid_package(error) from error
    taken = Refusal("name_taken", f"The name {name} is taken. Choose another.")
    if skill_named(actor.tenant, name):
        raise taken
    if needs_second_person(actor):
        summary = f"A copy of {revision}, whose source is {revision.source}."
        preview = preview_package(actor, Proposal.Origin.COPY, None, package, summary)
        confirm()
        return queue_package(actor=actor, proposal=preview.proposal)
    prepared = prepare(package, Source.OPERATOR)
    with transaction.atomic():
        skill = claim_skill(actor.tenant, name, Source.OPERATOR)
        if skill.head:
            raise taken
        confirm()
        provenance = Provenance(principal=actor.name)
        copy = write_revision(actor=actor, skill=skill, prepared=prepared, provenance=provenance)
        close_stale(actor, skill)
        flag_proposals_like(skill)
    return copy


def _waits(actor: Actor, plan: Plan) -> bool:
    """The built-in guide is the product's own text, and no person's."""
    source = plan.prepared.revision.source if plan.prepared else None
    return source == Source.OPERATOR and needs_second_person(actor)


def _propose(actor: Actor, plan: Plan) -> ImportResult:
    preview = preview_import(actor, plan, f"Imported from {printable(plan.result.path, 200)}")
    proposal = queue_package(actor=actor, proposal=preview.proposal)
    return replace(plan.result, status="proposed", revision=None, approval=proposal.id)


def _add_consequences(
    plan: Plan, forecast: Forecast, origins: Origins, unforeseen: Collection[str]
) -> None:
    if plan.prepared is None:
        return
    revision, warnings = plan.prepared.revision, plan.result.warnings
    if origin := origins.warning(revision):
        revision.warnings.append(origin)
        warnings.append(origin)
    if plan.result.status == "updated":
        agents = defaultdict(list)
        for effect in forecast.change(plan.result.name, revision):
            for problem in () if effect.agent.name in unforeseen else effect.problems:
                agents[problem].append(effect.agent.name)
        warnings += [
            f"{'Agent' if len(names) == 1 else 'Each of'} {', '.join(names)}: {printable(problem)}"
            for problem, names in agents.items()
        ]


def _refused(path: str, name: str, refusal: Refusal) -> ImportResult:
    """Raise what is no fault of this skill's, since it would stop every other too."""
    if refusal.code in {"unavailable", "unauthenticated", "role_missing", "scope_missing"}:
        raise refusal
    return ImportResult(path, name, "refused", error=refusal.detail)


def _repeated(path: str, package: Package, first_sha256: str, first: ImportResult) -> ImportResult:
    if package.content_sha256 != first_sha256:
        error = f"{first.path} is a different skill with the same name. Rename one of them."
        return ImportResult(path, package.name, "refused", error=error)
    again = replace(first, path=path, warnings=[f"The same skill as {first.path}."])
    return again if first.status == "refused" else replace(again, status="unchanged")


def install_guide(*, actor: Actor) -> None:
    result = _import(actor)
    if result.error:
        raise Refusal("name_taken", f"The built-in {GUIDE} cannot be added. {result.error}")


def upgrade_guides() -> None:
    """Bring this release's text to tenants that have the guide, unless they have withdrawn it."""
    for skill in Skill.objects.filter(name=GUIDE, source=Source.BUILTIN, live__isnull=False):
        _import(Actor.system(skill.tenant))


def plan_guide(*, actor: Actor) -> Plan:
    found = find_skills(Path(__file__).parent / GUIDE)
    [plan] = plan_imports(actor=actor, found=found, source=Source.BUILTIN)
    return plan


def _import(actor: Actor) -> ImportResult:
    return write_import(actor=actor, plan=plan_guide(actor=actor))
