"""Finding the skills in whatever a person hands to an import."""

import io
import posixpath
import re
import tempfile
import weakref
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO

from skills.package.archives import HEAD_BYTES, is_archive, link_target, list_archive
from skills.package.build import Package, build_package
from skills.package.errors import PackageError, printable
from skills.package.files import (
    SKILL_MD,
    Entry,
    PackageFile,
    basename,
    check_size,
    installed_warning,
    is_debris,
    is_skill_md,
    refuse_lfs_pointer,
    starts_outside,
)
from skills.package.folders import Strays, list_folder, outside_link, skill_folders, unreadable
from skills.package.limits import MAX_SKILL_MD_BYTES, MAX_UPLOAD_SKILLS
from skills.package.skillmd import slug

_SUFFIX = re.compile(r"(\.tar)?\.\w+\Z", re.IGNORECASE)


@dataclass(frozen=True)
class Found:
    """One skill of an import: its package, or the error whose path is relative to `path`."""

    path: str
    name: str
    package: Package | None
    error: PackageError | None
    alone: bool = False
    """Whether it came as one SKILL.md, with no folder."""
    in_tree: bool = False
    """Whether it was found in a tree, and not asked for by its own path."""


class Findings:
    """The skills of one import, in path order. Each is read only when iteration reaches it."""

    def __init__(self, readers: Sequence[Callable[[], Found]]) -> None:
        self._readers = readers

    def __len__(self) -> int:
        return len(self._readers)

    def __iter__(self) -> Iterator[Found]:
        for read in self._readers:
            yield read()


def find_skills(source: Path) -> Findings:
    """Return the skills in a skill folder, a tree of them, one SKILL.md or an archive."""
    try:
        if source.is_dir():
            return _in_tree(source)
        if source.is_file():
            with source.open("rb") as stream:
                folder = source.absolute().parent
                return _in_file(stream, source.name, folder.name, _alone_warnings(source))
    except OSError as error:
        raise unreadable(error, str(source)) from error
    message = "There is no such file or folder. Check the path."
    raise PackageError("source_missing", message, str(source))


def find_uploaded_skills(stream: IO[bytes], filename: str) -> Findings:
    """Return the skills in an uploaded archive or SKILL.md. The stream is not needed afterwards."""
    return _in_file(stream, basename(filename.replace("\\", "/")))


def _in_tree(source: Path) -> Findings:
    root = source.resolve()
    readers: list[Callable[[], Found]] = []
    for folder, error in skill_folders(root):
        path = root.name if folder == root else folder.relative_to(root).as_posix()
        if error:
            readers.append(partial(Found, printable(path), "", None, error))
        else:
            entries = partial(list_folder, folder, root)
            readers.append(partial(_read_skill, path, entries, folder.name, in_tree=folder != root))
    if not readers:
        raise _no_skills(str(source))
    return Findings(readers)


def _alone_warnings(file: Path) -> list[str]:
    if is_skill_md(file.name) and any(
        other.name != file.name and not is_debris(other.name) for other in file.parent.iterdir()
    ):
        return [
            f"{SKILL_MD}: This was imported without the other files of its folder. "
            "Import the folder to include them."
        ]
    return []


def _in_file(
    stream: IO[bytes], filename: str, folder: str = "", warnings: Sequence[str] = ()
) -> Findings:
    head = stream.read(HEAD_BYTES)
    stem = _SUFFIX.sub("", filename)
    if is_archive(head):
        return _in_archive(head, stream, filename, stem)
    if not filename.lower().endswith(".md"):
        refuse_lfs_pointer(filename, head)
        message = (
            f"This is not a {SKILL_MD}, or a zip, .skill, tar.gz or tar.zst archive. "
            "Import one of those, or a folder."
        )
        raise PackageError("source_unsupported", message, filename)
    content = head + stream.read(MAX_SKILL_MD_BYTES)
    entries = [Entry(SKILL_MD, len(content), read=lambda: content)]
    hint = folder if is_skill_md(filename) else stem
    read = partial(_read_skill, filename, entries.copy, hint=hint, warnings=warnings)
    return Findings([lambda: replace(read(), alone=True)])


