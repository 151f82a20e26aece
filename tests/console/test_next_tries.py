"""Whose proposal answers a request for changes, and taking one's own version up again."""

import pytest

from actions.decide import decide
from actions.erase import erase_session
from approvals.models import Proposal
from approvals.proposals.edits import Edit
from tests.console.editor import Editor
from tests.world import ok, skill_md


def answer(actor, proposal, decision="request_changes", **more):
    asked = {"decision": decision, "digest": proposal.digest, "reason": "Say more."}
    return decide(actor=actor, proposal_id=proposal.id, **asked, **more)


def test_only_the_same_author_answers_a_request(world, as_viewer, as_operator):
    world.add_skill("refunds")

    def propose(client, text):
        editor = Editor(client, "/t/acme/skills/refunds/revisions/1/edit")
        editor.replace("Check", text).send("propose", summary="Why.")
        return Proposal.objects.latest("id")

    first = answer(world.admin, propose(as_viewer, "Read"))

    assert propose(as_operator, "Find").follows is None
    assert propose(as_viewer, "Study").follows == first


def test_only_the_same_agent_answers_a_request(world):
    first = answer(world.admin, world.propose("refunds"))
    world.enable(agent="shop")

    other = ok(world.runtime.open("shop").create("refunds", "Other."), 202)

    assert Proposal.objects.get(pk=other["id"]).follows is None
    assert world.propose("refunds", "Again.").follows == first


@pytest.mark.parametrize("kind", ["amendment", "adoption"])
def test_ones_own_version_can_be_sent_again(world, reviewer, as_admin, as_viewer, kind):
    second = world.second_admin().actor
    if kind == "adoption":
        world.add_skill("refunds")
        world.enable("refunds")
        world.switch(suggestions=True)
        reviewer.suggestion()
    else:
        world.propose("refunds")
    world.switch(second_person=True)
    edit = Edit(files={"SKILL.md": skill_md("refunds", "Mine.")})
    decision = "adopt" if kind == "adoption" else "amend"
    mine = answer(world.admin, Proposal.objects.get(), decision, edit=edit).successor
    page = f"/t/acme/proposals/{mine.id}"
    if kind == "adoption":
        answer(second, mine)
    else:
        as_admin.post(f"{page}/withdraw")
    assert "Edit and send again" in as_admin.get(page).text
    assert "Edit and send again" not in as_viewer.get(page).text

    Editor(as_admin, f"{page}/revise").replace("Mine", "Better").send("propose", summary="Why.")

    again = mine.followers.get()
    assert (again.kind, again.source, again.status) == (mine.kind, mine.source, "pending")
    assert Proposal.objects.get(pk=mine.pk).outcome != "Amended"
    assert "Better." in answer(second, again, "approve").revision.body
    erase_session(actor=world.admin, session_id=again.session.parent_id or again.session_id)
    assert Proposal.objects.get(pk=again.pk).summary == ""


def test_a_persons_new_skill_is_not_called_a_candidate(world, as_viewer, as_admin):
    editor = Editor(as_viewer, "/t/acme/write")
    editor.press("changes", text=skill_md("returns")).press("propose", summary="New.")

    assert "candidate" not in as_admin.get(f"/t/acme/proposals/{Proposal.objects.get().id}").text
