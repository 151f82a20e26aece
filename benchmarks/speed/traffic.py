"""A small HTTP load generator: a fixed number of kept-alive connections, for a fixed time.

It shares the cores with the servers, so it parses no more of a reply than it must.
"""

import asyncio
import re
import statistics
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import uvloop

from benchmarks.speed.processes import backends, cpu_seconds, paused, web_workers
from tests.servers import Server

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

    server: Server
    work: Work
    database_url: str | None = None
    health: str = "/healthz"
    rates: list[float] = field(default_factory=list)
    latencies: list[float] = field(default_factory=list)
    server_ms: list[float] = field(default_factory=list)
    """The web workers' CPU time for a unit of work, by round."""
    database_ms: list[float] = field(default_factory=list)

    def run(self, seconds: float, *, keep: bool = True) -> int:
        """One round, and how many units of work it did."""
        return uvloop.run(self._run(seconds, keep))

    def warm_up(self, units: int) -> None:
        while units > 0:
            units -= self.run(1, keep=False)

    @property
    def rate(self) -> float:
        return statistics.median(self.rates)

    @property
    def better_rate(self) -> float:
        """The median of the better half of the rounds."""
        return statistics.median(sorted(self.rates)[len(self.rates) // 2 :])

    @property
    def cpu_ms(self) -> list[float]:
        return [sum(ms) for ms in zip(self.server_ms, self.database_ms, strict=True)]

    def percentile_ms(self, rank: int) -> float:
        return 1000 * statistics.quantiles(self.latencies, n=100)[rank - 1]

    async def _run(self, seconds: float, keep: bool) -> int:
        workers = web_workers(self.server)
        connections = await self._connect(workers)
        before = cpu_seconds(workers + backends(self.database_url))
        rate, latencies = await _round(connections, self.work, seconds)
        if not latencies:
            raise Exhausted("This round had no work at all.")

        def each_took(pids: list[int]) -> float:
            used = sum(now - before.get(pid, 0) for pid, now in cpu_seconds(pids).items())
            return 1000 * used / len(latencies)

        if keep:
            self.server_ms.append(each_took(workers))
            self.database_ms.append(each_took(backends(self.database_url)))
            self.rates.append(rate)
            self.latencies += latencies
        return len(latencies)

    async def _connect(self, workers: list[int]) -> list[Connection]:
        """As many to each worker. By chance, one often accepts them all, and the other idles."""
        connections, port = [], self.server.port
        for worker in workers:
            with paused([other for other in workers if other != worker]):
                for _ in range(CONNECTIONS // len(workers)):
                    streams = await asyncio.open_connection("127.0.0.1", port, limit=2**20)
                    connections.append(Connection(*streams, port))
                    await connections[-1].call("GET", self.health)
        return connections


async def _round(
    connections: list[Connection], work: Work, seconds: float
) -> tuple[float, list[float]]:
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
