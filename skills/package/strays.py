"""Files in a tree that were plainly meant as skills, but that an import cannot take as they lie."""

import re
import tempfile
from collections.abc import Callable
from typing import IO

from .archives import HEAD_BYTES, is_archive, list_archive
from .errors import PackageError
from .files import SKILL_MD
from .limits import KIB, MAX_UPLOAD_UNPACKED_BYTES
from .paths import basename, is_skill_md

_PACKED = re.compile(r"\.(?:skill|zip|tgz|7z|rar|tar(?:\.(?:gz|zst|bz2|xz))?)\Z", re.IGNORECASE)
_NEAR_NAME = re.compile(r"(?:.*[ ._-])?skills?(?:[ ._-].*)?\.(?:md|mdx|markdown|txt)", re.I)
_FRONT_MATTER = re.compile(r"[\s\ufeff]*---[^\S\n]*\n(.*?)(?:^---|\Z)", re.DOTALL | re.MULTILINE)

Opener = Callable[[], IO[bytes]]


class Strays:
    """Judges the files that lie outside every skill of one import."""

    def __init__(self, skill_folders: set[str]) -> None:
        self._skill_folders = skill_folders
        self._bytes_left = MAX_UPLOAD_UNPACKED_BYTES

    def error(self, filename: str, open_file: Opener) -> PackageError | None:
        """None if the file is no skill. One that cannot be judged is named, not skipped."""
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
