from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.world import ApiSession, World, ok, race, refused


def test_an_entry_describes_its_revision(world):
    revision = world.add_skill("refunds", version="1.10", required_tools="orders payments")
    version = world.enable("refunds")

    reply = world.runtime.open().reply

    assert (reply["agent"], reply["agent_version"]) == ("support", version.number)
    assert reply["catalog"]["entries"] == [
        {
            "name": "refunds",
            "description": "How to handle refunds.",
            "version": "1.10",
            "required_tools": ["orders", "payments"],
            "revision": 1,
            "content_sha256": revision.content_sha256,
            "source": "operator",
            "trust": "trusted_configuration",
        }
    ]


def test_an_empty_catalog_has_no_text_and_no_load_tool(world):
    session = world.runtime.open()

    assert (session.catalog["text"], session.catalog["tokens"]) == ("", 0)
    assert [tool["name"] for tool in session.reply["tools"]] == ["skill_manage"]


def test_the_manage_tool_is_offered_only_while_the_gate_is_open(world, settings):
    assert World("live", evaluation=False).runtime.open().reply["tools"] == []
    settings.SKILLS_AUTHORING = False
    assert world.runtime.open().reply["tools"] == []


def test_a_bare_name_floats_past_withdrawn_revisions_and_a_pin_does_not_move(world):
    for text in ["One.", "Two.", "Three."]:
        world.add_skill("refunds", text)
    world.enable("refunds")
    world.enable("refunds@3", agent="pinned")

    world.archive("refunds@3")
    assert world.runtime.open().pins == {"refunds": 2}
    world.quarantine("refunds@2")
    assert world.runtime.open().pins == {"refunds": 1}
    assert world.runtime.open("pinned").pins == {"refunds": 3}


@pytest.mark.parametrize(("reference", "withdraw"), [("b", "archive"), ("b@1", "quarantine")])
def test_a_reference_that_fails_fails_the_open_even_past_the_cap(world, reference, withdraw):
    world.add_skill("a")
    world.add_skill("b")
    world.enable("a", reference, catalog_entries=1)
    getattr(world, withdraw)("b@1")

    reply = world.runtime.post("/sessions", {"agent": "support"})

    assert refused(reply, 409, "reference_unresolved")["reference"] == reference
    assert not world.tenant.sessions.exists()


def test_a_prefix_over_the_budget_says_by_how_much(world):
    world.add_skill("refunds")
    world.enable("refunds")
    room = 15_000 - world.runtime.open().catalog["tokens"]

    world.runtime.open(prefix_tokens=room)
    reply = world.runtime.post("/sessions", {"agent": "support", "prefix_tokens": room + 7})

    assert "are 7 over" in refused(reply, 409, "prefix_over_budget")["detail"]


def test_a_repeated_external_id_resumes_the_session_as_it_stands(world):
    world.add_skill("refunds")
    world.enable("refunds")
    world.enable(agent="other")
    first = world.runtime.open(external_id="chat-1")
    load = ok(first.load("refunds"))
    world.archive("refunds@1")

    assert world.runtime.open(external_id="chat-1").reply == {**first.reply, "loaded": [load]}
    reply = world.runtime.post("/sessions", {"agent": "other", "external_id": "chat-1"})
    refused(reply, 409, "idempotency_conflict")
    rival = world.service("rival", "session.write")
    assert rival.open("other", external_id="chat-1").id != first.id


def test_racing_opens_of_one_external_id_give_one_session(world, transactional_db):
    world.add_skill("refunds")
    world.enable("refunds")

    sessions = race(*[partial(world.runtime.open, external_id="chat-1")] * 8)

    assert len({session.id for session in sessions}) == 1 == world.tenant.sessions.count()


def test_a_session_belongs_to_its_service_not_its_token(world, other_world):
    session = world.runtime.open()

    assert ApiSession(world.service("runtime", "session.write"), session.reply).read()
    for stranger in [world.service("rival", "session.write"), other_world.runtime]:
        refused(stranger.get(session.path), 404, "not_found")
        refused(ApiSession(stranger, session.reply).load("refunds"), 404, "not_found")


def test_a_bound_token_serves_only_its_agent(world):
    world.enable(agent="other")
    bound = world.service("runtime", "session.write", agent="support")

    bound.open("support").read()
    refused(bound.post("/sessions", {"agent": "other"}), 404, "not_found")
    refused(bound.get(world.runtime.open("other").path), 404, "not_found")


def test_open_and_load_take_the_same_statements_for_any_catalog(world, transactional_db):
    names = [f"skill-{number}" for number in range(40)]
    for name in names:
        world.add_skill(name)
    world.runtime.open()  # Notes the token's use.

    def statements(size):
        world.enable(*names[-size:])
        counts = []
        for _ in ["first time", "later"]:
            with CaptureQueriesContext(connection) as opening:
                session = world.runtime.open()
            counts.append(len(opening))
            with CaptureQueriesContext(connection) as loading:
                ok(session.load(names[-size]))
            counts.append(len(loading))
        return counts

    small, large = statements(1), statements(40)

    assert small == large
    assert large[2:] == [2, 3]
