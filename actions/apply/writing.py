"""Carrying an apply's plan out, in one transaction.

An archive that was stored before a failure is an orphan, as after any crash: no row names it.
"""

from collections.abc import Callable
from dataclasses import asdict

from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from actions import importing
from actions.apply.agent_steps import AgentStep
from actions.apply.planning import ApplyPlan
from actions.apply.skill_steps import PRUNED, Shelf, SkillStep
from actions.publish import queue_package
from actions.withdraw import retire
from approvals.models import Proposal
from approvals.proposals import queue
from approvals.repositories.models import Placement, Repository
from core.refusals import Refusal
from skills.agents.versions import set_agent
from skills.package.errors import printable


def carry_out(*, actor: Actor, plan: ApplyPlan) -> bool:
    """False if the plan refuses anything. If the tenant has moved on since, it raises."""
    require(actor, Action.PUBLISH)
    if not plan.is_sound:
        return False
    if plan.late:
        return True
    shelf = Shelf()
    proposals = {
        step.name: shelf.put(_composed(actor, plan, step))
        for step in plan.skills
        if step.action == "propose"
    }
    with transaction.atomic():
        repository = _claim(actor, plan)
        _lock_skills(actor, plan)
        placements = [
            _placed(actor, plan, repository, step, proposals.get(step.name))
            for step in plan.skills
            if step.to_place or (step.plan and step.changes)
        ]
        _save_placements(actor, repository, [each for each in placements if each])
        for agent in plan.agents:
            if agent.changes:
                _write_agent(actor, agent)
        for step in plan.skills:
            if step.action == "retire":
                retire(actor=actor, name=step.name, invocation_id=PRUNED)
        if placements or any(step.changes for step in plan.steps):
            audit.record(actor, "repository.applied", repository.address, commit=repository.commit)
        else:
            actor.require_authority()
    return True


def _composed(actor: Actor, plan: ApplyPlan, step: SkillStep) -> Proposal:
    assert step.whole_plan is not None
    tree = plan.tree
    origin = f"Applied from {printable(step.path or '.', 200)}"
    origin += f" in {tree.remote.address}" if tree.remote.web else ""
    origin += f" at {tree.commit[:12]}" if tree.commit else ""
    return importing.preview_import(actor, step.whole_plan(), origin).proposal


def _claim(actor: Actor, plan: ApplyPlan) -> Repository:
    """Applies take turns. Even one that changes nothing is noted, for an older one to see."""
    lock_tenant(actor.tenant)
    tree, last = plan.tree, plan.last
    repository, new = actor.tenant.repositories.get_or_create(address=tree.remote.address)
    if not (new or (last and last.commit == repository.commit)):
        raise _moved_on("Another apply finished")
    repository.web = tree.remote.web
    repository.commit, repository.committed_at = tree.commit, tree.committed_at
    repository.ancestors = list(tree.ancestors)
    repository.save()
    return repository


def _lock_skills(actor: Actor, plan: ApplyPlan) -> None:
    """All before any agent or proposal, in the order of locks."""
    steps = {step.name: step for step in plan.skills if step.changes}
    skills = actor.tenant.skills.filter(name__in=steps).order_by("name")
    for skill in skills.select_for_update(no_key=True):
        step = steps[skill.name]
        if step.plan:
            importing.require_as_planned(step.plan, skill)
        elif skill.head != step.head:
            raise _moved_on(f"{skill}@{skill.head} was written")


def _placed(
    actor: Actor,
    plan: ApplyPlan,
    repository: Repository,
    step: SkillStep,
    proposal: Callable[[], Proposal] | None,
) -> Placement | None:
    """Write or propose the step's revision, if it has one. The built-in guide has no place."""
    if proposal:
        step.approval = queue_package(actor=actor, proposal=proposal()).id
    elif step.whole_plan:
        importing.write_now(actor, step.whole_plan())
    if step.path is None:
        return None
    return Placement(
        repository=repository,
        name=step.name,
        path=step.path,
        commit=plan.tree.commit,
        uncommitted=step.path in plan.tree.uncommitted,
        revision_id=None if proposal else step.revision.id if step.revision else step.to_place,
        proposal_id=step.approval,
    )


def _save_placements(actor: Actor, repository: Repository, placements: list[Placement]) -> None:
    """What an earlier apply proposed keeps its place, or is cancelled if it is no longer wanted."""
    wanted = {each.proposal_id for each in placements}
    earlier = list(actor.tenant.proposals.pending().filter(placement__repository=repository))
    for proposal in earlier:
        if proposal.id not in wanted:
            reason = "A later apply no longer has this content."
            queue.close(actor, proposal, Proposal.Status.CANCELLED, reason)
    # The one conflict is with the place of a proposal that waits already.
    Placement.objects.bulk_create(placements, ignore_conflicts=True)


def _write_agent(actor: Actor, step: AgentStep) -> None:
    set_agent(
        actor=actor,
        name=step.name,
        skills=list(map(str, step.spec.skills)),
        model_policy=step.spec.model_policy,
        policy_profile=step.spec.policy_profile,
        budgets=asdict(step.spec.budgets),
        expected_version=step.expected_version,
    )


def _moved_on(what: str) -> Refusal:
    return Refusal("revision_conflict", f"{what} while this was planned. Apply it again.")
