"""The tools that a reviewer may be offered: how each is described, and what it accepts."""

from copy import deepcopy
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from approvals.models import Operation
from approvals.proposals.arguments import MAX_NAME, Arguments, Replacement, RevisionNumber, Text
from approvals.proposals.tool import MANAGE_TOOL
from core.endpoints import Tool
from skills.sessions.catalogs import LOAD_TOOL

MAX_NOTE = 500

TO_MANAGE = TypeAdapter(Arguments)


class ToLoad(BaseModel, extra="forbid"):
    name: Annotated[Text, Field(max_length=200)]
    path: Text | None = None


class ToSuggest(BaseModel, extra="forbid"):
    name: Annotated[Text, Field(max_length=MAX_NAME)]
    summary: Text
    expected_revision: RevisionNumber
    replacements: list[Replacement]


class ToRemember(BaseModel, extra="forbid"):
    note: Text


class ToSearch(BaseModel, extra="forbid"):
    query: Annotated[Text, Field(max_length=MAX_NOTE)]


def _manage_tool() -> Tool:
    """Return `skill_manage` without archive, which a review may not do."""
    tool = deepcopy(MANAGE_TOOL)
    tool["input_schema"]["properties"]["operation"] = {
        "type": "string",
        "enum": [value for value in Operation.values if value != Operation.ARCHIVE],
        "description": "patch: make replacements, and keep the rest. "
        "create: a new skill. edit: replace the whole package.",
    }
    return tool


def _suggest_tool() -> Tool:
    shared = Arguments.schema()["properties"]
    return {
        "name": "skill_suggest",
        "description": (
            "Suggest a fix to a person's skill that the run loaded. Load the skill first. "
            "Nothing changes unless an admin adopts the suggestion."
        ),
        "input_schema": {
            "type": "object",
            "properties": {
                "name": {"type": "string", "description": "The skill's name in the catalog."},
                "summary": shared["summary"],
                "expected_revision": {"type": "integer", "description": "The one that you loaded."},
                "replacements": shared["replacements"]
                | {"description": "Exact replacements, made in order. All other text stays."},
            },
            "required": [*ToSuggest.model_fields],
            "additionalProperties": False,
        },
        "classification": MANAGE_TOOL["classification"],
    }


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


TOOLS = [
    LOAD_TOOL,
    _manage_tool(),
    _suggest_tool(),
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
