"""The descriptions of MCP prompts are a runtime's words, and go with its sessions."""

import pytest

from skills.sessions.catalogs import forget_unused_prompts
from skills.sessions.models import Catalog, Pin, Session
from tests.world import ok, refused

WORDS = "Finds the Lisbon account."
PROMPTS = [{"server": "crm", "name": "find", "description": WORDS, "content_sha256": "0" * 64}]


@pytest.fixture(autouse=True)
def _refunds(world):
    world.add_skill("refunds")
    world.enable("refunds")


def is_stored():
    return WORDS in str([*Catalog.objects.values(), *Pin.objects.values()])


def test_a_refused_open_writes_nothing(world, transactional_db):
    body = {"agent": "support", "mcp_prompts": PROMPTS, "prefix_tokens": 15_000}
    world.runtime.open()

    refused(world.runtime.post("/sessions", body), 409, "prefix_over_budget")

    assert (Catalog.objects.count(), Session.objects.count()) == (1, 1)


def test_they_go_with_the_last_session_that_shares_them(world, transactional_db):
    first, second = (world.runtime.open(mcp_prompts=PROMPTS) for _ in range(2))

    world.runtime.delete(first.path)
    assert second.read() == second.reply
    assert WORDS not in Session.objects.get(pk=first.id).catalog.text
    world.runtime.delete(second.path)

    assert not is_stored()
    kept = Session.objects.get(pk=second.id).catalog
    assert [pin.name for pin in kept.pins.all()] == ["refunds", "find"]
    assert "- refunds: " in kept.text

    # This process still remembers the catalog that was deleted.
    again = world.runtime.open(mcp_prompts=PROMPTS)
    assert again.catalog == first.catalog
    assert is_stored()
    ok(again.load("refunds"))


def test_those_of_a_session_erased_by_an_earlier_release_go_too(world):
    session = world.runtime.open(mcp_prompts=PROMPTS)
    forget_unused_prompts()
    assert is_stored()

    Session.objects.filter(pk=session.id).update(erased_at="2026-01-01T00:00Z")
    forget_unused_prompts()

    assert not is_stored()
