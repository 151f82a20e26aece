"""The embedded default on a disk that fills up."""

import shutil
import subprocess
from contextlib import suppress

import pytest

from tests.faults.site import Site
from tests.migrated import copy_sqlite
from tests.servers import Deployment
from tests.world import ok, refused


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", disk]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("mounting a small tmpfs needs root on Linux")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.mark.slow
def test_a_full_disk_is_named_and_loses_nothing(tmp_path, small_disk):
    copy_sqlite(small_disk / "data/db.sqlite3")
    with Deployment(tmp_path, SKILLS_DATA_DIR=str(small_disk / "data")) as deployment:
        site = Site(deployment, TMPDIR=str(small_disk))
        notes = {"notes.md": "A line of text.\n" * 10_000}
        long = ok(site.propose(ok(site.open(), 201), "long", "Text.", files=notes), 202)
        approval = ok(site.propose(ok(site.open(), 201), "returns", "Text."), 202)
        ballast = small_disk / "ballast"
        with suppress(OSError):
            ballast.write_bytes(bytes(33 << 20))

        problem = refused(site.approve(approval), 503, "unavailable")
        assert "No space left" in problem["detail"] or "disk is full" in problem["detail"]
        # The database's log may have room for a few more rows.
        replies = (site.open() for _ in range(2000))
        reply = next(reply for reply in replies if reply.status_code != 201)
        assert "disk is full" in refused(reply, 503, "unavailable")["detail"]

        assert "disk is full" in ok(site.server.get("/readyz"), 503)["detail"]

        diff = site.call("GET", f"/approvals/{long['id']}/diff", site.person)
        assert diff.text.count("+A line of text.") == 10_000

        ballast.unlink()
        ok(site.server.get("/readyz"))
        assert ok(site.approve(approval))["revision"] == 1
        assert site.bodies()["returns"] == {1: "Text."}
