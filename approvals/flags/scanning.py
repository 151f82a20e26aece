"""Searching what a diff changes: as it is written, and as YAML and Markdown decode it."""

import time
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, islice, pairwise
from typing import Any
from urllib.parse import unquote

import regex
from django.db import models
from markdown_it.common.utils import unescapeAll

from approvals.diffs import FileDiff, Line
from skills.package import SKILL_MD
from skills.package.skillmd import SkillMd, read_skill_md

EXCERPT = 200

SEARCH_SECONDS = 2.0
"""Of processor time, so that a busy server raises the same flags as an idle one."""
MOST_MATCHES = 150_000
"""Of one search, which holds them all. No diff that is small enough for the inbox adds more."""


class Kind(models.TextChoices):
    """In the order in which they are shown: the alarms, then what is only worth knowing."""

    HOST = "host", "Acts without asking"
    QUARANTINED = "quarantined", "Read a quarantined skill"
    HIDDEN = "hidden", "Hidden characters"
    COMMENT = "comment", "HTML comment"
    MARKUP = "markup", "Hidden markup"
    CREDENTIAL = "credential", "Likely credential"
    NOT_LOADED = "not_loaded", "Not loaded by the run"
    UNCHECKED = "unchecked", "Check unfinished"
    SCRIPT = "script", "Script"
    DELETION = "deletion", "Large deletion"
    ADDRESS = "address", "New address"
    DESCRIPTION = "description", "Description changed"
    TOOLS = "tools", "Required tools changed"
    QUOTE = "quote", "Quotes a case"
    SIMILAR = "similar", "Similar skill"

    @property
    def is_alarm(self) -> bool:
        return list(Kind).index(self) < list(Kind).index(Kind.SCRIPT)


@dataclass(frozen=True, slots=True)
class Flag:
    kind: Kind
    note: str
    path: str = ""
    line: int | None = None
    removed: bool = False
    """Whether `line` counts in the old file."""
    excerpt: str = ""
    skill: str = ""
    """Another skill that the flag is about."""
    proposal_id: str = ""
    """Another proposal that the flag is about."""
    subjects: Sequence[str] = field(default=(), compare=False)
    """What it is about as a fact, such as a host. Without any, that is its file."""
    fact: str = ""
    """Its kind as a fact, where that is finer than `kind`."""


@dataclass(frozen=True, slots=True)
class Place:
    path: str
    line: Line
    column: int = 0
    decoded: bool = False

    def flag(self, kind: Kind, note: str, *subjects: str, fact: str = "") -> Flag:
        line = self.line
        length = len(line.text) - line.text.endswith("\n")
        start = max(0, min(self.column - EXCERPT // 4, length - EXCERPT))
        end = min(start + EXCERPT, length)
        excerpt = "…" * (start > 0) + line.text[start:end] + "…" * (end < length)
        note += " Decoded, it reads:" * self.decoded
        number = line.new_number or line.old_number
        removed = line.kind == "removed"
        return Flag(kind, note, self.path, number, removed, excerpt, subjects=subjects, fact=fact)


class Reading:
    """Some lines of a file as one text. Removed lines keep their place, and add nothing to it."""

    def __init__(self, path: str, lines: Sequence[Line], *, source: str = "") -> None:
        """`source` is what was written, if the lines are decoded from it."""
        self.path, self.lines, self.source = path, lines, source
        texts = ["" if line.kind == "removed" else line.text for line in lines]
        self.text = "".join(texts)
        self._starts = array("q", accumulate(map(len, texts), initial=0))

    def changed(self, start: int, end: int) -> Place | None:
        """Return the first line that the diff adds to this span, or else removes from it."""
        touched = range(bisect_right(self._starts, start) - 1, bisect_right(self._starts, end - 1))
        for kind in ("added", "removed"):
            for at in touched:
                if self.lines[at].kind == kind:
                    column = start - self._starts[at]
                    return Place(self.path, self.lines[at], column, decoded=bool(self.source))
        return None


class Scan:
    """Searches of a diff, which raise TimeoutError once they have taken too long."""

    def __init__(self, diffs: Sequence[FileDiff]) -> None:
        self.diffs = diffs
        self.written = [Reading(diff.path, diff.lines) for diff in diffs]
        self._seconds_left = SEARCH_SECONDS

    @cached_property
    def front_matter(self) -> list[Reading]:
        """The changed values that YAML's escapes make other than they are written."""
        return [
            value
            for diff in self.diffs
            if diff.path == SKILL_MD and diff.after
            for value in _escaped_values(diff, read_skill_md(diff.after))
        ]

    @cached_property
    def readings(self) -> list[Reading]:
        """Every way that a model or a host may take the text."""
        rendered = [
            Reading(reading.path, [line._replace(text=text)], source=line.text)
            for reading in [*self.front_matter, *self.written]
            for line in reading.lines
            if line.kind == "added" and (text := unescaped(line.text)) != line.text
        ]
        return [*self.front_matter, *self.written, *rendered]

    def search(self, pattern: regex.Pattern[str], text: str) -> Iterator[regex.Match[str]]:
        started = time.thread_time()
        matches = pattern.finditer(text, timeout=max(self._seconds_left, 0.01))
        try:
            found = list(islice(matches, MOST_MATCHES + 1))
        finally:
            self._seconds_left -= time.thread_time() - started
        yield from found
        if len(found) > MOST_MATCHES:
            raise TimeoutError

    def changed(
        self, pattern: regex.Pattern[str], readings: Iterable[Reading] | None = None
    ) -> Iterator[tuple[regex.Match[str], Place]]:
        """Yield each match that the diff touches."""
        for reading in self.readings if readings is None else readings:
            for match in self.search(pattern, reading.text):
                if place := reading.changed(*match.span()):
                    yield match, place


def unescaped(text: str) -> str:
    """Return the text without Markdown's escapes, entities and stars, or percent-encoding."""
    return unquote(unescapeAll(text)).replace("*", "")


def texts_in(value: Any) -> list[str]:
    """Return the keys and strings of a front matter value, at any depth."""
    if isinstance(value, str):
        return [value]
    parts = value.items() if isinstance(value, dict) else value
    return [text for part in parts for text in texts_in(part)]


def key_place(diff: FileDiff, old: SkillMd | None, new: SkillMd, key: str) -> Place:
    """Return where a front matter key is, or else was."""
    for side, absent in ((new, "removed"), (old, "added")):
        lines = (line for line in diff.lines if line.kind != absent)
        number = side and (side.key_lines.get((key,)) or side.key_lines.get(("metadata", key)))
        if number and (line := next(islice(lines, number - 1, None), None)):
            return Place(diff.path, line)
    return Place(diff.path, diff.lines[0])


def _escaped_values(diff: FileDiff, new: SkillMd) -> Iterator[Reading]:
    old = read_skill_md(diff.before).manifest if diff.before else {}
    # Counted as the front matter's reader counts them, for which a lone CR ends a line too.
    lines = regex.split(r"\r\n?|\n", (diff.after and diff.after.text) or "")
    starts = [*(new.key_lines[(key,)] for key in new.manifest), new.body_line - 1]
    for (key, value), (first, following) in zip(
        new.manifest.items(), pairwise(starts), strict=True
    ):
        source = "\n".join(lines[first - 1 : following])
        texts = texts_in([key, value])
        words = {word for text in texts for word in regex.split("[ \n]", text)}
        if "\\" in source and value != old.get(key) and not all(w in source for w in words):
            line = Line("added", None, first, f"{key}: {' '.join(texts[1:])}")
            yield Reading(SKILL_MD, [line], source=source)
