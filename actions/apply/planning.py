"""The plan of an apply: every step, and the guards that judge it as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from uuid import UUID

from accounts.actors import Actor
from accounts.permissions import Action, require
from actions.apply.agent_steps import AgentPlanner, AgentStep
from actions.apply.skill_steps import SkillPlanner, SkillStep, Step
from actions.importing import GUIDE
from approvals.proposals.authority import needs_second_person
from approvals.repositories.models import Repository
from approvals.repositories.trees import Tree
from core.refusals import Refusal
from skills import drafts
from skills.package.errors import printable
from skills.references import Reference

# A prune of no more than this may take most of a repository's skills.
FEW = 5


@dataclass(slots=True)
class ApplyPlan:
    tree: Tree
    last: Repository | None
    skills: list[SkillStep] = field(default_factory=list)
    agents: list[AgentStep] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Folders whose files must be sent before there can be any steps."""
    late: bool = False
    """A newer commit has been applied, and this one must not take its place."""
    draft_ids: list[UUID] = field(default_factory=list)
    """The drafts that are stored for it, until it has been carried out."""

    @property
    def steps(self) -> list[Step]:
        return [*self.skills, *self.agents]

    @property
    def is_sound(self) -> bool:
        return not (self.missing or any(step.error for step in self.steps))


def plan_apply(
    *, actor: Actor, tree: Tree, prune: bool = False, force: bool = False, dry_run: bool = False
) -> ApplyPlan:
    """Plan an apply, and store its drafts for `carry_out`. A dry run stores nothing."""
    require(actor, Action.PUBLISH)
    plan = ApplyPlan(tree, actor.tenant.repositories.filter(address=tree.remote.address).first())
    skills = SkillPlanner(actor, tree, force=force, stored=None if dry_run else plan.draft_ids)
    plan.missing = skills.missing
    try:
        if not plan.missing:
            _add_steps(actor, plan, skills, prune=prune, force=force)
    except Refusal:
        drafts.discard(plan.draft_ids)
        raise
    return plan


def _add_steps(
    actor: Actor, plan: ApplyPlan, skills: SkillPlanner, *, prune: bool, force: bool
) -> None:
    tree = plan.tree
    agents = AgentPlanner(actor.tenant, tree.agents_toml)
    rewritten = [name for name, step in agents.listed.items() if step.changes]
    plan.skills = skills.in_the_tree(rewritten=() if needs_second_person(actor) else rewritten)
    gone = skills.gone(plan.skills)
    if prune and not force:
        _guard_prune(plan, gone, kept=sum(step.name in skills.places for step in plan.skills))
    elif not prune:
        for step in gone:
            step.action, step.error, step.warnings = "unchanged", None, []
            step.warnings.append("It is no longer in the repository. --prune would retire it.")
    plan.skills += gone
    if _lacks_guide(actor, plan, list(agents.listed.values())):
        plan.skills.append(skills.guide())
    plan.agents = agents.steps(plan.skills)
    if not tree.skills and not (prune and force) and (prune or tree.agents_toml is None):
        error = "No SKILL.md was found here. Check the path."
        plan.skills.insert(0, SkillStep("skill", tree.folder or ".", "refuse", error=error))
    if not force:
        _guard_order(plan)
    if any(step.changes for step in plan.agents):
        require(actor, Action.EDIT_AGENTS)
    if needs_second_person(actor):
        _hold_for_second_person(plan)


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
    elif not plan.tree.skills or len(gone) > (max(kept, FEW) if kept else 1):
        doubt = f"This would retire {len(gone):,} of the repository's {len(gone) + kept:,} skills."
    else:
        return
    for step in gone:
        step.refuse(f"{doubt} Check the path, or prune all the same with --force.")


def _guard_order(plan: ApplyPlan) -> None:
    if plan.last and plan.tree.is_older_than(plan.last):
        plan.late = True
        for step in plan.steps:
            if step.changes:
                step.refuse(
                    f"The newer commit {plan.last.commit[:12]} has been applied. "
                    f"To go back to {plan.tree.commit[:12]}, use --force."
                )


def _hold_for_second_person(plan: ApplyPlan) -> None:
    """Propose the changed skills, and hold the other steps, which may depend on them."""
    proposed = [
        step for step in plan.skills if step.changes and step.plan and step.path is not None
    ]
    for skill in proposed:
        skill.action, skill.number = "propose", None
    for step in plan.steps if proposed else ():
        if step.changes and step.action != "propose":
            step.wait()
