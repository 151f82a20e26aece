from urllib.parse import quote

import pytest

from learning.reviews import admission
from learning.reviews.models import Review
from skills.sessions.models import Run, Transcript
from tests.approvals.reviews.reviewer import report
from tests.world import ApiSession, World, ok, race, refused

QUEUED = {"review": "queued", "reason": None, "detail": None}


def skipped(session, **body):
    reply = ok(report(session, **body))
    assert reply["review"] == "skipped"
    assert reply["detail"]
    assert not Review.objects.exists()
    return reply["reason"]


def test_a_run_is_reviewed_once_ever(world, reviewer):
    session = world.runtime.open()
    assert ok(report(session, "run")) == QUEUED
    reviewer.run(Review.objects.get())
    assert ok(report(session, "run")) == QUEUED
    assert Review.objects.get().status == "no_change"
    refused(report(session, "run", status="failed"), 409, "idempotency_conflict")


def test_a_second_review_reads_the_transcript_that_the_run_already_has(world, reviewer):
    run = reviewer.review().run
    second = admission.queue_review(world.runtime.actor, run, Review.Cause.CHANGES_REQUESTED)
    assert reviewer.run(second).status == "no_change"
    assert reviewer.prompt == reviewer.server.requests[0].prompt
    assert (run.reviews.count(), Transcript.objects.get().run) == (2, run)


def test_racing_reports_queue_one_review(world, reviewer, transactional_db):
    session = world.runtime.open()
    assert race(*[lambda: ok(report(session, "run"))] * 4) == [QUEUED] * 4
    assert Review.objects.count() == 1


@pytest.mark.parametrize("run_id", ["jobs/7/try/2", "a b?c#d%", "größe", "x" * 200])
def test_a_run_id_is_the_runtimes_own_string(world, run_id):
    ok(report(world.runtime.open(), quote(run_id, safe="")))
    assert Run.objects.get().run_id == run_id


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"status": "failed"}, "not_completed"),
        ({"status": "cancelled"}, "not_completed"),
        ({"tool_calls": 0}, "no_tool_call"),
        ({"transcript": None}, "no_transcript"),
        ({"transcript": []}, "no_transcript"),
        ({"transcript": [{}, {"role": "user", "content": " "}]}, "no_transcript"),
    ],
)
def test_a_run_with_nothing_to_learn_from_is_recorded_and_skipped(world, reviewer, body, reason):
    assert skipped(world.runtime.open(), **body) == reason
    assert Run.objects.count() == 1


def test_with_reviews_off_no_transcript_is_kept(world):
    assert skipped(world.runtime.open()) == "switched_off"
    assert not Transcript.objects.exists()


def test_a_token_that_may_not_author_gets_no_review(world, reviewer):
    assert skipped(world.service("reader", "session.write").open()) == "scope_missing"


def test_a_production_tenant_needs_an_activation(reviewer):
    assert skipped(World("live", evaluation=False).runtime.open()) == "not_active"


def test_reviews_pause_while_the_queue_is_full(world, reviewer, settings):
    settings.SKILLS_MAX_PENDING = 1
    proposal = world.propose("refunds")
    assert skipped(world.runtime.open()) == "queue_full"
    world.approve(proposal)
    assert ok(report(world.runtime.open())) == QUEUED


def test_reviews_that_wait_are_capped(world, other_world, reviewer, settings):
    settings.SKILLS_MAX_WAITING_REVIEWS = 1
    waiting, session = reviewer.queue(), world.runtime.open()
    reply = ok(report(session, "run"))
    assert (reply["reason"], reply["detail"]) == ("queue_full", admission.Skip.BACKLOG.label)
    assert ok(report(other_world.runtime.open())) == QUEUED
    assert reviewer.run(waiting).status == "no_change"
    assert ok(report(session, "run")) == QUEUED


@pytest.mark.parametrize("role", ["user", "tool"])
def test_a_report_of_too_many_blocks_is_refused(world, reviewer, role):
    transcript = [{"role": role, "content": [0] * 60_000}] * 2
    problem = refused(report(world.runtime.open(), transcript=transcript), 413, "too_large")
    assert "100,000 blocks" in problem["detail"]


def test_the_reply_says_when_a_shape_was_not_understood(world, reviewer):
    reply = ok(report(world.runtime.open(), transcript=[{"said": "Hello"}]))
    assert reply["review"] == "queued"
    assert "not understood (1) were kept as JSON" in reply["detail"]


def test_the_daily_cap_is_each_tenants_own(world, other_world, reviewer, settings):
    admission.spend(world.tenant, settings.SKILLS_REVIEW_DAILY_TOKENS)
    assert skipped(world.runtime.open()) == "daily_cap"
    assert ok(report(other_world.runtime.open())) == QUEUED


@pytest.mark.parametrize(
    "body",
    [
        {"status": "done"},
        {"status": ["completed"]},
        {"tool_calls": -1},
        {"tool_calls": "3"},
        {"tool_calls": 2**40},
        {"transcript": "Hello"},
        {"transcript": ["Hello"]},
        {"transcript": [None]},
        {"transcript": [{}] * 20_001},
        {"run_id": "x" * 201},
        {"run_id": "a%00b"},
    ],
)
def test_a_bad_report_names_its_field_and_records_nothing(world, reviewer, body):
    problem = refused(report(world.runtime.open(), **body), 400, "invalid_request")
    assert next(iter(body)) in problem["detail"]
    assert not Run.objects.exists()


def test_only_the_sessions_own_service_reports(world):
    reply = world.runtime.open().reply
    refused(report(ApiSession(world.service("other", "session.write"), reply)), 404, "not_found")
    refused(
        report(ApiSession(world.service("runtime", "skill.write"), reply)), 403, "scope_missing"
    )


def test_a_tools_output_that_was_cut_inside_an_emoji_is_taken(world, reviewer):
    transcript = [
        {"role": "tool", "content": "Whole \U0001f600, spelt \\ud83d, cut \ud83d \\\ude00"}
    ]
    assert ok(report(world.runtime.open(), transcript=transcript)) == QUEUED
    [entry] = Transcript.objects.get().entries
    assert entry["text"] == "Whole \U0001f600, spelt \\ud83d, cut \ufffd \\\ufffd"
