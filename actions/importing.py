"""Importing skills: one plan and one write, which imports, uploads, applies and copies all use.

`plan_imports` and `with_proposal` do the slow work, and take no lock. `write_plan` is quick, so
many can share one transaction.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import SOMETHING, Action, require, why_not
from actions.publish import compose_import, queue_once
from approvals.flags.facts import QUICK_BYTES, examine_draft, facts_of, new_facts, text_bytes
from approvals.flags.gathering import flag_proposals_like
from approvals.models import Proposal
from approvals.proposals.authority import needs_second_person
from approvals.proposals.building import skill_named
from approvals.proposals.queue import close_stale
from core.database import new_id
from core.refusals import Confirm, Refusal, unasked
from skills import store
from skills.agents.effects import Forecast
from skills.drafts import as_revision, make_draft
from skills.entries import catalog_keys
from skills.facts import Fact
from skills.likeness import word_pairs
from skills.models import FEW_BODIES, Draft, Quarantine, Revision, Skill, Source
from skills.package import SKILL_MD, Found, Package, advice, build_package, renamed
from skills.package.errors import printable
from skills.package.skillmd import is_internal
from skills.references import Reference, find_revision
from skills.revisions import (
    Provenance,
    barred_by,
    claim_skills,
    refusing_invalid_packages,
    write_revisions,
)

MOST_PATHS_NAMED = 10
# An editor that adds or drops a last blank line moves the count by about this much.
_SLACK = 2
# Two texts that share fewer of their word pairs than this are taken for different skills.
MIN_SHARED_TEXT = 0.2
_INTERNAL = "Left out, since it has metadata.internal: true. To take it, give its own folder."

Status = Literal["created", "updated", "unchanged", "refused", "proposed", "skipped"]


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
    new_facts: list[Fact] | None = field(default_factory=list)
    """The facts that the live revision lacks. None if they are left to a worker."""


@dataclass(frozen=True, slots=True)
class Plan:
    """What importing one skill would report and, if it would write, all that the write needs."""

    result: ImportResult
    draft: Draft | None = None
    """The package, counted. None if there is nothing to write."""
    base_id: UUID | None = None
    """The revision that was live."""
    force: bool = False
    strict: bool = False
    """Refuse the write if the skill has changed since."""
    outline: Revision | None = None
    """As much of the new revision as a forecast reads, so that thousands fit in memory."""
    proposal: Proposal | None = None
    """What is queued in place of a revision, where a second person must decide."""
    unrelated: str = ""
    """Why this seems to be a different skill from the live one, if it was forced over that."""
    owner_id: UUID | None = None
    """The team that gets the skill, if it is new."""
    waits: bool = False
    """Propose it, even where no second person is needed."""


def import_skills(
    *,
    actor: Actor,
    found: Iterable[Found],
    source: Source = Source.OPERATOR,
    force: bool = False,
    dry_run: bool = False,
) -> Iterator[ImportResult]:
    """Import as the result is read. A dry run gives the same report and writes nothing."""
    for plan in plan_imports(actor=actor, found=found, source=source, force=force, preview=dry_run):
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
    needs: Action = Action.PUBLISH,
    owner_id: UUID | None = None,
    preview: bool = False,
) -> Iterator[Plan]:
    """Yield a plan for each item, storing nothing. Call it outside any transaction.

    No warning is given for the `unforeseen` agents, which the caller is about to change. New
    skills go to the team with `owner_id`, or else to that of a team's service. A `preview` has
    every skill's new facts, and any other plan only as many as are quickly found.
    """
    require(actor, needs, SOMETHING)
    owner_id = owner_id or actor.service_team_id
    forecast, origins = Forecast(actor.tenant), Origins(actor.tenant)
    first: dict[str, tuple[str, ImportResult]] = {}
    bytes_left = math.inf if preview else QUICK_BYTES
    for item in found:
        package = item.package
        if package is None:
            yield Plan(ImportResult(item.path, item.name, "refused", error=str(item.error)))
        elif item.in_tree and _is_hidden(actor.tenant, package):
            yield Plan(ImportResult(item.path, package.name, "skipped", warnings=[_INTERNAL]))
        elif package.name in first:
            yield Plan(_repeated(item.path, package, *first[package.name]))
        else:
            skill = _skill_for(actor.tenant, package.name, source, owner_id)
            try:
                _require_reach(actor, needs, skill)
                plan = _plan(
                    skill, item.path, package, source, bytes_left, alone=item.alone, force=force
                )
                if plan.draft and plan.result.new_facts is not None:
                    bytes_left -= text_bytes(package.files)
            except Refusal as refusal:
                plan = Plan(_refused(item.path, package.name, refusal))
            _add_consequences(plan, forecast, origins, unforeseen)
            first[package.name] = (package.content_sha256, plan.result)
            yield plan


def write_import(*, actor: Actor, plan: Plan) -> ImportResult:
    """Carry a plan out. A skill that is refused leaves no trace, and the result says why."""
    require(actor, Action.PUBLISH, SOMETHING)
    if plan.draft is None:
        return plan.result
    try:
        return write_plan(actor, with_proposal(actor, plan))
    except Refusal as refusal:
        return _refused(plan.result.path, plan.result.name, refusal)


def with_proposal(
    actor: Actor, plan: Plan, heading: str = "", origin: Proposal.Origin = Proposal.Origin.IMPORT
) -> Plan:
    """Return the plan with its proposal composed, if it needs a second person."""
    if plan.draft is None or plan.proposal or not _waits(actor, plan):
        return plan
    if skill := skill_named(actor.tenant, plan.result.name):
        require_as_planned(plan, skill)
    heading = heading or f"Imported from {printable(plan.result.path, 200)}"
    summary = "\n".join([heading, *plan.result.warnings])
    proposal = compose_import(actor, origin, plan.draft, summary, force=plan.force)
    proposal.owner_id = plan.owner_id
    return replace(plan, proposal=proposal)


@transaction.atomic
def write_plan(actor: Actor, plan: Plan, confirm: Confirm = unasked) -> ImportResult:
    """Queue a plan's proposal or else write its draft."""
    if plan.proposal:
        confirm()
        # The cap on the queue does not apply to what an admin imports.
        proposal = queue_once(actor, plan.proposal, capped=False)
        require(actor, Action.PUBLISH, proposal)
        return replace(plan.result, status="proposed", revision=None, approval=proposal.id)
    return write_drafts(actor, [plan], confirm)[0]


