"""The `skill_manage` tool as a model sees it, and who is offered it."""

from collections.abc import Collection
from copy import deepcopy

from accounts.actors import Actor
from accounts.permissions import Action, may
from approvals.proposals.arguments import Arguments
from approvals.rollout.gate import open_version
from approvals.rollout.version import Feature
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


def _with_replacements() -> Tool:
    tool = deepcopy(MANAGE_TOOL)
    tool["input_schema"] = deepcopy(Arguments.schema())
    tool["input_schema"]["properties"]["operation"]["description"] = (
        "create: a new skill. patch: make replacements, and keep the rest. "
        "edit: replace the whole package. archive: withdraw the live revision."
    )
    return tool


MANAGE_WITH_REPLACEMENTS = _with_replacements()
REPLACEMENTS = "replacements"
"""The feature that an open asks for, since a client may refuse arguments that it does not know."""


def authoring_tools(
    actor: Actor, version: AgentVersion, features: Collection[str] = ()
) -> list[Tool]:
    if not may(actor, Action.AUTHOR) or not (at := open_version(actor.tenant, version)):
        return []
    replaces = REPLACEMENTS in features and Feature.REPLACEMENTS.is_in(at)
    return [MANAGE_WITH_REPLACEMENTS if replaces else MANAGE_TOOL]
