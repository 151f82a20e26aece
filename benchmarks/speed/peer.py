"""MLflow's skill registry under the same load. It checks no token and writes nothing."""

import json
import os
import random
import subprocess
from contextlib import ExitStack
from pathlib import Path

import psycopg

from benchmarks.speed.ours import WORKERS
from benchmarks.speed.skills import BODY_BYTES, PER_AGENT, name_of, skill_md
from benchmarks.speed.traffic import Connection, Series
from tests.processes import free_port, listens
from tests.servers import Server

SKILLS = "/api/3.0/mlflow/skills"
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

    def __init__(self, stack: ExitStack, venv: Path, database_url: str, folder: Path) -> None:
        port = free_port()
        environment = os.environ | QUIET | {"MLFLOW_TRACKING_URI": f"http://127.0.0.1:{port}"}
        self.names = [name_of(number) for number in range(PER_AGENT)]
        for number, name in enumerate(self.names):
            (folder / name).mkdir(parents=True)
            (folder / name / "SKILL.md").write_text(skill_md(number))
        command = [
            *(venv / "bin/mlflow", "server", "--host", "127.0.0.1", "--port", port),
            *("--workers", WORKERS, "--artifacts-destination", folder / "artifacts"),
            *("--backend-store-uri", database_url.replace("postgres://", "postgresql://")),
            "--uvicorn-opts=--no-access-log",
        ]
        server = Server(command, folder / "log", port=port, env=environment, cwd=folder)
        stack.enter_context(server).wait_for(lambda: listens(port))
        folders = [folder / name for name in self.names]
        register = [venv / "bin/python", "-c", REGISTER, *folders]
        subprocess.run(register, env=environment, cwd=folder, check=True, capture_output=True)
        for name in self.names:
            reply = server.post(f"{SKILLS}/{name}/aliases", {"alias": "prod", "version": 1})
            assert reply.status_code == 200, reply.text
        with psycopg.connect(database_url, autocommit=True) as database:
            database.execute("VACUUM ANALYZE")
        self.twenty = f"{SKILLS}?" + "&".join(f"include_skill_identities={n}" for n in self.names)
        assert len(server.get(self.twenty).json()["skills"]) == PER_AGENT
        self.random = random.Random(0)
        self.open = Series(server, self._open)
        self.load = Series(server, self._load)

    async def _open(self, connection: Connection) -> None:
        await connection.call("GET", self.twenty)

    async def _load(self, connection: Connection) -> None:
        alias = f"{SKILLS}/{self.random.choice(self.names)}/aliases/prod"
        source = json.loads(await connection.call("GET", alias))["source"]
        path = f"/api/2.0/mlflow-artifacts/artifacts/{source.partition(':')[2].strip('/')}/SKILL.md"
        assert len(await connection.call("GET", path)) > BODY_BYTES
