"""Which paths a package may hold, so that it extracts alike on every file system."""

import re
import unicodedata
from collections.abc import Iterable

from .errors import PackageError, quoted
from .files import SKILL_MD
from .limits import MAX_PATH_BYTES

# "._name" is what macOS tar writes where its zip writes __MACOSX. "Icon\r" is a folder's icon.
_DEBRIS = re.compile(
    r"(?:^|/)(?:\.git|__MACOSX|\.DS_Store|Thumbs\.db|__pycache__|node_modules|\._[^/]*|Icon\r)"
    r"(?:/|\Z)",
    re.IGNORECASE,
)
_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|^\.\.(?:/|\Z)")
# Line separators and direction overrides can disguise a path as well as C0 and C1 controls can.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def is_debris(path: str) -> bool:
    return bool(_DEBRIS.search(path))


def is_skill_md(path: str) -> bool:
    """Whether `path` is SKILL.md itself, in any case."""
    return path.lower() == SKILL_MD.lower()


def basename(path: str) -> str:
    return path.rpartition("/")[2]


def starts_outside(path: str) -> bool:
    return bool(_OUTSIDE.match(path))


def check_path(path: str) -> None:
    parts = path.split("/")
    if starts_outside(path) or ".." in parts:
        problem = 'is absolute or has a ".." part. Give it relative to the skill\'s folder'
    elif "" in parts or "." in parts:
        problem = 'has an empty or "." part. Write it like references/guide.md'
    elif "\\" in path:
        problem = "holds a backslash. Separate folders with /"
    elif _CONTROL.search(path):
        problem = "holds a control character. Rename the file"
    elif _SURROGATE.search(path):
        problem = "is not UTF-8. Rename the file"
    elif len(path.encode()) > MAX_PATH_BYTES:
        problem = f"is over {MAX_PATH_BYTES} bytes long. Shorten it"
    else:
        return
    raise PackageError("path_invalid", f"The path {problem}.", path)


def check_paths(paths: Iterable[str]) -> None:
    """Refuse a bad path, and any two that some file system would take for one."""
    seen: dict[str, tuple[str, bool]] = {}
    for path in paths:
        check_path(path)
        folders = [path[: slash.start()] for slash in re.finditer("/", path)]
        for name in (*folders, path):
            is_file = name == path
            key = unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold())
            if key in seen and (is_file or seen[key] != (name, False)):
                raise PackageError("path_clash", _clash(name, is_file, *seen[key]), path)
            seen[key] = (name, is_file)


def _clash(name: str, is_file: bool, other: str, other_is_file: bool) -> str:
    if name != other:
        return (
            f"{quoted(name)} and {quoted(other)} differ only in case or Unicode form. Rename one."
        )
    if is_file != other_is_file:
        return f"{quoted(name)} is both a file and a folder. Rename one."
    return "The file appears twice. Keep one."
