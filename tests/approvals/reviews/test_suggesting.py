"""Reviews' suggestions on people's skills."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Role
from approvals.models import Proposal, Repeat
from approvals.proposals.suggestions import MAX_PER_SKILL, set_suggestions
from tests.approvals.reviews.reviewer import patch, suggest
from tests.console.conftest import signed_in
from tests.model_servers import call, say
from tests.world import ok, skill_md

LOAD, DONE = call("skill_load", name="refunds"), say("Done.")


@pytest.fixture(autouse=True)
def _skills(world):
    world.add_skill("refunds", description="'Quoted, as typed.'", files={"evals/a.md": "Answer."})
    world.add_skill("orders")
    world.enable("refunds", "orders")


@pytest.fixture
def session(world):
    world.switch(suggestions=True)
    session = world.runtime.open()
    ok(session.load("refunds"))
    return session


def test_they_are_off_until_the_tenant_or_the_skill_opts_in(world, reviewer):
    assert reviewer.suggestion().status == "no_change"
    assert "skill_suggest" not in reviewer.server.requests[-1].tools

    set_suggestions(actor=world.admin, skill=world.revision("refunds").skill, on=True)
    assert reviewer.suggestion().status == "proposed"
    assert reviewer.suggestion("orders").status == "no_change"

    world.switch(suggestions=True)
    assert reviewer.suggestion("orders").status == "proposed"
    assert {proposal.kind for proposal in Proposal.objects.all()} == {"SKILL_SUGGESTION"}


@pytest.mark.parametrize(
    ("turns", "code"),
    [
        ([call("skill_suggest", name="orders", lesson="Ask.")], "not_loaded"),
        ([LOAD, suggest("orders")], "not_suggestible"),
        ([LOAD, suggest("refunds", 2)], "revision_conflict"),
        ([LOAD, suggest("refunds", old="nowhere")], "replacement_unmatched"),
        ([LOAD, suggest("refunds", old="name: refunds", new="name: other")], "invalid_package"),
        ([LOAD, suggest("refunds", replacements=[])], "invalid_request"),
        (
            [
                LOAD,
                suggest("refunds", replacements=[{"path": "evals/a.md", "old": "A", "new": ""}]),
            ],
            "replacement_unmatched",
        ),
        ([LOAD, patch("refunds", 1)], "source_not_agent"),
    ],
)
def test_a_suggestion_is_confined(reviewer, session, turns, code):
    reviewer.review(*turns, DONE, session=session)

    assert reviewer.told[-1].startswith(f"Refused ({code})")
    assert not Proposal.objects.exists()


def test_the_reviewer_reads_the_live_file_exactly_as_it_was_written(world, reviewer, session):
    text = skill_md("refunds", "Newer.", description="'Quoted, as typed.'")
    world.add_skill("refunds", "Newer.", description="'Quoted, as typed.'")

    review = reviewer.review(LOAD, suggest("refunds", 2, "'Q", "'Well q"), DONE, session=session)

    assert reviewer.told[0].endswith(text)
    assert review.status == "proposed"


def test_repeats_gather_under_one_suggestion_and_erasure_takes_its_own(world, reviewer, session):
    reviewer.suggestion()
    repeat = reviewer.suggestion(new="Refund its  newest charge!", summary="Seen again.")
    assert '"new":"refund its newest charge."' in reviewer.prompt
    reviewer.suggestion()

    [approval] = ok(world.approver.get("/approvals"))["results"]
    assert (approval["runs"], repeat.status) == (3, "proposed")
    viewer = signed_in(world.members[Role.VIEWER].user)
    assert "from 3 runs" in viewer.get("/t/acme/inbox").text
    assert "Seen again." in viewer.get(approval["url"]).text
    assert approval["id"] in viewer.get(f"/t/acme/reviews/{repeat.id}").text

    world.runtime.delete(f"/sessions/{repeat.parent_session.id}")
    assert ok(world.approver.get(f"/approvals/{approval['id']}"))["runs"] == 2
    assert not Repeat.objects.filter(summary="Seen again.").exists()


def test_more_repeats_cost_no_more_queries(world, reviewer, session):
    def queries():
        with CaptureQueriesContext(connection) as made:
            [approval] = ok(world.approver.get("/approvals"))["results"]
            ok(world.approver.get(f"/approvals/{approval['id']}"))
        return sum(str(query["sql"]).startswith("SELECT") for query in made)

    reviewer.suggestion(), reviewer.suggestion()
    few = queries()
    reviewer.suggestion()

    assert queries() == few


def test_differing_suggestions_for_a_skill_are_capped(reviewer, session):
    for number in range(MAX_PER_SKILL + 1):
        reviewer.suggestion(new=f"refund {number} charges.")

    assert reviewer.told[-1].startswith("Refused (queue_full)")
    assert Proposal.objects.count() == MAX_PER_SKILL


def test_a_denied_suggestion_is_told_and_not_made_again(world, reviewer, session):
    reviewer.suggestion()
    [approval] = ok(world.approver.get("/approvals"))["results"]
    ok(world.approver.decide(approval, "deny", reason="The oldest, by policy."))

    assert reviewer.suggestion().status == "no_change"
    assert "The oldest, by policy." in reviewer.prompt
    assert reviewer.told[-1].startswith("Refused (already_denied)")
