"""A package's files: their identity and their size."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256

from .errors import PackageError
from .limits import MAX_FILES, MAX_PACKAGE_BYTES, MIB

SKILL_MD = "SKILL.md"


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
    """The hash of paths, modes and contents. Clients compute it too, so it can never change."""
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
