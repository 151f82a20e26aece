"""What a trial for the gate would compare, and the labels that the built-in runner stands for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from approvals.models import Operation, Proposal
from approvals.rollout.gate import Combination
from approvals.rollout.verdict import MIN_PAIRS, Prospect, prospects
from core.endpoints import runners_endpoint
from core.refusals import Confirm, Refusal, unasked
from outcomes.cases.editing import Held, cases_for
from outcomes.trials.models import Runner, Trial
from outcomes.trials.planning import Options, Plan, cases_that_count, not_learnt_from
from outcomes.trials.sides import revisions_run
from skills.agents.models import Agent
from skills.models import Revision
from skills.package.skillmd import slug

MOST_CASES = 5000


@dataclass(frozen=True)
class Comparison:
    agent: Agent
    approved: list[Revision]
    """The agent's skills from this authoring version, except any that a proposal changes."""
    pending: list[Proposal]
    earlier: dict[str, Revision]
    """What those skills said without this version's work. It takes no credit for that text."""
    cases: Sequence[Held]
    left_out: int

    @property
    def combination(self) -> Combination:
        return Combination.of(self.agent.version)

    @property
    def flagged(self) -> list[Proposal]:
        return [proposal for proposal in self.pending if proposal.flags]

    @cached_property
    def prospects(self) -> list[Prospect]:
        return prospects(len(self.cases))

    @property
    def obstacle(self) -> str:
        """Why no runner could run it."""
        if not (self.approved or self.pending):
            return (
                f"{self.agent} has no skill that an agent wrote, and no pending proposal, from "
                f"authoring version {self.combination.authoring_version}. "
                "Turn Shadow on, so that reviews of its runs can propose some. An activation of "
                "an earlier version must be ended first."
            )
        if not self.cases:
            return (
                f"{self.agent} has no cases that can count. Add some to its skills, or to the "
                f"name {own_cases(self.agent)}."
            )
        if len(self.cases) > MOST_CASES:
            return f"{self.agent} has {len(self.cases):,} cases. A trial can run {MOST_CASES:,}."
        return ""

    @property
    def warnings(self) -> list[str]:
        tests = [test for held in self.cases for test in held.case.tests]
        active = self.combination.open_activation(self.agent.tenant).exists()
        said = {
            f"With fewer than {MIN_PAIRS} cases, the evidence is sure to fail.": (
                len(self.cases) < MIN_PAIRS
            ),
            "No test is a policy test, so the evidence will say nothing of policy.": (
                not any(test.policy for test in tests)
            ),
            "If the evidence fails, the activation of these labels ends.": active,
        }
        return [warning for warning, holds in said.items() if holds]

    @cached_property
    def outline(self) -> Plan:
        """For an estimate before a runner is chosen. It counts on no earlier answer."""
        return self.plan(Options(runner=Runner.EXTERNAL))

    def plan(self, options: Options) -> Plan:
        if self.obstacle:
            raise Refusal("invalid_request", self.obstacle)
        authored: dict[str, Revision | Proposal] = {each.skill.name: each for each in self.approved}
        authored |= {proposal.name: proposal for proposal in self.pending}
        return Plan(
            kind=Trial.Kind.EVIDENCE,
            version=self.agent.version,
            cases=self.cases,
            baseline={name: self.earlier.get(name) for name in authored},
            candidate=authored,
            options=options,
        )


def comparison_for(agent: Agent) -> Comparison:
    """Return what a trial of this agent would compare. Of rival proposals it takes the newest."""
    tenant = agent.tenant
    enabled = revisions_run(agent.version)
    version = Combination.of(agent.version).authoring_version
    present = tenant.proposals.filter(kind=Proposal.Kind.AUTHORING, authoring_version=version)
    proposals = present.pending().filter(agent=agent).order_by("id")
    pending = {each.name: each for each in proposals.exclude(operation=Operation.ARCHIVE)}
    made = set(present.exclude(revision=None).values_list("revision", flat=True))
    approved = [each for name, each in enabled.items() if each.id in made and name not in pending]
    names = dict.fromkeys([own_cases(agent), *enabled, *pending])
    cases = cases_that_count(cases_for(tenant, *names), against_none=True)
    authored = [*pending, *(each.skill.name for each in approved)]
    unseen = not_learnt_from(tenant.proposals.filter(name__in=authored), cases)
    newest = {each.skill.name: each.number for each in approved}
    newest |= {name: each.base_head for name, each in pending.items()}
    others = Revision.objects.filter(skill__tenant=tenant, skill__name__in=authored)
    others = others.filter(status=Revision.Status.ACTIVE).select_related("skill").defer("body")
    earlier = {
        each.skill.name: each
        for each in others.order_by("number")
        if each.id not in made and each.number <= newest[each.skill.name]
    }
    left_out = len(cases) - len(unseen)
    return Comparison(agent, approved, [*pending.values()], earlier, unseen, left_out)


def own_cases(agent: Agent) -> str:
    """Return the name that holds an agent's cases for no skill in particular."""
    return slug(agent.name)


@transaction.atomic
def declare(
    *,
    actor: Actor,
    model_policy: str,
    policy_profile: str,
    declared: bool = True,
    confirm: Confirm = unasked,
) -> None:
    """Make or withdraw a declaration. It lapses when the runner's model changes."""
    require(actor, Action.OPEN_GATE)
    combination = Combination.named(model_policy, policy_profile)
    lock_tenant(actor.tenant)
    confirm()
    subject = " / ".join(combination.labels.values())
    rows = actor.tenant.declarations.filter(**combination.labels)
    if not declared:
        if rows.delete()[0]:
            audit.record(actor, "evidence.declaration_withdrawn", subject)
    elif not is_declared(actor.tenant, combination):
        if not (model := runners_model()):
            raise Refusal(
                "invalid_request", "The built-in runner has no model. Set SKILLS_TRIAL_MODEL."
            )
        rows.delete()
        actor.tenant.declarations.create(model=model, created_by=actor.name, **combination.labels)
        audit.record(actor, "evidence.model_declared", subject, model=model)


def is_declared(tenant: Tenant, combination: Combination) -> bool:
    return tenant.declarations.filter(model=runners_model(), **combination.labels).exists()


def runners_model() -> str:
    endpoint = runners_endpoint()
    return endpoint.model if endpoint else ""
