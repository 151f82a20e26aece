"""Where an apply keeps what it will write, since all of that at once would fill a worker."""

import pickle
import weakref
from collections.abc import Callable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO, TypeVar, cast

from accounts.errors import Refusal

T = TypeVar("T")

MEMORY_BYTES = 8 << 20


class Shelf:
    """A temporary file with no name, so it holds only what this process put there."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(MEMORY_BYTES)  # noqa: SIM115
        self._end = 0
        weakref.finalize(self, _discard, self._file)

    def put(self, value: T) -> Callable[[], T]:
        """Each call of the result gives a copy of `value` as it is now."""
        start = self._end
        try:
            self._file.seek(start)
            self._end += self._file.write(pickle.dumps(value))
            self._file.flush()
        except OSError as error:
            detail = "The server's temporary folder has no room for this apply. Try again."
            raise Refusal("unavailable", detail) from error

        def take() -> T:
            self._file.seek(start)
            return cast(T, pickle.load(self._file))

        return take


def _discard(file: IO[bytes]) -> None:
    with suppress(OSError):  # A write that failed for want of space would be tried again.
        file.close()
