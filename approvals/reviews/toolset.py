"""The four tools that a reviewer is offered: how each is described, and what it accepts."""

from copy import deepcopy
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from approvals.models import Operation
from approvals.proposals.arguments import Arguments, Text
from approvals.proposals.tool import MANAGE_TOOL
from skills.sessions.tools import LOAD_TOOL, Tool

MAX_NOTE = 500

TO_MANAGE = TypeAdapter(Arguments)


class ToLoad(BaseModel, extra="forbid"):
    name: Annotated[Text, Field(max_length=200)]
    path: Text | None = None


class ToRemember(BaseModel, extra="forbid"):
    note: Text


class ToSearch(BaseModel, extra="forbid"):
    query: Annotated[Text, Field(max_length=MAX_NOTE)]


def _manage_without_archive() -> Tool:
    tool = deepcopy(MANAGE_TOOL)
    tool["input_schema"]["properties"]["operation"] = {
        "type": "string",
        "enum": [value for value in Operation.values if value != Operation.ARCHIVE],
        "description": (
            "patch: replace SKILL.md and keep the other files. create: a new skill. "
            "edit: replace the whole package."
        ),
    }
    return tool


def _memory_tool(name: str, description: str, field: str, meaning: str) -> Tool:
    return {
        "name": name,
        "description": description,
        "input_schema": {
            "type": "object",
            "properties": {field: {"type": "string", "description": meaning}},
            "required": [field],
            "additionalProperties": False,
        },
        "classification": {"kind": "control", "idempotency": "idempotent"},
    }


TOOLS: list[Tool] = [
    LOAD_TOOL,
    _manage_without_archive(),
    _memory_tool(
        "memory_remember",
        "Leave a note for later reviews of this agent, about a lesson seen only once.",
        "note",
        f"What happened and what seemed to work. At most {MAX_NOTE} characters.",
    ),
    _memory_tool(
        "memory_search",
        "Find the notes that earlier reviews of this agent left, closest first.",
        "query",
        "A few words that such a note would hold, such as a tool's name or an error.",
    ),
]
