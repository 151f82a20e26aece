"""Archives in a local folder."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from django.core.files.storage import FileSystemStorage


class FolderStore(FileSystemStorage):
    faults = (OSError,)

    def read(self, name: str) -> bytes:
        return Path(self.path(name)).read_bytes()

    def cause_of(self, fault: Exception) -> str:
        return getattr(fault, "strerror", None) or type(fault).__name__

    def put(self, name: str, data: bytes, *, is_orphan: Callable[[], bool]) -> None:
        target = Path(self.path(name))
        if target.exists() and not is_orphan():
            raise FileExistsError(name)
        target.parent.mkdir(parents=True, exist_ok=True)
        descriptor, partial = tempfile.mkstemp(dir=target.parent, suffix=".partial")
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(descriptor)
            Path(partial).replace(target)
        finally:
            Path(partial).unlink(missing_ok=True)
        # The row is committed next, so the new name must survive a power cut too.
        for folder in target.parents[: name.count("/") + 1]:
            _sync(folder)


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
