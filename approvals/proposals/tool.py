"""The `skill_manage` tool as a model sees it, and who is offered it."""

from accounts.actors import Actor
from accounts.models import Scope
from approvals.models import Operation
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
    "input_schema": {
        "type": "object",
        "properties": {
            "operation": {
                "type": "string",
                "enum": list(Operation.values),
                "description": (
                    "create: a new skill. patch: replace SKILL.md and keep the other files. "
                    "edit: replace the whole package. archive: withdraw the live revision."
                ),
            },
            "name": {
                "type": "string",
                "description": "The skill's name: a-z, 0-9 and single hyphens.",
            },
            "summary": {
                "type": "string",
                "description": "Why you propose this, for the approver. At most 1,000 characters.",
            },
            "expected_revision": {
                "type": "integer",
                "description": "The revision that you loaded. Required except for create.",
            },
            "skill_md": {
                "type": "string",
                "description": (
                    "The whole SKILL.md: YAML front matter between --- lines, with name and "
                    "description, then a body of at most 3,000 tokens. Not for archive."
                ),
            },
            "files": {
                "type": "object",
                "additionalProperties": {"type": "string"},
                "description": (
                    "All other files, path to text. Optional for create. Required for edit, "
                    "where a file left out is removed. Not for patch or archive."
                ),
            },
        },
        "required": ["operation", "name", "summary"],
        "additionalProperties": False,
    },
    "classification": {"kind": "capability", "idempotency": "conditionally_idempotent"},
}


def authoring_tools(actor: Actor, version: AgentVersion) -> list[Tool]:
    allowed = Scope.SKILL_WRITE in actor.scopes and why_shut(actor.tenant, version) is None
    return [MANAGE_TOOL] if allowed else []
