"""Scores through the API: which run gets one, and what is refused."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from actions import score as scoring
from outcomes.models import Score, ScoredUse, ScoreName
from skills.sessions.models import Run
from tests.approvals.reviews.reviewer import COMPLETED, report
from tests.world import ok, race, refused


@pytest.fixture
def session(world):
    world.add_skill("refunds")
    world.enable("refunds")
    session = world.runtime.open(external_id="chat-1")
    ok(session.load("refunds"))
    ok(report(session, "turn-1"))
    return session


def score(session, value, name="success", run_id="turn-1", **body):
    return session.api.put(f"{session.path}/runs/{run_id}/scores/{name}", {"value": value, **body})


def test_a_repeat_corrects_the_score(session):
    first = ok(score(session, False, comment=" Wrong order. "))
    second = ok(score(session, 0.75))

    assert (first["value"], first["comment"], first["run_id"]) == (0, "Wrong order.", "turn-1")
    assert (second["value"], second["comment"]) == (0.75, None)
    assert list(Score.objects.values_list("value", "scored_by")) == [(0.75, "service:runtime")]


def test_scores_that_race_count_once(session, transactional_db):
    race(*(lambda value=value: ok(score(session, value)) for value in (0, 0.2, 0.4, 1)))

    assert ScoredUse.objects.get().value == Score.objects.get().value


@pytest.mark.parametrize("value", [-0.1, 1.01, 5, "0.5", "true", None, [1], 10**19])
def test_a_bad_value_is_refused_by_name(session, value):
    assert refused(score(session, value), 400, "invalid_request")["detail"].startswith("value:")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"name": "Tone of voice"}, "A score's name"),
        ({"name": "x" * 65}, "A score's name"),
        ({"comment": "x" * 2001}, "comment"),
        ({"comment": "a\0b"}, "comment"),
        ({"comment": 5}, "comment"),
    ],
)
def test_a_bad_name_or_comment_is_refused(session, options, cause):
    assert cause in refused(score(session, 1, **options), 400, "invalid_request")["detail"]
    assert not Score.objects.exists()


def test_names_are_capped_and_an_unused_one_lapses(session, monkeypatch):
    monkeypatch.setattr(scoring, "MAX_NAMES", 3)
    for name in ("tone", "speed"):
        ok(score(session, 1, name))

    assert (
        "Did you mean tone?"
        in refused(score(session, 1, "tones"), 400, "invalid_request")["detail"]
    )
    ok(score(session, 1, "success"))
    ScoreName.objects.update(used_on=F("used_on") - timedelta(days=30))
    ok(score(session, 0, "tone"))
    refused(score(session, 1, "tones"), 400, "invalid_request")
    ScoreName.objects.update(used_on=F("used_on") - timedelta(days=1))
    ok(score(session, 1, "tones"))


def test_a_run_is_found_by_the_runtimes_own_ids(world, session):
    def by(**ids):
        return world.runtime.put("/scores/success", {"value": 1, **ids})

    for ids in ({"run_id": "turn-1"}, {"external_id": "chat-1"}, {"session_id": session.id}):
        assert ok(by(**ids))["session_id"] == session.id
    other = world.runtime.open(external_id="chat-2")
    ok(report(other, "turn-1")), ok(report(other, "turn-2"))

    assert "external_id" in refused(by(run_id="turn-1"), 400, "invalid_request")["detail"]
    assert "run_id" in refused(by(external_id="chat-2"), 400, "invalid_request")["detail"]
    assert ok(by(external_id="chat-2", run_id="turn-1"))["session_id"] == other.id
    refused(by(), 400, "invalid_request")
    refused(by(external_id="chat-1", run_id="turn-2"), 404, "not_found")


def test_only_its_own_service_scores_a_run(world, other_world, session):
    body = {"value": 0, "run_id": "turn-1"}
    world.enable(agent="billing")
    bound = world.service("runtime", "session.write", agent="billing")
    for stranger in (world.service("other", "session.write"), other_world.runtime, bound):
        refused(stranger.put("/scores/success", body), 404, "not_found")
    refused(world.approver.put("/scores/success", body), 403, "scope_missing")


def test_a_run_whose_id_ends_like_the_route_is_still_reported(session):
    client = Client(headers={"Authorization": f"Bearer {session.api.secret}"})
    ok(client.put(f"/api/v1{session.path}/runs/exam/scores/7", COMPLETED, "application/json"))

    assert ok(score(session, 1, run_id="exam/scores/7"))["run_id"] == "exam/scores/7"
    assert Run.objects.count() == 2


def test_erasure_takes_the_scores(world, session):
    ok(score(session, 0, comment="My address is 12 Elm Road."))

    assert world.runtime.delete(session.path).status_code == 204

    assert not Score.objects.exists()
    assert not ScoredUse.objects.exists()
    refused(score(session, 1), 404, "not_found")
