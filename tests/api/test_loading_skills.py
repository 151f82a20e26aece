import hashlib
import shutil
from pathlib import Path

import pytest

from approvals.library import withdrawals
from skills.store import archive_key, package_store
from tests.world import ok, refused, words


@pytest.fixture
def session(world):
    files = {"docs/policy.md": "Within 30 days.", "logo.png": b"\x89PNG\x00"}
    world.add_skill("refunds", "Refund it.", files)
    world.add_skill("returns")
    world.add_skill("exchanges")
    world.enable("refunds", "returns", "exchanges")
    return world.runtime.open()


def test_ten_loads_are_charged_once_and_can_be_read_again(session):
    loads = [ok(session.load("refunds")) for _ in range(10)]

    assert loads == session.read()["loaded"] * 10
    assert loads[0]["files"] == ["docs/policy.md", "logo.png"]


def test_a_file_after_its_body_gives_the_file_and_takes_no_slot(session):
    ok(session.load("refunds"))

    load = ok(session.load("refunds", path="./docs/policy.md"))

    assert load["path"] == "docs/policy.md"
    assert load["text"].endswith("\n\nWithin 30 days.")
    assert "Refund it." not in load["text"]
    ok(session.load("returns"))


def test_skill_md_by_path_gives_the_front_matter_too(session):
    assert "---\nname: refunds\n" in ok(session.load("refunds", path="SKILL.md"))["text"]


def test_a_path_that_is_not_a_text_file_says_so(session):
    missing = refused(session.load("refunds", path="../returns/SKILL.md"), 404, "not_found")
    assert "docs/policy.md" in missing["detail"]
    binary = refused(session.load("refunds", path="logo.png"), 400, "invalid_request")
    assert "not text" in binary["detail"]


def test_a_third_skill_is_refused_until_one_is_unloaded(world, session):
    ok(session.load("refunds"))
    ok(session.load("refunds", path="docs/policy.md"))
    ok(session.load("returns"))

    assert refused(session.load("exchanges"), 409, "load_limit")["loaded"] == ["refunds", "returns"]
    [event] = world.events("load.refused")
    assert (event.subject, event.data) == ("load_limit", {"skill": "exchanges"})

    assert session.unload("refunds").status_code == 204
    ok(session.load("exchanges"))
    assert [load["name"] for load in session.read()["loaded"]] == ["returns", "exchanges"]


def test_a_download_takes_no_slot_and_is_recorded_once(world, session):
    for name in ["refunds", "returns", "exchanges", "refunds"]:
        assert session.download(name).status_code == 200

    assert session.read()["loaded"] == []
    assert world.tenant.sessions.get(pk=session.id).loads.count() == 3


def test_a_body_loads_without_the_store(world, session):
    shutil.rmtree(Path(package_store().path(archive_key(world.revision("refunds")))).parent)

    assert ok(world.runtime.open().load("refunds"))["text"].endswith("Refund it.\n")


def test_quarantine_stops_every_read_until_it_is_released(world, transactional_db, session):
    before = ok(session.load("refunds"))

    world.quarantine("refunds@1")
    refused(session.load("refunds"), 410, "quarantined")
    refused(session.load("refunds", path="docs/policy.md"), 410, "quarantined")
    refused(session.download("refunds"), 410, "quarantined")
    assert session.read()["loaded"] == [{**before, "text": None, "withheld": "quarantined"}]
    ok(session.load("returns"))

    withdrawals.release(actor=world.admin, revision=world.revision("refunds@1"))
    assert ok(session.load("refunds")) == before


def test_an_mcp_prompt_is_checked_charged_and_not_kept(world):
    def declared(name, text):
        digest = hashlib.sha256(text.encode()).hexdigest()
        return {"server": "docs", "name": name, "description": "Finds.", "content_sha256": digest}

    text, huge = "Café first.", words(4000)
    session = world.runtime.open(mcp_prompts=[declared("find", text), declared("huge", huge)])

    refused(session.load("find"), 400, "invalid_request")
    refused(session.load("find", content="Changed."), 409, "prompt_changed")
    refused(session.load("huge", content=huge), 409, "load_budget")
    refused(session.download("find"), 404, "not_found")
    load = ok(session.load("find", content=text))
    assert (load["revision"], load["tokens"]) == (0, 4)
    assert session.read()["loaded"] == [{**load, "text": None, "withheld": "mcp_prompt"}]
