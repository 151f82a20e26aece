"""The plan of an apply: every step, and the guards that judge it as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from uuid import UUID

from accounts.actors import Actor
from accounts.permissions import SOMETHING, Action, Target, may, require
from actions.apply.agent_steps import AgentPlanner, AgentStep
from actions.apply.skill_steps import TAKE_OVER, SkillPlanner, SkillStep, Step
from actions.apply.third_party import ThirdPartyPlanner
from actions.guide import GUIDE
from approvals.models import Proposal
from approvals.proposals.authority import needs_second_person
from approvals.repositories.models import Repository
from approvals.repositories.trees import Selection, Tree
from core.refusals import Refusal, did_you_mean
from skills import drafts
from skills.agents.includes import included_first
from skills.agents.specs import Spec
from skills.package import is_valid_name
from skills.package.errors import printable
from skills.package.skillmd import NAME_RULE
from skills.references import Reference

# A prune of up to this many skills may take most of a repository's.
SMALL_PRUNE = 5


@dataclass(slots=True)
class ApplyPlan:
    tree: Tree
    last: Repository | None
    owner_id: UUID | None = None
    """The team that has the repository, and so gets its skills and agents."""
    skills: list[SkillStep] = field(default_factory=list)
    agents: list[AgentStep] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Folders whose files must be sent before there can be any steps."""
    pruning: bool = False
    late: bool = False
    """A newer commit has been applied, and this one must not take its place."""
    draft_ids: list[UUID] = field(default_factory=list)
    """The drafts that are stored for it, until it has been carried out."""

    @property
    def steps(self) -> list[Step]:
        return [*self.skills, *self.agents]

    @property
    def notes(self) -> list[str]:
        """The notes that are about the whole tree, and not about one step."""
        tree = self.tree
        notes = [
            f"--only {glob} matches no skill."
            for glob in tree.selection.only
            if not any(tree.matches(glob, tree.name_at(path), path) for path in tree.skills)
        ]
        if tree.third_party:
            flags = " ".join(["--third-party", *tree.selection.flags])
            notes.append(f"Remembered for this repository: {flags}")
            notes += [f"Not taken: {', '.join(tree.others)}"] if tree.others else []
        return notes

    @property
    def is_sound(self) -> bool:
        return not (self.missing or any(step.error for step in self.steps))


def permission_for(actor: Actor, repository: Target, *, dry_run: bool) -> Action:
    """Return what an apply needs. Whoever may read the library, or may apply, may plan."""
    reads_only = dry_run and not may(actor, Action.PUBLISH, repository)
    return Action.READ_LIBRARY if reads_only else Action.PUBLISH


def plan_apply(
    *, actor: Actor, tree: Tree, prune: bool = False, force: bool = False, dry_run: bool = False
) -> ApplyPlan:
    """Plan an apply, and store its drafts for `carry_out`. A dry run stores nothing."""
    last = actor.tenant.repositories.filter(address=tree.remote.address).first()
    repository = last or Repository(tenant=actor.tenant, owner_id=actor.service_team_id)
    needs = permission_for(actor, repository, dry_run=dry_run)
    require(actor, needs, repository)
    tree = _as_remembered(tree, repository)
    plan = ApplyPlan(tree, last, repository.owner_id, pruning=prune)
    planner = ThirdPartyPlanner if tree.third_party else SkillPlanner
    skills = planner(actor, tree, force=force, stored=None if dry_run else plan.draft_ids)
    plan.missing = skills.missing
    try:
        if not plan.missing:
            _add_steps(actor, plan, skills, needs, prune=prune, force=force)
    except Refusal:
        drafts.discard(plan.draft_ids)
        raise
    return plan


