"""Finding and listing skill folders on disk, without following a link."""

import os
import stat
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .entries import Entry
from .errors import PackageError
from .paths import is_debris, is_skill_md
from .strays import stray_error


def skill_folders(source: Path) -> Iterator[tuple[Path, PackageError | None]]:
    """Each outermost skill folder, and each place that may hide one, with the reason."""
    pending = [source]
    while pending:
        folder = pending.pop()
        try:
            children = _children(folder)
            if any(_is_root_file(child) for child in children):
                yield folder, None
                continue
            pending += [Path(c) for c in children if c.is_dir(follow_symlinks=False)]
        except OSError as error:
            yield folder, unreadable(error)
            continue
        for child in children:
            if child.is_symlink() and _leads_to_outside_folder(child, source):
                message = "This links to a folder, and links are not followed. Import its target."
                yield Path(child), PackageError("symlink", message)
            elif (stray := stray_error(child.name)) and not child.is_dir():
                yield Path(child), stray


def list_folder(root: Path) -> Iterator[Entry]:
    pending = [root]
    while pending:
        for child in _children(pending.pop()):
            status = child.stat(follow_symlinks=False)
            file = Path(child)
            path = file.relative_to(root).as_posix()
            if stat.S_ISDIR(status.st_mode):
                pending.append(file)
            elif stat.S_ISREG(status.st_mode):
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


def _read(file: Path, size: int) -> bytes:
    with file.open("rb") as stream:
        content = stream.read(size + 1)
    if len(content) != size:
        raise OSError("it changed while it was being read")
    return content
