"""What the server replies with, and what a host declares to it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import Any, TypeVar

T = TypeVar("T")

LOAD_TOOL = "skill_load"
MANAGE_TOOL = "skill_manage"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A skill as the session pinned it. An MCP prompt has the source `mcp` and revision 0."""

    name: str
    description: str
    version: str | None
    required_tools: list[str]
    revision: int
    content_sha256: str
    source: str
    trust: str


@dataclass(frozen=True, kw_only=True)
class Catalog:
    """`dropped` did not fit the budget. `shadowed` are MCP prompts whose names were in use."""

    text: str
    sha256: str
    tokens: int
    entries: list[Entry]
    dropped: list[str]
    shadowed: list[str]


@dataclass(frozen=True, kw_only=True)
class Tool:
    name: str
    description: str
    input_schema: dict[str, Any]
    classification: dict[str, str]


@dataclass(frozen=True, kw_only=True)
class Load:
    """`text` is ready for the model. If it is None, `withheld` or `unavailable` says why."""

    name: str
    revision: int
    content_sha256: str
    trust: str
    path: str | None
    text: str | None = field(repr=False)
    tokens: int
    missing_tools: list[str]
    files: list[str]
    withheld: str | None
    unavailable: bool = False


@dataclass(frozen=True, kw_only=True)
class Comment:
    """On a line of a proposal's file. If `removed`, the line is counted in the old file."""

    path: str
    line: int
    removed: bool
    text: str


@dataclass(frozen=True, kw_only=True)
class Approval:
    """A proposal. `url` is its review page, and `revision` is set once it is written.

    With `changes_requested`, `reason` and `comments` say what the next try should change. That
    one's `follows` is this one's id. If the approver amended it, `successor` is the amendment's.
    """

    id: str
    status: str
    name: str
    operation: str
    summary: str
    current_revision: int | None
    proposed_revision: int | None
    diff: str = field(repr=False)
    diff_truncated: bool
    expires_at: datetime
    url: str
    revision: int | None
    reason: str | None
    changes_requested: bool = False
    comments: list[Comment] = field(default_factory=list)
    follows: str | None = None
    successor: str | None = None


@dataclass(frozen=True, kw_only=True)
class Report:
    """Whether a finished run's background review was `queued`, or `skipped` for a `reason`."""

    review: str
    reason: str | None
    detail: str | None


@dataclass(frozen=True, kw_only=True)
class Score(Report):
    """A score as it now stands, and whether it has its run reviewed."""

    session_id: str
    run_id: str
    name: str
    value: float
    comment: str | None


@dataclass(frozen=True, kw_only=True)
class McpPrompt:
    """An MCP prompt offered as a skill. The server gets its text only when it is loaded."""

    server: str
    name: str
    description: str
    text: str = field(repr=False)

    @property
    def content_sha256(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()


def read(shape: type[T], reply: Mapping[str, Any], **converted: Any) -> T:
    """Build a dataclass from a reply, skipping the members that a newer server has added."""
    known = {member.name for member in fields(shape)}  # type: ignore[arg-type]
    return shape(**{name: value for name, value in reply.items() if name in known} | converted)


def read_approval(reply: Mapping[str, Any]) -> Approval:
    expires_at = datetime.fromisoformat(reply["expires_at"])
    comments = [read(Comment, comment) for comment in reply.get("comments", ())]
    return read(Approval, reply, expires_at=expires_at, comments=comments)
