"""The rate of opens beside 200 stalled senders and 50 slow readers, against the rate alone.

python -m benchmarks.slow_callers
"""

import random
import socket
import statistics
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.speed.traffic import Connection, Series
from tests.servers import Deployment, Server

SENDERS, READERS, ROUNDS, SECONDS = 200, 50, 5, 2
DOWNLOAD_BYTES = 12_000_000
OPEN = ("/api/v1/sessions", '{"agent": "support"}')


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Deployment(folder) as deployment:
        token = fill(deployment)
        server = deployment.serve(workers=2, SKILLS_RATE_LIMIT="0")

        async def open_one(connection: Connection) -> None:
            await connection.call("POST", *OPEN, token)

        alone, beside = Series(server, open_one), Series(server, open_one)
        alone.run(SECONDS, keep=False)
        for _ in range(ROUNDS):
            alone.run(SECONDS)
            with crowd(server, token):
                beside.run(SECONDS)
                assert server.get("/healthz").status_code == 200
    shares = [crowded / free for crowded, free in zip(beside.rates, alone.rates, strict=True)]
    print(f"Opens a second: {alone.rate:.0f} alone, {beside.rate:.0f} beside slow callers")
    print(f"Share kept: {statistics.median(shares):.2f} ({min(shares):.2f} to {max(shares):.2f})")


def fill(deployment: Deployment) -> str:
    skill = Path(deployment.folder, "maps")
    skill.mkdir()
    (skill / "SKILL.md").write_text("---\nname: maps\ndescription: Read maps.\n---\nSee the files.")
    for number in range(12):
        (skill / f"{number}.bin").write_bytes(random.randbytes(DOWNLOAD_BYTES // 12))
    deployment.run("tenant", "create", "acme")
    deployment.run("skill", "import", "--tenant=acme", skill)
    deployment.run("agent", "set", "--tenant=acme", "support", "--skill=maps")
    return deployment.token("session.write")


@contextmanager
def crowd(server: Server, token: str) -> Iterator[None]:
    """Each download has begun, and is read at 40 KB a second."""
    session = server.post(*OPEN, token=token).json()["id"]
    headers = f"HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
    with ExitStack() as stack:

        def call(request: str) -> socket.socket:
            caller = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 90))
            caller.sendall(request.encode())
            return caller

        download = f"GET /api/v1/sessions/{session}/packages/maps {headers}\r\n"
        readers = [call(download) for _ in range(READERS)]
        assert {reader.recv(12) for reader in readers} == {b"HTTP/1.1 200"}
        json = "Content-Type: application/json\r\nContent-Length: 1000\r\n"
        for _ in range(SENDERS):
            call(f"POST {OPEN[0]} {headers}{json}\r\n{{")
        over = threading.Event()

        def read_slowly() -> None:
            while not over.wait(0.1):
                assert all(reader.recv(4096) for reader in readers)

        reading = threading.Thread(target=read_slowly)
        reading.start()
        stack.callback(reading.join)
        stack.callback(over.set)
        yield


if __name__ == "__main__":
    main()
