from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from django.utils import timezone

from accounts.models import Token
from actions.revoke import revoke_token
from approvals.models import Proposal
from core import jobs
from learning.reviews import admission, attempts
from learning.reviews.attempts import ReviewLease
from learning.reviews.models import Review
from skillsplatform.clock import take_turn
from skillsplatform.models import PeriodicJob
from tests.approvals.reviews.reviewer import create, create_and_go_on, make_due
from tests.model_servers import call, fail, say
from tests.world import race


def claim(review_id):
    return ReviewLease.claim(Review.objects.filter(pk=review_id))


def woken():
    sent = []
    jobs.wake(Review.objects.all(), sent.append)
    return sent


def test_of_racing_workers_one_claims(reviewer, transactional_db):
    review = reviewer.queue()
    assert sum(map(bool, race(*[lambda: claim(review.id)] * 4))) == 1


def test_a_lost_message_is_sent_again_and_a_held_review_is_left_alone(reviewer):
    review = reviewer.queue()
    assert (woken(), woken()) == ([review.id], [])
    Review.objects.update(woken_at=timezone.now() - jobs.WAKE_AGAIN)
    assert woken() == [review.id]

    assert claim(review.id)
    assert woken() == []
    make_due()
    assert woken() == [review.id]


@pytest.mark.parametrize("fast", [timedelta(hours=1), timedelta(days=1)])
@pytest.mark.parametrize("step", ["queued", "woken", "held", "put off"])
def test_a_time_that_a_fast_clock_set_is_not_waited_for(reviewer, monkeypatch, step, fast):
    review, then = reviewer.queue(), timezone.now() + fast
    with monkeypatch.context() as patch:
        patch.setattr(timezone, "now", lambda: then)
        if step == "queued":
            Review.objects.update(due_at=then)
        elif step == "woken":
            woken()
        elif (held := claim(review.id)) and step == "put off":
            held.interrupt("The model is busy.")

    assert (woken(), woken()) == ([review.id], [])
    assert claim(review.id)
    assert not claim(review.id)


def test_a_wait_is_kept_and_its_end_wakes_at_once(reviewer):
    review = reviewer.queue()
    claim(review.id).interrupt("The model is busy.", timedelta(hours=2))
    assert woken() == []
    make_due()
    assert woken() == [review.id]


def test_a_worker_that_was_taken_over_can_write_nothing(reviewer, transactional_db):
    review = reviewer.queue()

    def taken_over(request):
        race(make_due)
        race(lambda: claim(review.id))
        return create("split")

    reviewer.server.script(taken_over)
    review = reviewer.run(review)
    assert (review.status, review.attempts, review.steps.count()) == ("running", 2, 2)
    assert not Proposal.objects.exists()


def test_a_lease_is_renewed_while_the_review_runs(reviewer):
    held = claim(reviewer.queue().id)
    make_due()
    held.renew()
    assert claim(held.row.id) is None
    make_due()
    assert claim(held.row.id)
    with pytest.raises(jobs.LeaseLost):
        held.renew()


def test_a_review_that_has_proposed_is_not_run_again(reviewer):
    review = reviewer.review(create_and_go_on("split"), fail(500), create("split-again"))
    make_due()
    assert reviewer.run(review).status == "proposed"
    assert Proposal.objects.get().name == "split"


def test_an_ending_that_the_database_refused_is_not_half_saved(world, reviewer, monkeypatch):
    review = reviewer.queue()
    with monkeypatch.context() as patch:
        patch.setattr(attempts.audit, "record", Mock(side_effect=OperationalError))
        assert reviewer.run(review).status == "queued"

    make_due()
    assert reviewer.run(review).status == "no_change"
    assert len(world.events("review.finished")) == 1


def test_bounds_cover_all_attempts_together(reviewer, settings):
    settings.SKILLS_REVIEW_REQUESTS = 4
    search = call("memory_search", query="refund")
    review = reviewer.review(search, search, fail(500), search)
    make_due()
    review = reviewer.run(review)
    assert (review.status, review.attempts, len(reviewer.server.requests)) == ("stopped", 2, 5)


@pytest.mark.parametrize("change", ["reviews off", "authoring off", "revoked", "spent"])
def test_what_changed_while_it_waited_skips_a_review(world, reviewer, settings, change):
    review = reviewer.queue()
    settings.SKILLS_BACKGROUND_REVIEW = change != "reviews off"
    settings.SKILLS_AUTHORING = change != "authoring off"
    if change == "revoked":
        revoke_token(actor=world.admin, token=Token.objects.get(pk=review.token_id))
    if change == "spent":
        admission.spend(world.tenant, settings.SKILLS_REVIEW_DAILY_TOKENS)
    assert reviewer.run(review).status == "skipped"
    assert not reviewer.server.requests


def test_the_daily_cap_stops_a_review_in_progress(reviewer, settings):
    settings.SKILLS_REVIEW_DAILY_TOKENS = 100
    review = reviewer.review(call("memory_search", query="refund"), say("Done."))
    assert (review.status, review.requests) == ("stopped", 1)


def test_a_periodic_job_runs_in_one_worker_each_period(transactional_db):
    workers = [lambda: take_turn("job", 60)] * 4
    assert sum(race(*workers)) == 1
    assert sum(race(*workers)) == 0
    PeriodicJob.objects.update(due_at=timezone.now())
    assert sum(race(*workers)) == 1
    tomorrow = timezone.now() + timedelta(days=1)  # A wrong clock's.
    PeriodicJob.objects.update(woken_at=tomorrow, due_at=tomorrow + timedelta(seconds=60))
    assert sum(race(*workers)) == 1