def write_drafts(
    actor: Actor, plans: Sequence[Plan], confirm: Confirm = unasked, *, in_bulk: bool = False
) -> list[ImportResult]:
    """Write each plan's draft, in the caller's transaction.

    `in_bulk` is as for `write_revisions`, and leaves `flag_proposals_like` to the caller.
    """
    skills = claim_skills(actor.tenant, [_new_skill(actor.tenant, plan) for plan in plans])
    withdrawn = Revision.objects.filter(skill__in=skills.values()).exclude(
        status=Revision.Status.ACTIVE
    )
    may_bar = set(withdrawn.values_list("skill", flat=True))
    results, drafts = [], {}
    for plan in plans:
        result, draft = plan.result, plan.draft
        assert draft is not None
        skill = skills[draft.name]
        require(actor, Action.PUBLISH, skill)
        require_as_planned(plan, skill)
        force = plan.force or skill.pk not in may_bar
        if live := _same_as_live(skill, draft.content_sha256, force=force):
            result = ImportResult(
                result.path, result.name, "unchanged", live.number, draft.warnings
            )
        else:
            result = replace(result, status=_status(skill.head + 1), revision=skill.head + 1)
            drafts[skill] = draft
        results.append(result)
    if drafts:
        confirm()
        write_revisions(actor, drafts, Provenance(actor.name), in_bulk=in_bulk)
        names = set(actor.tenant.proposals.pending().values_list("name", flat=True))
        for skill in drafts:
            if skill.name in names:
                close_stale(actor, skill)
            if not in_bulk:
                flag_proposals_like(skill)
            skill.live = None  # It points back at the skill, so its text would linger in memory.
    return results


def _new_skill(tenant: Tenant, plan: Plan) -> Skill:
    """Return the skill to make if a plan's name is free, with the id that its archive has."""
    assert plan.draft is not None
    return Skill(
        id=plan.outline.skill_id if plan.outline else new_id(),
        tenant=tenant,
        name=plan.draft.name,
        source=plan.draft.source,
        owner_id=plan.owner_id,
    )


