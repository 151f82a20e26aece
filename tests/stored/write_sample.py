"""Write a sample of this release's data: python -m tests.stored.write_sample VERSION

A sample is one set of rows as SQL for each database, their archives, the OpenAPI document, and
what the API answered.
"""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import django
from django.conf import settings
from django.test import Client
from django.test.utils import setup_test_environment

from tests.backends import Postgres, program
from tests.migrated import copy_sqlite
from tests.model_servers import ModelServer
from tests.servers import SECRET_KEY, Deployment
from tests.stored.releases import SAMPLES


def main(version):
    target = SAMPLES / version
    shutil.rmtree(target, ignore_errors=True)  # Until the release, it may be written again.
    target.mkdir()
    with tempfile.TemporaryDirectory() as data, ModelServer() as model:
        _set_up(data, model)
        from tests.stored.history import write_history

        expected = write_history(model, settings)
        openapi = Client().get("/api/v1/openapi.json").json()
        for name, value in {"expected.json": expected, "openapi.json": openapi}.items():
            (target / name).write_text(json.dumps(value, indent=1) + "\n")
        (target / "sqlite.sql").write_bytes(_dump_sqlite(data))
        (target / "postgresql.sql").write_bytes(_dump_postgresql(data))
        shutil.copytree(Path(data, "packages"), target / "packages")


def _set_up(data, model):
    for name in ("DATABASE_URL", "REDIS_URL", "SKILLS_S3_BUCKET"):
        os.environ.pop(name, None)
    os.environ.update(
        model.review_settings(),
        DJANGO_SETTINGS_MODULE="skillsplatform.settings",
        SKILLS_DATA_DIR=data,
        SKILLS_SECRET_KEY=SECRET_KEY,
        SKILLS_AUTHORING="true",
        SKILLS_LOG_LEVEL="warning",
    )
    django.setup()
    setup_test_environment()
    copy_sqlite(Path(data, "db.sqlite3"))


def _dump_sqlite(data):
    """Python cannot dump a virtual table. The search's index is empty, since no worker ran."""
    with closing(sqlite3.connect(Path(data, "db.sqlite3"))) as database:
        [index] = database.execute("SELECT sql FROM sqlite_master WHERE name = 'skills_runs'")
        database.executescript("BEGIN; DROP TABLE skills_runs")  # Closing rolls this back.
        return "".join(f"{line}\n" for line in [*database.iterdump(), f"{index[0]};"]).encode()


def _dump_postgresql(data):
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() as server,
        Deployment(folder, **server.environment) as deployment,
    ):
        deployment.run("restore", data)
        options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000"]
        dump = subprocess.check_output([program("pg_dump"), *options, server.url])
    # Comments, and commands that only psql understands.
    return re.sub(rb"(?m)^(--( .*)?|\\(un)?restrict .*)\n+", b"", dump)


if __name__ == "__main__":
    main(*sys.argv[1:])
