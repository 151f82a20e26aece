"""Finding a working tree's skills, and reading one. The server says what is valid."""

import os
import re
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from skillsctl.applying.credentials import is_credentials_file, is_credentials_name
from skillsctl.applying.git import Checkout
from skillsctl.errors import Failure
from skillsplatform_client._packages import File, content_sha256

# Past this no upload could hold the skill, so reading on would only fill memory.
MAX_SKILL_BYTES = 100 * 1024 * 1024
MAX_LOOSE = 200
# What the server drops from a package. If the two ever differ, the skill is only sent needlessly.
_is_debris = re.compile(
    r"\.git|__MACOSX|\.DS_Store|Thumbs\.db|__pycache__|node_modules|\._.*|Icon\r", re.IGNORECASE
).fullmatch
_LOOSE_BYTES = 8192
_LIKE_A_SKILL = re.compile(r"skill.*\.(md|mdx|markdown|txt)\Z", re.IGNORECASE)
_PACKED = re.compile(r"\.(skill|zip|tgz|7z|rar|tar(\.(gz|zst|bz2|xz))?)\Z", re.IGNORECASE)


@dataclass
class Folder:
    """One skill's files, by their paths within it."""

    files: dict[str, File] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    """Whatever is neither a file, nor a link to a file of the repository."""
    credentials: list[str] = field(default_factory=list)
    """The files that were left out because they hold credentials."""


@dataclass
class Scan:
    skills: dict[str, str] = field(default_factory=dict)
    """Each outermost folder with a SKILL.md, and its content hash."""
    loose: dict[str, str] = field(default_factory=dict)
    credentials: dict[str, list[str]] = field(default_factory=dict)
    """For each skill's folder, the files that were left out because they hold credentials."""


def scan(checkout: Checkout) -> Scan:
    found, pending = Scan(), [checkout.folder]
    while pending:
        folder = pending.pop()
        children = dict(_children(checkout, folder))
        if any(c.name.lower() == "skill.md" and not c.is_dir() for c in children.values()):
            read = read_folder(checkout, folder)
            found.skills[folder] = content_sha256(read.files)
            found.credentials[folder] = sorted(read.credentials)
            continue
        for path, child in children.items():
            if child.is_dir(follow_symlinks=False):
                pending.append(path)
            elif child.is_dir():
                _check_link(checkout, path)
            elif _PACKED.search(child.name) and _is_readable(checkout, child):
                if _may_hold_a_skill(child):
                    found.loose[path] = ""
            elif _LIKE_A_SKILL.search(child.name) and _is_readable(checkout, child):
                with Path(child).open("rb") as stream:
                    start = stream.read(_LOOSE_BYTES).decode(errors="replace")
                found.loose[path] = start.replace("\0", "")
    found.loose = dict(sorted(found.loose.items())[:MAX_LOOSE])
    return found


def read_folder(checkout: Checkout, folder: str) -> Folder:
    read, pending, size = Folder(), [folder], 0
    prefix = f"{folder}/" if folder else ""
    while pending:
        for path, child in _children(checkout, pending.pop()):
            if child.is_dir(follow_symlinks=False):
                pending.append(path)
            elif _is_readable(checkout, child):
                status = child.stat()
                if (size := size + status.st_size) > MAX_SKILL_BYTES:
                    raise Failure(f"{folder or '.'} is far too large for a skill, with {path}.")
                with open(child, "rb", buffering=0) as stream:  # noqa: PTH123 (much the quicker)
                    file = File(stream.read(), bool(status.st_mode & stat.S_IXUSR))
                if is_credentials_file(path, file.content):
                    read.credentials.append(path.removeprefix(prefix))
                else:
                    read.files[path.removeprefix(prefix)] = file
            else:
                read.left_out.append(path.removeprefix(prefix))
    return read


def _children(checkout: Checkout, folder: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    with os.scandir(f"{checkout.top}/{folder}") as children:
        for child in children:
            path = f"{folder}/{child.name}" if folder else child.name
            if not (path in checkout.ignored or _is_debris(child.name)):
                if not path.isascii() and re.search("[\ud800-\udfff]", path):
                    raise Failure(f"The name of {path} is not UTF-8. Rename it.")
                yield path, child


def _is_readable(checkout: Checkout, child: os.DirEntry[str]) -> bool:
    """A link must not smuggle in a file from elsewhere on the computer, git's own, or a secret."""
    if not child.is_symlink():
        return child.is_file()
    target = Path(os.path.realpath(child))
    within = checkout.top if checkout.in_git else checkout.top / checkout.folder
    if not (target.is_relative_to(within) and target.is_file()) or is_credentials_name(target.name):
        return False
    parts = target.relative_to(checkout.top).parts
    above = {"/".join(parts[: depth + 1]) for depth in range(len(parts))}
    return not (above & checkout.ignored or any(map(_is_debris, parts)))


def _may_hold_a_skill(archive: os.DirEntry[str]) -> bool:
    """As in an import, one that cannot be looked into is named, and not passed over."""
    try:
        if zipfile.is_zipfile(archive):
            with zipfile.ZipFile(archive) as zipped:
                names = zipped.namelist()
        else:
            with tarfile.open(archive) as tar:
                names = tar.getnames()
    except (OSError, EOFError, ValueError, zlib.error, zipfile.BadZipFile, tarfile.TarError):
        return True
    return any(name.lower().endswith("skill.md") or _PACKED.search(name) for name in names)


def _check_link(checkout: Checkout, path: str) -> None:
    """Passing over a linked skill in silence would have --prune retire it."""
    target = (checkout.top / path).resolve()
    if not target.is_relative_to(checkout.top / checkout.folder):
        raise Failure(
            f"{path} links to a folder outside what is applied, and is not followed. "
            "Put a copy in its place, or apply a folder that holds both."
        )
