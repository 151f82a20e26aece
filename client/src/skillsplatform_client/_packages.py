"""Reading a downloaded package, and proving that it is the pinned one."""

import io
import os
import re
import tarfile
from hashlib import sha256
from typing import NamedTuple

import zstandard

from ._errors import BadPackage

MAX_FILES = 512
MAX_BYTES = 16 * 1024 * 1024
# With the tar's headers and padding.
MAX_TAR_BYTES = MAX_BYTES + 2 * 1024 * 1024

# On Windows a colon names a drive or a stream, and elsewhere nothing.
_UNSAFE = re.compile(
    r"[\x00-\x1f\ud800-\udfff\\:]" if os.name == "nt" else r"[\x00-\x1f\ud800-\udfff\\]"
)


class File(NamedTuple):
    content: bytes
    executable: bool


def unpack(archive: bytes, pinned_sha256: str) -> dict[str, File]:
    try:
        files = _read_tar(_decompress(archive))
    except (zstandard.ZstdError, tarfile.TarError) as error:
        raise BadPackage(f"The package is damaged: {error}.") from error
    if content_sha256(files) != pinned_sha256:
        raise BadPackage("The package does not have the content hash that the session pinned.")
    return files


def require_name(name: str) -> str:
    """A skill's name becomes a folder's, so it must not be a path."""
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


def _decompress(archive: bytes) -> bytes:
    """Only the first frame holds data. A skippable frame may follow it."""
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
