"""What an apply would do to agents, judged on the skills as it would leave them."""

from collections.abc import Collection, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from uuid import UUID

from accounts.actors import Actor
from accounts.permissions import SOMETHING, Action, may
from actions.apply.skill_steps import TAKE_OVER, SkillStep, Step
from approvals.repositories.agents_file import FILE, at_key, read_agent, read_tables
from approvals.repositories.drift import undone
from approvals.repositories.models import ManagedAgent
from approvals.repositories.trees import Tree
from core.refusals import Refusal, did_you_mean
from skills.agents import canary_rules, includes
from skills.agents.canary_rules import found_worse
from skills.agents.catalog import plan_catalog, require_loadable
from skills.agents.models import Agent
from skills.agents.specs import Difference, Spec, differences
from skills.agents.versions import require_within_team
from skills.models import Revision
from skills.package.errors import printable
from skills.references import Reference, Resolved, require_resolved, resolve_each


@dataclass(slots=True)
class AgentStep(Step):
    kind = "agent"
    spec: Spec = field(default_factory=Spec)
    expected_version: int = 0
    listed: bool = False
    """Whether agents.toml has it. Otherwise it only loses a retired skill."""


class AgentPlanner:
    def __init__(self, actor: Actor, tree: Tree, *, force: bool, owner_id: UUID | None) -> None:
        self.owner_id = owner_id
        self.actor, self.address, self.force = actor, tree.remote.address, force
        self.tenant = tenant = actor.tenant
        managed = ManagedAgent.objects.filter(repository__tenant=tenant)
        self.managed = {m.agent.name: m for m in managed.select_related("agent", "repository")}
        self.agents = {agent.name: agent for agent in tenant.agents.select_related("current")}
        self.now = Spec.by_name(self.agents.values())
        self.listed: dict[str, AgentStep] = {}
        try:
            for name, table in read_tables(tree.agents_toml or b"").items():
                self.listed[name] = self._read(name, table)
        except Refusal as refusal:
            self.listed[FILE] = AgentStep(FILE, "refuse", error=refusal.detail)

    def steps(self, skills: Sequence[SkillStep]) -> list[AgentStep]:
        """Return the steps of agents.toml, and of any agent that loses a skill.

        Each skill's step is also told which agents it reaches.
        """
        changing = {step.name: step for step in skills if step.action != "unchanged"}
        retired = {name for name, step in changing.items() if step.action == "retire"}
        steps = dict(self.listed)
        for name, spec in self.now.items():
            kept = tuple(each for each in spec.skills if each.name not in retired)
            if name not in steps and kept != spec.skills:
                steps[name] = self._step(name, replace(spec, skills=kept))
        after = self.now | {name: step.spec for name, step in steps.items()}
        after |= self._inherit(steps, changing)
        for step in steps.values():
            if step.changes or any(each.name in retired for each in step.spec.skills):
                self._foresee(step, changing)
            if step.listed and step.name in self.agents and not step.error:
                self._check_ownership(step, retired)
        for name, spec in sorted(after.items()):
            for each in spec.enabled:
                skill = changing.get(each.name)
                if skill and skill.revision and each.number in (None, skill.number):
                    skill.agents.append(name)
            for each in self.now.get(name, Spec()).enabled:
                if each.name in retired:
                    changing[each.name].agents.append(name)
        return sorted(steps.values(), key=lambda step: step.name)

    def _read(self, name: str, table: object) -> AgentStep:
        try:
            spec = read_agent(name, table, self.now.get(name, Spec()))
        except Refusal as refusal:
            return AgentStep(printable(name, 80), "refuse", error=refusal.detail)
        agent = self.agents.get(name)
        step = self._step(name, canary_rules.with_pins_kept(agent, spec) if agent else spec)
        step.listed = True
        step.warnings += [
            f"{each.name} stays pinned to {each}, for its canary."
            for each in step.spec.skills
            if each not in spec.skills
        ]
        return step

    def _step(self, name: str, spec: Spec) -> AgentStep:
        now = self.now.get(name)
        number = self.agents[name].version.number if now else 0
        if spec == now:
            return AgentStep(name, "unchanged", number=number, spec=spec)
        step = AgentStep(name, "update" if now else "create", number=number + 1, spec=spec)
        step.expected_version = number
        step.notes += map(_in_words, differences(now or Spec(), spec))
        return step

    def _inherit(
        self, steps: dict[str, AgentStep], changing: dict[str, SkillStep]
    ) -> dict[str, Spec]:
        """Tell each step what its agent and that agent's includers inherit. Return their specs."""
        saved = {name: step.spec for name, step in steps.items() if step.changes}
        specs = [*self.now.values(), *saved.values()]
        affected = {each for spec in specs for each in spec.enabled if each.name in changing}
        outcomes = includes.foresee(self.tenant, saved, self._resolved(affected, changing))
        for name, outcome in outcomes.items():
            if name in saved and outcome.problem and outcome.refused:
                steps[name].refuse(f"{FILE}, agents.{name}.include: {outcome.problem.detail}")
            elif step := steps.get(name if name in saved else outcome.cause):
                if name in saved:
                    step.spec = outcome.after
                if outcome.problem:
                    step.warnings.append(outcome.warning)
                was, now = (Spec(tuple(each.inherited)) for each in (outcome.before, outcome.after))
                if told := " ".join(map(_in_words, differences(was, now))):
                    who = "By its includes" if name in saved else f"Its includer {name}"
                    step.notes.append(f"{who}: {told}")
        return {name: outcome.after for name, outcome in outcomes.items()}

    def _check_ownership(self, step: AgentStep, retired: set[str]) -> None:
        """Refuse to take another repository's agent, or to undo an edit since the last apply."""
        agent, managed = self.agents[step.name], self.managed.get(step.name)
        if managed and managed.repository.address != self.address:
            step.refuse_unless(self.force, f"It is managed from {managed.repository}.", TAKE_OVER)
        elif step.changes:
            # Without a record of the last apply, the pipeline's own last version stands for it.
            own = agent.versions.filter(created_by=self.actor.name, follows="").order_by("number")
            applied = managed.version if managed else own.last()
            lost = undone(applied, agent.version, step.spec) if applied else []
            if edits := [_in_words(each) for each in lost if each.subject not in retired]:
                how = " with `skillsctl pull`" if managed else ""
                step.refuse_unless(
                    self.force,
                    f"It was edited since the last apply, which is drift: {' '.join(edits)}",
                    f"Bring that into {FILE}{how}, or drop it with --force.",
                )

    def _foresee(self, step: AgentStep, changing: dict[str, SkillStep]) -> None:
        budgets = step.spec.budgets
        try:
            with at_key("agents", step.name, "skills") if step.listed else nullcontext():
                revisions = require_resolved(self._unreported(step.spec.skills, changing))
                require_loadable(revisions, budgets)
            if step.listed and may(self.actor, Action.EDIT_AGENTS, SOMETHING):
                saved = self.agents.get(step.name) or Agent(name=step.name, owner_id=self.owner_id)
                now = self.now.get(step.name, Spec())
                require_within_team(self.actor, saved, now, step.spec, revisions)
        except Refusal as refusal:
            step.refuse(refusal.detail)
            return
        inherited = self._resolved(step.spec.enabled[len(step.spec.skills) :], changing)
        catalog = plan_catalog(
            [*revisions, *(r for r in inherited.values() if isinstance(r, Revision))], budgets
        )
        step.notes.append(
            f"Its catalog: {len(catalog.kept):,} of {budgets.catalog_entries:,} entries, "
            f"{catalog.tokens:,} of {budgets.catalog_tokens:,} tokens."
        )
        if dropped := ", ".join(entry.name for entry in catalog.dropped):
            step.warnings.append(f"Its catalog has no room for {dropped}.")
        worse = found_worse(self.tenant)
        step.warnings += [worse[each.pk] for each in revisions if each.pk in worse]
        agent = self.agents.get(step.name)
        canary = agent.canaries.filter(ended_at=None).first() if agent else None
        if canary and canary.baseline not in revisions:
            step.warnings.append(f"This ends its canary of {canary.candidate}.")

    def _unreported(
        self, references: Sequence[Reference], changing: dict[str, SkillStep]
    ) -> list[Revision | Refusal]:
        """Resolve the references, leaving out a failure that its skill's own step explains."""
        return [
            found
            for each, found in self._resolved(references, changing).items()
            if isinstance(found, Revision)
            or not (each.name in changing and changing[each.name].error)
        ]

    def _resolved(
        self, references: Collection[Reference], changing: dict[str, SkillStep]
    ) -> Resolved:
        """Resolve the references as they would be once the `changing` skills were written."""
        resolved = resolve_each(self.tenant, references)
        for reference, now in resolved.items():
            skill = changing.get(reference.name)
            if skill and skill.action == "retire":
                cause = "is no longer in the repository. Take it off the list."
                resolved[reference] = reference.unresolved(cause)
            elif skill and skill.revision and reference.number in (None, skill.revision.number):
                resolved[reference] = skill.revision
            elif isinstance(now, Refusal):
                names = {*changing, *self.tenant.skills.values_list("name", flat=True)}
                hint = "" if reference.name in names else did_you_mean(reference.name, names)
                resolved[reference] = Refusal(now.code, now.detail + hint)
        return resolved


def _in_words(difference: Difference) -> str:
    subject, before, after = difference.subject, difference.before, difference.after
    return {
        "added": f"Gains {subject}.",
        "removed": f"Loses {subject}.",
        "pinned": f"Pins {subject}@{after}." if after else f"Unpins {subject}.",
        "moved": f"Moves {subject} from place {before} to {after}.",
        "set": f"Sets {subject} to {after}, from {before}.",
    }[difference.kind]
