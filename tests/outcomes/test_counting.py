from collections import Counter
from datetime import timedelta

from django.db import connection

from actions.decide import decide
from approvals.models import Proposal
from core.statistics import Rate, Usage
from outcomes.models import DayCount, RevisionDay
from outcomes.usage import counting
from outcomes.usage.reports import Measure, Period, revision_outcomes
from skills.sessions.models import Load, Run, Session
from skillsplatform.tasks import count_outcomes
from tests.model_servers import call, say
from tests.outcomes.days import at, counted, date_new_rows
from tests.outcomes.uses import Use, read_as_a_host, use
from tests.world import ok, race


def test_a_session_counts_once_by_its_first_run_after_the_load(world, runtime):
    Use(runtime).end("completed")
    Use(runtime).load("refunds")
    Use(runtime).load("refunds").end("cancelled")
    Use(runtime).load("refunds").load("refunds", "notes.md").end("completed", "failed", "failed")
    Use(runtime).end("completed").load("refunds").end("cancelled", "failed", "completed")
    Use(runtime).load("refunds").end("completed").load("escalation").end("failed")

    assert counted(world) == Usage(offered=6, loaded=5, ended=3, completed=2)
    assert counted(world, "escalation") == Usage(offered=6, loaded=1, ended=1, completed=0)


def test_a_session_counts_for_the_revision_that_it_pinned(world, other_world, runtime):
    early = Use(runtime)
    world.add_skill("refunds", "Ask first.")
    use(world, "refunds", failed=1)
    early.load("refunds").end("completed")
    count_outcomes()

    outcomes = revision_outcomes(world.tenant)["refunds"]
    assert [each.usage for each in outcomes] == [Usage(1, 1, 1, 1), Usage(1, 1, 1, 0)]
    assert revision_outcomes(other_world.tenant) == {}
    assert Period(other_world.tenant).by_subject(Measure.SESSIONS) == {}


def test_a_review_is_a_cost_and_not_a_use(world, runtime, reviewer):
    session = world.runtime.open()
    ok(session.load("refunds"))
    review = reviewer.review(
        call("skill_load", name="refunds"), say("Nothing to add."), session=session
    )
    assert review.session.loads.filter(name="refunds").exists()

    assert counted(world) == Usage(1, 1, 1, 1)
    period = Period(world.tenant)
    assert period.by_subject(Measure.SESSIONS) == {"support": 1}
    assert period.by_subject(Measure.REVIEWS) == {"no_change": 1}
    assert period.by_subject(Measure.REVIEW_TOKENS).total() == review.tokens > 0


def test_a_raw_file_hosts_day_is_not_a_session(world, runtime):
    Use(runtime)
    ok(world.runtime.open(external_id="chat-1").load("refunds"))
    read_as_a_host(world, "refunds")

    assert counted(world) == Usage(offered=2, loaded=1)
    assert Period(world.tenant).by_subject(Measure.SESSIONS) == {"support": 2}


def test_drops_are_counted_by_agent_and_by_skill(world, runtime):
    Use(runtime)
    world.enable("refunds", "escalation", catalog_entries=1)
    Use(runtime), Use(runtime)

    assert counted(world, "escalation").offered == 1
    assert Period(world.tenant).by_subject(Measure.DROPPING) == {"support": 2}
    assert Period(world.tenant).by_subject(Measure.DROPPED) == {"escalation": 2}


def test_a_session_that_outlives_its_day_is_still_counted_once(world, runtime, clock):
    session = Use(runtime)
    steps = [
        (lambda: None, Usage(1, 0, 0, 0)),
        (lambda: session.load("refunds"), Usage(1, 1, 0, 0)),
        (lambda: session.load("refunds", "notes.md").end("completed"), Usage(1, 1, 1, 1)),
        (lambda: session.end("failed"), Usage(1, 1, 1, 1)),
        (lambda: use(world, "refunds", failed=1), Usage(2, 2, 2, 1)),
    ]
    for index, (step, expected) in enumerate(steps):
        step()
        date_new_rows(at(1 + 3 * index))
        for day in (1, 3):
            clock(at(day + 3 * index, 13))
            assert counted(world) == expected


