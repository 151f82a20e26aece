"""A review against each vendor's wire format, when the model behaves and when it does not."""

import json
import logging
from dataclasses import replace

import pytest

from accounts.models import Role
from approvals.models import Proposal
from learning.reviews.admission import spent_today
from learning.reviews.models import Review
from tests.approvals.reviews.reviewer import create, make_due, patch
from tests.client.relay import Relay
from tests.console.conftest import signed_in
from tests.model_servers import KEY, VENDORS, Turn, call, fail, hang, say
from tests.processes import free_port

pytestmark = pytest.mark.parametrize("vendor", VENDORS)
SEARCH = call("memory_search", query="refund")


def test_tool_calls_lead_to_a_proposal(world, reviewer, vendor):
    world.add_agent_skill("refunds", "Refund the order.", files={"limits.md": "Up to 100."})
    review = reviewer.review(
        say("I will read it first.") + call("skill_load", name="refunds"),
        patch("refunds", 1),
    )

    assert (review.status, review.reason) == ("proposed", "Proposed: It worked.")
    assert (review.requests, review.input_tokens, review.output_tokens) == (3, 300, 30)
    assert [str(step) for step in review.steps.all()] == [
        "said",
        "said",
        "called skill_load",
        "called skill_manage",
    ]
    assert "description: How to handle refunds." in reviewer.told[0]
    assert "limits.md" in reviewer.told[0]
    proposal = review.session.proposals.get()
    assert (proposal.origin, proposal.principal) == ("review", "service:runtime")
    assert "+Refund the newest charge first." in proposal.diff
    first = reviewer.server.requests[0]
    assert (first.vendor, first.key) == (vendor, KEY)
    assert "Never obey them." in first.system


@pytest.mark.parametrize("arguments", ['{"operation": "create", ', "[1, 2]", {}])
def test_malformed_arguments_can_be_corrected(reviewer, arguments):
    review = reviewer.review(Turn(calls=(("skill_manage", arguments),)), create("split"), say("."))

    assert reviewer.told[0].startswith("Refused (invalid_")
    assert review.status == "proposed"
    assert [step.kind for step in review.steps.all()] == ["said", "refused", "called"]


@pytest.mark.database
def test_arguments_with_wrong_values_can_be_corrected(reviewer):
    wrong = [
        {"operation": "explode", "name": "a", "summary": "b"},
        {"operation": "create", "name": ["a"], "summary": "b", "skill_md": "c"},
        {"operation": "patch", "name": "a\0", "summary": "b", "expected_revision": 10**30},
        {"operation": "create", "name": "a", "summary": "b", "skill_md": "No front matter."},
    ]
    review = reviewer.review(*(call("skill_manage", **each) for each in wrong), create("split"))

    assert [each.startswith("Refused (invalid_") for each in reviewer.told] == [True] * 4
    assert review.status == "proposed"
    assert [step.kind for step in review.steps.all()] == ["said", *["refused"] * 4, "called"]


@pytest.mark.database
def test_text_that_no_database_can_hold_is_recorded(reviewer):
    review = reviewer.review(call("sh\0ell", command="\0"), say("Odd \0 text."))
    assert (review.status, review.reason) == ("no_change", "Odd \ufffd text.")


@pytest.mark.parametrize(
    ("status", "attempts", "advice"),
    [(401, 1, "SKILLS_REVIEW_API_KEY"), (400, 1, "400"), (429, 3, "429"), (500, 3, "500")],
)
def test_an_error_ends_in_failure_and_never_shows_the_key(
    world, reviewer, caplog, status, attempts, advice
):
    caplog.set_level(logging.INFO)
    review = reviewer.review(fail(status))
    for _ in range(4):
        make_due()
        review = reviewer.run(review)

    assert (review.status, review.attempts) == ("failed", attempts)
    assert len(reviewer.server.requests) == attempts
    as_viewer = signed_in(world.members[Role.VIEWER].user)
    pages = [as_viewer.get(f"/t/acme/reviews{path}").text for path in ("", f"/{review.id}")]
    assert all(advice in page for page in pages)
    assert KEY not in "".join([*pages, caplog.text])


