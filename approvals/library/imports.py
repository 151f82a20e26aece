"""Imports and copies: what they would do to agents, and the proposals that they overtake."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from django.db import transaction

from accounts.actors import Actor
from accounts.errors import Confirm, Refusal, unasked
from accounts.permissions import Action, require
from approvals.inspection.flags.similar import flag_proposals_like
from approvals.library.origins import Origins
from approvals.models import Proposal
from approvals.proposals.authority import needs_second_person
from approvals.proposals.building import skill_named
from approvals.proposals.changes import preview_package, queue_package
from approvals.proposals.freezing import Preview
from approvals.proposals.stale import close_stale
from skills import imports, store
from skills.agents.effects import Forecast
from skills.imports import ImportResult, Plan, require_as_planned
from skills.models import Revision, Source
from skills.package import Found, Package, PackageError, build_package, renamed, unpack
from skills.package.errors import printable
from skills.revisions import Provenance, claim_skill, invalid_package, prepare, write_revision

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
                plan = imports.plan_import(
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
    result = imports.write_import(actor=actor, plan=plan)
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
