"""A small HTTP load generator: a fixed number of kept-alive connections, for a fixed time.

It shares the cores with the servers, so it parses no more of a reply than it must.
"""

import asyncio
import re
import statistics
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

CONNECTIONS = 8
_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)


class Exhausted(Exception):
    """A unit of work has nothing left to do, so the round ends early."""


@dataclass
class Connection:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    port: int

    async def call(self, method: str, path: str, body: str = "", token: str = "") -> bytes:
        self.writer.write(
            (
                f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
                + (f"Authorization: Bearer {token}\r\n" if token else "")
                + f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
            ).encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        if length := _LENGTH.search(head):
            content = await self.reader.readexactly(int(length[1]))
        else:
            content = await self._chunks()
        if head[9:10] != b"2":
            raise RuntimeError(f"{method} {path}: {head[:12]!r} {content[:300]!r}")
        return content

    async def _chunks(self) -> bytes:
        content = b""
        while size := int(await self.reader.readline(), 16):
            content += (await self.reader.readexactly(size + 2))[:-2]
        await self.reader.readline()
        return content


Work = Callable[[Connection], Awaitable[None]]


@dataclass
class Series:
    """One kind of work on one server, measured over several rounds."""

    port: int
    work: Work
    rates: list[float] = field(default_factory=list)
    latencies: list[float] = field(default_factory=list)

    def run(self, seconds: float, *, keep: bool = True) -> None:
        rate, latencies = asyncio.run(_round(self.port, self.work, seconds))
        if keep:
            self.rates.append(rate)
            self.latencies += latencies

    @property
    def rate(self) -> float:
        return statistics.median(self.rates)

    def percentile_ms(self, rank: int) -> float:
        return 1000 * statistics.quantiles(self.latencies, n=100)[rank - 1]


async def _round(port: int, work: Work, seconds: float) -> tuple[float, list[float]]:
    connections = [
        Connection(*await asyncio.open_connection("127.0.0.1", port, limit=2**20), port)
        for _ in range(CONNECTIONS)
    ]
    latencies: list[float] = []
    start = time.perf_counter()

    async def drive(connection: Connection) -> None:
        while (before := time.perf_counter()) < start + seconds:
            try:
                await work(connection)
            except Exhausted:
                break
            latencies.append(time.perf_counter() - before)
        connection.writer.close()

    await asyncio.gather(*map(drive, connections))
    return len(latencies) / (time.perf_counter() - start), latencies
