"""A review answers a request for changes."""

import pytest

from accounts.models import Role
from actions.revoke import revoke_token
from approvals.models import Proposal
from learning.reviews.models import Review
from tests.approvals.reviews.reviewer import create, suggest
from tests.console.conftest import signed_in
from tests.model_servers import call, say
from tests.world import ok, skill_md

DONE = say("Done.")


def send_back(world, proposal, **body):
    """The review that this queues, if any."""
    approval = {"id": proposal.id, "digest": proposal.digest}
    ok(world.approver.decide(approval, "request_changes", reason="Too vague.", **body))
    return Review.objects.filter(answers=proposal).first()


def test_it_is_told_the_request_and_its_one_proposal_follows_under_any_name(world, reviewer):
    first = reviewer.review(create("split", "Refund somehow."), DONE).session.proposals.get()
    review = send_back(world, first, comments=[{"path": "SKILL.md", "line": 5, "text": "How?"}])
    page = signed_in(world.members[Role.VIEWER].user).get(f"/t/acme/proposals/{first.id}")
    assert "is writing the next try" in page.text

    reviewer.server.script(create("split-payment") + create("another"), DONE)
    assert reviewer.run(review).status == "proposed"

    for told in (skill_md("split", "Refund somehow."), "Too vague.", "How?", "Refund order 4411."):
        assert told in reviewer.prompt
    assert reviewer.told[1].startswith("Refused (proposal_limit)")
    follower = first.followers.get()
    assert (follower.name, follower.kind, follower.run_id) == (
        "split-payment",
        first.kind,
        first.run_id,
    )
    assert send_back(world, follower).run == review.run


def test_an_agents_own_proposal_needs_no_reported_run_and_erasure_takes_it_all(world, reviewer):
    first = world.propose("split")
    reviewer.server.script(create("split"), DONE)

    review = reviewer.run(send_back(world, first))

    assert (review.run, first.followers.get().run_id) == (None, "run-1")
    admin = signed_in(world.members[Role.ADMIN].user)
    for path in ("reviews", f"reviews/{review.id}"):
        assert "run-1" in admin.get(f"/t/acme/{path}").text
    assert world.runtime.delete(f"/sessions/{first.session_id}").status_code == 204
    assert not Review.objects.exists()
    assert first.followers.get().status == "cancelled"


def test_a_suggestions_next_try_is_a_suggestion(world, reviewer):
    world.add_skill("refunds")
    world.enable("refunds")
    world.switch(suggestions=True)
    first = reviewer.suggestion().session.proposals.get()

    turns = [create("rival"), call("skill_load", name="refunds"), suggest("refunds", new="pay.")]
    reviewer.server.script(*turns, DONE)
    reviewer.run(send_back(world, first))

    assert reviewer.told[0].startswith("Refused (tool_not_allowed)")
    assert first.followers.get().is_suggestion


def test_it_is_skipped_once_the_agent_has_answered(world, reviewer):
    review = send_back(world, world.propose("split"))
    world.propose("split", "Better.")

    assert reviewer.run(review).status == "skipped"
    assert reviewer.server.requests == []


def test_none_is_queued_for_a_persons_change_or_with_reviews_off(world, reviewer, settings):
    world.add_agent_skill("returns")
    change = world.person(Role.VIEWER, "skill.propose").change("returns", 1, {"a.md": "A\n"})
    assert send_back(world, Proposal.objects.get(pk=ok(change, 202)["id"])) is None

    settings.SKILLS_BACKGROUND_REVIEW = False
    assert send_back(world, world.propose("split")) is None


@pytest.mark.parametrize("revoked", [False, True])
def test_an_amendments_next_try_acts_with_the_runtimes_token(world, reviewer, revoked):
    first = world.propose("split")
    world.switch(second_person=True)
    files = {"SKILL.md": skill_md("split", "Amended.")}
    ok(world.second_admin().decide({"id": first.id, "digest": first.digest}, "amend", files=files))
    if revoked:
        revoke_token(actor=world.admin, token=first.token)

    review = send_back(world, first.followers.get())

    assert (review and review.token) == (None if revoked else first.token)


def test_it_is_not_shown_a_diff_of_what_has_since_been_quarantined(world, reviewer):
    world.add_agent_skill("split", "Harmful.")
    review = send_back(world, world.propose("split", "Milder."))
    world.quarantine("split@1")

    review = reviewer.run(review)

    assert (review.status, review.requests) == ("skipped", 0)
    assert "now quarantined" in review.reason
