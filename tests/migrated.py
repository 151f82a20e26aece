"""Migrated databases, made once for each state of the migrations and then only copied."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".tests_cache"
# The pins stand for the migrations of Django and of its apps.
_SOURCES = ("[a-z]*/**/migrations/*.py", "core/triggers.py", "requirements.txt")


@cache
def fingerprint():
    paths = sorted(path for pattern in _SOURCES for path in ROOT.glob(pattern))
    parts = (bytes(path.relative_to(ROOT)) + path.read_bytes() for path in paths)
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def cached(name, fill):
    """A folder that `fill` has filled, in this run or an earlier one. It is never half made."""
    folder = CACHE / name
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / f"{name}.lock"):
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                fill(Path(scratch, name))
                Path(scratch, name).rename(folder)
    return folder


def outside_environment():
    """This process's environment, without the platform's settings."""
    own = ("SKILLS_", "AWS_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(own)}


def migrate(**environment):
    with tempfile.TemporaryDirectory() as data:
        environment = outside_environment() | {"SKILLS_DATA_DIR": data} | environment
        command = [sys.executable, ROOT / "manage.py", "migrate", "--skip-checks"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def copy_sqlite(target):
    folder = cached(f"sqlite-{fingerprint()}", lambda new: migrate(SKILLS_DATA_DIR=str(new)))
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    shutil.copyfile(folder / "db.sqlite3", target)


def with_database(server_url, name):
    return urlsplit(server_url)._replace(path=f"/{name}").geturl()


def postgresql_template(server_url):
    """The name of a migrated database on that server. It stays there for the next run."""
    name = f"test_template_{fingerprint()}"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute("SELECT pg_advisory_lock(hashtext(%s))", [name])
        if not server.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).rowcount:
            server.execute(f"DROP DATABASE IF EXISTS {name}_unfinished")
            server.execute(f"CREATE DATABASE {name}_unfinished")
            migrate(DATABASE_URL=with_database(server_url, f"{name}_unfinished"))
            server.execute(f"ALTER DATABASE {name}_unfinished RENAME TO {name}")
    return name
