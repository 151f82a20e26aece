"""What goes wrong outside a review is tried again or told plainly, and is never a verdict."""

import gzip
import json
from dataclasses import replace
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.utils import timezone

from approvals.models import Proposal
from core.endpoints import Endpoint
from core.model_client import MAX_REPLY_BYTES, BoundedClient, model_at
from skills import store
from tests.approvals.reviews.reviewer import create, create_and_go_on, make_due, patch
from tests.model_servers import VENDORS, Turn, call, fail, say

DONE = say("Done.")


def completion(*choices):
    body = {"id": "1", "object": "chat.completion", "created": 1, "model": "m", "choices": choices}
    return Turn(body=json.dumps(body).encode())


def test_with_the_store_down_a_review_reads_rows_and_proposes_once_it_is_back(
    world, reviewer, monkeypatch
):
    world.add_skill("returns", "Within 30 days.", version="1.10")
    world.add_agent_skill("refunds", "Refund the order.", files={"limits.md": "Up to 100."})
    world.enable("returns")
    session = world.runtime.open()
    session.load("returns")
    loads = call("skill_load", name="returns") + call("skill_load", name="refunds", path="SKILL.md")
    turns = [loads, patch("refunds", 1)]
    with monkeypatch.context() as outage:
        outage.setattr(store.package_store(), "read", Mock(side_effect=OSError))
        review = reviewer.review(*turns, session=session)
    front_matter, body = reviewer.told[0].split("---\n")[1:]  # PostgreSQL reorders the keys.
    assert ("version: '1.10'\n" in front_matter, body) == (True, "Within 30 days.\n")
    assert "description: How to handle refunds.\n---\nRefund the order." in reviewer.told[1]
    assert review.status == "queued"
    assert "The package store could not read refunds@1" in review.reason

    reviewer.server.script(*turns, DONE)
    make_due()
    assert reviewer.run(review).status == "proposed"


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        (replace(create("half"), cut_short=True), "was cut off"),
        (say(""), "reply was empty"),
        (completion(), "sent no reply"),
        (
            completion(
                {
                    "index": 0,
                    "message": {"role": "assistant", "content": "Nothing to"},
                    "finish_reason": "error",
                }
            ),
            "broke off its reply",
        ),
        (Turn(body=b'{"choices": 7}'), "not a model's reply"),
        (Turn(body=b" " * (MAX_REPLY_BYTES + 1)), "over 2 MiB"),
        (
            Turn(body=gzip.compress(b" " * 2**23), headers=(("Content-Encoding", "gzip"),)),
            "over 2 MiB",
        ),
    ],
)
@pytest.mark.database
def test_a_broken_reply_is_not_acted_on_and_is_tried_again(reviewer, turn, words):
    review = reviewer.review(turn, DONE)
    assert review.status == "queued"
    assert words in review.reason
    assert "{" not in review.reason
    assert not Proposal.objects.exists()
    make_due()
    assert reviewer.run(review).status == "no_change"


@pytest.mark.parametrize("vendor", VENDORS)
@pytest.mark.parametrize(
    "body",
    [
        {"error": {"message": "No tools here.", "type": "invalid_request_error"}},
        {"error": "No tools here."},
        {"detail": [{"loc": ["body"], "msg": "No tools here."}]},
    ],
)
def test_a_refused_request_gives_the_servers_sentence_and_what_to_check(reviewer, body):
    assert reviewer.review(Turn(status=400, body=json.dumps(body).encode())).reason == (
        "The model's server answered 400. Check that SKILLS_REVIEW_MODEL names a model that "
        'calls tools. It said: "No tools here."'
    )


def test_a_failure_after_proposing_says_that_the_proposal_stands(reviewer):
    review = reviewer.review(create_and_go_on("split"), fail(400))
    assert review.status == "proposed"
    assert "answered 400" in review.reason
    assert review.reason.endswith("What it had proposed stands.")


@pytest.mark.parametrize(("vendor", "status"), [("openai", 429), ("anthropic", 529)])
def test_a_server_that_asks_for_a_wait_is_obeyed_for_a_day(reviewer, status):
    review = reviewer.review(fail(status, retry_after="900"))
    for _ in range(3):
        make_due()
        review = reviewer.run(review)
    assert (review.status, review.attempts) == ("queued", 4)
    assert review.due_at - timezone.now() > timedelta(seconds=800)

    review.created_at -= timedelta(days=1)
    review.save()
    make_due()
    assert reviewer.run(review).status == "failed"


@pytest.mark.parametrize(
    ("name", "field"), [("llama3:8b", "max_tokens"), ("gpt-5.6", "max_completion_tokens")]
)
def test_a_compatible_server_gets_the_limit_that_its_model_obeys(reviewer, settings, name, field):
    settings.SKILLS_REVIEW_MODEL = f"openai:{name}"
    assert reviewer.review().status == "no_change"
    [request] = reviewer.server.requests
    assert (request.vendor, request.body[field]) == ("openai", 8192)


@pytest.mark.parametrize("url", ["", "https://eu.api.openai.com/v1"])
def test_openai_itself_is_asked_through_its_responses_api(monkeypatch, url):
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    model = model_at(Endpoint("openai:gpt-4.1", url, "key", ""), BoundedClient())
    assert type(model).__name__ == "OpenAIResponsesModel"


@pytest.mark.parametrize("name", ["gpt-5.6", "gpt-6-sol"])
def test_a_reasoning_model_reviews_with_nothing_stored(reviewer, settings, monkeypatch, name):
    monkeypatch.setenv("OPENAI_BASE_URL", settings.SKILLS_REVIEW_BASE_URL)
    settings.SKILLS_REVIEW_MODEL, settings.SKILLS_REVIEW_BASE_URL = f"openai:{name}", ""
    assert reviewer.review(create("split"), DONE).status == "proposed"
    asked = [(request.vendor, request.body["store"]) for request in reviewer.server.requests]
    assert asked == [("responses", False)] * 2
