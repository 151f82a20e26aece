"""A small HTTP load generator: a fixed number of kept-alive connections, for a fixed time.

It shares the cores with the servers, so it parses no more of a reply than it must.
"""

import asyncio
import os
import re
import statistics
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path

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
    cpu_ms: list[float] = field(default_factory=list)
    """Of the server's own processes for each unit of work, by round. Not the database's."""
    rates: list[float] = field(default_factory=list)
    latencies: list[float] = field(default_factory=list)

    def run(self, seconds: float, *, keep: bool = True) -> None:
        pids = [self.server.pid, *self.server.descendants()]
        before = cpu_seconds(pids)
        rate, latencies = asyncio.run(_round(self.server.port, self.work, seconds))
        if keep:
            self.cpu_ms.append(1000 * (cpu_seconds(pids) - before) / len(latencies))
            self.rates.append(rate)
            self.latencies += latencies

    @property
    def rate(self) -> float:
        return statistics.median(self.rates)

    @property
    def better_rate(self) -> float:
        """The median of the better half of the rounds."""
        return statistics.quantiles(self.rates, n=4)[-1]

    @property
    def cpu(self) -> float:
        return statistics.median(self.cpu_ms)

    def percentile_ms(self, rank: int) -> float:
        return 1000 * statistics.quantiles(self.latencies, n=100)[rank - 1]


def cpu_seconds(pids: list[int]) -> float:
    fields = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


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
