"""Listing folders on disk before any content is read, following no link that leaves the tree."""

import os
import re
import stat
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

from core.credentials import is_credentials_name
from skills.package.archives import HEAD_BYTES, is_archive, list_archive
from skills.package.errors import PackageError
from skills.package.files import (
    SKILL_MD,
    Entry,
    basename,
    installed_folders,
    is_debris,
    is_skill_md,
)
from skills.package.limits import KIB, MAX_UPLOAD_UNPACKED_BYTES

_PACKED = re.compile(r"\.(?:skill|zip|tgz|7z|rar|tar(?:\.(?:gz|zst|bz2|xz))?)\Z", re.IGNORECASE)
_NEAR_NAME = re.compile(r"(?:.*[ ._-])?skills?(?:[ ._-].*)?\.(?:md|mdx|markdown|txt)", re.I)
_FRONT_MATTER = re.compile(r"[\s\ufeff]*---[^\S\n]*\n(.*?)(?:^---|\Z)", re.DOTALL | re.MULTILINE)

Opener = Callable[[], IO[bytes]]


class Strays:
    """A check of the files that lie outside every skill of one import."""

    def __init__(self, skill_folders: set[str]) -> None:
        self._skill_folders = skill_folders
        self._bytes_left = MAX_UPLOAD_UNPACKED_BYTES

    def error(self, filename: str, open_file: Opener) -> PackageError | None:
        """Return an error if the file may be a skill that was not read, or else None."""
        try:
            if suffix := _PACKED.search(filename):
                # Repositories often keep a skill's folder and its packed form.
                is_copy = filename[: suffix.start()] in self._skill_folders
                is_skill = not is_copy and self._may_hold_skills(open_file)
            else:
                is_skill = _is_misnamed_skill_md(filename, open_file)
        except (OSError, PackageError):
            is_skill = True
        if not is_skill:
            return None
        if suffix:
            message = "An archive is not opened here. Import the file by itself, or unpack it."
            return PackageError("source_unsupported", message)
        message = f"This looks like a skill, but is not read as one. Rename the file to {SKILL_MD}."
        return PackageError("skill_md_missing", message)

    def _may_hold_skills(self, open_file: Opener) -> bool:
        if self._bytes_left <= 0:
            return True
        with open_file() as stream, tempfile.TemporaryFile() as spool:
            head = stream.read(HEAD_BYTES)
            if not is_archive(head):
                return True
            try:
                names = [basename(entry.path) for entry in list_archive(head, stream, spool)]
            finally:
                self._bytes_left -= spool.seek(0, 2)
        return any(is_skill_md(name) or _PACKED.search(name) for name in names)


def outside_link() -> PackageError:
    message = "This links to a folder outside the import, and is not followed. Import its target."
    return PackageError("symlink", message)


def skill_folders(source: Path) -> list[tuple[Path, PackageError | None]]:
    """Return each outermost skill folder, and each place that may hide one, with the reason."""
    places: list[tuple[Path, PackageError | None]] = []
    loose: list[os.DirEntry[str]] = []
    pending = [source]
    while pending:
        folder = pending.pop()
        try:
            children = [child for child in _children(folder) if not _is_installed(child)]
            if any(_is_root_file(child) for child in children):
                places.append((folder, None))
            else:
                pending += [Path(c) for c in children if c.is_dir(follow_symlinks=False)]
                loose += [c for c in children if not c.is_dir(follow_symlinks=False)]
        except OSError as error:
            places.append((folder, unreadable(error)))
    strays = Strays({folder.name for folder, error in places if not error})
    for child in loose:
        if child.is_symlink() and _leads_to_outside_folder(child, source):
            places.append((Path(child), outside_link()))
        elif stray := strays.error(child.name, partial(_open, Path(child), source)):
            places.append((Path(child), stray))
    return sorted(places, key=lambda place: place[0])


def list_folder(root: Path, tree: Path) -> Iterator[Entry]:
    pending = [root]
    while pending:
        for child in _children(pending.pop()):
            path = Path(child).relative_to(root).as_posix()
            if _is_installed(child):
                yield Entry(path, installed=True)
            elif child.is_dir(follow_symlinks=False):
                pending.append(Path(child))
            elif file := _file_within(Path(child), tree):
                status = file.stat()
                executable = bool(status.st_mode & stat.S_IXUSR)
                yield Entry(path, status.st_size, executable, partial(_read, file, status.st_size))
            else:
                yield Entry(path)


def unreadable(error: OSError, path: str | None = None) -> PackageError:
    message = f"It cannot be read ({error.strerror or error}). Check the path and its permissions."
    return PackageError("unreadable", message, path)


def _is_misnamed_skill_md(filename: str, open_file: Opener) -> bool:
    if filename.lower() == f"{SKILL_MD}.txt".lower():
        return True
    if not _NEAR_NAME.fullmatch(filename):
        return False
    # An index or a page of docs has such a name too, but not a skill's front matter.
    with open_file() as stream:
        found = _FRONT_MATTER.match(stream.read(8 * KIB).decode(errors="replace"))
    keys = set(re.findall(r"^\w+(?=:)", found[1], re.MULTILINE)) if found else set()
    return "description" in keys and ("name" in keys or filename.startswith("SKILL"))


def _children(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as children:
        return [child for child in children if not is_debris(child.name) or _is_installed(child)]


def _is_installed(child: os.DirEntry[str]) -> bool:
    """Return whether this is node_modules or a virtual environment, from the files that tell."""
    telling = (
        ("pyvenv.cfg", "conda-meta/history", SKILL_MD)
        if child.is_dir(follow_symlinks=False)
        else ()
    )
    held = [f"{child.name}/{name}" for name in telling if os.path.lexists(f"{child.path}/{name}")]
    return bool(installed_folders([child.name, *held]))


def _is_root_file(child: os.DirEntry[str]) -> bool:
    return is_skill_md(child.name) and not child.is_dir(follow_symlinks=False)


def _leads_to_outside_folder(link: os.DirEntry[str], source: Path) -> bool:
    # The os.path functions, unlike pathlib's, give an answer for a loop or a forbidden target.
    target = Path(os.path.realpath(link))
    return os.path.isdir(target) and not target.is_relative_to(source)  # noqa: PTH112


def _file_within(path: Path, tree: Path) -> Path | None:
    """Return the regular file that `path` is or links to, if the import takes that file."""
    if path.is_symlink():
        path = Path(os.path.realpath(path))
        if not path.is_relative_to(tree) or is_debris(path.relative_to(tree).as_posix()):
            return None
        if is_credentials_name(path.name):
            return None
    return path if path.is_file() else None


def _open(path: Path, tree: Path) -> IO[bytes]:
    if file := _file_within(path, tree):
        return file.open("rb")
    raise OSError("it is a link or a special file")


def _read(file: Path, size: int) -> bytes:
    with file.open("rb") as stream:
        content = stream.read(size + 1)
    if len(content) != size:
        raise OSError("it changed while it was being read")
    return content
