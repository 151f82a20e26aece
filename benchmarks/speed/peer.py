"""MLflow's skill registry under the same load. It checks no token and writes nothing."""

import json
import os
import random
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import psycopg

from benchmarks.speed.ours import WORKERS
from benchmarks.speed.skills import BODY_BYTES, PER_AGENT, name_of, skill_md
from benchmarks.speed.traffic import Connection, Series
from tests.processes import free_port, listens
from tests.servers import Server

SKILLS = "/api/3.0/mlflow/skills"
WARMING_CALLS = 200
QUIET = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "DO_NOT_TRACK": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
}
REGISTER = """
import sys, mlflow.genai
for folder in sys.argv[1:]:
    mlflow.genai.register_skill(source=folder)
"""


class Peer:
    """It holds only the 20 skills that it is asked for, which is its best case."""

    def __init__(self, venv: Path, database_url: str, folder: Path) -> None:
        self.venv, self.database_url, self.folder = venv, database_url, folder
        self.names = [name_of(number) for number in range(PER_AGENT)]
        self.twenty = f"{SKILLS}?" + "&".join(f"include_skill_identities={n}" for n in self.names)
        self.random = random.Random(0)
        for number, name in enumerate(self.names):
            (folder / name).mkdir(parents=True)
            (folder / name / "SKILL.md").write_text(skill_md(number))
        with self.serving():
            self._register()

    @contextmanager
    def serving(self) -> Iterator[Self]:
        """New processes, with nothing measured yet."""
        port, folder = free_port(), self.folder
        command = [
            *(self.venv / "bin/mlflow", "server", "--host", "127.0.0.1", "--port", port),
            *("--workers", WORKERS, "--artifacts-destination", folder / "artifacts"),
            *("--backend-store-uri", self.database_url.replace("postgres://", "postgresql://")),
            "--uvicorn-opts=--no-access-log",
        ]
        server = Server(command, folder / "log", port=port, env=os.environ | QUIET, cwd=folder)
        with server as self.server:
            server.wait_for(lambda: server.output.count("startup complete") >= WORKERS)
            server.wait_for(lambda: listens(port))
            self.open = Series(server, self._open, self.database_url, "/health")
            self.load = Series(server, self._load, self.database_url, "/health")
            yield self

    def warm_up(self) -> None:
        self.open.warm_up(WARMING_CALLS)
        self.load.warm_up(WARMING_CALLS)

    def _register(self) -> None:
        environment = os.environ | QUIET | {"MLFLOW_TRACKING_URI": self.server.url}
        folders = [self.folder / name for name in self.names]
        register = [self.venv / "bin/python", "-c", REGISTER, *folders]
        subprocess.run(register, env=environment, cwd=self.folder, check=True, capture_output=True)
        for name in self.names:
            reply = self.server.post(f"{SKILLS}/{name}/aliases", {"alias": "prod", "version": 1})
            assert reply.status_code == 200, reply.text
        with psycopg.connect(self.database_url, autocommit=True) as database:
            database.execute("VACUUM ANALYZE")
        assert len(self.server.get(self.twenty).json()["skills"]) == PER_AGENT

    async def _open(self, connection: Connection) -> None:
        await connection.call("GET", self.twenty)

    async def _load(self, connection: Connection) -> None:
        alias = f"{SKILLS}/{self.random.choice(self.names)}/aliases/prod"
        source = json.loads(await connection.call("GET", alias))["source"]
        path = f"/api/2.0/mlflow-artifacts/artifacts/{source.partition(':')[2].strip('/')}/SKILL.md"
        assert len(await connection.call("GET", path)) > BODY_BYTES
