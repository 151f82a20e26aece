"""What an apply would do to skills. This packs and counts, and takes no lock."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, NamedTuple
from uuid import UUID

from accounts.actors import Actor
from accounts.permissions import Action
from actions import importing
from actions.guide import plan_guide
from actions.withdraw import PRUNED, is_retired
from approvals.models import Proposal
from approvals.repositories.drift import drift_of, is_kept, places_in
from approvals.repositories.models import Placement
from approvals.repositories.trees import Tree
from skills.drafts import all_files
from skills.facts import Fact
from skills.models import Draft, Revision, Skill, Source
from skills.package import Found
from skills.package.errors import printable
from skills.package.files import basename
from skills.revisions import barred_by

StepAction = Literal["create", "update", "retire", "unchanged", "refuse", "propose", "denied"]

TAKE_OVER = "Rename it, or take it over with --force."


@dataclass(slots=True)
class Step:
    kind: ClassVar[str]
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

    def deny(self, proposal: Proposal) -> None:
        self.action, self.approval, self.agents = "denied", proposal.id, []
        self.notes = [
            f"Denied earlier by {proposal.closed_by}. {printable(proposal.reason, 300)}".strip(),
            "It stays denied until it changes, or --force proposes it again.",
        ]

    def wait(self) -> None:
        self.action, self.waiting, self.number = "unchanged", self.action, None


@dataclass(slots=True)
class SkillStep(Step):
    kind = "skill"
    plan: importing.Plan | None = None
    """The import's plan, without its draft so that thousands of skills fit in memory."""
    draft_id: UUID | None = None
    """The stored draft. A dry run has none."""
    to_place: UUID | None = None
    """An unchanged revision that is new to this repository, or to this place in it."""
    skipped: bool = False
    head: int = 0
    """The highest revision number that a skill to retire had when this was planned."""
    placement: Placement | None = None
    """What is recorded of a third party's skill. A saved one only moves to this path and commit."""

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
        self.by_hash = {live.content_sha256: live for live in self.live.values()}
        unsent = tree.skills.keys() - set(tree.sent)
        wanted = sorted(path for path in unsent if tree.takes(tree.name_at(path), path))
        self.known = {path: step for path in wanted if (step := self._without_files(path))}
        self.missing = [path for path in wanted if path not in self.known]

    def in_the_tree(
        self, *, rewritten: Collection[str], needs: Action, owner_id: UUID | None
    ) -> list[SkillStep]:
        """Return a step for each skill. `rewritten` agents get warnings from their own steps."""
        plans = importing.plan_imports(
            actor=self.actor,
            found=self._findings(),
            force=True,
            unforeseen=rewritten,
            needs=needs,
            owner_id=owner_id,
            preview=self.stored is None or self.tree.third_party,
        )
        planned = list(map(self._planned, plans))
        steps = [*self.known.values(), *planned]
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
            and self.tree.takes(name, place.path)
        ]
        skills = self.actor.tenant.skills.filter(name__in=ours).order_by("name")
        skills = skills.select_related("live").defer("live__body", "live__manifest")
        return [
            self._retirement(skill) for skill in skills if skill.live_id or not is_retired(skill)
        ]

    def guide(self, needs: Action) -> SkillStep:
        plan = plan_guide(actor=self.actor, needs=needs)
        step = SkillStep(plan.result.name, "create", number=1)
        self._keep(step, plan)
        return step

    def _keep(self, step: SkillStep, plan: importing.Plan) -> None:
        """Give a step its plan, and move the plan's draft from memory to the database."""
        assert plan.draft is not None
        step.plan = replace(plan, draft=None)
        if not step.error:
            step.draft_id = self._store(plan.draft)

    def _store(self, draft: Draft) -> UUID | None:
        """Save a draft and return its id, unless this is a dry run."""
        if self.stored is None:
            return None
        draft.save(force_insert=True)
        self.stored.append(draft.id)
        return draft.id

    def _findings(self) -> Iterator[Found]:
        for item in self.tree.findings():
            if self.tree.takes(self.tree.names.get(item.path, item.name), item.path):
                yield item

    def _without_files(self, path: str) -> SkillStep | None:
        """Return a folder's step if its hash and its name show that it is a live revision."""
        if live := self.by_hash.get(self.tree.skills[path]):
            place = self.places.get(live.name)
            if basename(path) == live.name or (place and place.path == path):
                return self._unchanged(live, path)
        return None

    def _unchanged(self, live: Live, path: str) -> SkillStep:
        step = SkillStep(live.name, "unchanged", path, live.number)
        place = self.places.get(live.name)
        here = (self.tree.remote.address, path)
        placed = place and (place.address, place.path) == here and place.number >= live.number
        if not placed or (place and place.upstream_id):
            step.to_place = live.id
            self._check_owner(step)
        return step

    def _planned(self, plan: importing.Plan) -> SkillStep:
        result = plan.result
        name, live = result.name or result.path, self.live.get(result.name)
        if result.error:
            return SkillStep(name, "refuse", result.path, error=result.error)
        if result.status == "skipped":
            return SkillStep(name, "unchanged", result.path, warnings=result.warnings, skipped=True)
        if plan.draft is None or plan.outline is None:
            # With nothing live, it is a second copy of a new skill.
            copy = SkillStep(name, "unchanged", result.path)
            return self._unchanged(live, result.path) if live else copy
        draft, skill = plan.draft, plan.outline.skill
        step = SkillStep(name, "update" if live else "create", result.path)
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
        step = SkillStep(skill.name, "retire", self.places[skill.name].path)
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
            if other.third_party and not self.tree.third_party:
                step.refuse(
                    f"It comes from {other}, a third party whose changes always wait. "
                    "Rename it, or have an admin lift that mark."
                )
            else:
                step.refuse_unless(self.force, f"It is managed from {other}.", TAKE_OVER)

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
        elif place.upstream_id:
            fact = f"{live} has a fix from when its repository was a third party's."
            remedy = "Download it into the folder, or drop the fix with --force."
            step.refuse_unless(self.force, fact, remedy)
        elif live.number > place.number and not (
            draft and is_kept(drift_of(skill), all_files(draft))
        ):
            remedy = "Bring it into the repository with `skillsctl pull`, or drop it with --force."
            step.refuse_unless(self.force, f"{written} since the last apply: it is drift.", remedy)
