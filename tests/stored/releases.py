"""What each release left behind. A sample is written once, by its release, and never changed."""

import io
import json
import shutil
import sqlite3
import subprocess
import zipfile
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from packaging.version import Version

from tests.servers import ROOT

SAMPLES = Path(__file__).parent / "samples"
FIRST, SECOND = SAMPLES / "0.1.0", SAMPLES / "0.2.0"


class Release:
    def __init__(self, sample):
        self.sample = sample
        self.expected = json.loads((sample / "expected.json").read_bytes())
        self.openapi = json.loads((sample / "openapi.json").read_bytes())

    @property
    def commit(self):
        """The one that wrote the sample, unless that came after the release and so names it."""
        last_change = ["git", "log", "-1", "--format=%H", "--", self.sample]
        found = subprocess.run(last_change, cwd=ROOT, capture_output=True, text=True).stdout
        return self.expected.get("commit") or found.strip() or "HEAD"

    def reads(self):
        """Each token and path that the sample has the reply to, with that reply."""
        expected = self.expected
        for session in expected["sessions"].values():
            yield expected["runtime"], f"/sessions/{session['id']}", session
        yield expected["approver"], "/approvals", {"results": expected["approvals"]}
        for path, reply in expected.get("managed", {}).items():
            yield expected["manager"], path, reply

    def lay_packages(self, data):
        shutil.copytree(self.sample / "packages", data / "packages", dirs_exist_ok=True)

    def lay_sqlite(self, path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript((self.sample / "sqlite.sql").read_bytes().decode())

    def lay_postgresql(self, url):
        with psycopg.connect(url) as database:
            database.execute((self.sample / "postgresql.sql").read_bytes())

    def check_out(self, path, target):
        """A folder of the repository, as it was released."""
        command = ["git", "archive", "--format=zip", f"{self.commit}:{path}"]
        done = subprocess.run(command, cwd=ROOT, capture_output=True)
        if done.returncode:
            pytest.skip(f"needs the repository's history: {done.stderr.decode()}")
        zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(target)


def newest():
    return Release(max(SAMPLES.iterdir(), key=lambda each: Version(each.name)))


def assert_kept(old, new, where=""):
    """All of `old` is in `new`, which may have more fields."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert key in new, f"{where}.{key} is gone"
            assert_kept(value, new[key], f"{where}.{key}")
    elif isinstance(old, list):
        assert len(old) == len(new), where
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            assert_kept(before, after, f"{where}.{index}")
    else:
        assert old == new, where
