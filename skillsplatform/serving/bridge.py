"""Django behind an event loop. Only the loop waits for callers, so a slow one holds no thread.

Django's own ASGI handler would give each request a new thread, and so a new database connection.
"""

import asyncio
import io
import math
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from queue import SimpleQueue
from tempfile import SpooledTemporaryFile, TemporaryFile
from threading import Thread
from typing import IO, Any, ClassVar, TypeVar
from urllib.parse import unquote

from django.conf import settings

from core import memory
from skills.package import MAX_UPLOAD_BYTES

# The largest upload, and the form around it.
MAX_BODY_BYTES = MAX_UPLOAD_BYTES + 64 * 1024
# A longer body or reply waits in a temporary file.
MEMORY_BYTES = 128 * 1024
# For all of a worker's bodies. They arrive before anyone has been asked for a token.
ROOM_BYTES = 1024**3
NO_ROOM = "skillsplatform.no_room"

T = TypeVar("T")
Inbox = SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]]]

# Each lane has its own threads, so a queue in one holds up no other. A thread may keep a database
# connection.
LANES = {"health": 1, "probes": 1, "urgent": 4, "loads": 4, "heavy": 1, "other": 6}
_PATHS = re.compile(
    r"(?P<health>/healthz)"
    r"|(?P<probes>/readyz|/metrics)"
    r"|(?P<urgent>/api/v1/sessions|.*/revisions/\d+/quarantine)"
    r"|(?P<loads>/api/v1/(?:sessions/[0-9a-f-]+/(?:load|unload)|sync))"
)
# Parsed, a body can take thirty times its size.
LIGHT_BODY_BYTES = memory.LIGHT_BYTES // 32

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]
Receive = Callable[[], Awaitable[Message]]


class Body(SpooledTemporaryFile[bytes]):
    _all_held: ClassVar[int] = 0

    def __init__(self) -> None:
        super().__init__(MEMORY_BYTES)
        self._held = 0

    async def take_in(self, pieces: AsyncIterator[bytes], environ: dict[str, Any]) -> bool:
        """Read the body, and return whether it is whole. If not, `environ` makes Django refuse."""
        most = MAX_BODY_BYTES if _is_upload(environ) else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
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
    """A reply's bytes, spooled to disk. If the disk is full, the rest stays in memory."""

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


class Threads:
    """`run_in_executor` chains two futures, with their locks, which adds 7% to an open's cost.

    The last thread to finish is the next to start, so a quiet server keeps few connections.
    """

    def __init__(self, count: int) -> None:
        self._idle: asyncio.LifoQueue[Inbox] = asyncio.LifoQueue()
        for _ in range(count):
            inbox = Inbox()
            Thread(target=self._work, args=[inbox], daemon=True).start()
            self._idle.put_nowait(inbox)

    async def run(self, call: Callable[[], T]) -> T:
        inbox = await self._idle.get()
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        inbox.put((call, outcome))
        return await outcome

    def _work(self, inbox: Inbox) -> None:
        while True:
            self._carry_out(inbox, *inbox.get())

    def _carry_out(self, inbox: Inbox, call: Callable[[], T], outcome: asyncio.Future[T]) -> None:
        def finish(settle: Callable[[Any], None], value: object) -> None:
            self._idle.put_nowait(inbox)
            if not outcome.cancelled():
                settle(value)

        ending: tuple[Callable[[Any], None], object]
        try:
            ending = outcome.set_result, call()
        except BaseException as error:
            ending = outcome.set_exception, error
        with suppress(RuntimeError):  # The server has stopped without waiting, and closed its loop.
            outcome.get_loop().call_soon_threadsafe(finish, *ending)


class CallerLeft(Exception):
    pass


class Bridge:
    """An ASGI application. A thread gets a request that is whole, and writes all of its reply."""

    def __init__(self, django: Callable[..., Any]) -> None:
        self.django = django
        self.lanes = {lane: Threads(count) for lane, count in LANES.items()}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ, pieces = _environ(scope), _pieces(receive)
        with suppress(CallerLeft), closing(Reply()) as reply:
            with closing(Body()) as body:
                whole = await body.take_in(pieces, environ)
                lane = _lane_of(environ) if whole else "other"
                start = await self.lanes[lane].run(partial(self._answer, lane, environ, reply))
            if not whole:
                start["headers"].append((b"connection", b"close"))
            await send(start)
            for piece in reply:
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            if not whole:
                await _discard(pieces)
            await send({"type": "http.response.body"})

    def _answer(self, lane: str, environ: dict[str, Any], reply: Reply) -> Message:
        with memory.scope():
            if lane == "heavy":
                memory.expect(math.inf)
            return self._write(environ, reply)  # Its objects are garbage once it has returned.

    def _write(self, environ: dict[str, Any], reply: Reply) -> Message:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [(name.encode(), value.encode("latin-1")) for name, value in headers]

        with closing(self.django(environ, start_response)) as response:
            for piece in response:
                reply.write(piece)
        if reply.size and "Content-Length" not in response:
            start["headers"].append((b"content-length", b"%d" % reply.size))
        return start


def _lane_of(environ: dict[str, Any]) -> str:
    """An upload of any size is heavy, since a small archive can unpack to 200 MiB."""
    known = _PATHS.fullmatch(environ["PATH_INFO"])
    lane = str(known.lastgroup) if known else "other"
    is_long = int(environ.get("CONTENT_LENGTH", 0)) > LIGHT_BODY_BYTES
    return "heavy" if is_long or (_is_upload(environ) and lane != "urgent") else lane


def _is_upload(environ: dict[str, Any]) -> bool:
    return bool(environ.get("CONTENT_TYPE", "").lower().startswith("multipart/form-data"))


def _environ(scope: Message) -> dict[str, Any]:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote(scope["raw_path"], "latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": "http",
        "wsgi.input": io.BytesIO(),
    }
    for name, value in scope["headers"]:
        # X_Forwarded_For would pass for the header that the proxy sets.
        if b"_" in name:
            continue
        key, text = name.decode().upper().replace("-", "_"), value.decode("latin-1")
        if key not in {"CONTENT_LENGTH", "CONTENT_TYPE"}:
            key = f"HTTP_{key}"
        if key in environ:
            text = environ[key] + ("; " if key == "HTTP_COOKIE" else ",") + text
        environ[key] = text
    return environ


async def _pieces(receive: Receive) -> AsyncIterator[bytes]:
    more = True
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise CallerLeft
        more = message["more_body"]
        yield message["body"]


async def _discard(pieces: AsyncIterator[bytes]) -> None:
    """Many clients read only when they have sent all, and would see a broken pipe for a refusal."""
    left = 2 * MAX_BODY_BYTES
    async for piece in pieces:
        if (left := left - len(piece)) < 0:
            return
