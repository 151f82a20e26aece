import json

import pytest

from accounts.models import Role
from actions.decide import decide
from approvals.flags.gathering import flags_of
from approvals.flags.scanning import Kind
from approvals.models import Proposal
from learning.reviews.models import Note
from skills.sessions.models import Transcript
from tests.approvals.reviews.reviewer import create, patch
from tests.console.conftest import signed_in
from tests.model_servers import KEY, call, say
from tests.world import ok

DONE = say("Done.")
SEARCH = call("memory_search", query="export ledger format")


def test_a_denied_idea_is_told_with_its_reason_and_not_queued_again(world, reviewer):
    proposal = reviewer.review(create("split"), DONE).session.proposals.get()
    decide(
        actor=world.operator,
        proposal_id=proposal.id,
        decision="deny",
        digest=proposal.digest,
        reason="Finance does this by hand.",
    )
    review = reviewer.review(create("split", summary="Another wording."), DONE)

    assert "Finance does this by hand." in reviewer.prompt
    assert reviewer.told[0].startswith("Refused (already_denied)")
    assert "Finance does this by hand." in reviewer.told[0]
    assert (review.status, Proposal.objects.count()) == ("no_change", 1)


def test_a_denied_change_is_not_queued_again_once_its_session_is_erased(world, reviewer):
    session = world.runtime.open()
    proposal = reviewer.review(create("split"), DONE, session=session).session.proposals.get()
    denial = {"decision": "deny", "digest": proposal.digest, "reason": "No."}
    decide(actor=world.operator, proposal_id=proposal.id, **denial)
    assert world.runtime.delete(session.path).status_code == 204

    reviewer.review(create("split"), DONE)

    assert reviewer.told[0].startswith("Refused (already_denied)")


@pytest.mark.parametrize(("loaded", "flagged"), [("refunds", False), ("orders", True)])
def test_a_lesson_filed_in_a_skill_that_the_run_never_loaded_is_flagged(
    world, reviewer, loaded, flagged
):
    world.add_agent_skill("refunds")
    world.add_skill("orders")
    world.enable("refunds", "orders")
    session = world.runtime.open()
    ok(session.load(loaded))

    turns = [call("skill_load", name="refunds"), patch("refunds", 1), DONE]
    proposal = reviewer.review(*turns, session=session).session.proposals.get()

    assert (Kind.NOT_LOADED in flags_of(proposal)) == flagged
    url = ok(world.approver.get(f"/approvals/{proposal.id}"))["url"]
    page = signed_in(world.members[Role.OPERATOR].user).get(url).text
    assert ("The run under review never loaded refunds" in page) == flagged


def test_a_pending_proposal_is_told_and_not_queued_again(other_world, reviewer):
    other_world.propose("theirs")
    reviewer.review(create("split", summary="Seen on Monday."), DONE)
    reviewer.review(create("split"), DONE)

    assert "create split: <untrusted>Seen on Monday." in reviewer.prompt
    assert "theirs" not in reviewer.prompt
    assert reviewer.told[0].startswith("Refused (already_proposed)")


def test_a_note_waits_for_a_later_review_of_the_same_agent(world, reviewer):
    notes = ["The parcel tracker timed out once.", "The ledger export took only the ofx format."]
    reviewer.review(*[call("memory_remember", note=note) for note in notes], SEARCH, DONE)
    assert reviewer.told[-1] == "There are no notes."

    reviewer.review(SEARCH, DONE)
    assert notes[1] in reviewer.told[0].splitlines()[1]

    world.enable(agent="billing")
    reviewer.review(SEARCH, DONE, session=world.runtime.open("billing"))
    assert reviewer.told == ["There are no notes."]
    assert "ofx" not in json.dumps(world.runtime.open().reply)


def test_a_later_turn_of_the_same_conversation_is_no_second_sighting(world, reviewer):
    session = world.runtime.open()
    note = call("memory_remember", note="The ledger export took only the ofx format.")
    reviewer.review(note, DONE, session=session)

    reviewer.review(SEARCH, DONE, session=session)

    assert reviewer.told == ["There are no notes."]


def test_credentials_reach_neither_the_model_nor_the_database(reviewer):
    text = f"Sign in with password=hunter2hunter2 or {KEY}"
    review = reviewer.review(
        call("memory_remember", note=text),
        say(text),
        transcript=[{"role": "user", "content": text}],
    )
    kept = [reviewer.prompt, str(Transcript.objects.get().entries), Note.objects.get().text]
    for shown in [*kept, review.reason]:
        assert "Sign in with password=[masked] or [masked]" in shown


def test_a_run_that_loaded_an_old_revision_is_reviewed_against_the_live_one(world, reviewer):
    world.add_agent_skill("refunds")
    world.enable("refunds")
    session = world.runtime.open()
    ok(session.load("refunds"))
    world.add_agent_skill("refunds", "Ask first.")

    turns = [call("skill_load", name="refunds"), patch("refunds", 2), DONE]
    assert reviewer.review(*turns, session=session).status == "proposed"
    assert "Skill: refunds (revision 2," in reviewer.prompt


def test_a_notes_words_go_with_its_session_though_another_review_repeats_them(world, reviewer):
    session, words = world.runtime.open(), "Ada Quill exports ledger 99817 as ofx."
    reviewer.review(call("memory_remember", note=words), DONE, session=session)
    note = Note.objects.get()
    repeats = [call("memory_search", query="account 99817"), call("memory_remember", note=words)]
    later = reviewer.review(SEARCH, *repeats, say(f"I read: {words.upper()} No change."))

    assert world.runtime.delete(session.path).status_code == 204

    assert later.reason == f"I read: [note {note.id}]. No change."
    kept = str([*later.steps.values("text", "arguments"), *Note.objects.values("text")])
    assert "Quill" not in kept
    assert "99817" not in kept
