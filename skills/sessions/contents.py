"""What a load hands to the model: a header, then the content, enveloped if it is untrusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal
from uuid import UUID

from django.db.models import QuerySet

from accounts.errors import Refusal
from accounts.sql.statements import select
from skills import envelope, store
from skills.models import Revision, Trust
from skills.sessions.immutable import remembered
from skills.sessions.pins import PinnedEntry

FILES_IN_HEADER = 40
Withheld = Literal["mcp_prompt", "quarantined"]


@dataclass(frozen=True, slots=True)
class Loaded:
    name: str
    revision: int
    content_sha256: str
    trust: str
    path: str | None
    text: str | None
    tokens: int
    missing_tools: list[str]
    files: list[str]
    withheld: Withheld | None = None


@dataclass(frozen=True, slots=True)
class Contents:
    """What a load needs of a revision: `tokens` of each text file, and of the body under ""."""

    body: str
    files: list[str]
    tokens: dict[str, int]


@remembered(512)
def read_contents(revision_id: UUID) -> Contents:
    [(body, body_tokens, files)] = select(_contents_row, revision_id=revision_id)
    tokens = {file["path"]: file["tokens"] for file in files if file["tokens"] is not None}
    others = [file["path"] for file in files if file["path"] != "SKILL.md"]
    return Contents(body, others, {"": body_tokens, **tokens})


def _contents_row(revision_id: UUID) -> QuerySet[Revision, Any]:
    return Revision.objects.filter(pk=revision_id).values_list("body", "body_tokens", "files")


def tokens_of(entry: PinnedEntry, revision_id: UUID, path: str) -> int:
    contents = read_contents(revision_id)
    if path in contents.tokens:
        return contents.tokens[path]
    if path in contents.files:
        raise Refusal("invalid_request", "That file is not text. Download the package to use it.")
    listing = _listing(entry, contents.files) or "none"
    raise Refusal("not_found", f"{entry.name} has no such file. Its files: {listing}.")


def content_of(revision_id: UUID, path: str) -> str:
    """The body is a row read. Only another file needs the package store."""
    if not path:
        return read_contents(revision_id).body
    revision = Revision.objects.select_related("skill").defer("body").get(pk=revision_id)
    return next(file.text or "" for file in store.read_files(revision) if file.path == path)


def present(
    entry: PinnedEntry,
    *,
    path: str,
    tokens: int,
    available_tools: Sequence[str] | None,
    content: str | None,
) -> Loaded:
    """With no `content`, the load is listed and its text withheld."""
    files = read_contents(entry.revision_id).files if entry.revision_id else []
    missing = [
        tool
        for tool in entry.required_tools
        if available_tools is not None and tool not in available_tools
    ]
    withheld: Withheld = "quarantined" if entry.revision_id else "mcp_prompt"
    return Loaded(
        name=entry.name,
        revision=entry.revision,
        content_sha256=entry.content_sha256,
        trust=entry.trust,
        path=path or None,
        text=None if content is None else _text(entry, path, missing, files, content),
        tokens=tokens,
        missing_tools=missing,
        files=files,
        withheld=withheld if content is None else None,
    )


def _text(entry: PinnedEntry, path: str, missing: list[str], files: list[str], content: str) -> str:
    header = [
        f"Skill: {entry.name} "
        f"(revision {entry.revision}, source {entry.source}, trust {entry.trust})"
    ]
    if path:
        header.append(f"File: {_listing(entry, [path])}")
    elif files:
        header.append(f"Files to load by path: {_listing(entry, files)}")
    if missing:
        header.append(
            f"Note: this skill uses tools that you do not have: {_listing(entry, missing)}. "
            "Follow the steps that you can."
        )
    untrusted = entry.trust == Trust.UNTRUSTED
    return "\n".join(header) + "\n\n" + (envelope.block(content) if untrusted else content)


def _listing(entry: PinnedEntry, items: Sequence[str]) -> str:
    """File and tool names are the author's words too, so they carry the skill's trust."""
    shown = ", ".join(items[:FILES_IN_HEADER])
    if shown and entry.trust == Trust.UNTRUSTED:
        shown = envelope.inline(shown)
    more = len(items) - FILES_IN_HEADER
    return f"{shown} and {more} more" if more > 0 else shown
