"""A process guesses from its last open. No change may hide behind that guess."""

import pytest

from skills.sessions.models import Session
from tests.world import refused, words

pytestmark = pytest.mark.usefixtures("transactional_db")
PROMPT = {"server": "docs", "name": "triage", "description": "Triage.", "content_sha256": "0" * 64}


@pytest.fixture(params=[[], [PROMPT]], ids=["alone", "with a prompt"])
def pins(request, world):
    """Opens a session, as one was opened before the test: refunds floats, and returns is pinned."""
    for name in ("refunds", "returns"):
        world.add_skill(name)
        world.add_skill(name, "A second revision.")
    world.enable("refunds", "returns@1")

    def pins(**body):
        entries = world.runtime.open(mcp_prompts=request.param, **body).catalog["entries"]
        return [f"{each['name']}@{each['revision']}" for each in entries if each["revision"]]

    assert pins() == pins() == ["refunds@2", "returns@1"]
    return pins


def test_a_new_revision(world, pins):
    world.add_skill("refunds", "A third revision.")
    assert pins() == ["refunds@3", "returns@1"]


@pytest.mark.parametrize("withdraw", ["archive", "quarantine"])
def test_a_withdrawn_live_revision(world, pins, withdraw):
    getattr(world, withdraw)("refunds@2")
    assert pins() == ["refunds@1", "returns@1"]


@pytest.mark.parametrize("references", [["returns@1"], ["refunds@1", "refunds@2"]])
def test_a_reference_that_no_longer_resolves(world, pins, references):
    for reference in references:
        world.quarantine(reference)
    before = Session.objects.count()

    refused(world.runtime.post("/sessions", {"agent": "support"}), 409, "reference_unresolved")
    assert Session.objects.count() == before


def test_a_new_agent_version_of_the_same_skills(world, pins):
    world.enable("returns@1", "refunds")
    assert pins() == ["returns@1", "refunds@2"]


def test_a_raised_prefix_budget(world, pins):
    world.enable("refunds", "returns@1", prefix_tokens=900_000)
    assert pins(prefix_tokens=800_000) == ["refunds@2", "returns@1"]


def test_a_dropped_entry_that_now_fits(world, pins):
    world.add_skill("refunds", description=words(200))
    world.enable("returns@1", "refunds", catalog_tokens=200)
    assert pins() == pins() == ["returns@1"]

    world.add_skill("refunds", "Short again.")
    assert pins() == ["returns@1", "refunds@4"]
