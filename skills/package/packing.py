"""Writing a package as an archive or a folder, and reading a stored archive back."""

import gzip
import io
import secrets
import shutil
import stat
import struct
import tarfile
import tempfile
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

import zstandard

from skills.package.archives import list_tar
from skills.package.errors import PackageError, quoted
from skills.package.files import PackageFile, check_paths, check_size, damaged, in_order
from skills.package.limits import MAX_PACKAGE_BYTES, MIB
from skills.package.skillmd import check_name

ARCHIVE_SUFFIXES = (".zip", ".skill", ".tar", ".tar.gz", ".tgz", ".tar.zst")
# Headers and padding take at most 2 KiB for each file.
_MAX_TAR_BYTES = MAX_PACKAGE_BYTES + 2 * MIB
_NONCE_BYTES = 16
_SKIPPABLE_FRAME = struct.pack("<II", 0x184D2A50, _NONCE_BYTES)


def pack(files: Iterable[PackageFile]) -> bytes:
    """Return the tar.zst that the store keeps, with the files at its root."""
    return _zstd(_tar(in_order(files), prefix=""))


def made_unique(packed: bytes) -> bytes:
    """Return the archive with a random frame added, which zstd skips, so that its bytes are new."""
    return packed + _SKIPPABLE_FRAME + secrets.token_bytes(_NONCE_BYTES)


def unpack(data: bytes) -> tuple[PackageFile, ...]:
    """Return the files that `pack` was given."""
    if data.endswith(_SKIPPABLE_FRAME, 0, -_NONCE_BYTES):
        data = data[: -len(_SKIPPABLE_FRAME) - _NONCE_BYTES]
    try:
        if not 0 < zstandard.frame_content_size(data) <= _MAX_TAR_BYTES:
            raise damaged("its size is not that of a package")
        tar = zstandard.ZstdDecompressor().decompress(data, allow_extra_data=False)
    except zstandard.ZstdError as error:
        raise damaged(error) from error
    entries = list_tar(io.BytesIO(tar))
    check_size(count=len(entries), size=sum(entry.size for entry in entries))
    check_paths(entry.path for entry in entries)
    files = []
    for entry in entries:
        if entry.read is None:
            raise damaged("it holds a link")
        files.append(PackageFile(entry.path, entry.read(), entry.executable))
    return in_order(files)


def unpacked_size(data: bytes) -> int:
    """Return the size that `pack` recorded for an archive, or 0 if the archive is damaged."""
    try:
        return zstandard.frame_content_size(data)
    except zstandard.ZstdError:
        return 0


def archive_bytes(files: Iterable[PackageFile], name: str, suffix: str) -> bytes:
    """Return an archive for people and other tools, with the files in a folder called `name`."""
    check_name(name)
    ordered, prefix = in_order(files), f"{name}/"
    match suffix:
        case ".zip" | ".skill":
            return _zip(ordered, prefix)
        case ".tar":
            return _tar(ordered, prefix)
        case ".tar.gz" | ".tgz":
            return gzip.compress(_tar(ordered, prefix), compresslevel=6, mtime=0)
        case ".tar.zst":
            return _zstd(_tar(ordered, prefix))
    message = f"{quoted(suffix)} is not a known format. Use one of {', '.join(ARCHIVE_SUFFIXES)}."
    raise PackageError("archive_unsupported", message)


def export(files: Iterable[PackageFile], name: str, target: Path) -> None:
    """Write an archive if `target` is named like one, or else a folder of the files."""
    ordered = in_order(files)
    check_paths(file.path for file in ordered)
    suffix = next((s for s in ARCHIVE_SUFFIXES if target.name.lower().endswith(s)), None)
    try:
        if _is_taken(target, by_folder=suffix is None):
            message = "Something is already there. Choose a new path or an empty folder."
            raise PackageError("target_exists", message, str(target))
        if target.is_dir():
            _fill(target, ordered)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".export-") as staging:
            staged = Path(staging, "package")
            if suffix:
                staged.write_bytes(archive_bytes(ordered, name, suffix))
            else:
                _write(staged, ordered)
            staged.replace(target)
    except OSError as error:
        message = f"It cannot be written ({error.strerror}). Check the path and its permissions."
        raise PackageError("unwritable", message, str(target)) from error


def _zstd(data: bytes) -> bytes:
    return zstandard.ZstdCompressor(write_checksum=True).compress(data)


def _tar(files: Iterable[PackageFile], prefix: str) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.PAX_FORMAT, encoding="utf-8") as tar:
        for file in files:
            member = tarfile.TarInfo(prefix + file.path)
            member.size, member.mode = len(file.content), file.mode
            tar.addfile(member, io.BytesIO(file.content))
    return buffer.getvalue()


def _zip(files: Iterable[PackageFile], prefix: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for file in files:
            member = zipfile.ZipInfo(prefix + file.path)
            member.external_attr = (stat.S_IFREG | file.mode) << 16
            archive.writestr(member, file.content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _is_taken(target: Path, *, by_folder: bool) -> bool:
    if by_folder and target.is_dir():
        return any(target.iterdir())
    if not by_folder and target.is_file():
        return target.stat().st_size > 0
    return target.exists() or target.is_symlink()


def _fill(folder: Path, files: Sequence[PackageFile]) -> None:
    # The folder itself must stay: it may be a mount point, or a shell's working directory.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".export-") as staging, ExitStack() as undo:
        _write(Path(staging), files)
        for child in list(Path(staging).iterdir()):
            moved = child.rename(folder / child.name)
            undo.callback(shutil.move, moved, child)
        undo.pop_all()


def _write(folder: Path, files: Sequence[PackageFile]) -> None:
    for file in files:
        path = folder / file.path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
        path.chmod(file.mode)
