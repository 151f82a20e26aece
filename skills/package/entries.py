"""What a folder or an archive lists, before any content is read."""

from collections.abc import Callable
from dataclasses import dataclass

from .errors import PackageError
from .limits import MAX_UPLOAD_ENTRIES, MAX_UPLOAD_UNPACKED_BYTES, MIB


@dataclass(frozen=True)
class Entry:
    path: str
    size: int = 0
    executable: bool = False
    # None for a symbolic link, a device or a pipe, which is never opened.
    read: Callable[[], bytes] | None = None
    # Where a symbolic link in an archive points.
    target: str = ""


def damaged(cause: object) -> PackageError:
    message = f"The archive is damaged or incomplete ({cause}). Create or download it again."
    return PackageError("archive_corrupt", message)


def too_many_entries() -> PackageError:
    message = (
        f"The archive lists more than one import takes ({MAX_UPLOAD_ENTRIES:,} files and folders). "
        "Leave out .git and node_modules, or split it."
    )
    return PackageError("archive_too_large", message)


def check_unpacked_size(size: int) -> None:
    if size > MAX_UPLOAD_UNPACKED_BYTES:
        message = f"The archive unpacks to over {MAX_UPLOAD_UNPACKED_BYTES // MIB} MiB. Split it."
        raise PackageError("archive_too_large", message)
