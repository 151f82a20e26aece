import hashlib
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest

from actions import withdraw
from skills import store
from skills.package.tokens import count_tokens
from skills.sessions import loading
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


@pytest.mark.parametrize("order", [(None, "SKILL.md"), ("SKILL.md", None)])
def test_a_body_and_its_skill_md_are_charged_once(world, order):
    revision = world.add_skill("refunds", words(100), {"more.md": words(40)})
    whole = revision.files[0]["tokens"]
    world.enable("refunds", load_tokens=whole + 5)
    session = world.runtime.open()

    assert sum(ok(session.load("refunds", path=path))["tokens"] for path in order) == whole

    session.unload("refunds", path="SKILL.md")
    assert [load["tokens"] for load in session.read()["loaded"]] == [revision.body_tokens]
    refused(session.load("refunds", path="more.md"), 409, "load_budget")


def test_a_path_is_taken_as_bodies_write_it(world):
    files = {"references/a.md": "A.", "notes/c#.md": "Sharp.", "notes/Größe 2.md": "Size."}
    world.add_skill("refunds", files=files)
    world.enable("refunds")
    session = world.runtime.open()
    meant = {
        "references\\a.md": "references/a.md",
        ".\\references\\a.md": "references/a.md",
        "references/a.md#fill": "references/a.md",
        "{baseDir}/references/a.md": "references/a.md",
        "${CLAUDE_SKILL_DIR}/references/a.md": "references/a.md",
        "$CLAUDE_SKILL_DIR/notes/../References//a.md#fill": "references/a.md",
        "notes/c#.md": "notes/c#.md",
        "{baseDir}/notes/c#.md#types": "notes/c#.md",
        "notes/Gro\u0308ße%202.md": "notes/Größe 2.md",
    }

    assert {path: ok(session.load("refunds", path=path))["path"] for path in meant} == meant
    assert [load["path"] for load in session.read()["loaded"]] == list(files)
    session.unload("refunds", path="{baseDir}\\references\\a.md")
    assert len(session.read()["loaded"]) == 2
    for path in ["{baseDir}/../references/a.md", "/references/a.md", "#fill", "{baseDir}/"]:
        refused(session.load("refunds", path=path), 404, "not_found")


def test_the_lists_in_a_header_or_a_refusal_are_short(world):
    files = {f"{'q7 x9 ' * 30}{number}.md": "Text." for number in range(40)}
    tools = ", ".join(f"{'q7_x9_' * 10}{number}" for number in range(30))
    world.add_skill("refunds", "Go.", files | {"z.md": "Text."}, required_tools=tools)
    world.enable("refunds")
    session = world.runtime.open(available_tools=[])

    load = ok(session.load("refunds"))

    assert len(load["text"].encode()) < 1500
    assert "z.md and 37 more" in load["text"]
    assert len(load["files"]) == 41
    assert count_tokens(ok(session.load("refunds", path="none"), 404)["detail"]) < 600


def test_a_session_is_resumed_while_the_store_is_down(world, session, monkeypatch):
    def fail(*arguments):
        raise TimeoutError

    session = world.runtime.open(external_id="chat-1")
    body, file = (ok(session.load("refunds", path=path)) for path in (None, "docs/policy.md"))
    monkeypatch.setattr(type(package_store()), "read", fail)

    resumed = world.runtime.open(external_id="chat-1")

    assert resumed.reply["loaded"] == [body, {**file, "text": None, "unavailable": True}]
    assert resumed.read() == resumed.reply


def test_reading_a_session_unpacks_each_package_once(world, monkeypatch):
    files = {f"{number}.md": f"Text {number}." for number in range(5)}
    world.add_skill("refunds", files=files)
    world.enable("refunds")
    session = world.runtime.open()
    loads = [ok(session.load("refunds", path=path)) for path in files]
    unpack = Mock(wraps=store.unpack)
    monkeypatch.setattr(store, "unpack", unpack)

    assert session.read()["loaded"] == loads
    assert unpack.call_count == 1


def test_a_load_reads_nothing_of_what_was_unloaded(session, monkeypatch):
    for _ in range(5):
        ok(session.load("refunds"))
        session.unload("refunds")
    rows, select = [], loading.select

    def noting(query, **arguments):
        rows.append(select(query, **arguments))
        return rows[-1]

    monkeypatch.setattr(loading, "select", noting)
    ok(session.load("refunds"))

    assert [len(each) for each in rows] == [1]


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

    withdraw.release(actor=world.admin, revision=world.revision("refunds@1"))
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
