"""Carrying an unsent edit over to a revision that overtook it. No proposal is ever merged."""

from collections.abc import Sequence
from typing import NamedTuple

from approvals.inspection.diffs import align
from skills.package import PackageFile


class _Hunk(NamedTuple):
    start: int
    stop: int
    lines: list[str]

    def collides(self, other: "_Hunk") -> bool:
        return self.start == other.start or (self.start < other.stop and other.start < self.stop)


def merge(
    base: Sequence[PackageFile], mine: Sequence[PackageFile], theirs: Sequence[PackageFile]
) -> tuple[list[PackageFile], list[str]]:
    """Both sides' changes, and the paths where they clash. There, `mine` stands."""
    sides = [{file.path: file for file in side} for side in (base, mine, theirs)]
    files, clashes = [], []
    for path in sorted({path for side in sides for path in side}):
        file, clean = _merge_file(*(side.get(path) for side in sides))
        files += [file] if file else []
        clashes += [] if clean else [path]
    return files, clashes


def _merge_file(
    base: PackageFile | None, mine: PackageFile | None, theirs: PackageFile | None
) -> tuple[PackageFile | None, bool]:
    if mine == base:
        return theirs, True
    if theirs in (base, mine):
        return mine, True
    if not (base and mine and theirs) or None in (base.text, mine.text, theirs.text):
        return mine, False
    lines = _lines(base)
    own, other = _hunks(lines, _lines(mine)), _hunks(lines, _lines(theirs))
    kept = [hunk for hunk in other if not any(map(hunk.collides, own))]
    for hunk in sorted(own + kept, reverse=True):
        lines[hunk.start : hunk.stop] = hunk.lines
    executable = theirs.executable if mine.executable == base.executable else mine.executable
    merged = PackageFile(mine.path, "".join(lines).encode(), executable)
    return merged, all(hunk in kept or hunk in own for hunk in other)


def _lines(file: PackageFile) -> list[str]:
    return [line.decode() for line in file.content.splitlines(keepends=True)]


def _hunks(old: list[str], new: list[str]) -> list[_Hunk]:
    return [
        _Hunk(was.start, was.stop, new[now])
        for same, was, now in align(old, new)
        if not same and (old[was] or new[now])
    ]
