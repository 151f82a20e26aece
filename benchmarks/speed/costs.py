"""Open and load against their floor, and an unchanged sync against an open, by CPU time."""

import json
import random
from collections import deque
from functools import partial
from statistics import median

from benchmarks.speed.ours import WORKERS, Platform
from benchmarks.speed.skills import PER_AGENT, SYNCED, name_of
from benchmarks.speed.traffic import Connection, Exhausted, Series, Work
from tests.servers import ROOT

# Few enough that a worker keeps their bodies, so that every load runs the same statements.
AGENTS = 5
MOST = {"open": 1.25, "load": 1.25} | {f"sync of {size:,}": 2 for size in SYNCED}


class Costs:
    def __init__(self, platform: Platform) -> None:
        self.platform, self.random = platform, random.Random(0)
        self.unloaded: deque[tuple[int, str]] = deque()
        self.known: dict[tuple[str, int], str] = {}

    def race(self, rounds: int, seconds: float) -> dict[str, str]:
        """Print each pair's CPU time, and return the median of its rounds' ratios."""
        works: dict[str, tuple[Work, Work]] = {
            "open": (partial(self._open, False), partial(self._open, True)),
            "load": (partial(self._load, False), partial(self._load, True)),
        }
        for size in SYNCED:
            works[f"sync of {size:,}"] = partial(self._sync, size), partial(self._open_wide, size)
        settings = {"DJANGO_SETTINGS_MODULE": "benchmarks.speed.settings", "PYTHONPATH": str(ROOT)}
        with self.platform.deployment.serve(workers=WORKERS, **settings) as server:
            series = partial(Series, server, database_url=self.platform.database_url)
            pairs = {name: [series(work) for work in both] for name, both in works.items()}
            for number in range(-2, rounds):  # The first two warm up.
                for name, pair in pairs.items():
                    for each in pair[:: -1 if number % 2 else 1]:
                        # Each load needs a session of its own, so opens get more time.
                        each.run(seconds * (1.5 if name == "open" else 1), keep=number >= 0)
        print(f"\n{'CPU ms':16}{'web':>8}{'db':>8}{'against: web':>14}{'db':>8}  ratios by round")
        figures = {}
        for name, (ours, base) in pairs.items():
            ratios = sorted(a / b for a, b in zip(ours.cpu_ms, base.cpu_ms, strict=True))
            web, db = median(ours.server_ms), median(ours.database_ms)
            its_web, its_db = median(base.server_ms), median(base.database_ms)
            spread = f"{ratios[0]:.2f}-{ratios[-1]:.2f}"
            print(f"{name:16}{web:8.2f}{db:8.2f}{its_web:14.2f}{its_db:8.2f}  {spread}")
            against = "an open" if name.startswith("sync") else "the floor"
            figures[f"{name} against {against} (most {MOST[name]}x)"] = f"{median(ratios):.2f}x"
        return figures

    async def _open(self, floor: bool, connection: Connection) -> None:
        agent = self.random.randrange(AGENTS)
        path = f"/api/floor/agent-{agent}" if floor else "/api/v1/sessions"
        body = f'{{"agent": "agent-{agent}"}}'
        reply = await connection.call("POST", path, body, self.platform.token)
        self.unloaded.append((agent, reply[len('{"id":"') :][:36].decode()))

    async def _load(self, floor: bool, connection: Connection) -> None:
        if not self.unloaded:
            raise Exhausted
        agent, session = self.unloaded.pop()
        name = name_of(agent * PER_AGENT + self.random.randrange(4))
        path = f"/api/v1/sessions/{session}/load"
        if floor:
            path = f"/api/floor/agent-{agent}/{session}/{name}"
        await connection.call("POST", path, f'{{"name": "{name}"}}', self.platform.token)

    async def _open_wide(self, size: int, connection: Connection) -> None:
        body = f'{{"agent": "wide-{size}"}}'
        await connection.call("POST", "/api/v1/sessions", body, self.platform.token)

    async def _sync(self, size: int, connection: Connection) -> None:
        token = self.random.choice(self.platform.workstations)
        known = self.known.get((token, size))
        body = json.dumps({"agent": f"wide-{size}", "known": known, "hosts": ["claude-code"]})
        reply = json.loads(await connection.call("POST", "/api/v1/sync", body, token))
        assert reply["offer"] is None if known else len(reply["offer"]["skills"]) == size
        self.known[token, size] = reply["digest"]
