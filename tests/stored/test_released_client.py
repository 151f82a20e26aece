"""Each release's own client, taken from the repository's history, against today's server."""

import hashlib
import importlib
import sys

import pytest

from approvals.models import Proposal
from tests.approvals.reviews.reviewer import TRANSCRIPT
from tests.client.calls import QUEUED, UNTRUSTED, create
from tests.world import skill_md

PACKAGE = "skillsplatform_client"


@pytest.fixture
def released(release, tmp_path, monkeypatch):
    """In place of today's, which comes back after the test."""

    def loaded():
        return [name for name in sys.modules if name.partition(".")[0] == PACKAGE]

    release.check_out(f"client/src/{PACKAGE}", tmp_path / "path" / PACKAGE)
    monkeypatch.syspath_prepend(tmp_path / "path")
    for name in loaded():
        monkeypatch.delitem(sys.modules, name)
    package = importlib.import_module(PACKAGE)
    assert package.__file__.startswith(str(tmp_path))
    yield package
    for name in loaded():
        del sys.modules[name]


@pytest.fixture
def old_client(released, live_server, world):
    world.add_skill("refunds", files={"references/limits.md": "At most 50."})
    world.add_agent_skill("returns")
    world.enable("refunds", "returns")
    with released.Client(live_server.url, world.runtime.secret, retries=0) as client:
        yield client


def test_it_opens_loads_resumes_extracts_and_erases(released, old_client, tmp_path):
    prompt = released.McpPrompt(server="docs", name="lookup", description="Finds.", text="Look.")
    session = old_client.open("support", external_id="chat", mcp_prompts=[prompt])

    assert [entry.name for entry in session.catalog.entries] == ["refunds", "returns", "lookup"]
    assert hashlib.sha256(session.prefix.encode()).hexdigest() == session.catalog.sha256
    assert [tool["name"] for tool in session.anthropic_tools] == ["skill_load", "skill_manage"]
    assert session.load("refunds", "references/limits.md").text.endswith("At most 50.")
    assert "Look." in session.load("lookup").text
    with pytest.raises(released.Refused) as refusal:
        session.load("returns")
    assert (refusal.value.status, refusal.value.code) == (409, "load_limit")
    session.unload("refunds")
    resumed = old_client.resume(session.id, mcp_prompts=[prompt])
    assert [load.name for load in resumed.loaded()] == ["lookup"]
    folder = session.extract("refunds", tmp_path)
    assert (folder / "references/limits.md").read_text() == "At most 50."

    old_client.erase(session.id)

    with pytest.raises(released.Refused, check=lambda error: error.code == "not_found"):
        old_client.resume(session.id)


def test_it_proposes_follows_the_decision_and_reports_its_run(old_client, world, reviewer):
    session = old_client.open("support")
    change = {"name": "returns", "summary": "Better.", "expected_revision": 1}
    text = skill_md("returns", "Ask first.")
    calls = [
        create(),
        {**change, "operation": "patch", "skill_md": text},
        {**change, "operation": "edit", "skill_md": text, "files": {"notes.md": "Notes."}},
        {**change, "operation": "archive"},
    ]

    with session.run(origin="user", transcript=TRANSCRIPT) as run:
        assert run.call("skill_load", '{"name": "refunds"}').startswith("Skill:")
        for arguments in calls:
            assert QUEUED in run.call("skill_manage", arguments)

    assert run.report.review == "queued"
    world.approve(Proposal.objects.get(pk=run.approvals[1].id))
    statuses = [old_client.approval(each.id).status for each in run.approvals]
    assert statuses == ["pending", "approved", "stale", "stale"]
    assert session.run().call("skill_manage", create("other")).startswith(UNTRUSTED)
