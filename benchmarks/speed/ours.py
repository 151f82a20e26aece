"""This platform under load: `serve`, with real token checks and committed writes."""

import json
import random
import re
import subprocess
import sys
from collections import deque
from pathlib import Path

from benchmarks.speed.skills import BODY_BYTES, PER_AGENT, name_of
from benchmarks.speed.traffic import CONNECTIONS, Connection, Exhausted, Series
from tests.backends import program
from tests.servers import ROOT, Deployment

WORKERS = 2


class Platform:
    def __init__(
        self, deployment: Deployment, *, skills: int, sessions: int, canaries: bool = False
    ) -> None:
        self.deployment = deployment
        deployment.environment |= {
            "DJANGO_SETTINGS_MODULE": "skillsplatform.settings",
            # The limiter counts every request, and is set too high to refuse one.
            "SKILLS_RATE_LIMIT": "100000000",
        }
        deployment.run("migrate")
        arguments = [str(skills), str(sessions), str(deployment.folder), *["canaries"] * canaries]
        command = [sys.executable, "-m", "benchmarks.speed.fill", *arguments]
        filled = json.loads(subprocess.check_output(command, env=deployment.environment, cwd=ROOT))
        self.token, self.agents = filled["token"], filled["agents"]
        self.server = deployment.serve(workers=WORKERS)
        self.random = random.Random(0)
        self.unloaded: deque[tuple[str, str]] = deque()
        self.open = Series(self.server, self._open)
        self.load = Series(self.server, self._load)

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
        command = [
            program("pgbench"),
            *options,
            *script,
            self.deployment.environment["DATABASE_URL"],
        ]
        report = subprocess.check_output(list(map(str, command)), text=True)
        return float(re.findall(r"tps = ([\d.]+)", report)[0])

    def worker_megabytes(self) -> float:
        """The peak resident size of the largest web worker."""
        folders = [Path(f"/proc/{pid}") for pid in self.server.descendants()]
        workers = [f for f in folders if "spawn_main" in (f / "cmdline").read_text()]
        assert len(workers) == WORKERS
        peaks = [re.findall(r"VmHWM:\s*(\d+)", (f / "status").read_text())[0] for f in workers]
        return max(map(int, peaks)) * 1024 / 10**6
