"""The difference between two packages: data first, then the canonical unified text."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import groupby, repeat
from typing import Literal, NamedTuple, overload

from rapidfuzz.distance import Indel, Levenshtein, Postfix, Prefix

from core import memory
from core.credentials import is_credentials_file
from skills.models import Revision, Skill
from skills.package import SKILL_MD, Package, PackageFile
from skills.package.credentials import credentials_in

ChangeKind = Literal["added", "removed", "changed"]
Kind = Literal["context", "added", "removed"]

CONTEXT_LINES = 3
# Of one diff. Any skill that an agent may write fits, with any change that it may propose.
MAX_BYTES = 2 << 20
MAX_LINES = 1_200_000
MAX_CHANGED_LINES = 1 << 17
# Exact alignment needs a bit for each pair of items. Past this, only a narrow band is searched.
_MAX_PAIRS = 400_000_000
_BAND = 2048
# Past this many pairs of a removed and an added file, only equal files count as renamed.
_MAX_RENAME_PAIRS = 400
_SIGNS = {"context": " ", "added": "+", "removed": "-"}
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
# Chinese and Japanese have no spaces, so each of their characters is a word.
_WORD = re.compile(r"[^\W\u3040-\u9fff]+|[ \t]+|.", re.DOTALL)


class Line(NamedTuple):
    kind: Kind
    old_number: int | None
    new_number: int | None
    text: str  # With its line ending, if it has one.


@dataclass(frozen=True, slots=True)
class Lines(Sequence[Line]):
    """Lines in columns, since a million objects would fill 120 MB. A missing number is 0."""

    kinds: list[Kind] = field(default_factory=list)
    old_numbers: "array[int]" = field(default_factory=lambda: array("i"))
    new_numbers: "array[int]" = field(default_factory=lambda: array("i"))
    texts: list[str] = field(default_factory=list)

    def extend(self, kind: Kind, texts: list[str], old: range | None, new: range | None) -> None:
        self.kinds.extend(repeat(kind, len(texts)))
        self.old_numbers.extend(old or repeat(0, len(texts)))
        self.new_numbers.extend(new or repeat(0, len(texts)))
        self.texts.extend(texts)

    def __len__(self) -> int:
        return len(self.kinds)

    def __iter__(self) -> Iterator[Line]:
        return map(_line, self.kinds, self.old_numbers, self.new_numbers, self.texts)

    @overload
    def __getitem__(self, at: int) -> Line: ...
    @overload
    def __getitem__(self, at: slice) -> "Lines": ...
    def __getitem__(self, at: int | slice) -> "Line | Lines":
        if isinstance(at, slice):
            return Lines(self.kinds[at], self.old_numbers[at], self.new_numbers[at], self.texts[at])
        return _line(self.kinds[at], self.old_numbers[at], self.new_numbers[at], self.texts[at])


def _line(kind: Kind, old_number: int, new_number: int, text: str) -> Line:
    return Line(kind, old_number or None, new_number or None, text)


class Span(NamedTuple):
    text: str
    changed: bool


@dataclass(frozen=True)
class Hunk:
    """Changes with the context around them or, if `folded`, the unchanged lines between."""

    lines: Lines
    folded: bool

    @property
    def header(self) -> str:
        old = [line.old_number for line in self.lines if line.old_number]
        new = [line.new_number for line in self.lines if line.new_number]
        return f"@@ -{old[0] if old else 0},{len(old)} +{new[0] if new else 0},{len(new)} @@"


@dataclass(frozen=True)
class FileDiff:
    path: str
    before: PackageFile | None
    after: PackageFile | None
    binary: bool
    lines: Lines = field(default_factory=Lines, repr=False)
    """Every line of the file, or none if it is binary."""

    omitted: bool = False
    """It is text, and has no `lines` because the diff has no room for them."""

    withheld: bool = False
    """It holds credentials, so it is treated as `binary` and its text is never shown."""

    @property
    def change(self) -> ChangeKind:
        return "added" if not self.before else "changed" if self.after else "removed"

    @property
    def renamed_from(self) -> str:
        return self.before.path if self.before and self.before.path != self.path else ""

    @property
    def mode_changed(self) -> bool:
        return bool(self.before and self.after and self.before.mode != self.after.mode)

    @property
    def executable(self) -> bool:
        """Whether the file is executable after the change."""
        return bool(self.after and self.after.executable)

    @property
    def added(self) -> int:
        return self.lines.kinds.count("added")

    @property
    def removed(self) -> int:
        return self.lines.kinds.count("removed")

    def hunks(self) -> list[Hunk]:
        """Return all lines as hunks, folding those further than CONTEXT_LINES from a change."""
        hunks = []
        shown_from = end = 0
        for unchanged, run in groupby(self.lines.kinds, key=lambda kind: kind == "context"):
            start, end = end, end + len(list(run))
            fold_from = start + CONTEXT_LINES if start else 0
            fold_to = end - CONTEXT_LINES if end < len(self.lines) else end
            if unchanged and fold_from < fold_to:
                hunks.append(Hunk(self.lines[shown_from:fold_from], folded=False))
                hunks.append(Hunk(self.lines[fold_from:fold_to], folded=True))
                shown_from = fold_to
        hunks.append(Hunk(self.lines[shown_from:], folded=False))
        return [hunk for hunk in hunks if hunk.lines]


def diff_files(before: Sequence[PackageFile], after: Sequence[PackageFile]) -> list[FileDiff]:
    """Return the files that differ in content or mode, in path order. SKILL.md gets room first."""
    old = {file.path: file for file in before}
    new = {file.path: file for file in after}
    paths = sorted(path for path in old.keys() | new.keys() if old.get(path) != new.get(path))
    room = _Room(MAX_BYTES, MAX_LINES, MAX_CHANGED_LINES)
    diffs = {
        path: _diff_file(path, old.get(path), new.get(path), room)
        for path in sorted(paths, key=lambda path: path != SKILL_MD)
    }
    return [diffs[path] for path in paths]


def renames_in(diffs: Sequence[FileDiff]) -> dict[str, FileDiff]:
    """Return, by its path, each added file that is mostly a removed one, as a diff from that."""
    shown = [diff for diff in diffs if not (diff.withheld or diff.omitted)]
    gone = [diff.before for diff in shown if diff.before and not diff.after]
    added = [diff.after for diff in shown if diff.after and not diff.before]
    few = len(gone) * len(added) <= _MAX_RENAME_PAIRS
    parts = {f.path: set(f.content.splitlines()) if few else {f.content} for f in gone + added}
    likeness = [
        (2 * len(was & now) / (len(was) + len(now)), old.path, new.path)
        for old in gone
        for new in added
        if (was := parts[old.path]) and (now := parts[new.path])
    ]
    files = {file.path: file for file in gone + added}
    room, renames = _Room(MAX_BYTES, MAX_LINES, MAX_CHANGED_LINES), {}
    for share, old_path, path in sorted(likeness, reverse=True):
        if share >= 0.5 and old_path in files and path in files:
            renames[path] = _diff_file(path, files.pop(old_path), files.pop(path), room)
    return {path: diff for path, diff in renames.items() if not diff.omitted}


def withhold_credentials(
    diff: str, before: Callable[[], Mapping[str, object]]
) -> tuple[str, set[str]]:
    """Return a stored diff without the lines of credentials files, and those files' paths.

    Earlier releases stored them. `before` fetches the old text of each changed file, which lists
    leave unread.
    """
    parts, paths = [], set()
    for part in re.split(r"(?m)^(?=diff --git )", diff):
        head, _, hunks = part.partition("\n@@ ")
        if named := re.search(r'(?m)^(?:---|\+\+\+) "?[ab]/(.*?)"?\t?$', head):
            lines = hunks.split("\n")[1:]
            sides = ["\n".join(x[1:] for x in lines if x[:1] != sign) for sign in "+-"]
            path = named[1]
            # The old text matters only if the diff shows what may be a line from within a key.
            in_a_key = re.search(r"(?m)^[A-Za-z0-9+/=]{40,}\r?$", sides[0])
            old = str(before().get(path, "")) if in_a_key else ""
            if any(is_credentials_file(path, text.encode()) for text in (*sides, old) if text):
                paths.add(path)
                part = f"{head[: named.start()]}This file holds credentials.\n"
        parts.append(part)
    return "".join(parts), paths


def unified(diffs: Iterable[FileDiff]) -> str:
    """Return the diff as git writes it. Only a line feed ends a line, so no content starts one."""
    return "".join(text for diff in diffs for text in _unified_file(diff))


def cut(text: str, limit_bytes: int) -> tuple[str, bool]:
    """Return the whole lines that fit in `limit_bytes` of UTF-8, and whether any were left out."""
    data = text.encode()
    if len(data) <= limit_bytes:
        return text, False
    return data[: data.rfind(b"\n", 0, limit_bytes) + 1].decode(), True


def changed_words(old: str, new: str) -> tuple[list[Span], list[Span]]:
    """Return each of two lines as spans, marked where it has words that the other lacks."""
    old_words, new_words = _WORD.findall(old), _WORD.findall(new)
    old_spans, new_spans = [], []
    for same, in_old, in_new in align(old_words, new_words):
        old_spans.append(Span("".join(old_words[in_old]), not same))
        new_spans.append(Span("".join(new_words[in_new]), not same))
    return _merged(old_spans), _merged(new_spans)


def align(old: list[str], new: list[str]) -> Iterator[tuple[bool, slice, slice]]:
    """Yield (same, slice of old, slice of new), by turns different and same. Some are empty."""
    old_at = new_at = 0
    for old_start, new_start, size in _matches(old, new):
        yield False, slice(old_at, old_start), slice(new_at, new_start)
        old_at, new_at = old_start + size, new_start + size
        yield True, slice(old_start, old_at), slice(new_start, new_at)


@dataclass(frozen=True, slots=True)
class Change:
    skill: Skill | None
    """As it was when the change was built; None for a create."""
    before: Sequence[PackageFile]
    after: Sequence[PackageFile]
    package: Package | None
    """None for an archive."""
    fallback: Revision | None
    diffs: list[FileDiff]
    diff: str

    @property
    def base(self) -> Revision | None:
        return self.skill.live if self.skill else None


@dataclass(slots=True)
class _Room:
    size: int
    lines: int
    changed: int

    def fits(self, size: int, lines: int, changed: int) -> bool:
        return size <= self.size and lines <= self.lines and changed <= self.changed

    def take(self, size: int, lines: int, changed: int) -> bool:
        if fits := self.fits(size, lines, changed):
            self.size -= size
            self.lines -= lines
            self.changed -= changed
        return fits


def _merged(spans: list[Span]) -> list[Span]:
    runs = groupby((span for span in spans if span.text), key=lambda span: span.changed)
    return [Span("".join(span.text for span in run), changed) for changed, run in runs]


def _diff_file(
    path: str, before: PackageFile | None, after: PackageFile | None, room: _Room
) -> FileDiff:
    sides = [file for file in (before, after) if file]
    secret = credentials_in(sides)
    if secret == sides:
        return FileDiff(path, before, after, binary=True, withheld=True)
    if any(file.text is None for file in sides):
        return FileDiff(path, before, after, binary=True)
    # Not `text`, which would hide a change of BOM.
    old, new = (file.content if file and file not in secret else b"" for file in (before, after))
    lines = _lines(old, new, room)
    return FileDiff(
        path, before, after, binary=False, lines=lines or Lines(), omitted=lines is None
    )


def _lines(before: bytes, after: bytes, room: _Room) -> Lines | None:
    """Return the diff's lines, or None if they do not fit, which is mostly known early."""
    fewer, more = sorted(side.count(b"\n") for side in (before, after))
    if not room.fits(max(len(before), len(after)), more, more - fewer):
        return None
    memory.expect(8 * max(len(before), len(after)) + 500 * more)
    old, new = (_LINE.findall(side.decode()) for side in (before, after))
    stretches = list(align(old, new))
    added = [text for same, _, in_new in stretches if not same for text in new[in_new]]
    size, count = len(before) + len("".join(added).encode()), len(old) + len(added)
    if not room.take(size, count, changed=count - len(new) + len(added)):
        return None
    return _numbered(old, new, stretches)


