"""Patches by replacement, and requests for changes, as a model and its host meet them."""

import pytest

from approvals.models import Proposal
from skillsplatform_client import Comment
from skillsplatform_client.pydantic_ai import Skills
from tests.client.calls import QUEUED
from tests.client.test_pydantic_ai import call, run, scripted
from tests.world import ok


@pytest.fixture
def session(world, platform):
    world.add_agent_skill("parcels")
    world.enable("refunds", "parcels")
    return platform.open("support")


def patch(replacements):
    arguments = {"operation": "patch", "name": "parcels", "summary": "It worked twice."}
    return arguments | {"expected_revision": 1, "replacements": replacements}


def test_an_agent_is_offered_replacements_and_corrects_one_that_missed(session):
    agent = scripted(
        [call("skill_manage", patch([{"old": "the parcel", "new": "each box"}]))],
        [call("skill_manage", patch([{"old": "the order", "new": "each box", "path": None}]))],
    )

    result = run(agent, Skills(session, origin="user"))

    assert "replacements" in session.tools[1].input_schema["properties"]
    assert b"Refused (replacement_unmatched)" in result.all_messages_json()
    assert QUEUED in result.output
    assert "+Check each box, then" in Proposal.objects.pending().get().diff


def test_malformed_replacements_are_refused_in_words(session):
    turn = session.run(origin="user")

    for bad in ([[{"old": "a"}]], [{"old": ["a"], "new": ""}], ["a"], {"old": "a"}, "a", []):
        assert turn.call("skill_manage", patch(bad)).startswith("Refused (invalid_request)"), bad


def test_the_host_and_the_model_read_a_request_for_changes(world, platform, session):
    turn, arguments = session.run(origin="user"), patch([{"old": "the order", "new": "it"}])
    turn.call("skill_manage", arguments)
    [first] = turn.approvals
    comment = {"path": "SKILL.md", "line": 5, "removed": False, "text": "Check what?"}
    approval = ok(world.approver.get(f"/approvals/{first.id}"))
    ok(world.approver.decide(approval, "request_changes", reason="Vague.", comments=[comment]))

    assert platform.approval(first.id).comments == [Comment(**comment)]
    assert turn.call("skill_manage", arguments).endswith("Vague.\nSKILL.md, line 5: Check what?")
    turn.call("skill_manage", patch([{"old": "the order", "new": "each box"}]))
    assert turn.approvals[-1].follows == first.id
