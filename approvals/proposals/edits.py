"""A person's edit: it touches the files that it names, and the rest keep their bytes and modes."""

import codecs
import io
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from approvals.diffs import align
from approvals.proposals.building import invalid
from core.refusals import Refusal
from skills.models import Source
from skills.package import SKILL_MD, Package, PackageError, PackageFile, advice, build_package
from skills.package.build import root_file
from skills.package.credentials import refuse_new_credentials
from skills.package.errors import quoted
from skills.package.files import check_paths, check_size, refuse_debris
from skills.package.skillmd import check_name, not_text, read_skill_md
from skills.revisions import refusing_invalid_packages

_ENDING = re.compile(r"(\r\n|\r|\n)")

TextMerge = Callable[[bytes, bytes, bytes], tuple[bytes, bool]]
"""Merges a file's base, mine and theirs, and says whether that was clean."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Edit:
    """Changes to files. Renames come first, so `files` and `executable` use the new paths."""

    renames: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str | bytes | None] = field(default_factory=dict)
    """None removes a file."""
    executable: Mapping[str, bool] = field(default_factory=dict)
    whole: bool = False
    """A file that `files` does not name is removed."""
    typed: bool = False
    """Its texts came from a browser, which rewrites every line ending."""

    @classmethod
    def between(cls, start: Sequence[PackageFile], end: Sequence[PackageFile]) -> Self:
        """Return the least edit from `start` to `end`. A file that only moved is a rename."""
        was, now = ({file.path: file for file in side} for side in (start, end))
        gone = {was[path].content: path for path in sorted(was.keys() - now.keys())}
        renames = {}
        for path in sorted(now.keys() - was.keys()):
            if old := gone.pop(now[path].content, None):
                renames[old], was[path] = path, was.pop(old)
        files: dict[str, bytes | None] = dict.fromkeys(sorted(was.keys() - now.keys()))
        executable = {}
        for path, file in now.items():
            before = was.get(path)
            if before is None or before.content != file.content:
                files[path] = file.content
            if file.executable != bool(before and before.executable):
                executable[path] = file.executable
        return cls(renames=renames, files=files, executable=executable)

    def applied_to(self, start: Sequence[PackageFile]) -> list[PackageFile]:
        files = {file.path: file for file in start if not self.whole or file.path in self.files}
        moved = [replace(_take(files, old), path=new) for old, new in self.renames.items()]
        for file in moved:
            if files.setdefault(file.path, file) is not file:
                raise invalid("path_clash", "Another file has this path.", file.path)
        for path, content in self.files.items():
            if content is None:
                _take(files, path)
                continue
            old = files.get(path) or PackageFile(path, b"")
            data = content if isinstance(content, bytes) else self._encoded(content, old)
            files[path] = replace(old, content=data)
        for path, executable in self.executable.items():
            files[path] = replace(_take(files, path), executable=executable)
        return list(files.values())

    def _encoded(self, text: str, old: PackageFile) -> bytes:
        if self.typed:
            text = _with_endings_of(old.text or "", text)
        # Nobody sees a BOM, so nobody means to remove one.
        if old.content.startswith(codecs.BOM_UTF8) and not text.startswith("\ufeff"):
            text = f"\ufeff{text}"
        return text.encode(errors="surrogatepass")


def package_of(
    name: str, source: str, files: Sequence[PackageFile], *, start: Sequence[PackageFile] = ()
) -> Package:
    """Return the files, edited from `start`, as a package that is valid and keeps its name."""
    with refusing_invalid_packages():
        check_name(name)
        for file in files:
            _check_file(file, source)
        refuse_new_credentials(files, start)
        package = build_package(files, folder=name)
        if package.name != name:
            message = f'The name is {quoted(package.name)}. Write "name: {name}".'
            raise read_skill_md(root_file(files)).refusal("name_mismatch", message, "name")
    return replace(package, warnings=(*package.warnings, *advice(package)))


def name_in(files: Sequence[PackageFile]) -> str:
    """Return what an import would call a new skill."""
    with refusing_invalid_packages():
        return build_package(files).name


def check_layout(files: Sequence[PackageFile]) -> None:
    """Check the rules that hold even while a skill is half written."""
    with refusing_invalid_packages():
        check_size(count=len(files), size=sum(len(file.content) for file in files))
        check_paths(file.path for file in files)
        root = root_file(files)
    if root.text is None:
        raise invalid("not_utf8", not_text(root).message, root.path)
    if root.path != SKILL_MD:
        raise invalid("path_invalid", f"Write this name as {SKILL_MD}.", root.path)


def merge(
    base: Sequence[PackageFile],
    mine: Sequence[PackageFile],
    theirs: Sequence[PackageFile],
    texts: TextMerge | None = None,
) -> tuple[list[PackageFile], list[str]]:
    """Return the files with both sides' changes, and the paths that clash.

    In a clash `mine` wins, unless it is within a text and `texts` does otherwise.
    """
    sides = [{file.path: file for file in side} for side in (base, mine, theirs)]
    files, clashes = [], []
    for path in sorted({path for side in sides for path in side}):
        file, clean = _merge_file(texts or _merge_lines, *(side.get(path) for side in sides))
        files += [file] if file else []
        clashes += [] if clean else [path]
    return files, clashes


def _check_file(file: PackageFile, source: str) -> None:
    refuse_debris(file.path)
    if source == Source.AGENT and file.path != SKILL_MD and (file.executable or file.text is None):
        message = (
            "An agent's skill holds only plain text, which the agent can go on editing. "
            "To add this, copy the skill to one of your own."
        )
        raise PackageError("not_text", message, file.path)


def _take(files: dict[str, PackageFile], path: str) -> PackageFile:
    if path not in files:
        raise Refusal("invalid_request", f"The skill has no file {quoted(path)}.")
    return files.pop(path)


def _with_endings_of(old: str, typed: str) -> str:
    """Return the typed text with the old line endings. New lines get the commonest one."""
    (was, were_ended), (now, are_ended) = _lines_and_endings(old), _lines_and_endings(typed)
    [(usual, _)] = (Counter(filter(None, were_ended)) or Counter("\n")).most_common(1)
    result = io.StringIO(newline="")
    for _, in_old, in_new in align(was, now):
        endings = iter(were_ended[in_old])
        for text, ends in zip(now[in_new], are_ended[in_new], strict=True):
            result.write(text + (ends and (next(endings, "") or usual)))
    return result.getvalue()


def _lines_and_endings(text: str) -> tuple[list[str], list[str]]:
    parts = _ENDING.split(text)
    parts = [*parts, ""] if parts[-1] else parts[:-1]
    return parts[::2], parts[1::2]


class _Hunk(NamedTuple):
    start: int
    stop: int
    lines: list[str]

    def collides(self, other: "_Hunk") -> bool:
        return self.start == other.start or (self.start < other.stop and other.start < self.stop)


def _merge_file(
    texts: TextMerge, base: PackageFile | None, mine: PackageFile | None, theirs: PackageFile | None
) -> tuple[PackageFile | None, bool]:
    if mine == base:
        return theirs, True
    if theirs in (base, mine):
        return mine, True
    if not (base and mine and theirs) or None in (base.text, mine.text, theirs.text):
        return mine, False
    content, clean = texts(base.content, mine.content, theirs.content)
    executable = theirs.executable if mine.executable == base.executable else mine.executable
    return PackageFile(mine.path, content, executable), clean


def _merge_lines(base: bytes, mine: bytes, theirs: bytes) -> tuple[bytes, bool]:
    lines = _lines(base)
    own, other = _hunks(lines, _lines(mine)), _hunks(lines, _lines(theirs))
    kept = [hunk for hunk in other if not any(map(hunk.collides, own))]
    for hunk in sorted(own + kept, reverse=True):
        lines[hunk.start : hunk.stop] = hunk.lines
    return "".join(lines).encode(), all(hunk in kept or hunk in own for hunk in other)


def _lines(content: bytes) -> list[str]:
    return [line.decode() for line in content.splitlines(keepends=True)]


def _hunks(old: list[str], new: list[str]) -> list[_Hunk]:
    return [
        _Hunk(was.start, was.stop, new[now])
        for same, was, now in align(old, new)
        if not same and (old[was] or new[now])
    ]