def _numbered(old: list[str], new: list[str], stretches: list[tuple[bool, slice, slice]]) -> Lines:
    lines, numbers = Lines(), range(1, max(len(old), len(new)) + 1)
    for same, in_old, in_new in stretches:
        if same:
            lines.extend("context", old[in_old], numbers[in_old], numbers[in_new])
        else:
            lines.extend("removed", old[in_old], numbers[in_old], None)
            lines.extend("added", new[in_new], None, numbers[in_new])
    return lines


def _matches(old: list[str], new: list[str]) -> Iterator[tuple[int, int, int]]:
    """Runs of equal items, as (start in old, start in new, size). The last ends both lists."""
    # Numbers, because rapidfuzz would compare strings by their hashes.
    numbers: dict[str, int] = {}
    a, b = ([numbers.setdefault(item, len(numbers)) for item in side] for side in (old, new))
    head = Prefix.similarity(a, b)
    tail = Postfix.similarity(a[head:], b[head:])
    a, b = a[head : len(a) - tail], b[head : len(b) - tail]
    if len(a) * len(b) <= _MAX_PAIRS:
        blocks = Indel.editops(a, b).as_matching_blocks()
    elif Levenshtein.distance(a, b, score_cutoff=_BAND) <= _BAND:
        blocks = Levenshtein.editops(a, b, score_hint=_BAND).as_matching_blocks()
    else:
        blocks = []  # Too large and too unlike to align: all of it shows as replaced.
    yield 0, 0, head
    yield from ((head + block.a, head + block.b, block.size) for block in blocks if block.size)
    yield len(old) - tail, len(new) - tail, tail


