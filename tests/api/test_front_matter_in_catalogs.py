"""`when_to_use` joins the description, and `disable-model-invocation` hides a skill."""

import pytest

from skills import drafts
from skills.agents import catalog
from skills.package.tokens import count_tokens
from skills.rawfiles import host_catalog
from skills.references import Reference, resolve
from skills.sessions import catalogs
from tests.world import ok, refused, words

MANUAL = {"disable-model-invocation": "true"}
PROMPT = {"server": "ci", "name": "deploy", "description": "Ships.", "content_sha256": "0" * 64}


@pytest.fixture
def session(world):
    world.add_skill("deploy", "Ship it.", {"steps.md": "Tag first."}, **MANUAL)
    world.add_skill("refunds")
    world.enable("deploy", "refunds", catalog_entries=1)
    return world.runtime.open(mcp_prompts=[PROMPT])


def test_a_manual_only_skill_is_not_listed_and_takes_no_room(world, session):
    assert list(session.pins) == ["refunds"]
    assert "deploy" not in session.catalog["text"]
    assert (session.catalog["dropped"], session.catalog["shadowed"]) == ([], ["deploy"])
    assert [entry["name"] for entry in session.reply["manual_only"]] == ["deploy"]
    assert "invoked_by" not in str(session.reply["tools"])
    offer = host_catalog(world.tenant, world.tenant.agents.get())
    assert [str(revision) for revision in offer.served] == ["refunds@1"]
    assert "Only a person" in dict(offer.left_out)["deploy"]


def test_the_model_reads_its_files_only_once_a_person_has_asked_for_it(session):
    unknown = refused(session.load("no-such"), 404, "not_in_catalog")
    for asking in [{}, {"path": "steps.md"}, {"path": "SKILL.md"}, {"invoked_by": "model"}]:
        assert ok(session.load("deploy", **asking), 404) == unknown
    refused(session.load("deploy", invoked_by="Person"), 400, "invalid_request")

    assert ok(session.load("deploy", invoked_by="person"))["text"].endswith("Ship it.\n")
    assert ok(session.load("deploy", path="steps.md"))["text"].endswith("Tag first.")
    session.unload("deploy")
    refused(session.load("deploy", path="steps.md"), 404, "not_in_catalog")


@pytest.mark.parametrize(
    ("value", "listed"), [("True", False), ('"true"', False), ("yes", False), ("false", True)]
)
def test_each_way_to_say_true(world, value, listed):
    world.add_skill("deploy", **{"disable-model-invocation": value})
    world.enable("deploy")
    session = world.runtime.open()

    assert ("deploy" in session.pins) == listed
    assert ("skill_load" in str(session.reply["tools"])) == listed


@pytest.mark.parametrize(
    "written", ["A parcel is late; it is lost", "[A parcel is late, it is lost]"]
)
def test_when_to_use_is_shown_and_counted(world, written):
    world.add_skill("parcels", description="Traces parcels.", when_to_use=written)
    world.enable("parcels")

    pinned = world.runtime.open().catalog

    line = "- parcels: Traces parcels. When to use: A parcel is late; it is lost\n"
    assert pinned["text"].endswith(line)
    assert pinned["tokens"] == count_tokens(pinned["text"])


def test_a_catalog_holds_little_of_a_long_front_matter(world):
    world.add_skill("parcels", when_to_use="late " * 2000, notes="more " * 2000, **MANUAL)
    world.add_skill("refunds", when_to_use="lost " * 2000)
    world.enable("parcels", "refunds")

    pinned = world.runtime.open().catalog

    assert pinned["text"].endswith(f" When to use: {('lost ' * 2000)[:2048]}\n")
    assert pinned["tokens"] == count_tokens(pinned["text"])
    [outline] = resolve(world.tenant, [Reference("parcels")])
    assert outline.manifest == {
        "when_to_use": ("late " * 2000)[:2048],
        "disable-model-invocation": "True",
    }


def test_a_revision_stored_without_them_gives_them_to_new_catalogs_only(world, monkeypatch):
    with monkeypatch.context() as before:
        before.setattr(catalogs, "FORMAT", 1)
        before.setattr(catalog, "is_manual_only", lambda manifest: False)
        for module in (catalog, drafts):
            before.setattr(module, "when_to_use_in", lambda manifest: "")
        world.add_skill("deploy", **MANUAL)
        world.add_skill("parcels", when_to_use=words(50))
        world.enable("deploy", "parcels")
        old = world.runtime.open()

    new = world.runtime.open()

    assert list(new.pins) == ["parcels"]
    assert words(50) in new.catalog["text"]
    assert new.catalog["tokens"] >= count_tokens(new.catalog["text"])
    assert old.read() == old.reply
    ok(old.load("deploy"))
