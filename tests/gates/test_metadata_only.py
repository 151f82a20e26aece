"""No body reaches the catalog, before or after a load."""

import hashlib
import json

from tests.world import ok


def test_metadata_only(world):
    world.add_skill(
        "refunds", "BODY-MARKER", {"notes.md": "FILE-MARKER"}, version="1.10", owner="KEY-MARKER"
    )
    world.add_agent_skill("returns", "AGENT-MARKER")
    world.enable("refunds", "returns")

    session = world.runtime.open()
    assert "MARKER" not in json.dumps(session.reply)
    assert "- refunds: How to handle refunds. (version 1.10)\n" in session.catalog["text"]
    assert session.catalog["sha256"] == hashlib.sha256(session.catalog["text"].encode()).hexdigest()

    assert "BODY-MARKER" in ok(session.load("refunds"))["text"]
    assert "FILE-MARKER" in ok(session.load("refunds", path="notes.md"))["text"]
    assert "AGENT-MARKER" in ok(session.load("returns"))["text"]
    assert session.read()["catalog"] == session.catalog
    assert world.runtime.open().catalog == session.catalog
