"""An old pin gives the same bytes, and a corrupted archive raises."""

from pathlib import Path

import pytest

from skills.package import pack, unpack
from skills.store import archive_key, package_store, read_files
from skills.verifying import fault_in
from tests.world import ok, refused


def test_revision_pinned(world):
    first = world.add_skill("refunds", "First.", {"logo.png": b"\x89PNG\x00"})
    world.enable("refunds@1")
    before = world.runtime.open()
    archive, load = before.download("refunds").content, ok(before.load("refunds"))

    world.add_skill("refunds", "Second.")
    world.archive("refunds@1")

    after = world.runtime.open()
    assert after.download("refunds").content == archive
    assert ok(after.load("refunds")) == load
    assert unpack(archive) == read_files(first)
    assert archive_key(first) == f"skills/{world.tenant.id}/{first.skill_id}/1.tar.zst"


@pytest.mark.parametrize("damage", ["truncated", "swapped", "missing"])
def test_a_corrupted_archive_raises(world, damage):
    other = world.add_skill("returns")
    revision = world.add_skill("refunds", files={"notes.md": "Notes."})
    world.enable("refunds")
    session = world.runtime.open()
    assert fault_in(revision) is None

    path = Path(package_store().path(archive_key(revision)))
    if damage == "missing":
        path.unlink()
    else:
        path.write_bytes(pack(read_files(other)) if damage == "swapped" else path.read_bytes()[:-9])

    refused(session.download("refunds"), 500, "package_corrupt")
    refused(session.load("refunds", path="notes.md"), 500, "package_corrupt")
    assert "refunds@1" in fault_in(revision)
    assert session.read()["loaded"] == []
    ok(session.load("refunds"))
