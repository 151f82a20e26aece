"""The tools that a session advertises. No package has any say in them."""

from typing import Any, TypedDict


class Tool(TypedDict):
    name: str
    description: str
    input_schema: dict[str, Any]
    classification: dict[str, str]


LOAD_TOOL: Tool = {
    "name": "skill_load",
    "description": (
        "Read a skill from the skills catalog before doing a task that it fits. Give `path` to "
        "read one of the files that the skill lists. Only a few skills can be loaded, and each "
        "stays loaded, so choose with care and do not load one twice."
    ),
    "input_schema": {
        "type": "object",
        "properties": {
            "name": {"type": "string", "description": "The skill's name in the catalog."},
            "path": {
                "type": "string",
                "description": "A text file of the skill. Leave out to read its instructions.",
            },
        },
        "required": ["name"],
        "additionalProperties": False,
    },
    "classification": {"kind": "control", "idempotency": "idempotent"},
}