def require_as_planned(plan: Plan, skill: Skill) -> None:
    if plan.strict and (skill.head + 1, skill.live_id) != (plan.result.revision, plan.base_id):
        raise Refusal(
            "revision_conflict",
            f"{skill} changed after this import looked at it, so it was left alone. "
            "Import it again to see what would change now.",
        )
    if plan.draft:
        _require_source(skill, Source(plan.draft.source))


def copy_as_operator_skill(
    *, actor: Actor, revision: Revision, name: str, confirm: Confirm = unasked
) -> Revision | Proposal:
    """Take a revision over under a new name, since a skill's source never changes.

    The copy has the same owner. If it needs a second person, it is proposed and not written.
    """
    require(actor, Action.PUBLISH, revision.skill)
    with refusing_invalid_packages():
        package = renamed(store.read_files(revision), name)
    taken = Refusal("name_taken", f"The name {name} is taken. Choose another.")
    if skill_named(actor.tenant, name):
        raise taken
    draft = make_draft(actor.tenant, package, Source.OPERATOR, number=1)
    plan = Plan(
        ImportResult("", name, "created", 1), draft, strict=True, owner_id=revision.skill.owner_id
    )
    heading = f"A copy of {revision}, whose source is {revision.source}."
    try:
        plan = with_proposal(actor, plan, heading, Proposal.Origin.COPY)
        result = write_plan(actor, plan, confirm)
    except Refusal as refusal:
        if skill_named(actor.tenant, name):
            raise taken from refusal
        raise
    if result.approval:
        return actor.tenant.proposals.get(pk=result.approval)
    return find_revision(actor.tenant, Reference(name, 1))


class Origins:
    """Warns of a skill whose body is that of an agent's revision, or of a quarantined one.

    Bodies are compared, since a skill must be renamed before it can change its source.
    """

    def __init__(self, tenant: Tenant) -> None:
        self._tenant = tenant

    def warning(self, draft: Draft) -> str | None:
        revision = as_revision(draft)
        sizes = range(revision.body_tokens - _SLACK, revision.body_tokens + _SLACK + 1)
        near = [pk for size in sizes for pk in self._by_size.get(size, ())]
        others = Revision.objects.filter(pk__in=near).exclude(skill__name=draft.name)
        for other in others.select_related("skill").order_by("-id").iterator(FEW_BODIES):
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


def _skill_for(tenant: Tenant, name: str, source: Source, owner_id: UUID | None) -> Skill:
    """Return the skill of this name, or else the unsaved one that an import would make."""
    skills = tenant.skills.select_related("live").defer("live__body", "live__manifest")
    new = Skill(tenant=tenant, name=name, source=source, owner_id=owner_id)
    return skills.filter(name=name).first() or new


def _require_reach(actor: Actor, needs: Action, skill: Skill) -> None:
    """Refuse one skill of an actor who may import others."""
    if refusal := why_not(actor, needs, skill):
        unowned = f"No team owns {skill}, so only an admin can import it. Propose it instead."
        raise refusal if refusal.code == "not_owner" else Refusal("not_owner", unowned)


def _plan(
    skill: Skill,
    path: str,
    package: Package,
    source: Source,
    most_examined: float,
    *,
    alone: bool,
    force: bool,
) -> Plan:
    """Plan one skill. A SKILL.md that came `alone` leaves the skill's other files as they are."""
    tenant, name = skill.tenant, package.name
    _require_source(skill, source)
    base, notes = skill.live, []
    carries = bool(alone and base and len(base.files) > 1)
    if base and carries:
        package = _with_other_files(package, base)
        notes.append(f"{SKILL_MD} came alone, so the other files of {base} are kept.")
    package = replace(package, warnings=(*package.warnings, *advice(package)))
    # Before counting, so that a sync that changes nothing needs no tokenizer.
    if skill.head and (live := _same_as_live(skill, package.content_sha256, force=force)):
        warnings = list(dict.fromkeys([*live.warnings, *package.warnings]))
        return Plan(ImportResult(path, name, "unchanged", live.number, warnings))
    unrelated = _why_unrelated(base, package) if base and source == Source.OPERATOR else ""
    if unrelated and not force:
        raise Refusal("name_taken", f"{unrelated} Rename it, or force the import to replace that.")
    if base:
        notes += _removals(base, package)
    draft = make_draft(tenant, package, source, number=skill.head + 1)
    outline = as_revision(draft)
    outline.skill, outline.body, outline.manifest = skill, "", catalog_keys(package.manifest)
    if facts := examine_draft(draft, package.files, most_examined):
        with suppress(Refusal):  # An import may replace a damaged archive. All facts are then new.
            facts = new_facts(facts_of(base), facts)
    warnings = [*draft.warnings, *notes]
    result = ImportResult(
        path, name, _status(draft.number), draft.number, warnings, new_facts=facts
    )
    return Plan(
        result,
        draft,
        skill.live_id,
        force,
        carries,
        outline,
        unrelated=unrelated,
        owner_id=skill.owner_id,
    )


