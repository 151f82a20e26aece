"""A skill's folder on disk: reading it, and putting another in its place."""

import ctypes
import os
import re
import sys
from pathlib import Path

from skillsctl.errors import Failure
from skillsplatform_client._packages import MAX_BYTES, MAX_FILES, File, content_sha256

# What running a skill's script, or looking at its folder, leaves behind.
DEBRIS = {"__MACOSX", ".DS_Store", "Thumbs.db", "__pycache__", "node_modules"}
_NOT_TEXT = re.compile("[\ud800-\udfff]")
_AT_FDCWD, _EXCHANGE = -100, 2


def read_skill(folder: Path, ignoring: set[str] = DEBRIS) -> dict[str, File]:
    """Its files by path. It raises if the folder holds what no package could."""
    files: dict[str, File] = {}
    room, waiting = MAX_BYTES, [folder]
    while waiting:
        for entry in list(os.scandir(waiting.pop())):
            path = Path(entry.path)
            if entry.name in ignoring or entry.name.startswith("._"):
                continue
            if entry.is_dir(follow_symlinks=False):
                waiting.append(path)
                continue
            if not entry.is_file(follow_symlinks=False):
                raise Failure(f"{path} is a link or a special file, which a skill cannot hold.")
            if _NOT_TEXT.search(relative := path.relative_to(folder).as_posix()):
                raise Failure(f"The name of {path} is not UTF-8. Rename it.")
            facts = entry.stat()
            room -= facts.st_size
            if room < 0 or len(files) == MAX_FILES:
                raise Failure(f"{folder} is over a skill's {MAX_FILES} files or 16 MiB.")
            executable = os.name != "nt" and bool(facts.st_mode & 0o100)
            files[relative] = File(path.read_bytes(), executable)
    return files


def files_in(folder: Path) -> dict[str, File] | None:
    """None if it cannot be read as a skill, and so is not as any sync left it."""
    try:
        return read_skill(folder)
    except (Failure, OSError):
        return None


def fingerprint(folder: Path) -> str | None:
    """Like a content hash, but of what this file system kept of the names and modes."""
    files = files_in(folder)
    return None if files is None else content_sha256(files)


def exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step. False if this system or file system cannot."""
    first, second = os.fsencode(one), os.fsencode(other)
    if sys.platform == "darwin":
        return bool(ctypes.CDLL(None).renamex_np(first, second, _EXCHANGE) == 0)
    if sys.platform == "linux" and (rename := getattr(ctypes.CDLL(None), "renameat2", None)):
        return bool(rename(_AT_FDCWD, first, _AT_FDCWD, second, _EXCHANGE) == 0)
    return False
