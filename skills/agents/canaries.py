"""Giving a new revision to a few sessions first, and then to all of them or to none."""

from uuid import UUID

from django.db import transaction

from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import SOMETHING, Action, require
from core.refusals import Confirm, Refusal, unasked
from skills.agents.canary_rules import Split, follows_live
from skills.agents.effects import uses_of
from skills.agents.models import Agent, Canary
from skills.agents.specs import Spec
from skills.agents.versions import end_canary, find_agent, lock_agent, set_agent
from skills.models import Revision, Skill
from skills.references import Reference


def would_try(skill: Skill) -> dict[Agent, Revision]:
    """Return the agents that would try the skill's next revision, each with what it has now.

    An agent that only inherits the skill takes the baseline instead.
    """
    return {
        use.version.agent: revision
        for use in uses_of(skill).filter(listed_by="")
        if follows_live(use) and (revision := use.revision or skill.live)
    }


@transaction.atomic
def start(*, actor: Actor, agent: str, split: Split, baseline: int | None = None) -> Canary:
    """Start a canary against the revision `baseline`, or else the one that the agent has now."""
    require(actor, Action.EDIT_AGENTS, SOMETHING)
    locked = lock_agent(actor.tenant, find_agent(actor.tenant, agent).name)
    spec = Spec.of(locked.version)
    if baseline is not None:
        spec = spec.with_reference(Reference(split.candidate.name, baseline))
    skills = list(map(str, spec.skills))
    canary = set_agent(actor=actor, name=agent, skills=skills, canary=split).canary
    assert canary is not None
    return canary


@transaction.atomic
def promote(*, actor: Actor, canary_id: UUID, confirm: Confirm = unasked) -> Canary:
    """Give the candidate to every new session. Repeating it changes nothing."""
    agent, canary = _locked(actor, canary_id, Canary.Status.PROMOTED)
    if canary.is_open:
        if canary.candidate.status != Revision.Status.ACTIVE:
            raise Refusal(
                "reference_unresolved",
                f"{canary.candidate} is {canary.candidate.status}, so it cannot be promoted.",
                reference=str(canary.candidate),
            )
        confirm()
        end_canary(actor, agent, canary, Canary.Status.PROMOTED, leaving=promoted_reference(canary))
    return canary


@transaction.atomic
def stop(*, actor: Actor, canary_id: UUID, confirm: Confirm = unasked) -> Canary:
    """Give the baseline to every new session, by keeping its pin. Repeating it changes nothing."""
    agent, canary = _locked(actor, canary_id, Canary.Status.STOPPED)
    if canary.is_open:
        confirm()
        baseline = Reference(canary.skill.name, canary.baseline.number)
        end_canary(actor, agent, canary, Canary.Status.STOPPED, leaving=baseline)
    return canary


def promoted_reference(canary: Canary) -> Reference:
    """Return the reference after a promotion. It floats only if that gives the candidate."""
    floats = canary.floated and canary.skill.live_id == canary.candidate_id
    return Reference(canary.skill.name, None if floats else canary.candidate.number)


def other_agents_with_candidate(canary: Canary) -> list[Agent]:
    """Return the other agents whose new sessions can get the canary's candidate."""
    found = []
    for use in uses_of(canary.skill).exclude(version__agent=canary.agent_id):
        theirs = use.version.canary
        tried = theirs.candidate_id if theirs and theirs.status == Canary.Status.RUNNING else None
        if canary.candidate_id in {use.revision_id or canary.skill.live_id, tried}:
            found.append(use.version.agent)
    return found


def find_canary(tenant: Tenant, canary_id: UUID) -> Canary:
    canary = Canary.objects.in_full().filter(agent__tenant=tenant, pk=canary_id).first()
    if canary is None:
        raise Refusal("not_found", f"There is no such canary in {tenant}.")
    return canary


def _locked(actor: Actor, canary_id: UUID, outcome: Canary.Status) -> tuple[Agent, Canary]:
    require(actor, Action.EDIT_AGENTS, SOMETHING)
    agent = lock_agent(actor.tenant, find_canary(actor.tenant, canary_id).agent.name)
    require(actor, Action.EDIT_AGENTS, agent)
    canary = find_canary(actor.tenant, canary_id)
    if not canary.is_open and canary.status != outcome:
        raise Refusal(
            "canary_ended",
            f"This canary was {canary.status} by {canary.ended_by} in the meantime.",
            canary_status=canary.status,
        )
    return agent, canary
