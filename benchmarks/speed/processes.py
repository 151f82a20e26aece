"""A server's processes and its database's, as Linux shows them."""

import os
import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.servers import Server

_BACKENDS = """
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'
        AND pid <> pg_backend_pid()
"""


def web_workers(server: Server) -> list[int]:
    return [pid for pid, command in server.descendants().items() if "spawn_main" in command]


def backends(database_url: str | None) -> list[int]:
    """PostgreSQL's processes that serve this database, which must be on this machine."""
    if database_url is None:
        return []
    with psycopg.connect(database_url) as database:
        return [pid for (pid,) in database.execute(_BACKENDS)]


def cpu_seconds(pids: list[int]) -> dict[int, float]:
    """What each has used so far, if it still lives."""
    used = {}
    for pid in pids:
        with suppress(FileNotFoundError, ProcessLookupError):
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            used[pid] = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return used


def peak_megabytes(pid: int) -> float:
    [kibibytes] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kibibytes) * 1024 / 10**6


@contextmanager
def paused(pids: list[int]) -> Iterator[None]:
    try:
        for pid in pids:
            os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)