def _unified_file(diff: FileDiff) -> Iterator[str]:
    before, after = diff.before, diff.after
    old_name, new_name = _quoted(f"a/{diff.path}"), _quoted(f"b/{diff.path}")
    yield f"diff --git {old_name} {new_name}\n"
    if after and not before:
        old_name = "/dev/null"
        yield f"new file mode 100{after.mode:o}\n"
    elif before and not after:
        new_name = "/dev/null"
        yield f"deleted file mode 100{before.mode:o}\n"
    elif before and after and diff.mode_changed:
        yield f"old mode 100{before.mode:o}\nnew mode 100{after.mode:o}\n"
        if before.content == after.content:
            return
    if diff.binary or diff.omitted:
        # With the hashes, two different changes never have the same diff.
        old, new = (sha256(f.content).hexdigest() if f else "0" * 64 for f in (before, after))
        kind = "Binary" if diff.binary else "Large"
        yield f"index {old}..{new}\n{kind} files {old_name} and {new_name} differ\n"
    elif diff.lines:
        for sign, name in (("---", old_name), ("+++", new_name)):
            yield f"{sign} {name}\t\n" if " " in name else f"{sign} {name}\n"
    for hunk in diff.hunks():
        if not hunk.folded:
            yield f"{hunk.header}\n"
            for line in hunk.lines:
                yield _SIGNS[line.kind] + line.text
                if not line.text.endswith("\n"):
                    yield "\n\\ No newline at end of file\n"


def _quoted(path: str) -> str:
    """Git's C-style quoting, for a path that could be misread."""
    escaped = "".join(_escaped(character) for character in path)
    return path if escaped == path else f'"{escaped}"'


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    if character.isprintable():
        return character
    return "".join(f"\\{byte:03o}" for byte in character.encode())
