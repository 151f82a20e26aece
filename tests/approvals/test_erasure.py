from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from actions.decide import decide
from actions.erase import erase_old_sessions, erase_session
from approvals.models import Proposal
from core.refusals import Refusal
from learning.reviews.admission import spent_today
from learning.reviews.models import Review
from learning.reviews.running import run_review
from skills.models import Revision
from skills.sessions.models import Session, Transcript
from skillsplatform.tasks import erase_by_age
from tests.approvals.reviews.reviewer import create, report
from tests.model_servers import call, say
from tests.world import ok, race, refused

MARKER = "zebra-marker"
TRANSCRIPT = [{"role": "user", "content": f"My name is {MARKER}."}]


def tables_holding(text):
    with connection.cursor() as cursor:
        return {
            table
            for table in connection.introspection.table_names()
            if text in str(cursor.execute(f'SELECT * FROM "{table}"').fetchall())
        }


def erase(session):
    assert session.api.delete(session.path).status_code == 204


def age(days):
    Session.objects.update(created_at=timezone.now() - timedelta(days=days))


def test_the_words_go_and_an_approved_revision_stays(world, reviewer):
    session = world.runtime.open(external_id=MARKER, available_tools=[MARKER])
    ok(session.create("pending", f"Ask {MARKER} at https://{MARKER}.example.", run_id=MARKER), 202)
    kept = ok(session.create("foreground", summary=MARKER, run_id=MARKER), 202)
    ok(world.approver.decide(kept, reason=MARKER))
    review = reviewer.review(
        say(MARKER) + call("memory_remember", note=MARKER) + call(MARKER, query=MARKER),
        create("split", summary=MARKER) + create(f"for-{MARKER}", MARKER),
        say(MARKER),
        session=session,
        run_id=MARKER,
        transcript=TRANSCRIPT,
    )
    approved, denied = review.session.proposals.order_by("id")
    world.approve(approved)
    denial = {"decision": "deny", "digest": denied.digest, "reason": f"It names {MARKER}."}
    decide(actor=world.operator, proposal_id=denied.id, **denial)
    # Another session's review is shown the note and the denial, and must keep no copy.
    later = reviewer.review(call("memory_search", query="name"), say("Nothing new."))
    assert MARKER in reviewer.told[0]
    assert MARKER in reviewer.prompt
    assert len(tables_holding(MARKER)) >= 9
    spent = spent_today(world.tenant)

    erase(session)

    assert tables_holding(MARKER) == set()
    assert list(Review.objects.all()) == [later]
    assert spent_today(world.tenant) == spent
    statuses = [row["status"] for row in ok(world.approver.get("/approvals"))["results"]]
    assert statuses == ["denied", "approved", "approved", "cancelled"]
    world.enable("split")
    assert "Refund each charge" in ok(world.runtime.open().load("split"))["text"]
    revision = world.revision("split")
    assert (revision.principal, revision.run_id) == ("service:runtime", None)
    assert revision.invocation_id == approved.invocation_id != ""
    assert [event.subject for event in world.events("session.erased")] == [session.id]


def test_an_erased_session_is_gone_for_every_other_route_but_its_reads_stay(world):
    world.add_skill("refunds")
    world.enable("refunds")
    session = world.runtime.open(external_id="chat-1")
    ok(session.load("refunds"))
    erase(session)

    api = world.runtime
    for reply in [api.get(session.path), session.load("refunds"), session.create("new")]:
        refused(reply, 404, "not_found")
    refused(report(session), 404, "not_found")
    erase(session)
    assert len(world.events("session.erased")) == 1
    refused(world.service("other", "session.erase").delete(session.path), 404, "not_found")
    assert api.open(external_id="chat-1").id != session.id
    assert Session.objects.get(pk=session.id).loads.get().name == "refunds"


def test_only_its_service_or_an_admin_erases(world, other_world):
    session = world.runtime.open()
    refused(world.service("runtime", "session.write").delete(session.path), 403, "scope_missing")
    refused(world.approver.delete(session.path), 403, "scope_missing")
    refused(world.service("other", "session.erase").delete(session.path), 404, "not_found")
    bound = world.service("runtime", "session.erase", agent="billing")
    refused(bound.delete(session.path), 404, "not_found")
    for actor in [world.operator, other_world.admin]:
        with pytest.raises(Refusal):
            erase_session(actor=actor, session_id=session.id)
    assert session.read()


@pytest.mark.parametrize(
    "late", [create(MARKER), call("memory_remember", note=MARKER), say(MARKER)]
)
def test_a_review_in_flight_brings_nothing_back(world, reviewer, transactional_db, late):
    session = world.runtime.open()
    review = reviewer.queue(session, transcript=TRANSCRIPT)

    def erased_meanwhile(request):
        race(lambda: erase(session))
        return late

    reviewer.server.script(erased_meanwhile)
    run_review(review.id)
    run_review(review.id)
    assert len(reviewer.server.requests) == 2  # The question, and the request in flight.
    assert tables_holding(MARKER) == set()


def test_erasure_racing_a_review_and_an_approval_leaves_no_words(world, reviewer, transactional_db):
    reviewer.server.script(create("late", MARKER) + call("memory_remember", note=MARKER))
    for number in range(5):
        session = world.runtime.open()
        approval = ok(session.create(f"skill-{number}", summary=MARKER, run_id=MARKER), 202)
        review = reviewer.queue(session, transcript=TRANSCRIPT)
        decided, *_ = race(
            lambda approval=approval: world.approver.decide(approval, reason=MARKER),
            lambda review=review: run_review(review.id),
            lambda session=session: erase(session),
        )
        assert decided.status_code in {200, 409}
        assert tables_holding(MARKER) == set()
    assert Revision.objects.count() == Proposal.objects.filter(status="approved").count()


def test_erasure_by_age_is_off_until_set_and_waits_for_what_is_pending(world, reviewer, settings):
    plain = world.runtime.open()
    foreground = world.propose("refunds")
    reviewed = reviewer.review(create("split"), say("Done.")).session.proposals.get()
    queued = reviewer.queue()
    age(days=31)
    young = world.runtime.open()
    assert erase_old_sessions() == 0

    settings.SKILLS_ERASE_AFTER_DAYS = 30
    assert erase_old_sessions() == 1
    refused(world.runtime.get(plain.path), 404, "not_found")

    world.approve(foreground)
    world.approve(reviewed)
    reviewer.run(queued)
    assert erase_old_sessions() == 3
    assert str(Session.objects.get(erased_at=None)) == young.id


def test_a_transcript_is_deleted_after_thirty_days_and_its_review_stays(reviewer):
    old, recent = reviewer.review(), reviewer.review()
    for review, days in [(old, 30), (recent, 29)]:
        then = timezone.now() - timedelta(days=days)
        Transcript.objects.filter(run=review.run).update(created_at=then)
    erase_by_age()
    assert Transcript.objects.get().run == recent.run
    assert Review.objects.count() == 2
