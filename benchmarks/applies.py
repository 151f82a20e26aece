"""An apply of 1,000 unchanged skills, against hashing them and against one request.

python -m benchmarks.applies

It exits 1 if the apply takes over twice the hashing, plus the request.
"""

import hashlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.imports import ROOT, SKILLS, write_skills
from tests.servers import Deployment

ROUNDS = 9


def hash_all(folder: Path) -> None:
    for parent, _, names in os.walk(folder):
        for name in names:
            with open(f"{parent}/{name}", "rb") as file:  # noqa: PTH123 (pathlib would pad it)
                hashlib.sha256(file.read()).hexdigest()


def commit(folder: Path) -> None:
    git = ["git", "-C", str(folder), "-c", "user.name=Bench", "-c", "user.email=b@example.com"]
    time.sleep(1)  # Git reads a file again each time if it is as new as the index.
    for command in (
        ["init", "--quiet"],
        ["remote", "add", "origin", "https://git.example/bench/skills"],
        ["add", "--all"],
        ["commit", "--quiet", "--message=Skills"],
    ):
        subprocess.run([*git, *command], check=True)


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch, Deployment(scratch) as deployment:
        repository, empty = Path(scratch, "repository"), Path(scratch, "empty")
        write_skills(repository / "skills")
        commit(repository)
        empty.mkdir()
        deployment.run("tenant", "create", "acme")
        token = deployment.token("skill.install", "library.read")
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(ROOT / "client/src"),
            "SKILLS_URL": f"http://127.0.0.1:{deployment.serve(workers=1).port}",
            "SKILLS_TOKEN": token,
        }

        def skillsctl(*arguments: object) -> bytes:
            command = [sys.executable, "-m", "skillsctl", *map(str, arguments)]
            return subprocess.check_output(command, env=environment)

        def apply(action: str, *flags: str) -> None:
            steps = json.loads(skillsctl("apply", repository, "--prune", "--json", *flags))
            assert [step["action"] for step in steps] == [action] * SKILLS

        print(f"First plan  {seconds(lambda: apply('create', '--plan')):6.1f} s")
        print(f"First apply {seconds(lambda: apply('create')):6.1f} s")
        works = {
            "Hashing": lambda: hash_all(repository / "skills"),
            # The program's start, and a request that finds nothing.
            "One request": lambda: skillsctl("pull", empty),
            "Unchanged": lambda: apply("unchanged"),
        }
        rounds = [[seconds(work) for work in works.values()] for _ in range(ROUNDS)]
    hashing, request, unchanged = medians = list(map(statistics.median, zip(*rounds, strict=True)))
    for name, median in zip(works, medians, strict=True):
        print(f"{name:<12}{median:6.3f} s")
    ratio = (unchanged - request) / hashing
    print(f"Beyond one request, an unchanged apply takes {ratio:.2f} hashings.")
    return int(ratio > 2)


if __name__ == "__main__":
    sys.exit(main())
