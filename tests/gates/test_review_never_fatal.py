"""A review that raises, hangs or is killed leaves its parent alone, and is logged once."""

import logging

import pytest

from core.jobs import MAX_ATTEMPTS
from learning.reviews import attempts, running
from learning.reviews.models import Review
from skills.sessions.models import Run
from tests.approvals.reviews.reviewer import make_due, report
from tests.model_servers import fail, hang
from tests.world import ok

WORDS = "words from the transcript"


@pytest.mark.parametrize(
    ("fault", "status"),
    [("model error", "failed"), ("bug", "failed"), ("hang", "stopped"), ("killed", "failed")],
)
def test_the_parent_is_untouched_and_the_end_is_logged_once(
    world, reviewer, settings, monkeypatch, caplog, fault, status
):
    caplog.set_level(logging.INFO)
    world.add_skill("refunds")
    world.enable("refunds")
    session = world.runtime.open()
    ok(session.load("refunds"))
    before = session.read()
    review = reviewer.queue(session, run_id="run-1")
    reviewer.server.script(hang() if fault == "hang" else fail(500))
    if fault == "hang":
        settings.SKILLS_REVIEW_SECONDS = 1
    if fault == "bug":
        monkeypatch.setattr(running, "briefing", lambda *_: int(WORDS))

    for attempt in range(MAX_ATTEMPTS + 2):
        if fault == "killed" and attempt < MAX_ATTEMPTS:
            # All that a killed worker leaves is its claim.
            assert attempts.ReviewLease.claim(Review.objects.filter(pk=review.id))
        else:
            reviewer.run(review)
        make_due()

    assert Review.objects.get().status == status
    assert len(world.events("review.finished")) == 1
    assert caplog.text.count(f"Review {review.id} ended") == 1
    assert WORDS not in caplog.text
    assert session.read() == before
    assert Run.objects.get().status == "completed"
    assert ok(report(session, "run-1"))["review"] == "queued"
    ok(session.load("refunds"))
