"""Private PostgreSQL, Redis and S3 servers on loopback. Each skips the test if it is absent."""

import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
import psycopg
import pytest

from tests.migrated import cached, fingerprint, migrate, postgresql_template, with_database
from tests.processes import Process, free_port, listens


def program(name):
    """Debian keeps PostgreSQL's programs off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = shutil.which(name) or (debian and str(debian[-1]))
    if not found:
        pytest.skip(f"{name} is not installed")
    return found


def chromium():
    return shutil.which("chromium-headless-shell") or program("chromium")


def on_postgresql():
    return os.environ.get("DATABASE_URL", "").startswith("postgres")


@contextmanager
def fresh_database(server_url, *, migrated=False):
    """The URL of a new database on that PostgreSQL server."""
    name = f"test_{uuid.uuid4().hex}"
    template = postgresql_template(server_url) if migrated else "template1"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield with_database(server_url, name)
    finally:
        with psycopg.connect(server_url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Backend:
    """A context manager. After `stop`, `start` brings it back on the same port."""

    stop_signal = signal.SIGTERM
    process = None

    def __enter__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="skillsplatform-test-"))
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def ready(self):
        return listens(self.port)

    def launch(self, *command, **options):
        self.process = Process(command, self.folder / "log", cwd=self.folder, **options)
        self.process.wait_for(self.ready)

    def stop(self):
        if self.process:
            self.process.stop(self.stop_signal)

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """It accepts connections and never answers."""
        # The parent first, so that it starts no child that would escape.
        os.kill(self.process.pid, signal.SIGSTOP)
        children = list(self.process.descendants())
        try:
            _signal_the_living(children, signal.SIGSTOP)
            yield
        finally:
            _signal_the_living([*children, self.process.pid], signal.SIGCONT)


def _signal_the_living(pids, how):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, how)


class EmptyPostgres(Backend):
    stop_signal = signal.SIGINT
    database = "postgres"
    # PostgreSQL refuses to run as root.
    owner = {"user": "postgres"} if os.geteuid() == 0 else {}

    @property
    def url(self):
        return f"postgres://postgres@127.0.0.1:{self.port}/{self.database}"

    @property
    def environment(self):
        return {"DATABASE_URL": self.url}

    def start(self):
        initdb = Path(program("initdb")).resolve()
        if not (self.folder / "data").exists():
            self.create(initdb)
        where = ["-h", "127.0.0.1", "-p", self.port, "-k", ""]
        self.launch(initdb.with_name("postgres"), "-D", "data", "-F", *where, **self.owner)

    def create(self, initdb):
        options = ["--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale"]
        self.run_as_owner(initdb, *options, "--no-sync", "--wal-segsize=1", "data")

    def run_as_owner(self, *command):
        self.hand_over()
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self.owner)

    def hand_over(self):
        if self.owner:
            subprocess.run(["chown", "-R", self.owner["user"], self.folder], check=True)

    def ready(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


class Postgres(EmptyPostgres):
    """Its database is migrated. For an empty one, see `fresh_database`."""

    database = "skills"

    def create(self, initdb):
        release = subprocess.check_output([initdb, "--version"], text=True).split()[2]
        cluster = cached(f"postgresql-{release}-{fingerprint()}", self.fill)
        shutil.copytree(cluster, self.folder / "data")
        self.hand_over()

    def fill(self, cluster):
        with EmptyPostgres() as first:
            with psycopg.connect(first.url, autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {self.database}")
            migrate(DATABASE_URL=with_database(first.url, self.database))
            first.stop()
            shutil.copytree(first.folder / "data", cluster)


class Standby(EmptyPostgres):
    """A streaming replica of `primary`."""

    def __init__(self, primary):
        self.primary, self.database = primary, primary.database

    def create(self, initdb):
        options = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--pgdata=data"]
        self.run_as_owner(initdb.with_name("pg_basebackup"), "--dbname", self.primary.url, *options)


class Redis(Backend):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    @property
    def environment(self):
        return {"REDIS_URL": self.url}

    def start(self):
        self.launch(
            program("redis-server"), "--bind", "127.0.0.1", "--port", self.port, "--save", ""
        )


class S3(Backend):
    """moto's server, with one bucket. It keeps objects in memory, so a restart loses them."""

    bucket = "skills"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def environment(self):
        return {
            "SKILLS_S3_BUCKET": self.bucket,
            "AWS_ENDPOINT_URL": self.url,
            "AWS_ACCESS_KEY_ID": "test",
            "AWS_SECRET_ACCESS_KEY": "test",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
        }

    @property
    def client(self):
        import boto3

        return boto3.client(
            "s3",
            endpoint_url=self.url,
            aws_access_key_id="test",
            aws_secret_access_key="test",
            region_name="us-east-1",
        )

    def start(self):
        if not importlib.util.find_spec("moto"):
            pytest.skip("moto is not installed")
        self.launch(sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", self.port)
        self.client.create_bucket(Bucket=self.bucket)

    def reset(self):
        """Forget every object and bucket but the empty first, even if a test stopped the server."""
        if not self.process.running:
            self.start()
        httpx2.post(f"{self.url}/moto-api/reset", trust_env=False).raise_for_status()
        self.client.create_bucket(Bucket=self.bucket)


class SeaweedFS(S3):
    """A store that people run in production. Its objects outlast a restart."""

    stop_signal = signal.SIGKILL

    def start(self):
        parts = ("master.port", "volume.port", "filer.port")
        ports = [f"-{part}{kind}={free_port()}" for part in parts for kind in ("", ".grpc")]
        identity = {"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test"}
        self.launch(
            program("weed"),
            *("server", "-dir=.", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"),
            *("-master.volumeSizeLimitMB=8", "-master.raftHashicorp", *ports),
            *("-s3", f"-s3.port={self.port}", f"-s3.port.grpc={free_port()}", "-s3.port.iceberg=0"),
            env=identity | {"HOME": self.folder},
        )
        self.client.create_bucket(Bucket=self.bucket)
        # A new cluster takes one write at once, and holds the next until it has all its volumes.
        self.client.put_object(Bucket=self.bucket, Key="ready", Body=os.urandom(4096))
        self.process.wait_for("Registered Volume 2")
        self.client.put_object(Bucket=self.bucket, Key="ready", Body=os.urandom(4096))
