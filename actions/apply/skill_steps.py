"""What an apply would do to skills. This packs and counts, and takes no lock."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple
from uuid import UUID

from accounts.actors import Actor
from accounts.permissions import Action
from actions import importing
from actions.importing import plan_guide
from actions.withdraw import is_retired
from approvals.models import Proposal
from approvals.repositories.drift import drift_of, is_kept, places_in
from approvals.repositories.trees import Tree
from skills.drafts import all_files
from skills.facts import Fact
from skills.models import Draft, Revision, Skill, Source
from skills.package.files import basename
from skills.revisions import barred_by

StepAction = Literal["create", "update", "retire", "unchanged", "refuse", "propose", "denied"]

PRUNED = "apply-prune"
"""The archive marker of what an apply retired, which tells it from what a person withdrew."""


@dataclass(slots=True)
class Step:
    kind: Literal["skill", "agent"]
    name: str
    action: StepAction
    path: str | None = None
    number: int | None = None
    """The skill's live revision, or the agent's version, afterwards."""
    agents: list[str] = field(default_factory=list)
    """The agents whose new sessions get a skill's change."""
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    error: str | None = None
    waiting: StepAction | None = None
    """What a later apply will do, once nothing waits for a second person."""
    approval: UUID | None = None
    new_facts: list[Fact] | None = field(default_factory=list)
    """None if they are left to a worker, as those of a large apply are."""

    @property
    def changes(self) -> bool:
        return self.action not in {"unchanged", "refuse", "denied"}

    def refuse(self, error: str) -> None:
        self.action, self.error, self.number = "refuse", error, None

    def refuse_unless(self, force: bool, fact: str, remedy: str) -> None:
        if force:
            self.warnings.append(f"Forced: {fact}")
        else:
            self.refuse(f"{fact} {remedy}")

    def wait(self) -> None:
        self.action, self.waiting, self.number = "unchanged", self.action, None


@dataclass(slots=True)
class SkillStep(Step):
    plan: importing.Plan | None = None
    """The import's plan, without its draft so that thousands of skills fit in memory."""
    draft_id: UUID | None = None
    """The stored draft. A dry run has none."""
    to_place: UUID | None = None
    """An unchanged revision that is new to this repository, or to this place in it."""
    skipped: bool = False
    head: int = 0
    """The highest revision number that a skill to retire had when this was planned."""

    @property
    def revision(self) -> Revision | None:
        """An outline of what would be written."""
        return self.plan.outline if self.plan else None


class Live(NamedTuple):
    name: str
    id: UUID
    number: int
    content_sha256: str


