"""The `skill_manage` tool as a model sees it, and who is offered it."""

from accounts.actors import Actor
from accounts.models import Scope
from approvals.proposals.arguments import Arguments
from approvals.rollout.gate import why_shut
from skills.agents.models import AgentVersion
from skills.sessions.tools import Tool

# Ids and trust are the runtime's to supply, so the schema has no place for them.
MANAGE_TOOL: Tool = {
    "name": "skill_manage",
    "description": (
        "Propose a new skill, or a change to one that an agent wrote. Nothing changes until a "
        "person approves, and never in this session. Propose only a procedure that was seen to "
        "work and will be needed again, with no secrets or personal data. Prefer a patch to a new "
        "skill, and load a skill before changing it."
    ),
    "input_schema": Arguments.schema(without=["replacements"]),
    "classification": {"kind": "capability", "idempotency": "conditionally_idempotent"},
}


def authoring_tools(actor: Actor, version: AgentVersion) -> list[Tool]:
    allowed = Scope.SKILL_WRITE in actor.scopes and why_shut(actor.tenant, version) is None
    return [MANAGE_TOOL] if allowed else []
