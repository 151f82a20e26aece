"""Verifying a downloaded package, and installing it read-only in a workspace's `.skills` folder."""

import io
import os
import re
import shutil
import stat
import tarfile
import tempfile
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import zstandard
from filelock import FileLock

from ._errors import BadPackage, ReadOnlyPath, SkillsError

MAX_FILES = 512
MAX_BYTES = 16 * 1024 * 1024
# With the tar's headers and padding.
MAX_TAR_BYTES = MAX_BYTES + 2 * 1024 * 1024

# On Windows a colon names a drive or a stream, and elsewhere nothing.
_UNSAFE = re.compile(
    r"[\x00-\x1f\ud800-\udfff\\:]" if os.name == "nt" else r"[\x00-\x1f\ud800-\udfff\\]"
)

FOLDER = ".skills"
READ_ONLY, READ_AND_ENTER = 0o444, 0o555


class File(NamedTuple):
    content: bytes
    executable: bool

    @property
    def text(self) -> str | None:
        """The content, or None if it is not UTF-8 or holds a NUL."""
        try:
            return None if b"\0" in self.content else self.content.decode()
        except UnicodeDecodeError:
            return None


def unpack(archive: bytes, pinned_sha256: str) -> dict[str, File]:
    try:
        files = _read_tar(_decompress(archive))
    except (zstandard.ZstdError, tarfile.TarError) as error:
        raise BadPackage(f"The package is damaged: {error}.") from error
    if content_sha256(files) != pinned_sha256:
        raise BadPackage("The package does not have the content hash that the session pinned.")
    return files


def require_name(name: str) -> str:
    """Return a skill's name, or refuse one that could be a path, since it becomes a folder's."""
    if not re.fullmatch(r"[a-z0-9-]+", name):
        raise BadPackage(f"{name!a} is not a skill's name.")
    return name


def is_safe_path(path: str) -> bool:
    return not (_UNSAFE.search(path) or {"", ".", ".."} & set(path.split("/")))


def content_sha256(files: dict[str, File]) -> str:
    listing = "".join(
        f"{755 if file.executable else 644} {sha256(file.content).hexdigest()} {path}\n"
        for path, file in sorted(files.items())
    )
    return sha256(listing.encode()).hexdigest()


def check_write(workspace: str | os.PathLike[str], path: str | os.PathLike[str]) -> Path:
    """Raise `ReadOnlyPath` if `path` is among the extracted skills, or else give it resolved.

    Call it before a file tool creates, changes, moves or deletes anything. A relative `path` is
    taken from `workspace`.
    """
    root = Path(workspace).resolve() / FOLDER
    given = root.parent / path
    target = Path(os.path.realpath(given))
    # A delete or a move acts on a link itself, where a write acts on what it leads to.
    link = Path(os.path.normpath(Path(os.path.realpath(given.parent), given.name)))
    # The folder may be the host's link to a copy elsewhere. Some file systems ignore case.
    roots = {_folded(root), _folded(Path(os.path.realpath(root)))}
    if any(roots & {place, *place.parents} for place in map(_folded, (target, link))):
        raise ReadOnlyPath(
            f"{FOLDER} is read-only. Work on a copy elsewhere in the workspace. "
            "A skill changes only through a proposal that a person approves."
        )
    return target


def install(workspace: Path, name: str, files: dict[str, File]) -> Path:
    """Write the files beside their place, then move them into it whole."""
    require_name(name)
    root = workspace.resolve() / FOLDER
    if root.is_symlink() or root.is_file():
        raise SkillsError(f"{root} is a link or a file, and must be a folder. Remove it.")
    root.mkdir(parents=True, exist_ok=True)
    target = root / name
    staging = Path(tempfile.mkdtemp(dir=root, prefix=f".{name}."))
    try:
        write_files(staging, files, read_only=True)
        for folder, _, _ in os.walk(staging):
            Path(folder).chmod(READ_AND_ENTER)
        with FileLock(root / ".lock"):
            _replace(target, staging)
    finally:
        remove(staging)
    return target


def write_files(folder: Path, files: Mapping[str, File], *, read_only: bool) -> None:
    """Write a skill with SKILL.md last, so that a host never takes a part of it for the whole."""
    for name in sorted(files, key=lambda name: name == "SKILL.md"):
        path, file = folder / name, files[name]
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as stream:
            stream.write(file.content)
        mode = READ_AND_ENTER if file.executable else READ_ONLY
        path.chmod(mode if read_only else mode | stat.S_IWUSR)


def remove(path: Path) -> None:
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
        return
    path.chmod(stat.S_IRWXU)
    for parent, folders, files in os.walk(path):
        # Windows deletes no read-only file. Elsewhere only the folder's mode matters.
        for name in folders + files if os.name == "nt" else folders:
            if not (child := Path(parent, name)).is_symlink():
                child.chmod(stat.S_IRWXU)
    shutil.rmtree(path)


def _decompress(archive: bytes) -> bytes:
    """Decompress the archive's first frame, which alone holds data."""
    with zstandard.ZstdDecompressor().stream_reader(archive, read_across_frames=False) as reader:
        tar = reader.read(MAX_TAR_BYTES + 1)
    if len(tar) > MAX_TAR_BYTES:
        raise BadPackage("The package unpacks to more than any package may hold.")
    return tar


def _read_tar(data: bytes) -> dict[str, File]:
    files: dict[str, File] = {}
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:", encoding="utf-8") as tar:
        for member in tar:
            path = member.name
            if len(files) == MAX_FILES:
                raise BadPackage(f"The package holds more than {MAX_FILES} files.")
            if not is_safe_path(path) or path in files:
                raise BadPackage(f"The package holds the unsafe path {path[:255]!a}.")
            # A sparse file could claim far more bytes than the tar holds.
            if not member.isfile() or member.issparse():
                raise BadPackage(f"{path[:255]!a} in the package is not a plain file.")
            content = data[member.offset_data : member.offset_data + member.size]
            files[path] = File(content, executable=bool(member.mode & 0o100))
    return files


def _folded(path: Path) -> Path:
    return Path(str(path).casefold())


def _replace(target: Path, staging: Path) -> None:
    # An intact copy is left in place, since a script may be running in it.
    if _same(target, staging):
        return
    old = staging.with_name(f"{staging.name}.old")
    if os.path.lexists(target):
        _rename(target, old)
    try:
        _rename(staging, target)
    except OSError:
        if os.path.lexists(old):
            _rename(old, target)
        raise
    remove(old)


def _rename(source: Path, destination: Path) -> None:
    """Rename a path. macOS renames no read-only folder, so it is writable for that moment."""
    mode = source.lstat().st_mode
    if not stat.S_ISDIR(mode):
        source.rename(destination)
        return
    source.chmod(mode | stat.S_IWUSR)
    try:
        source = source.rename(destination)
    finally:
        source.chmod(mode)


def _same(found: Path, wanted: Path) -> bool:
    try:
        here, there = found.lstat(), wanted.lstat()
        if here.st_mode != there.st_mode:
            return False
        if stat.S_ISREG(there.st_mode):
            return here.st_size == there.st_size and found.read_bytes() == wanted.read_bytes()
        names = {child.name for child in (*found.iterdir(), *wanted.iterdir())}
        return all(_same(found / name, wanted / name) for name in names)
    except (FileNotFoundError, PermissionError):
        return False