class SkillPlanner:
    def __init__(self, actor: Actor, tree: Tree, *, force: bool, stored: list[UUID] | None) -> None:
        """Each saved draft's id is added to `stored`. A dry run passes None, and saves none."""
        self.actor, self.tree, self.force, self.stored = actor, tree, force, stored
        self.places = places_in(actor.tenant)
        skills = actor.tenant.skills.filter(source=Source.OPERATOR).exclude(live=None)
        rows = skills.values_list("name", "live", "live__number", "live__content_sha256")
        self.live = {row[0]: Live(*row) for row in rows}
        by_hash = {live.content_sha256: live for live in self.live.values()}
        sent = set(tree.sent)
        self.known = {
            path: live
            for path, sha256 in tree.skills.items()
            if path not in sent and (live := by_hash.get(sha256)) and self._is_at(live, path)
        }
        self.missing = sorted(tree.skills.keys() - self.known.keys() - sent)

    def in_the_tree(
        self, *, rewritten: Collection[str], needs: Action, owner_id: UUID | None
    ) -> list[SkillStep]:
        """Return a step for each skill. `rewritten` agents get warnings from their own steps."""
        steps = [self._unchanged(live, path) for path, live in self.known.items()]
        plans = importing.plan_imports(
            actor=self.actor,
            found=self.tree.findings(),
            force=True,
            unforeseen=rewritten,
            needs=needs,
            owner_id=owner_id,
            preview=self.stored is None,
        )
        steps += map(self._planned, plans)
        first: dict[str, SkillStep] = {}
        for step in sorted(steps, key=lambda step: step.skipped):
            if (other := first.setdefault(step.name, step)) is not step and not (
                step.error or step.skipped
            ):
                self._repeated(step, other)
        kept = [step for step in steps if first[step.name] is step or step.error]
        return sorted(kept, key=lambda step: step.name)

    def gone(self, steps: list[SkillStep]) -> list[SkillStep]:
        """Return the retirement of each skill that the repository brought, and no longer has."""
        names, paths = {step.name for step in steps}, {step.path for step in steps if step.error}
        ours = [
            name
            for name, place in self.places.items()
            if place.address == self.tree.remote.address
            and name not in names
            and place.path not in paths
        ]
        skills = self.actor.tenant.skills.filter(name__in=ours).order_by("name")
        skills = skills.select_related("live").defer("live__body", "live__manifest")
        return [
            self._retirement(skill) for skill in skills if skill.live_id or not is_retired(skill)
        ]

    def guide(self, needs: Action) -> SkillStep:
        plan = plan_guide(actor=self.actor, needs=needs)
        step = SkillStep("skill", plan.result.name, "create", number=1)
        self._keep(step, plan)
        return step

    def _keep(self, step: SkillStep, plan: importing.Plan) -> None:
        """Give a step its plan, and move the plan's draft from memory to the database."""
        assert plan.draft is not None
        step.plan = replace(plan, draft=None)
        if self.stored is not None and not step.error:
            plan.draft.save(force_insert=True)
            step.draft_id = plan.draft.id
            self.stored.append(plan.draft.id)

    def _is_at(self, live: Live, path: str) -> bool:
        """Say whether the folder gives this skill's name, which no hash covers."""
        place = self.places.get(live.name)
        return basename(path) == live.name or bool(place and place.path == path)

    def _unchanged(self, live: Live, path: str) -> SkillStep:
        step = SkillStep("skill", live.name, "unchanged", path, live.number)
        place = self.places.get(live.name)
        here = (self.tree.remote.address, path)
        if not (place and (place.address, place.path) == here and place.number >= live.number):
            step.to_place = live.id
            self._check_owner(step)
        return step

    def _planned(self, plan: importing.Plan) -> SkillStep:
        result = plan.result
        name, live = result.name or result.path, self.live.get(result.name)
        if result.error:
            return SkillStep("skill", name, "refuse", result.path, error=result.error)
        if result.status == "skipped":
            warnings = result.warnings
            return SkillStep(
                "skill", name, "unchanged", result.path, warnings=warnings, skipped=True
            )
        if plan.draft is None or plan.outline is None:
            # With nothing live, it is a second copy of a new skill.
            copy = SkillStep("skill", name, "unchanged", result.path)
            return self._unchanged(live, result.path) if live else copy
        draft, skill = plan.draft, plan.outline.skill
        step = SkillStep("skill", name, "update" if live else "create", result.path)
        step.number, step.warnings, step.new_facts = draft.number, result.warnings, result.new_facts
        if withdrawn := barred_by(skill, draft.content_sha256) if skill.head else None:
            self._check_return(step, withdrawn)
        if live and not step.error:
            self._check_owner(step)
        if live and not step.error:
            self._check_drift(step, skill, draft)
        place = self.places.get(name)
        if plan.unrelated and not (step.error or (place and place.path == step.path)):
            step.refuse_unless(
                self.force, plan.unrelated, "Rename it, or replace that with --force."
            )
        self._keep(step, replace(plan, force=withdrawn is not None, strict=True))
        return step

    def _retirement(self, skill: Skill) -> SkillStep:
        step = SkillStep("skill", skill.name, "retire", self.places[skill.name].path)
        step.head = skill.head
        if skill.name in self.live:
            self._check_drift(step, skill, None)
        return step

    def _repeated(self, step: SkillStep, first: SkillStep) -> None:
        hashes = self.tree.skills
        if hashes.get(step.path or "") == hashes.get(first.path or ""):
            first.warnings.append(f"{step.path} is a copy of it.")
        else:
            step.refuse(
                f"{first.path} is a different skill with the same name. Rename one of them."
            )

    def _check_return(self, step: SkillStep, withdrawn: Revision) -> None:
        if withdrawn.status == Revision.Status.QUARANTINED:
            step.refuse(
                f"This is the content of {withdrawn}, which is quarantined. "
                "Change or remove the folder, or have an admin release it."
            )
        elif withdrawn.archive_invocation_id != PRUNED:
            step.refuse_unless(
                self.force,
                f"This is the content of {withdrawn}, which {withdrawn.archived_by} archived.",
                "Change or remove the folder, or bring it back with --force.",
            )

    def _check_owner(self, step: SkillStep) -> None:
        place = self.places.get(step.name)
        if place and place.address != self.tree.remote.address:
            other = self.actor.tenant.repositories.get(address=place.address)
            step.refuse_unless(
                self.force,
                f"It is managed from {other}.",
                "Rename it, or take it over with --force.",
            )

    def _check_drift(self, step: SkillStep, skill: Skill, draft: Draft | None) -> None:
        place, live = self.places.get(skill.name), skill.live
        assert live is not None
        written = f"{live} was written by {live.principal}"
        if place is None:
            edits = Proposal.objects.filter(revision=live).exclude(origin=Proposal.Origin.IMPORT)
            if edits.exists():
                remedy = "Download it into the folder, or replace it with --force."
                step.refuse_unless(self.force, f"{written} in the console.", remedy)
            step.notes.append("From now on this repository manages it.")
        elif live.number > place.number and not (
            draft and is_kept(drift_of(skill), all_files(draft))
        ):
            remedy = "Bring it into the repository with `skillsctl pull`, or drop it with --force."
            step.refuse_unless(self.force, f"{written} since the last apply: it is drift.", remedy)
