"""Django behind an event loop. Only the loop waits for callers, so a slow one holds no thread.

Django's own ASGI handler would give each request a new thread, and so a new database connection.
"""

import io
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any
from urllib.parse import unquote

from skillsplatform.serving.bodies import MAX_BODY_BYTES, Body, Reply
from skillsplatform.serving.memory import Sweeper
from skillsplatform.serving.threads import Threads

# Each thread keeps a database connection.
THREADS = 8

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]
Receive = Callable[[], Awaitable[Message]]


class CallerLeft(Exception):
    pass


class Bridge:
    """An ASGI application. A thread gets a request that is whole, and writes all of its reply."""

    def __init__(self, django: Callable[..., Any]) -> None:
        self.django = django
        self.threads = Threads(THREADS)
        self.sweeper = Sweeper()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ, pieces = _environ(scope), _pieces(receive)
        with suppress(CallerLeft), closing(Reply()) as reply:
            with closing(Body()) as body:
                whole = await body.take_in(pieces, environ)
                start = await self.threads.run(partial(self._answer, environ, reply))
            if not whole:
                start["headers"].append((b"connection", b"close"))
            await send(start)
            for piece in reply:
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            if not whole:
                await _discard(pieces)
            await send({"type": "http.response.body"})

    def _answer(self, environ: dict[str, Any], reply: Reply) -> Message:
        start = self._write(environ, reply)  # Its objects are garbage only once it has returned.
        self.sweeper.sweep_if_grown()
        return start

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
