"""Where a web worker keeps the bodies of requests and replies, and how much it takes in."""

from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from tempfile import SpooledTemporaryFile, TemporaryFile
from typing import IO, Any, ClassVar

from django.conf import settings

from skills.package import MAX_UPLOAD_BYTES

# The largest upload, and the form around it.
MAX_BODY_BYTES = MAX_UPLOAD_BYTES + 64 * 1024
# A longer body or reply waits in a temporary file.
MEMORY_BYTES = 128 * 1024
# For all of a worker's bodies. They arrive before anyone has been asked for a token.
ROOM_BYTES = 1024**3
NO_ROOM = "skillsplatform.no_room"


class Body(SpooledTemporaryFile[bytes]):
    _all_held: ClassVar[int] = 0

    def __init__(self) -> None:
        super().__init__(MEMORY_BYTES)
        self._held = 0

    async def take_in(self, pieces: AsyncIterator[bytes], environ: dict[str, Any]) -> bool:
        """False if it was left unread. Django then refuses it, by what `environ` says."""
        upload = environ.get("CONTENT_TYPE", "").lower().startswith("multipart/form-data")
        most = MAX_BODY_BYTES if upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if int(environ.get("CONTENT_LENGTH", 0)) > most:
            return False
        async for piece in pieces:
            self._held += len(piece)
            Body._all_held += len(piece)
            # Many clients send in chunks, and Django takes a body of no stated length as empty.
            environ["CONTENT_LENGTH"] = str(self._held)
            if self._held > most:
                return False
            if not self._keep(piece):
                environ[NO_ROOM] = True
                return False
        self.seek(0)
        environ["wsgi.input"] = self
        return True

    def close(self) -> None:
        Body._all_held -= self._held
        self._held = 0
        # A write that failed for want of space would be tried again.
        with suppress(OSError):
            super().close()

    def _keep(self, piece: bytes) -> bool:
        if self._held > MEMORY_BYTES and Body._all_held > ROOM_BYTES:
            return False
        try:
            self.write(piece)
            self.flush()
        except OSError:
            return False
        return True


class Reply:
    """What the disk has no room for stays in memory: the request has had its effect by now."""

    def __init__(self) -> None:
        self.size = 0
        self._file: IO[bytes] | None = None
        self._rest = bytearray()

    def write(self, piece: bytes) -> None:
        self.size += len(piece)
        self._rest += piece
        if len(self._rest) > MEMORY_BYTES:
            with suppress(OSError):
                self._file = self._file or TemporaryFile(buffering=0)  # noqa: SIM115
                while self._rest:
                    del self._rest[: self._file.write(self._rest)]

    def __iter__(self) -> Iterator[bytes]:
        if self._file:
            self._file.seek(0)
            while piece := self._file.read(MEMORY_BYTES):
                yield piece
        if self._rest:
            yield bytes(self._rest)

    def close(self) -> None:
        if self._file:
            self._file.close()
