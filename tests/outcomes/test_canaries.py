"""Comparing a canary's sides, and halting one that is worse."""

import itertools

import pytest

from outcomes.canaries import Side, compare
from skills.agents.canary_rules import assign
from skills.agents.models import Canary
from skills.sessions.models import Session
from skillsplatform.integrations.notices.channels import add_channel
from skillsplatform.links import canary_url
from skillsplatform.tasks import JOBS
from tests.integrations.receivers import mail_server
from tests.integrations.test_notices import let_time_pass, text_of
from tests.outcomes.uses import Use, fill_canary, key_on, start_canary
from tests.world import ok, race, refused

halt_worse_canaries = JOBS["halt_worse_canaries"].run
send_notices = JOBS["send_notices"].run


@pytest.fixture
def canary(world):
    return start_canary(world)


@pytest.fixture
def pipeline(world):
    return world.service("pipeline", "library.read", "agent.write")


def test_a_key_counts_once_by_the_first_session_to_end_a_run(world, canary):
    actor, key = world.runtime.actor, key_on(canary, candidate=True)
    early, late = Use(actor, key), Use(actor, key)
    early.end("cancelled")
    late.end("completed", "failed")
    early.end("failed").score(0)
    Use(actor, key_on(canary, candidate=False)).end("failed")
    Use(actor, key_on(canary, candidate=False))

    comparison = compare(canary)

    assert comparison.candidate == Side(sessions=2, keys=1, scored=0, total=1)
    assert comparison.baseline == Side(sessions=1, keys=1, scored=0, total=0)
    assert (comparison.verdict, comparison.interval) == ("too_early", None)


@pytest.mark.parametrize(("measure", "expected"), [("success", (1, 0.25)), ("completion", (0, 1))])
def test_a_corrected_score_counts_once_if_it_is_the_measure(world, measure, expected):
    canary = start_canary(world, measure=measure)
    session = Use(world.runtime.actor, key_on(canary, candidate=True)).end("completed")

    session.score(0).score(0.25).score(0.25).score(1, name="tone")

    side = compare(canary).candidate
    assert (side.keys, side.scored, side.total) == (1, *expected)


def test_scores_on_later_turns_move_a_side_by_their_mean(world, canary):
    session = Use(world.runtime.actor, key_on(canary, candidate=True)).end("completed")
    session.end("cancelled").score(0)
    assert compare(canary).candidate == Side(sessions=1, keys=1, scored=0, total=1)

    session.end("completed").score(0)
    assert compare(canary).candidate == Side(sessions=1, keys=1, scored=1, total=0)

    session.end("failed").score(1).score(0.5)
    assert compare(canary).candidate == Side(sessions=1, keys=1, scored=1, total=0.25)


def test_runs_of_one_key_that_race_count_once(world, transactional_db, canary):
    sessions = [Use(world.runtime.actor, "one customer") for _ in range(4)]

    race(*(lambda session=session: session.end("completed") for session in sessions))

    assert (compare(canary).sessions, compare(canary).keys) == (4, 1)


def test_returning_keys_bring_a_warning(world, canary):
    for key in ("a", "b", "a", "b", "a"):
        Use(world.runtime.actor, key).end("completed")
    assert not compare(canary).has_too_few_keys

    Use(world.runtime.actor, "a").end("completed")

    assert compare(canary).has_too_few_keys


def test_erasure_forgets_the_key_and_keeps_the_count(world, canary):
    session = Use(world.runtime.actor, "ann@example.com").end("completed")
    digest = assign(canary, "ann@example.com").key
    assert Session.objects.get().canary_key == digest

    world.runtime.delete(f"/sessions/{session.id}")

    assert Session.objects.get().canary_key is None
    assert compare(canary).keys == 1


def test_poor_scores_halt_a_canary_once_and_people_are_told(world, settings, canary):
    actor, sessions = world.runtime.actor, {True: [], False: []}
    for key in map(str, itertools.count()):
        side = sessions[assign(canary, key).on_candidate]
        side.append(Use(actor, key).end("completed"))
        if min(map(len, sessions.values())) == 30:
            break
    halt_worse_canaries()
    assert Canary.objects.get().status == "running"

    for session in sessions[True][:20]:
        session.score(0)
    halt_worse_canaries(), halt_worse_canaries()

    [event] = world.events("canary.halted")
    assert (event.actor_name, event.data["baseline_rate"]) == ("system", 1)
    assert world.runtime.open(canary_key=key_on(canary, candidate=True)).pins == {"refunds": 1}
    assert world.tenant.agents.get().version == canary.versions.get()
    settings.SKILLS_NOTICES_ALLOW_PRIVATE = True
    with mail_server() as mail:
        add_channel(actor=world.admin, name="Operators", address=mail.address)
        world.propose("lesson")
        for expected in (1, 1, 0):
            assert send_notices() == expected
            let_time_pass()
    assert [each["Subject"] for each in mail.messages] == [
        "1 canary was halted in acme",
        "1 proposal waits in acme",
    ]
    assert canary_url(canary) in text_of(mail.messages[0])


@pytest.mark.parametrize(
    ("total", "verdict", "status"),
    [(120, "worse", "halted"), (155, "no_clear_difference", "running"), (195, "better", "running")],
)
def test_only_a_worse_canary_is_acted_on(canary, pipeline, total, verdict, status):
    fill_canary(canary, baseline=(160, 200), candidate=(total, 200))

    halt_worse_canaries()

    reply = ok(pipeline.get(f"/canaries/{canary.id}"))
    low, high = reply["comparison"]["interval"]
    assert (reply["status"], reply["comparison"]["verdict"]) == (status, verdict)
    assert low < reply["comparison"]["difference"] == pytest.approx(total / 200 - 0.8)
    assert reply["comparison"]["difference"] < high
    assert (low < 0 < high) == (verdict == "no_clear_difference")


def test_a_pipeline_starts_lists_stops_and_promotes(world, other_world, pipeline):
    for body in ("One.", "Two."):
        world.add_skill("refunds", body)
    world.enable("refunds")
    body = {"agent": "support", "candidate": "refunds@2", "percent": 5, "baseline": 1}
    refused(pipeline.post("/canaries", body | {"agent": "sport"}), 404, "not_found")

    first = ok(pipeline.post("/canaries", body), 201)
    refused(pipeline.post("/canaries", body), 409, "canary_running")
    ok(pipeline.post(f"/canaries/{first['id']}/stop", None))
    kept = ok(pipeline.put("/agents/support", {"skills": ["refunds"]}))
    second = ok(pipeline.post("/canaries", body), 201)
    refused(pipeline.post(f"/canaries/{first['id']}/promote", None), 409, "canary_ended")
    ok(pipeline.post(f"/canaries/{second['id']}/promote", None))

    assert kept["skills"] == ["refunds@1"]
    assert "stays pinned" in kept["remarks"][0]
    assert ok(pipeline.get("/agents/support"))["skills"] == ["refunds"]
    listed = ok(pipeline.get("/canaries?agent=support"))["results"]
    assert [each["status"] for each in listed] == ["promoted", "stopped"]
    assert len(ok(pipeline.get("/canaries?status=stopped"))["results"]) == 1
    assert ok(other_world.service("ci", "library.read").get("/canaries"))["results"] == []
