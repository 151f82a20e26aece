"""The tools that a reviewer may be offered: how each is described, and what it accepts."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter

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


class Lesson(BaseModel):
    name: Annotated[Text, Field(max_length=MAX_NAME)]
    lesson: Text = ""


class ToRemember(BaseModel, extra="forbid"):
    note: Text


class ToSearch(BaseModel, extra="forbid"):
    query: Annotated[Text, Field(max_length=MAX_NOTE)]


def _tool(like: Tool, description: str, required: int, **properties: dict[str, Any]) -> Tool:
    """Return a tool in few words, since each is read in every request. Required ones come first."""
    schema = {
        "type": "object",
        "properties": properties,
        "required": [*properties][:required],
        "additionalProperties": False,
    }
    return {**like, "description": description, "input_schema": schema}


def _text(description: str = "") -> dict[str, Any]:
    return {"type": "string"} | ({"description": description} if description else {})


# A review's proposal needs only a name and a lesson. The server fills in the rest of `Arguments`.
_CHANGE: dict[str, dict[str, Any]] = {
    "name": _text(),
    "lesson": _text("The rule, in full. Given alone, it is added to the skill's end."),
    "replacements": {
        "type": "array",
        "description": "Only to correct text. Copy `old` exactly.",
        "items": {
            "type": "object",
            "properties": {"old": _text(), "new": _text(), "path": _text("If not SKILL.md.")},
            "required": ["old", "new"],
        },
    },
    "summary": _text("What the run showed."),
}

PROPOSING = {"skill_manage", "skill_suggest"}
TOOLS = [
    _tool(
        LOAD_TOOL, "Read a skill or file that you were not given.", 1, name=_text(), path=_text()
    ),
    _tool(
        MANAGE_TOOL,
        "Save a lesson in an agent's skill, or a new one.",
        2,
        **_CHANGE,
        skill_md=_text("Only to write the whole file, with name and description in front matter."),
        files={
            "type": "object",
            "description": "Only for a new skill's other files, by path.",
            "additionalProperties": _text(),
        },
    ),
    _tool(
        {**MANAGE_TOOL, "name": "skill_suggest"}, "Save a lesson in a person's skill.", 2, **_CHANGE
    ),
    _tool(
        {**LOAD_TOOL, "name": "memory_remember"}, "Leave a note for later reviews.", 1, note=_text()
    ),
    _tool({**LOAD_TOOL, "name": "memory_search"}, "Find earlier reviews' notes.", 1, query=_text()),
]
