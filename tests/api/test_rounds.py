"""Requests for changes, the tries that follow them, and amendments."""

import pytest

from accounts.models import Role
from approvals.models import Proposal, ProposalText
from approvals.proposals.files import changed_since
from skills.models import Draft
from tests.world import ok, refused, skill_md

COMMENT = {"path": "SKILL.md", "line": 5, "removed": False, "text": "Say which order."}


@pytest.fixture
def session(world):
    world.add_agent_skill("returns", "First.", files={"notes.md": "Notes.\n"})
    world.enable("returns")
    return world.runtime.open()


@pytest.fixture
def approval(session):
    return ok(session.patch("returns", 1, "Second.", invocation_id="call"), 202)


def ask(world, approval, **body):
    return world.approver.decide(approval, "request_changes", **{"reason": "Too vague.", **body})


def amend(world, approval, text="Amended."):
    return world.approver.decide(approval, "amend", files={"SKILL.md": skill_md("returns", text)})


def test_the_proposer_reads_the_request_and_its_next_try_follows(world, session, approval):
    asked = ok(ask(world, approval, comments=[COMMENT]))

    assert ok(ask(world, approval, comments=[COMMENT])) == asked
    refused(world.approver.decide(approval, "deny", reason="No."), 409, "not_pending")
    seen = ok(world.runtime.get(f"/approvals/{approval['id']}"))
    expected = {"status": "denied", "changes_requested": True, "digest": approval["digest"]}
    assert seen.items() >= (expected | {"reason": "Too vague.", "comments": [COMMENT]}).items()

    assert ok(session.create("exchanges"), 202)["follows"] is None
    again = ok(world.runtime.open().patch("returns", 1, "Third."), 202)
    assert again["follows"] == approval["id"]
    assert ok(session.patch("returns", 1, "A rival."), 202)["follows"] is None
    follower = Proposal.objects.get(pk=again["id"])
    [since] = changed_since(follower.follows, follower)
    assert [line.text for line in since.lines if line.kind != "context"] == [
        "Second.\n",
        "Third.\n",
    ]


def test_a_plain_denial_and_another_kind_are_not_followed(world, session, approval):
    member = world.person(Role.VIEWER, "skill.propose")
    change = ok(member.change("returns", 1, {"notes.md": "More.\n"}), 202)
    ok(ask(world, change))
    ok(world.approver.decide(approval, "deny", reason="No."))

    assert ok(session.patch("returns", 1, "Third."), 202)["follows"] is None
    assert ok(member.change("returns", 1, {"notes.md": "Less.\n"}), 202)["follows"] == change["id"]


def test_what_does_not_fit_a_decision_is_refused_and_not_dropped(world, approval):
    for reply in [
        ask(world, approval, reason=None),
        ask(world, approval, comments=[COMMENT | {"line": 6}]),
        ask(world, approval, comments=[COMMENT | {"path": "notes.md", "line": 1}]),
        ask(world, approval, comments=[COMMENT] * 51),
        world.approver.decide(approval, comments=[COMMENT]),
        world.approver.decide(approval, files={"a.md": "A"}),
        world.approver.decide(approval, "adopt"),
        world.approver.decide(approval, "amend"),
    ]:
        refused(reply, 400, "invalid_request")

    assert Proposal.objects.get(pk=approval["id"]).status == "pending"


def test_an_amendment_keeps_the_agents_provenance_and_adds_the_persons(world, session, approval):
    amended = ok(amend(world, approval))

    written = world.revision("returns@2")
    assert written.body.strip() == "Amended."
    assert [file["path"] for file in written.files] == ["SKILL.md", "notes.md"]
    assert (written.principal, written.invocation_id) == ("service:runtime", "call")
    follower = ok(world.runtime.get(f"/approvals/{amended['successor']}"))
    expected = {"kind": "SKILL_AUTHORING", "author": "operator@acme.example", "revision": 2}
    assert follower.items() >= (expected | {"follows": approval["id"]}).items()
    replay = ok(session.patch("returns", 1, "Second.", invocation_id="call"), 202)
    assert (replay["id"], replay["status"]) == (approval["id"], "denied")
    refused(amend(world, approval, "Again."), 409, "not_pending")


def test_an_amendment_asks_the_gate_and_a_refusal_leaves_the_proposal(world, approval, settings):
    refused(amend(world, approval, ""), 422, "invalid_package")
    settings.SKILLS_AUTHORING = False
    refused(amend(world, approval), 403, "authoring_disabled")

    assert [str(proposal.id) for proposal in world.tenant.proposals.pending()] == [approval["id"]]


def test_erasure_takes_the_comments_and_an_amendment_that_waits(world, session, approval):
    world.switch(second_person=True)
    ok(ask(world, approval, comments=[COMMENT]))
    waiting = ok(amend(world, ok(session.patch("returns", 1, "Third."), 202)))["successor"]

    assert world.runtime.delete(session.path).status_code == 204

    assert not Draft.objects.filter(proposal__session=session.id).exists()
    assert not ProposalText.objects.filter(proposal__session=session.id).exists()
    assert ok(world.approver.get(f"/approvals/{waiting}"))["status"] == "cancelled"
    assert ok(world.approver.get(f"/approvals/{approval['id']}"))["comments"] == []