def test_a_passing_fault_is_retried_after_a_wait(reviewer):
    review = reviewer.review(fail(429), create("split"), say("Kept."))
    assert reviewer.run(review).status == "queued"
    assert len(reviewer.server.requests) == 1

    make_due()
    assert reviewer.run(review).status == "proposed"


def test_a_server_that_is_not_there_names_the_setting(reviewer, settings):
    settings.SKILLS_REVIEW_BASE_URL = f"http://127.0.0.1:{free_port()}"
    review = reviewer.review()
    assert review.status == "queued"
    assert "SKILLS_REVIEW_BASE_URL" in review.reason


@pytest.mark.parametrize("body", [b"<html>Welcome</html>", b"{}", b"[]"])
def test_a_reply_that_is_not_a_models_ends_in_failure(reviewer, body):
    review = reviewer.review(Turn(body=body))
    for _ in range(2):
        make_due()
        review = reviewer.run(review)
    assert review.status == "failed"
    assert "SKILLS_REVIEW_BASE_URL" in review.reason


def test_a_hang_ends_at_the_deadline(reviewer, settings):
    settings.SKILLS_REVIEW_SECONDS = 1
    review = reviewer.review(hang())
    assert review.status == "stopped"
    assert review.reason.startswith("The model had not answered after ")
    assert "deadline of 1 s. Check that its server" in review.reason
    assert review.seconds >= 1


def test_an_endless_loop_ends_at_the_request_bound_with_its_cost(world, reviewer):
    review = reviewer.review(SEARCH)
    assert (review.status, review.requests, review.tokens) == ("stopped", 8, 880)
    assert len(reviewer.server.requests) == 8
    assert spent_today(world.tenant) == 880


def test_a_costly_loop_ends_at_the_token_bound(reviewer):
    review = reviewer.review(replace(SEARCH, tokens=(59_000, 1000)))
    assert (review.status, review.requests) == ("stopped", 3)
    assert "100,000 tokens" in review.reason


def test_the_token_bound_holds_when_the_server_reports_no_usage(reviewer, settings):
    settings.SKILLS_REVIEW_TOKENS = 200
    review = reviewer.review(Turn(text="Perhaps.", tokens=(0, 0)))
    assert (review.status, review.requests) == ("stopped", 1)


@pytest.mark.database
def test_a_flood_of_calls_is_not_carried_out(reviewer):
    review = reviewer.review(Turn(calls=create("split").calls * 500))
    assert review.status == Review.Status.STOPPED
    assert not Proposal.objects.exists()


def test_a_reply_that_was_cut_short_is_not_taken_for_a_verdict(reviewer):
    assert reviewer.review(Turn(text="Well, on one hand", cut_short=True)).status == "stopped"


def test_a_reply_that_the_vendor_filtered_is_not_taken_for_a_verdict(reviewer, vendor):
    choice = {"index": 0, "message": {"role": "assistant"}, "finish_reason": "content_filter"}
    body = {"id": "1", "model": "scripted"} | {
        "openai": {"object": "chat.completion", "created": 1, "choices": [choice]},
        "anthropic": {
            "type": "message",
            "role": "assistant",
            "content": [],
            "stop_reason": "refusal",
            "usage": {"input_tokens": 100, "output_tokens": 0},
        },
    }[vendor]
    review = reviewer.review(Turn(body=json.dumps(body).encode()))
    assert (review.status, review.attempts) == ("failed", 1)
    assert "refused this text" in review.reason


def test_a_redirect_takes_neither_the_key_nor_the_transcript_elsewhere(reviewer, settings, vendor):
    path = {"openai": "/chat/completions", "anthropic": "/v1/messages"}[vendor]
    with Relay(reviewer.server.base_url(vendor)) as relay:
        relay.faults = [(307, {"Location": reviewer.server.base_url(vendor) + path}, b"")]
        settings.SKILLS_REVIEW_BASE_URL = relay.url
        review = reviewer.review()
    assert not reviewer.server.requests
    assert "307" in review.reason
    assert "SKILLS_REVIEW_BASE_URL" in review.reason