def test_a_commit_that_lands_late_with_a_lower_id_is_counted(world, runtime, clock):
    use(world, "refunds", completed=2)
    date_new_rows(at(1, 23, 59))
    in_flight = [Load.objects.earliest("id"), Run.objects.earliest("id")]
    for row in in_flight:
        type(row).objects.filter(pk=row.pk).delete()
    clock(at(2, 0, 5))
    assert counted(world) == Usage(2, 1, 1, 1)

    for row in in_flight:
        row.save()
    clock(at(2, 1, 5))

    assert counted(world) == Usage(2, 2, 2, 2)


def test_an_erased_run_leaves_the_open_day_and_a_final_day_stands(world, runtime, clock):
    sessions = [Use(runtime).load("refunds").end("completed") for _ in range(2)]
    date_new_rows(at(1))
    clock(at(1, 13))
    assert counted(world).ended == 2

    assert world.runtime.delete(f"/sessions/{sessions[0].id}").status_code == 204
    clock(at(2))
    assert counted(world).ended == 1

    assert world.runtime.delete(f"/sessions/{sessions[1].id}").status_code == 204
    assert counted(world).ended == 1


def test_days_that_a_fast_clock_closed_are_counted_once_it_is_right(world, runtime, clock):
    for day in (1, 2):
        use(world, "refunds", completed=1)
        date_new_rows(at(day))
        clock(at(day + 2))
        assert counted(world).ended == 1

    clock(at(2, 13))

    assert counted(world) == Usage(2, 2, 2, 2)


def test_counts_that_run_at_once_agree(world, runtime, transactional_db):
    use(world, "refunds", completed=3, failed=1)

    race(*[count_outcomes] * 4)

    assert revision_outcomes(world.tenant)["refunds"][0].usage == Usage(4, 4, 4, 3)


def test_a_slow_count_does_not_overwrite_a_newer_one(world, runtime, monkeypatch):
    add_refusals = counting._Tally.add_refusals

    def overtaken(tally):
        monkeypatch.setattr(counting._Tally, "add_refusals", add_refusals)
        use(world, "refunds", completed=1)
        count_outcomes()

    use(world, "refunds", completed=1)
    monkeypatch.setattr(counting._Tally, "add_refusals", overtaken)

    assert counted(world) == Usage(2, 2, 2, 2)


def test_open_and_load_touch_no_count(world, runtime):
    Use(runtime)
    assert counted(world).offered == 1

    statements = []

    def note(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        Use(runtime).load("refunds")

    writes = [sql.split()[:3] for sql in statements if sql.startswith(("INS", "UPD", "DEL"))]
    assert [words[2].strip('"') for words in writes] == [
        Session._meta.db_table,
        Load._meta.db_table,
    ]
    assert not any(RevisionDay._meta.app_label in sql for sql in statements)


def test_authoring_is_summed_up(world):
    world.add_agent_skill("lesson")
    winner, _rival = world.propose("lesson", "One way."), world.propose("lesson", "Another way.")
    world.approve(winner)
    denied = world.propose("other")
    decide(
        actor=world.operator,
        proposal_id=denied.id,
        decision="deny",
        digest=denied.digest,
        reason="No.",
    )
    world.runtime.open().patch("lesson", 1, "Too late.")
    world.runtime.open().create("third", origin_trust="tool")
    for hours, proposal in zip([1, 9, 50, 2], Proposal.objects.order_by("id"), strict=True):
        proposal.created_at = proposal.closed_at - timedelta(hours=hours)
        proposal.save()
    count_outcomes()

    period = Period(world.tenant)
    approvals = period.approvals()
    assert approvals.by_status == Counter(approved=2, stale=1, denied=1)
    assert approvals.conflicts == Rate(2, 5)
    assert (approvals.median_wait, approvals.slow_wait) == (timedelta(hours=2), timedelta(hours=9))
    assert period.churn() == {"lesson": 1}
    assert period.by_subject(Measure.REFUSALS) == {"revision_conflict": 1, "origin_untrusted": 1}
    assert Period(world.tenant, skill=winner.base.skill).approvals().conflicts == Rate(1, 3)


def test_an_external_id_that_looks_like_a_hosts_still_counts(world):
    world.runtime.open(external_id="skills-over-mcp/2026-01-01/mine")

    count_outcomes()

    assert DayCount.objects.get(measure="sessions").count == 1
