"""A sync of 100 unchanged skills: what it sends, and its time against a bare start of Python.

    python -m benchmarks.syncs

Exits 1 unless it is one small request.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

import httpx2

sys.path.append(str(Path(__file__).parents[1] / "client/src"))

from benchmarks.hooks import SKILLS, fill
from tests.servers import Deployment
from tests.skillsctl.computer import Computer

ROUNDS, SMALL_BYTES = 11, 1024
SYNC = ("sync", "--agent", "coding")


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, Deployment(folder) as deployment:
        token = fill(deployment)
        computer = Computer(Path(folder, "home"), deployment.serve().url)
        computer.environment |= {"SKILLS_URL": computer.url, "SKILLS_TOKEN": token}
        first = times_bare(computer)
        later = statistics.median(times_bare(computer) for _ in range(ROUNDS))
        sizes = bodies_of_a_sync(computer)
    print(f"{SKILLS} skills into two folders: first {first:.0f} times bare, unchanged {later:.0f}")
    print(f"Unchanged: {len(sizes)} request, with bodies of {sizes} bytes out and back")
    return int(len(sizes) != 1 or sum(sizes[0]) > SMALL_BYTES)


def times_bare(computer: Computer) -> float:
    """A sync is paired with a bare start just before it, so that both meet the same load."""

    def seconds(*arguments: str) -> float:
        started = time.perf_counter()
        subprocess.check_output([sys.executable, *arguments], env=computer.environment)
        return time.perf_counter() - started

    bare = seconds("-c", "pass")
    return seconds("-m", "skillsctl", *SYNC) / bare


def bodies_of_a_sync(computer: Computer) -> list[tuple[int, int]]:
    sizes, send = [], httpx2.Client.send

    def measuring(client: httpx2.Client, request: httpx2.Request, **options: Any) -> Any:
        response = send(client, request, **options)
        sizes.append((len(request.content), len(response.content)))
        return response

    with patch.object(httpx2.Client, "send", measuring):
        computer(*SYNC)
    return sizes


if __name__ == "__main__":
    raise SystemExit(main())