def _in_archive(head: bytes, rest: IO[bytes], filename: str, stem: str) -> Findings:
    with ExitStack() as cleanup:
        spool = cleanup.enter_context(tempfile.TemporaryFile())
        try:
            listed = list_archive(head, rest, spool)
        except PackageError as error:
            raise _at(error, filename) from error
        skills = _by_skill(listed)
        readers: dict[str, Callable[[], Found]] = {
            root: partial(
                _read_skill,
                root or filename,
                entries.copy,
                basename(root),
                stem,
                in_tree=len(skills) > 1 or "/" in root,
            )
            for root, entries in skills.items()
        }
        readers = _strays(listed, skills) | readers
        if not readers:
            raise _no_skills(filename)
        if len(readers) > MAX_UPLOAD_SKILLS:
            message = f"The archive holds over {MAX_UPLOAD_SKILLS:,} skills. Split it."
            raise PackageError("too_many_skills", message, filename)
        findings = Findings([readers[path] for path in sorted(readers, key=lambda p: f"{p}/")])
        weakref.finalize(findings, cleanup.pop_all().close)
    return findings


def _by_skill(entries: list[Entry]) -> dict[str, list[Entry]]:
    """Return the entries of each outermost skill folder, with their paths relative to it."""
    entries = sorted(entries, key=lambda entry: entry.path)
    paths = [entry.path for entry in entries]
    prefixes = sorted({p[: -len(SKILL_MD)] for p in paths if is_skill_md(basename(p))})
    skills: dict[str, list[Entry]] = {}
    outer = None
    for prefix in prefixes:
        if outer is not None and prefix.startswith(outer):
            continue
        outer = prefix
        inside = skills[prefix.removesuffix("/")] = []
        index = bisect_left(paths, prefix)
        while index < len(paths) and paths[index].startswith(prefix):
            inside.append(replace(entries[index], path=paths[index].removeprefix(prefix)))
            index += 1
    return skills


def _strays(entries: list[Entry], skills: dict[str, list[Entry]]) -> dict[str, Callable[[], Found]]:
    taken = {posixpath.join(root, entry.path) for root in skills for entry in skills[root]}
    strays = Strays({basename(root) for root in skills})
    beside_skills = {posixpath.dirname(root) for root in skills}

    def error_of(entry: Entry) -> PackageError | None:
        # An archive cannot say what lies outside it, so a link is judged by where it stands.
        leaves = entry.target and starts_outside(link_target(entry))
        if leaves and posixpath.dirname(entry.path) in beside_skills:
            return outside_link()
        return strays.error(basename(entry.path), lambda: io.BytesIO((entry.read or bytes)()))

    return {
        entry.path: partial(Found, printable(entry.path), "", None, error)
        for entry in entries
        if entry.path not in taken and (error := error_of(entry))
    }


def _read_skill(
    path: str,
    list_entries: Callable[[], Iterable[Entry]],
    folder: str = "",
    hint: str = "",
    warnings: Sequence[str] = (),
    *,
    in_tree: bool = False,
) -> Found:
    try:
        entries = _within_limits(list_entries())
        files = [file for entry in entries if (file := _read_file(entry))]
        package = build_package(files, folder=folder, hint=hint)
    except OSError as error:
        return Found(printable(path), slug(folder), None, unreadable(error, error.filename))
    except PackageError as error:
        # A traceback would keep the skill's files in memory for as long as the report lives.
        return Found(printable(path), slug(folder), None, _at(error, None))
    left_out = sorted(
        installed_warning(f"{entry.path}/")
        if entry.installed
        else f"{printable(entry.path)}: This was left out: it is neither a file nor a link to a "
        "file inside what was imported. Put a copy in its place to include it."
        for entry in entries
        if entry.read is None
    )
    package = replace(package, warnings=(*package.warnings, *left_out, *warnings))
    return Found(printable(path), package.name, package, None, in_tree=in_tree)


def _within_limits(entries: Iterable[Entry]) -> list[Entry]:
    listed = []
    size = 0
    for entry in entries:
        listed.append(entry)
        size += entry.size
        check_size(count=len(listed), size=size)
    return listed


def _read_file(entry: Entry) -> PackageFile | None:
    if entry.read is None:
        if is_skill_md(entry.path):
            message = "This is not a file inside what was imported. Put a copy in its place."
            raise PackageError("symlink", message, entry.path)
        return None
    try:
        return PackageFile(entry.path, entry.read(), entry.executable)
    except OSError as error:
        raise unreadable(error, entry.path) from error
    except PackageError as error:
        raise _at(error, entry.path) from error


def _at(error: PackageError, path: str | None) -> PackageError:
    """Return a copy of `error`, placed at `path` unless it has a place already."""
    return PackageError(error.rule, error.message, error.path or path, error.line)


def _no_skills(source: str) -> PackageError:
    message = f"No {SKILL_MD} was found here. Choose a skill's folder, or a folder above it."
    return PackageError("no_skills", message, source)
