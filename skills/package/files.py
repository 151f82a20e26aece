"""A package's files: their identity, their size, and which paths they may have."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from hashlib import sha256

from skills.package.errors import PackageError, printable, quoted
from skills.package.limits import KIB, MAX_FILES, MAX_PACKAGE_BYTES, MAX_PATH_BYTES, MIB

SKILL_MD = "SKILL.md"

# "._name" is what macOS tar writes where its zip writes __MACOSX. "Icon\r" is a folder's icon.
_DEBRIS = re.compile(
    r"(?:^|/)(?:\.git|__MACOSX|\.DS_Store|Thumbs\.db|__pycache__|node_modules|\._[^/]*|Icon\r)"
    r"(?:/|\Z)",
    re.IGNORECASE,
)
_INSTALLED = re.compile(
    r"(?:.*?/)??(?:node_modules|\.venv)(?=/|\Z)|.+?(?=/(?:pyvenv\.cfg|conda-meta/history)\Z)",
    re.IGNORECASE,
)
_LFS_POINTER = re.compile(
    rb"(\xef\xbb\xbf)?version https://(git-lfs|hawser)\.github\.com/spec/v1\r?\n"
    rb"(ext-.*\n)*oid sha256:\w+\r?\nsize \d+\s*"
)
_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|^\.\.(?:/|\Z)")
# Line separators and direction overrides can disguise a path as well as C0 and C1 controls can.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


@dataclass(frozen=True)
class PackageFile:
    path: str
    content: bytes = field(repr=False)
    executable: bool = False

    @property
    def text(self) -> str | None:
        """The content without its BOM, or None unless it is UTF-8 free of NUL."""
        if b"\0" in self.content:
            return None
        try:
            return self.content.decode("utf-8-sig")
        except UnicodeDecodeError:
            return None

    @property
    def mode(self) -> int:
        return 0o755 if self.executable else 0o644


def in_order(files: Iterable[PackageFile]) -> tuple[PackageFile, ...]:
    return tuple(sorted(files, key=lambda file: file.path))


def content_sha256(files: Iterable[PackageFile]) -> str:
    """Return the hash of paths, modes and contents. Clients compute it too, so it never changes."""
    listing = "".join(
        f"{file.mode:o} {sha256(file.content).hexdigest()} {file.path}\n"
        for file in in_order(files)
    )
    return sha256(listing.encode()).hexdigest()


def check_size(*, count: int, size: int) -> None:
    """Refuse a package of `count` files and `size` bytes if either is past its limit."""
    if count > MAX_FILES:
        raise PackageError(
            "too_many_files",
            f"The skill has more than {MAX_FILES} files. Remove those that agents do not need.",
        )
    if size > MAX_PACKAGE_BYTES:
        raise PackageError(
            "package_too_large",
            f"The skill is over {MAX_PACKAGE_BYTES // MIB} MiB unpacked. Remove its largest files.",
        )


def is_debris(path: str) -> bool:
    return bool(_DEBRIS.search(path))


def refuse_debris(path: str) -> None:
    if is_debris(path):
        message = "The path is reserved for files that tools leave behind. Choose another."
        raise PackageError("path_invalid", message, path)


def installed_folders(paths: Iterable[str]) -> tuple[str, ...]:
    """Return each outermost node_modules or virtual environment, with a slash at its end."""
    paths = list(paths)
    folders: list[str] = []
    found = {f"{match[0]}/" for path in paths if (match := _INSTALLED.match(path))}
    # A skill's own folder may have been made a virtual environment.
    skills = {
        path[: -len(SKILL_MD)]
        for path in paths
        if is_skill_md(basename(path)) and not _INSTALLED.match(path)
    }
    for folder in sorted(found - skills):
        if not (folders and folder.startswith(folders[-1])):
            folders.append(folder)
    return tuple(folders)


def installed_warning(folder: str) -> str:
    return (
        f"{printable(folder)}: This was left out, since it holds installed packages. "
        f"If a script needs them, say in {SKILL_MD} how to install them."
    )


def refuse_lfs_pointer(path: str, content: bytes) -> None:
    if len(content) < KIB and _LFS_POINTER.fullmatch(content):
        message = (
            "This is a git LFS pointer, and not the file that it stands for. "
            "Run `git lfs install` and `git lfs pull` in a clone, and use that folder."
        )
        raise PackageError("lfs_pointer", message, path)


def is_skill_md(path: str) -> bool:
    """Return whether `path` is SKILL.md itself, in any case."""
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


@dataclass(frozen=True)
class Entry:
    """A file in a folder or an archive, as it is listed before it is read."""

    path: str
    size: int = 0
    executable: bool = False
    # None for a symbolic link, a device or a pipe, which is never opened.
    read: Callable[[], bytes] | None = None
    # Where a symbolic link in an archive points.
    target: str = ""
    # It stands for a whole folder of installed packages, which is not listed.
    installed: bool = False


def damaged(cause: object) -> PackageError:
    message = f"The archive is damaged or incomplete ({cause}). Create or download it again."
    return PackageError("archive_corrupt", message)


def _clash(name: str, is_file: bool, other: str, other_is_file: bool) -> str:
    if name != other:
        return (
            f"{quoted(name)} and {quoted(other)} differ only in case or Unicode form. Rename one."
        )
    if is_file != other_is_file:
        return f"{quoted(name)} is both a file and a folder. Rename one."
    return "The file appears twice. Keep one."
