from datetime import timedelta

import pytest
from django.utils import timezone

from actions.guide import GUIDE
from learning.reviews.models import Note, Review
from skills.sessions.models import Session, Transcript
from tests.approvals.reviews.reviewer import create
from tests.model_servers import call, fail, say

MARKUP = "<img src=x>"


@pytest.fixture
def review(reviewer):
    return reviewer.review(
        call("memory_remember", note=f"A note. {MARKUP}") + call(MARKUP) + create("split"),
        say(f"Charges are refunded one by one. {MARKUP}"),
        transcript=[{"role": "user", "content": f"Refund order 4411. {MARKUP}"}],
    )


def test_the_list_shows_outcome_reason_and_cost_and_filters(reviewer, review, as_viewer):
    reviewer.review(fail(401))
    page = as_viewer.get("/t/acme/reviews").text
    for shown in ["Charges are refunded", ">330<", f"{review.seconds:.1f} s", "answered 401"]:
        assert shown in page
    assert "answered 401" not in as_viewer.get("/t/acme/reviews?status=proposed").text
    assert "No review matches" in as_viewer.get("/t/acme/reviews?agent=billing").text


def test_the_empty_list_says_how_to_switch_reviews_on(as_viewer):
    assert "SKILLS_BACKGROUND_REVIEW" in as_viewer.get("/t/acme/reviews").text


def test_the_list_warns_when_no_worker_takes_reviews(reviewer, as_viewer):
    reviewer.queue()
    assert "skillsplatform worker" not in as_viewer.get("/t/acme/reviews").text
    Review.objects.update(due_at=timezone.now() - timedelta(hours=1))
    assert "skillsplatform worker" in as_viewer.get("/t/acme/reviews").text


def test_a_review_shows_its_steps_and_transcript_as_text(review, as_viewer, as_stranger):
    page = as_viewer.get(f"/t/acme/reviews/{review.id}").text
    for shown in ["tool_not_allowed", "create split", "A note.", "Refund order 4411. &lt;img"]:
        assert shown in page
    assert MARKUP not in page
    assert as_stranger.get(f"/t/globex/reviews/{review.id}").status_code == 404

    Transcript.objects.all().delete()
    assert "There is none. A transcript" in as_viewer.get(f"/t/acme/reviews/{review.id}").text


def test_a_proposal_shows_the_reviewers_reason_and_links_to_the_transcript(review, as_viewer):
    page = as_viewer.get(f"/t/acme/proposals/{review.session.proposals.get().id}").text
    reported = page.partition("Reported, not checked")[2].partition("Verified by the platform")[0]
    assert "Charges are refunded one by one." in reported
    assert f"/t/acme/reviews/{review.id}#transcript" in reported


def test_a_reviews_proposal_names_the_reviewed_run_and_what_it_read(world, reviewer, as_viewer):
    world.add_skill("refunds")
    world.enable("refunds")
    session = world.runtime.open()
    session.load("refunds")
    review = reviewer.review(create("split"), say("."), session=session, run_id="ticket-9")
    proposal = review.session.proposals.get()

    page = as_viewer.get(f"/t/acme/proposals/{proposal.id}").text
    assert '<dt>Run</dt><dd class="mono">ticket-9</dd>' in page
    assert "<dt>The run read</dt><dd>refunds</dd>" in page
    assert world.approve(proposal).revision.run_id == "ticket-9"


def test_only_the_tenants_admin_deletes_a_note(review, as_operator, as_admin, as_stranger):
    path = f"reviews/notes/{Note.objects.get().id}/delete"
    assert "A note." in as_operator.get("/t/acme/reviews/notes").text
    assert "A note." not in as_stranger.get("/t/globex/reviews/notes").text
    assert as_operator.post(f"/t/acme/{path}").status_code == 403
    assert as_stranger.post(f"/t/globex/{path}").status_code == 404

    assert "No notes" in as_admin.post(f"/t/acme/{path}", follow=True).text
    assert "A note." not in as_admin.get(f"/t/acme/reviews/{review.id}").text


def test_an_admin_erases_a_session_after_seeing_what_goes(review, as_operator, as_admin):
    proposal = review.session.proposals.get()
    path = f"/t/acme/sessions/{review.run.session_id}/erase"
    assert as_admin.get(f"/t/acme/sessions/{review.session_id}/erase").url == path
    page = as_admin.get(path).text
    assert "1 run and 1 review," in page
    assert "create split" in page
    assert as_operator.post(path).status_code == 403
    assert Review.objects.exists()

    assert "The session is erased." in as_admin.post(path, follow=True).text
    assert not Session.objects.filter(erased_at=None).exists()
    assert "already erased" in as_admin.post(path, follow=True).text
    assert "Its session was erased" in as_admin.get(f"/t/acme/proposals/{proposal.id}").text


def test_an_admin_adds_the_guide_with_one_click(world, as_admin):
    assert "Add the guide" in as_admin.get("/t/acme/reviews").text
    assert as_admin.post("/t/acme/reviews/guide").url == f"/t/acme/skills/{GUIDE}"
    assert world.revision(GUIDE).source == "builtin"
    assert "Add the guide" not in as_admin.get("/t/acme/reviews").text
