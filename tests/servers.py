"""Deployments made of real processes, and the fixtures that give them to tests."""

import itertools
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.backends import S3, Postgres, Redis, fresh_database, on_postgresql
from tests.migrated import ROOT, copy_sqlite, outside_environment
from tests.processes import PATIENCE, Process, free_port

# CI sets TEST_PROGRAM to try an installed copy in place of this checkout.
PROGRAM = os.environ.get("TEST_PROGRAM", "").split() or [sys.executable, str(ROOT / "manage.py")]
SECRET_KEY = "only-for-tests-" + "0123456789abcdef" * 3


@dataclass
class Reply:
    status_code: int
    headers: Message
    content: bytes

    @property
    def text(self):
        return self.content.decode()

    def json(self):
        return json.loads(self.content)


class Server(Process):
    def __init__(self, *arguments, port, **options):
        super().__init__(*arguments, **options)
        self.port = port
        self.url = f"http://127.0.0.1:{port}"

    def request(self, method, path, body=None, *, token=None, headers=None, timeout=PATIENCE):
        """One request on a connection of its own. Redirects are not followed.

        A dict or list goes as JSON, bytes as they are, and an iterator of bytes in chunks.
        """
        sent = {"Content-Type": "application/json"} if body is not None else {}
        sent |= {"Authorization": f"Bearer {token}"} if token else {}
        connection = HTTPConnection("127.0.0.1", self.port, timeout=timeout)
        try:
            data = json.dumps(body) if isinstance(body, dict | list) else body
            connection.request(method, path, data, sent | (headers or {}))
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body, **options):
        return self.request("POST", path, body, **options)


class Deployment(ExitStack):
    """One set of settings, `environment`. Leaving it stops every process that it started.

    A command that would set up the embedded database gets a migrated copy, which saves seconds.
    Set `from_scratch` where the setting up is what is tested.
    """

    from_scratch = False

    def __init__(self, folder, **environment):
        super().__init__()
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.environment = {
            **outside_environment(),
            "SKILLS_DATA_DIR": str(self.data),
            "AWS_EC2_METADATA_DISABLED": "true",
            "PYTHONUNBUFFERED": "1",
            **environment,
        }
        self._logs = (self.folder / f"process-{number}.log" for number in itertools.count(1))

    def run(self, *arguments, status=0, input="", **environment):
        """Run a command to its end. It must exit with `status`, and show no traceback."""
        self._lay_database(arguments, environment)
        result = subprocess.run(
            self.command(*arguments),
            env=self.environment | environment,
            cwd=self.folder,
            input=input,
            capture_output=True,
            text=True,
            timeout=2 * PATIENCE,
        )
        assert "Traceback" not in result.stderr, result.stderr
        assert result.returncode == status, result.stdout + result.stderr
        return result

    def start(self, *arguments, **environment):
        return self._start(Process, arguments, environment)

    def serve(self, *arguments, port=None, workers=1, wait=True, **environment):
        port = port or free_port()
        arguments = ("serve", "--port", port, "--workers", workers, *arguments)
        server = self._start(Server, arguments, environment, port=port)
        if wait:
            server.wait_for("Serving on")
        return server

    def demo(self, **environment):
        port = free_port()
        server = self._start(Server, ("demo", "--port", port), environment, port=port)
        server.wait_for("start afresh")
        return server

    def worker(self, **environment):
        return self.start("worker", **environment)

    def token(self, *scopes, tenant="acme", service="runtime"):
        options = [part for scope in scopes for part in ("--scope", scope)]
        created = self.run("token", "create", "--tenant", tenant, "--service", service, *options)
        return created.stdout.strip()

    def command(self, *arguments):
        return [*PROGRAM, *map(str, arguments)]

    def _lay_database(self, arguments, environment):
        environment = self.environment | environment
        is_demo = "demo" in arguments[:1]
        database = self.data / ("demo" if is_demo else "") / "db.sqlite3"
        uses_it = environment.get("SKILLS_DATA_DIR") == str(self.data) and (
            is_demo or not environment.get("DATABASE_URL")
        )
        if uses_it and not self.from_scratch and not database.exists():
            copy_sqlite(database)

    def _start(self, kind, arguments, environment, **options):
        self._lay_database(arguments, environment)
        command, env = self.command(*arguments), self.environment | environment
        process = kind(command, next(self._logs), env=env, cwd=self.folder, **options)
        return self.enter_context(process)


@pytest.fixture
def embedded(tmp_path):
    """The embedded default, with no data."""
    with Deployment(tmp_path / "embedded") as deployment:
        yield deployment


@pytest.fixture
def deployment(tmp_path):
    """As `embedded`, but on a fresh PostgreSQL database when the tests are run on PostgreSQL."""
    with Deployment(tmp_path / "deployment") as deployment:
        if on_postgresql():
            database = fresh_database(os.environ["DATABASE_URL"], migrated=True)
            deployment.environment["DATABASE_URL"] = deployment.enter_context(database)
        yield deployment


@pytest.fixture
def production(tmp_path, postgres, redis, s3):
    """PostgreSQL, Redis and S3, with no local state."""
    settings = postgres.environment | redis.environment | s3.environment
    with Deployment(
        tmp_path / "production", SKILLS_SECRET_KEY=SECRET_KEY, **settings
    ) as deployment:
        yield deployment


@pytest.fixture
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def moto():
    with S3() as server:
        yield server


@pytest.fixture
def s3(moto):
    """With an empty bucket. The server takes seconds to start, so tests share it."""
    moto.reset()
    return moto
