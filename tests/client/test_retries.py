"""A lost reply or a busy server costs a retry, and never a second write."""

import json
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from uuid import uuid4

import pytest

from approvals.models import Proposal
from skills.sessions.models import Load, Run, Session
from skillsplatform_client import Refused, SkillsError, Unavailable
from tests.client.awaited import Awaited
from tests.client.calls import QUEUED, create, propose
from tests.client.relay import HANG, LOSE


def test_every_write_survives_a_lost_reply(connect, relay, pauses):
    relay.faults = [LOSE, None] * 5
    client = connect(relay.url)

    session = client.open("support")
    with session.run(origin="user") as run:
        assert "Check the order" in run.call("skill_load", {"name": "refunds"})
        assert QUEUED in run.call("skill_manage", create())

    assert [model.objects.count() for model in (Session, Load, Proposal, Run)] == [1] * 4
    client.erase(session.id)
    assert len(pauses) == 5


def test_a_retried_erasure_that_finds_no_session_is_no_success(connect, relay, pauses):
    relay.faults = [LOSE]

    with pytest.raises(Refused, match="not_found"):
        connect(relay.url).erase(str(uuid4()))


def test_the_async_client_retries_too(relay, world):
    relay.faults = [LOSE]

    with Awaited.client(relay.url, world.runtime.secret) as client:
        assert client.open("support").id == str(Session.objects.get().id)


def test_retry_after_is_honoured(connect, relay, pauses):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=30), usegmt=True)
    relay.faults = [
        (429, {"Retry-After": "7"}, b""),
        (503, {"Retry-After": soon}, b"<html>"),
        (502, {"Retry-After": "soon"}, b""),
    ]

    connect(relay.url).open("support")

    assert pauses[0] == 7
    assert 1 < pauses[1] <= 30
    assert 0 < pauses[2] <= 1


def test_a_long_wait_is_left_to_the_host(connect, relay, pauses):
    relay.faults = [(429, {"Retry-After": "3600"}, b"")]

    with pytest.raises(Unavailable) as error:
        connect(relay.url).open("support")

    assert (error.value.retry_after, pauses) == (3600, [])


def test_a_silent_server_times_out(connect, relay, pauses):
    relay.faults = [HANG] * 3

    with pytest.raises(Unavailable, match=r"No reply from 127\.0\.0\.1"):
        connect(relay.url, timeout=0.05, retries=2).open("support")

    assert len(pauses) == 2


def test_a_full_queue_is_not_retried(platform, settings, pauses):
    settings.SKILLS_MAX_PENDING = 1
    propose(platform.open("support"))

    assert "Refused (queue_full)" in propose(platform.open("support"), name="other")
    assert pauses == []


def test_another_kind_of_server_is_named_and_no_redirect_is_followed(connect, relay):
    for fault in [(200, {}, b"<html>"), (404, {}, b"[]"), (302, {"Location": "/login"}, b"")]:
        relay.faults = [fault] * 2
        with pytest.raises(SkillsError, match="not a reply of the skillsplatform API"):
            connect(relay.url).open("support")
        with pytest.raises(SkillsError, match="not a reply of the skillsplatform API"):
            connect(relay.url).erase("any")

    assert len(relay.bodies) == 6


def test_an_outage_does_not_end_the_agents_run(connect, relay, caplog):
    session = connect(relay.url, retries=0).open("support")
    relay.faults = [(503, {}, b"")] * 2

    with session.run() as run:
        assert run.call("skill_load", {"name": "refunds"}).startswith("Failed: ")

    assert run.report is None
    assert f"The end of run {run.id} was not reported" in caplog.text
    assert run.finish().review == "skipped"


def test_members_of_a_newer_server_are_passed_over(connect, relay):
    session = connect(relay.url).open("support")
    load = session.load("refunds")
    relay.faults = [(200, {}, json.dumps({**vars(load), "newer": 1}).encode())]

    assert session.load("refunds") == load
