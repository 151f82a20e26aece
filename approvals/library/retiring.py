"""Retiring a skill: taking it off its agents and archiving every revision, all or nothing."""

from django.db import transaction

from accounts import audit
from accounts.actors import Actor
from accounts.errors import Confirm, Refusal, unasked
from accounts.permissions import Action, require
from approvals.proposals.stale import close_stale
from skills.agents.models import Agent, AgentVersion
from skills.agents.usage import uses_of
from skills.agents.versions import lock_agent, set_agent
from skills.agents.withdrawals import Edited
from skills.models import Skill
from skills.references import Reference, find_skill
from skills.revisions import lock_skill
from skills.withdraw import mark_archived


@transaction.atomic
def retire(
    *, actor: Actor, name: str, invocation_id: str = "", confirm: Confirm = unasked
) -> Edited | None:
    """The agents that it edited, or None if it had been retired already."""
    require(actor, Action.WITHDRAW)
    skill = lock_skill(find_skill(actor.tenant, name).pk)
    if is_retired(skill):
        return None
    confirm()
    versions = [_take_off(actor, use.version.agent, name) for use in uses_of(skill)]
    for revision in skill.revisions.filter(archived_at=None).order_by("number"):
        mark_archived(actor=actor, revision=revision, invocation_id=invocation_id)
    close_stale(actor, skill)
    audit.record(actor, "skill.retired", skill)
    return Edited(versions)


def is_retired(skill: Skill) -> bool:
    return not (skill.revisions.filter(archived_at=None).exists() or uses_of(skill).exists())


def _take_off(actor: Actor, agent: Agent, name: str) -> AgentVersion:
    references = lock_agent(actor.tenant, agent.name).version.references()
    others = [each for each in references if Reference.parse(each).name != name]
    try:
        return set_agent(actor=actor, name=agent.name, skills=others)
    except Refusal as refusal:
        detail = f"{name} was not retired, since the agent {agent} cannot be saved without it."
        raise Refusal(refusal.code, f"{detail} {refusal.detail}", **refusal.extra) from refusal