def _as_remembered(tree: Tree, repository: Repository) -> Tree:
    """Return a third party's tree with the repository's earlier flags, and nothing but skills."""
    renames, earlier = tree.selection.renames, Selection(**repository.selection)
    if not (tree.third_party or repository.third_party):
        if renames:
            raise Refusal("invalid_request", "--rename needs --third-party. Rename your own skill.")
        return tree
    names = {tree.name_at(path) for path in tree.skills}
    for old, new in renames.items():
        if old not in names and old not in earlier.renames:
            detail = f"--rename: no skill here is called {printable(old)}."
            raise Refusal("invalid_request", detail + did_you_mean(old, names))
        if not is_valid_name(new):
            raise Refusal("invalid_request", f"--rename: {printable(new)} is not {NAME_RULE}.")
    others = {*tree.others, *tree.loose}
    if tree.agents_toml is not None:
        others.add(str(PurePosixPath(tree.folder, "agents.toml")))
    return replace(
        tree,
        third_party=True,
        selection=tree.selection.over(earlier),
        others=sorted(map(printable, others)),
        agents_toml=None,
        loose={},
    )


def _add_steps(
    actor: Actor, plan: ApplyPlan, skills: SkillPlanner, needs: Action, *, prune: bool, force: bool
) -> None:
    tree = plan.tree
    agents = AgentPlanner(actor, tree, force=force, owner_id=plan.owner_id)
    rewritten = [name for name, step in agents.listed.items() if step.changes]
    plan.skills = skills.in_the_tree(
        rewritten=() if needs_second_person(actor) else rewritten,
        needs=needs,
        owner_id=plan.owner_id,
    )
    gone = skills.gone(plan.skills)
    if tree.third_party:
        # A removal is only proposed, so it needs neither --prune nor a guard on its size.
        gone = [s for s in gone if prune or PurePosixPath(s.path or "").is_relative_to(tree.folder)]
    elif prune and not force:
        _guard_prune(plan, gone, kept=sum(step.name in skills.places for step in plan.skills))
    elif not prune:
        for step in gone:
            step.action, step.error, step.warnings = "unchanged", None, []
            step.warnings.append("It is no longer in the repository. --prune would retire it.")
    plan.skills += gone
    if may(actor, needs) and _lacks_guide(actor, plan, list(agents.listed.values())):
        plan.skills.append(skills.guide(needs))
    plan.agents = agents.steps(plan.skills)
    if not tree.skills and not (prune and force) and (prune or tree.agents_toml is None):
        error = "No SKILL.md was found here. Check the path."
        plan.skills.insert(0, SkillStep(tree.folder or ".", "refuse", error=error))
    elif tree.skills and tree.selection.flags and not plan.skills:
        error = "--only and --except leave no skill. Check them."
        plan.skills.append(SkillStep(tree.folder or ".", "refuse", error=error))
    if tree.third_party:
        plan.agents = []  # They lose a removed skill only once that is approved.
    _guard_owners(actor, plan, needs, force=force)
    if not force:
        _guard_order(plan)
    if needs is Action.PUBLISH and any(step.changes for step in plan.agents):
        require(actor, Action.EDIT_AGENTS, SOMETHING)
    if tree.third_party:
        _propose_updates(plan)
    elif needs_second_person(actor):
        _propose(actor, plan, force=force)
        _hold_dependents(plan, agents)


def _lacks_guide(actor: Actor, plan: ApplyPlan, agents: Sequence[AgentStep]) -> bool:
    return (
        any(Reference(GUIDE) in step.spec.skills for step in agents)
        and all(step.name != GUIDE for step in plan.skills)
        and not actor.tenant.skills.filter(name=GUIDE).exists()
    )


def _guard_prune(plan: ApplyPlan, gone: list[SkillStep], *, kept: int) -> None:
    """Refuse a prune that looks like the result of a wrong path."""
    folder = plan.tree.folder
    if not all(PurePosixPath(step.path or "").is_relative_to(folder) for step in gone):
        doubt = f"This would retire skills that were applied from outside {printable(folder)}."
    elif not plan.tree.skills or len(gone) > (max(kept, SMALL_PRUNE) if kept else 1):
        doubt = f"This would retire {len(gone):,} of the repository's {len(gone) + kept:,} skills."
    else:
        return
    for step in gone:
        step.refuse(f"{doubt} Check the path, or prune all the same with --force.")


