"""A job that gives its claim back while it waits needs only a model and a function."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import isolate_apps
from django.utils import timezone

from core.jobs import MAX_ATTEMPTS, Fault, LeaseLost, LongJob, LongLease

HOUR = timedelta(hours=1)


@pytest.fixture
def jobs(transactional_db):
    with isolate_apps("skillsplatform"):

        class Search(LongJob):
            class Meta:
                app_label = "skillsplatform"

    with connection.schema_editor() as editor:
        editor.create_model(Search)
    Search.objects.create()
    yield Search.objects.all
    with connection.schema_editor() as editor:
        editor.delete_model(Search)


def claim_later(jobs):
    jobs().update(due_at=timezone.now())
    return LongLease.claim(jobs())


def fail(lease):
    raise Fault("The model is away.")


def test_pauses_use_up_no_attempts_and_faults_do(jobs):
    for _ in range(2 * MAX_ATTEMPTS):
        claim_later(jobs).attempt(lambda lease: lease.pause(HOUR))
        assert LongLease.claim(jobs()) is None
    for _ in range(MAX_ATTEMPTS):
        claim_later(jobs).attempt(fail)

    assert claim_later(jobs) is None
    assert jobs().get().fault == "The model is away. It was tried 3 times."


def test_a_worker_that_was_taken_over_writes_no_more(jobs):
    first = claim_later(jobs)
    claim_later(jobs).pause(HOUR)

    with pytest.raises(LeaseLost):
        first.finish()
    claim_later(jobs).attempt(LongLease.finish)
    assert claim_later(jobs) is None


def test_a_job_that_keeps_killing_its_worker_ends(jobs):
    assert all(claim_later(jobs) for _ in range(MAX_ATTEMPTS))

    assert claim_later(jobs) is None
    assert jobs().get().fault == "Its worker stopped. It was tried 3 times."


def test_looking_for_work_opens_no_transaction_while_none_is_due(jobs, django_assert_num_queries):
    claim_later(jobs).pause(HOUR)
    with django_assert_num_queries(1):
        assert LongLease.claim(jobs()) is None
