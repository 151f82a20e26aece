"""Finding and listing skill folders on disk, following no link that leaves the tree."""

import os
import stat
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO

from .credentials import is_credentials_name
from .entries import Entry
from .errors import PackageError
from .paths import is_debris, is_skill_md
from .strays import Strays, outside_link


def skill_folders(source: Path) -> list[tuple[Path, PackageError | None]]:
    """Each outermost skill folder, and each place that may hide one, with the reason."""
    places: list[tuple[Path, PackageError | None]] = []
    loose: list[os.DirEntry[str]] = []
    pending = [source]
    while pending:
        folder = pending.pop()
        try:
            children = _children(folder)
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
            if child.is_dir(follow_symlinks=False):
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


def _children(folder: Path) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as children:
        return [child for child in children if not is_debris(child.name)]


def _is_root_file(child: os.DirEntry[str]) -> bool:
    return is_skill_md(child.name) and not child.is_dir(follow_symlinks=False)


def _leads_to_outside_folder(link: os.DirEntry[str], source: Path) -> bool:
    # The os.path functions, unlike pathlib's, give an answer for a loop or a forbidden target.
    target = Path(os.path.realpath(link))
    return os.path.isdir(target) and not target.is_relative_to(source)  # noqa: PTH112


def _file_within(path: Path, tree: Path) -> Path | None:
    """The regular file that `path` is or links to, unless the import does not take that file."""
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