def _guard_owners(actor: Actor, plan: ApplyPlan, needs: Action, *, force: bool) -> None:
    """Refuse to take or change what is not the actor's. Only an admin's apply changes an owner."""
    steps: dict[tuple[str, str], Step] = {
        ("skill", step.name): step for step in plan.skills if step.changes or step.to_place
    }
    steps |= {("agent", step.name): step for step in plan.agents if step.listed}
    names, tenant = {name for _, name in steps}, actor.tenant
    for kind, things in (("skill", tenant.skills), ("agent", tenant.agents)):
        for thing in things.filter(name__in=names).select_related("owner"):
            step = steps.get((kind, thing.name))
            if step is None:
                continue
            if actor.service_team_id not in {None, thing.owner_id}:
                # What was planned tells of the thing, which this token may not read.
                step.notes, step.warnings, step.agents, step.error = [], [], [], None
            if step.error:
                continue
            moves = plan.owner_id not in {None, thing.owner_id} and step.action != "retire"
            whose = f"It belongs to {f'the team {thing.owner}' if thing.owner else 'no team'}."
            if not may(actor, needs, thing) or (moves and not may(actor, needs)):
                step.refuse(f"{whose} Rename it, or ask an admin to give it to your team.")
            elif moves and thing.owner:
                step.refuse_unless(force, whose, TAKE_OVER)
            elif moves:
                step.notes.append("From now on it belongs to this repository's team.")


def _guard_order(plan: ApplyPlan) -> None:
    if plan.last and plan.tree.is_older_than(plan.last):
        plan.late = True
        for step in plan.steps:
            if step.changes:
                step.refuse(
                    f"The newer commit {plan.last.commit[:12]} has been applied. "
                    f"To go back to {plan.tree.commit[:12]}, use --force."
                )


def _propose(actor: Actor, plan: ApplyPlan, *, force: bool) -> None:
    """Make a proposal of each changed skill, unless an apply's proposal of it was denied."""
    steps = [step for step in plan.skills if step.changes and step.path is not None]
    denied = actor.tenant.proposals.filter(status=Proposal.Status.DENIED, placement__isnull=False)
    earlier = {(each.name, each.content_sha256): each for each in denied.order_by("id")}
    for step in steps:
        if step.revision is None:
            continue
        step.action, step.number = "propose", None
        if not force and (proposal := earlier.get((step.name, step.revision.content_sha256))):
            step.deny(proposal)


def _propose_updates(plan: ApplyPlan) -> None:
    for step in plan.skills:
        if step.action == "retire":
            leaves = f", and takes it off {', '.join(step.agents)}" if step.agents else ""
            step.notes.append(f"It was removed upstream. Approving retires it{leaves}.")
            step.agents = []
        if step.changes:
            step.action, step.number = "propose", None


def _hold_dependents(plan: ApplyPlan, agents: AgentPlanner) -> None:
    """Hold the steps that depend on a skill which is proposed or was denied."""
    held = {step.name: step for step in plan.skills if step.action in {"propose", "denied"}}
    # A new skill may be a retired one under another name.
    renaming = any(s.action == "propose" and s.plan and not s.plan.base_id for s in held.values())
    still_used = set()
    steps = {step.name: step for step in plan.agents}
    graph = {name: step.spec.include for name, step in steps.items() if step.changes}
    for step in map(steps.__getitem__, included_first(graph, steps) if plan.is_sound else steps):
        now = agents.now.get(step.name, Spec())
        tighter = step.spec.budgets.load_tokens < now.budgets.load_tokens
        uses = [each for each in step.spec.enabled if each.name in held]
        behind = any(steps[name].waiting for name in step.spec.include if name in steps)
        if step.changes and (behind or any(tighter or each not in now.enabled for each in uses)):
            step.wait()
            still_used |= {each.name for each in now.skills}
    staying = set()
    for skill in plan.skills:
        if skill.action == "retire" and (renaming or skill.name in still_used):
            skill.wait()
            staying.update(skill.agents)
    for step in plan.agents:
        if step.changes and step.name in staying and not step.listed:
            step.wait()
