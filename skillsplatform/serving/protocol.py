"""uvicorn's HTTP, with the limits on callers that it leaves to a proxy.

uvicorn does not promise to keep this base class, so tests/deployment/test_slow_callers.py tries
each thing that is added to it.
"""

import asyncio
import math
import re
import time

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# A caller is dropped when it falls this far behind the least rate, or takes none of its reply.
STALL_SECONDS = 20
LEAST_BYTES_A_SECOND = 1024
MAX_HEADER_BYTES = 64 * 1024
_UPGRADE = re.compile(rb"\nupgrade:", re.IGNORECASE)


class GuardedProtocol(HttpToolsProtocol):
    _in_head = True
    _header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._due = time.monotonic() + STALL_SECONDS
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_look.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        earned = len(data) / LEAST_BYTES_A_SECOND
        self._due = min(self._due + earned, time.monotonic() + STALL_SECONDS)
        # Whatever turns out to be a body, or ends a request, sets this back.
        self._header_bytes += len(data)
        super().data_received(_without_upgrade(data) if self._in_head else data)
        if self._header_bytes > MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers are over {MAX_HEADER_BYTES >> 10} KiB.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._due = time.monotonic() + STALL_SECONDS

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        self._in_head = False

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._header_bytes = 0

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._due, self._in_head, self._header_bytes = math.inf, True, 0

    def _watch(self) -> None:
        self._next_look = self.loop.call_later(STALL_SECONDS / 4, self._watch)
        if time.monotonic() > self._due:
            self.transport.abort()


def _without_upgrade(data: bytes) -> bytes:
    """Java's client offers HTTP/2 in this header, and httptools would then drop the body."""
    head, blank, rest = data.partition(b"\r\n\r\n")
    return _UPGRADE.sub(b"\nx-upgrade:", head) + blank + rest