def _is_hidden(tenant: Tenant, package: Package) -> bool:
    """Say whether a skill is internal. One that the tenant has taken as such is kept current."""
    live = tenant.skills.exclude(live=None).values_list("live__manifest", flat=True)
    return is_internal(package.manifest) and not is_internal(
        live.filter(name=package.name).first() or {}
    )


def _why_unrelated(base: Revision, package: Package) -> str:
    """Return why the package seems to share only its name with the live revision, if it does."""
    if base.description == package.description:
        return ""
    old, new = (word_pairs(f"{each.description} {each.body}") for each in (base, package))
    if len(old & new) >= MIN_SHARED_TEXT * min(len(old), len(new)):
        return ""
    return (
        f"This seems to be a different skill from {base}: "
        "it has another description, and little of its text."
    )


def _status(number: int) -> Status:
    return "created" if number == 1 else "updated"


def _with_other_files(package: Package, base: Revision) -> Package:
    others = [file for file in store.read_files(base) if file.path != SKILL_MD]
    with refusing_invalid_packages():
        whole = build_package([*package.files, *others], folder=package.name)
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
    """Return the live revision if it has this content. Refuse content that was withdrawn."""
    if skill.live and skill.live.content_sha256 == content_sha256:
        return skill.live
    if withdrawn := barred_by(skill, content_sha256, force=force):
        raise Refusal(
            "invalid_package",
            f"This is the content of {withdrawn}, which is {withdrawn.status}. "
            "Change it, or force the import to bring it back.",
        )
    return None


def _waits(actor: Actor, plan: Plan) -> bool:
    """Say whether a second person must decide. The built-in guide is no person's text."""
    by_people = plan.draft is not None and plan.draft.source == Source.OPERATOR
    return by_people and (plan.waits or needs_second_person(actor))


def _add_consequences(
    plan: Plan, forecast: Forecast, origins: Origins, unforeseen: Collection[str]
) -> None:
    if plan.draft is None:
        return
    warnings = plan.result.warnings
    if origin := origins.warning(plan.draft):
        plan.draft.warnings.append(origin)
        warnings.append(origin)
    if plan.result.status == "updated":
        agents = defaultdict(list)
        for effect in forecast.change(plan.result.name, plan.outline):
            for problem in () if effect.agent.name in unforeseen else effect.problems:
                agents[problem].append(effect.agent.name)
        warnings += [
            f"{'Agent' if len(names) == 1 else 'Each of'} {', '.join(names)}: {printable(problem)}"
            for problem, names in agents.items()
        ]


def _refused(path: str, name: str, refusal: Refusal) -> ImportResult:
    """Return a refusal as one skill's result, or raise it if it would stop every other too."""
    if refusal.code in {"unavailable", "unauthenticated", "role_missing", "scope_missing"}:
        raise refusal
    return ImportResult(path, name, "refused", error=refusal.detail)


def _repeated(path: str, package: Package, first_sha256: str, first: ImportResult) -> ImportResult:
    if package.content_sha256 != first_sha256:
        error = f"{first.path} is a different skill with the same name. Rename one of them."
        return ImportResult(path, package.name, "refused", error=error)
    again = replace(first, path=path, warnings=[f"The same skill as {first.path}."], new_facts=[])
    return again if first.status == "refused" else replace(again, status="unchanged")
