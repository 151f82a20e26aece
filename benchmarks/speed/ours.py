"""This platform under load: `serve`, with real token checks and committed writes."""

import json
import random
import re
import subprocess
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from benchmarks.speed.processes import peak_megabytes, web_workers
from benchmarks.speed.skills import BODY_BYTES, PER_AGENT, name_of
from benchmarks.speed.traffic import CONNECTIONS, Connection, Exhausted, Series
from tests.backends import program
from tests.servers import ROOT, Deployment

WORKERS = 2
# Agents are chosen at random. After so many opens each, a worker has met 99.9% of them.
WARMING_OPENS = 7


class Platform:
    def __init__(
        self, deployment: Deployment, *, skills: int, sessions: int, extra: str = ""
    ) -> None:
        self.deployment = deployment
        deployment.environment |= {
            "DJANGO_SETTINGS_MODULE": "skillsplatform.settings",
            # The limiter counts every request, and is set too high to refuse one.
            "SKILLS_RATE_LIMIT": "100000000",
        }
        deployment.run("migrate")
        arguments = [str(skills), str(sessions), str(deployment.folder), extra]
        command = [sys.executable, "-m", "benchmarks.speed.fill", *arguments]
        filled = json.loads(subprocess.check_output(command, env=deployment.environment, cwd=ROOT))
        self.token, self.agents = filled["token"], filled["agents"]
        self.workstations = filled.get("workstations", [])
        self.database_url = deployment.environment.get("DATABASE_URL")
        self.random = random.Random(0)
        self.unloaded: deque[tuple[str, str]] = deque()

    @contextmanager
    def serving(self) -> Iterator[Self]:
        """New processes, with nothing measured yet."""
        with self.deployment.serve(workers=WORKERS) as self.server:
            self.unloaded.clear()
            self.open = Series(self.server, self._open, self.database_url)
            self.load = Series(self.server, self._load, self.database_url)
            yield self

    def warm_up(self) -> None:
        self.open.warm_up(WARMING_OPENS * WORKERS * self.agents)
        self.load.run(1, keep=False)

    async def _open(self, connection: Connection) -> None:
        agent = self.random.randrange(self.agents)
        body = f'{{"agent": "agent-{agent}"}}'
        reply = await connection.call("POST", "/api/v1/sessions", body, self.token)
        session = reply[len('{"id":"') :][:36].decode()
        # A session holds two skills, so each open pays for two first loads.
        first, second = self.random.sample(range(PER_AGENT), 2)
        self.unloaded.appendleft((session, name_of(agent * PER_AGENT + first)))
        self.unloaded.append((session, name_of(agent * PER_AGENT + second)))

    async def _load(self, connection: Connection) -> None:
        if not self.unloaded:
            raise Exhausted
        session, name = self.unloaded.popleft()
        path, body = f"/api/v1/sessions/{session}/load", f'{{"name": "{name}"}}'
        assert len(await connection.call("POST", path, body, self.token)) > BODY_BYTES

    def pgbench(self, work: str, seconds: int) -> float:
        """Transactions a second on the same statements, with no web server in the way."""
        options = ["-n", "-M", "prepared", "-c", CONNECTIONS, "-j", WORKERS, "-T", seconds]
        script = ["-f", self.deployment.folder / f"{work}.sql"]
        command = [program("pgbench"), *options, *script, self.database_url]
        report = subprocess.check_output(list(map(str, command)), text=True)
        return float(re.findall(r"tps = ([\d.]+)", report)[0])

    def worker_megabytes(self) -> float:
        """The peak resident size of the largest web worker."""
        return max(map(peak_megabytes, web_workers(self.server)))
