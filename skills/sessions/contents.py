"""What a load hands to the model: a header, then the content, enveloped if it is untrusted."""

import posixpath
import re
import sys
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self
from urllib.parse import unquote
from uuid import UUID

from django.db.models import QuerySet

from core.refusals import Refusal
from core.statements import select
from skills import envelope, store
from skills.models import FileFacts, Revision, Trust
from skills.package import SKILL_MD
from skills.references import revision_by_id
from skills.sessions.catalogs import PinnedEntry, remembered

_SKILLS_FOLDER = re.compile(r"^(?:\{baseDir\}|\$\{?(?:CLAUDE_)?SKILL_DIR\}?)/")
_FRAGMENT = re.compile(r"#[^#/]*\Z")

LISTING_BYTES = 600
"""A header is not charged, so each list in it is kept short."""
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
    unavailable: bool = False


@dataclass(frozen=True, slots=True)
class Contents:
    """What a load needs of a revision: `tokens` of each text file, and of the body under ""."""

    body: str
    files: list[str]
    tokens: dict[str, int]

    @classmethod
    def of(cls, body: str, body_tokens: int, files: Sequence[FileFacts]) -> Self:
        tokens = {file["path"]: file["tokens"] for file in files if file["tokens"] is not None}
        others = [file["path"] for file in files if file["path"] != SKILL_MD]
        return cls(body, others, {"": body_tokens, **tokens})


@dataclass(frozen=True, slots=True, kw_only=True)
class UnstoredEntry(PinnedEntry):
    """An entry that reads its own contents, since no revision's row has them as offered."""

    read: Callable[[], Contents]


@remembered(512, weigh=lambda contents: sys.getsizeof(contents.body) + 512 * len(contents.files))
def read_contents(revision_id: UUID) -> Contents:
    [row] = select(_contents_row, revision_id=revision_id)
    return Contents.of(*row)


def contents_of(entry: PinnedEntry) -> Contents:
    if isinstance(entry, UnstoredEntry):
        return entry.read()
    assert entry.revision_id is not None
    return read_contents(entry.revision_id)


def path_in(entry: PinnedEntry, written: str | None) -> str:
    """Return the path under which a load is recorded. It is empty for the body."""
    path = (written or "").removeprefix("./")
    if not path or entry.revision_id is None:
        return path
    return _file_meant(path, [SKILL_MD, *contents_of(entry).files])


def tokens_of(entry: PinnedEntry, path: str) -> int:
    contents = contents_of(entry)
    if path in contents.tokens:
        return contents.tokens[path]
    if path in contents.files:
        raise Refusal("invalid_request", "That file is not text. Download the package to use it.")
    others = f" Its other files: {_listing(entry, contents.files)}." if contents.files else ""
    raise Refusal(
        "not_found", f"{entry.name} has no such file. Leave `path` out to load the skill.{others}"
    )


def texts_of(revision_id: UUID, paths: Collection[str]) -> dict[str, str]:
    """Return the texts by path. Only files other than the body need the package store."""
    texts = {"": read_contents(revision_id).body}
    if any(paths):
        files = store.read_files(revision_by_id(revision_id))
        texts |= {file.path: file.text or "" for file in files if file.path in paths}
    return texts


def present(
    entry: PinnedEntry,
    *,
    path: str,
    tokens: int,
    available_tools: Sequence[str] | None,
    content: str | None,
    withheld: Withheld | None = None,
) -> Loaded:
    """Return a load as it is shown. With no `content`, its text is `withheld` or unavailable."""
    files = contents_of(entry).files if entry.revision_id else []
    missing = [
        tool
        for tool in entry.required_tools
        if available_tools is not None and tool not in available_tools
    ]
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
        withheld=withheld,
        unavailable=content is None and withheld is None,
    )


def _file_meant(written: str, files: Collection[str]) -> str:
    """Return the file that `written` means, or `written` if none. A file's own name always wins."""
    if written in files:
        return written
    # A package holds no two paths that differ only in case or Unicode form.
    known = {_folded(path): path for path in files}
    path = _SKILLS_FOLDER.sub("", written.strip().replace("\\", "/"))
    page = _FRAGMENT.sub("", path)
    spellings = (_folded(posixpath.normpath(each)) for each in (path, page, unquote(page)))
    return next((known[spelling] for spelling in spellings if spelling in known), written)


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()


def _contents_row(revision_id: UUID) -> QuerySet[Revision, Any]:
    return Revision.objects.filter(pk=revision_id).values_list("body", "body_tokens", "files")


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
    """Return as many names as fit a header. Those of an untrusted skill are enveloped."""
    untrusted = entry.trust == Trust.UNTRUSTED
    fitting, room = [], LISTING_BYTES
    for item in items:
        size = len((envelope.defused(item) if untrusted else item).encode()) + len(", ")
        if size <= room:
            fitting.append(item)
            room -= size
    shown, more = ", ".join(fitting), len(items) - len(fitting)
    if not shown:
        return f"{more}, too long to name" if more else ""
    if untrusted:
        shown = envelope.inline(shown)
    return f"{shown} and {more} more" if more else shown
