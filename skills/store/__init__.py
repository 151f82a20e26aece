"""The package store: one tar.zst a revision, never deleted, verified at every read."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, cast

from django.core.files.storage import storages

from core import memory
from core.refusals import Refusal
from skills.models import Revision
from skills.package import PackageError, PackageFile, content_sha256, unpack
from skills.store.folder import FolderStore


class PackageStore(Protocol):
    """A Django storage that can also write without ever replacing a committed archive."""

    faults: tuple[type[Exception], ...]

    def cause_of(self, fault: Exception) -> str:
        """Name a fault in a few words that hold no address or secret."""

    def read(self, name: str) -> bytes:
        """Return an archive.

        Raise FileNotFoundError only if the store is there, and this name is not.
        """

    def put(self, name: str, data: bytes, *, is_orphan: Callable[[], bool]) -> None:
        """Write all of `data` or none. Raise FileExistsError rather than replace a non-orphan."""


def package_store() -> PackageStore:
    return cast(PackageStore, storages["packages"])


def archive_key(revision: Revision) -> str:
    return f"skills/{revision.skill.tenant_id}/{revision.skill_id}/{revision.number}.tar.zst"


def takes_archives_early() -> bool:
    """Whether an archive that was written before its transaction can be kept as it is.

    In a bucket it cannot, since another writer's request that timed out may yet replace it.
    """
    return isinstance(package_store(), FolderStore)


def write_archive(revision: Revision, archive: bytes, *, if_changed: bool = False) -> None:
    """Store an archive. Call with the skill locked, before the revision's row is inserted.

    `if_changed` keeps an archive that the caller wrote early, unless it was replaced since.
    """
    store = package_store()
    place = {"skill": revision.skill_id, "number": revision.number}
    try:
        with suppress(FileNotFoundError):
            if if_changed and store.read(archive_key(revision)) == archive:
                return
        store.put(
            archive_key(revision),
            archive,
            is_orphan=lambda: not Revision.objects.filter(**place).exists(),
        )
    except store.faults as error:
        raise _unavailable(f"write {revision}", error) from error


def read_archive(revision: Revision) -> bytes:
    return _read_verified(revision)[0]


def read_files(revision: Revision) -> tuple[PackageFile, ...]:
    return _read_verified(revision)[1]


def read_file(revision: Revision, path: str) -> PackageFile:
    file = next((file for file in read_files(revision) if file.path == path), None)
    if file is None:
        raise Refusal("not_found", f"{revision} has no file {path[:255]!r}.")
    return file


def _read_verified(revision: Revision) -> tuple[bytes, tuple[PackageFile, ...]]:
    store = package_store()
    memory.expect(4 * sum(file["size"] for file in revision.files))
    try:
        archive = store.read(archive_key(revision))
        files = unpack(archive)
    except FileNotFoundError:
        raise _corrupt(revision, "is missing") from None
    except PackageError as error:
        raise _corrupt(revision, "cannot be unpacked") from error
    except store.faults as error:
        raise _unavailable(f"read {revision}", error) from error
    if content_sha256(files) != revision.content_sha256:
        raise _corrupt(revision, "does not match its recorded hash")
    return archive, files


def _corrupt(revision: Revision, how: str) -> Refusal:
    return Refusal(
        "package_corrupt",
        f"The archive of {revision} {how}. Restore {archive_key(revision)} from a backup.",
    )


def _unavailable(action: str, error: Exception) -> Refusal:
    cause = package_store().cause_of(error)
    return Refusal(
        "unavailable",
        f"The package store could not {action} ({cause}). Nothing was changed; try again.",
    )
