"""Logs, request ids, metrics, probes and the rate limit."""

import io
import json
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.urls import reverse
from prometheus_client.parser import text_string_to_metric_families

from skillsplatform.serving.logs import JsonFormatter
from tests.deployment.conftest import BODY
from tests.world import ok, refused


@pytest.fixture
def log():
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(JsonFormatter())
    logging.root.addHandler(handler)
    yield lambda: [json.loads(line) for line in handler.stream.getvalue().splitlines()]
    logging.root.removeHandler(handler)


@pytest.fixture
def clock(monkeypatch):
    def set_to(seconds):
        monkeypatch.setattr("skillsplatform.api.ratelimit.time", lambda: seconds)

    return set_to


def samples(server, name):
    text = server.get("/metrics", token="scraper").text
    found = (s for family in text_string_to_metric_families(text) for s in family.samples)
    return {tuple(sorted(s.labels.values())): s.value for s in found if s.name == name}


def test_a_request_id_joins_the_reply_the_log_and_the_audit_event(world, log):
    session = world.runtime.open()

    reply = session.create("refunds")

    line = log()[-1]
    assert line["request_id"] == reply["X-Request-ID"] != log()[-2]["request_id"]
    assert world.events("proposal.created")[0].request_id == line["request_id"]
    assert (line["route"], line["id"]) == ("/api/v1/sessions/<uuid:id>/manage", session.id)
    assert (line["method"], line["status"]) == ("POST", 202)


@pytest.mark.parametrize(("given", "kept"), [("edge-42", True), ("a b", False), ("a" * 65, False)])
def test_a_proxys_request_id_is_kept_if_it_is_one(client, given, kept):
    reply = client.get("/api/nothing", headers={"X-Request-ID": given})

    assert (reply["X-Request-ID"] == given) is kept


def test_a_failure_is_logged_with_its_stack_and_without_its_text(world, log, monkeypatch):
    def fail(**options):
        raise ValueError(BODY)

    monkeypatch.setattr("skillsplatform.api.sessions.open_session", fail)

    with pytest.raises(AssertionError, match="internal_error"):
        world.runtime.open()

    [cause] = next(line["exception"] for line in log() if "exception" in line)
    assert cause["type"] == "builtins.ValueError"
    assert cause["stack"][-1].endswith("in fail")
    assert BODY not in json.dumps(log())


def test_no_path_or_query_reaches_the_log(db, client, log):
    client.handler.enforce_csrf_checks = True
    for path in (
        reverse("join", args=["hush"]),
        reverse("account_login"),
        "/api/hush",
        "/hush",
    ):
        client.get(f"{path}?next=hush")
        client.post(f"{path}?next=hush")

    assert any(line["logger"] == "django.security.csrf" for line in log())
    assert "hush" not in json.dumps(log())


def test_probes_need_no_token_and_no_known_host_and_metrics_are_off_at_first(db, client):
    for path in ("/healthz", "/readyz"):
        assert ok(client.get(path, headers={"Host": "pod.invalid"})) == {"status": "ok"}
    assert client.get("/metrics").status_code == 404


def test_a_token_over_its_limit_waits_for_the_next_minute_alone(world, settings, clock):
    settings.SKILLS_RATE_LIMIT = 3
    clock(6045)
    for _ in range(3):
        world.runtime.open()

    reply = world.runtime.post("/sessions", {"agent": "support"})

    assert refused(reply, 429, "rate_limited")["retry_after"] == 15
    assert reply["Retry-After"] == "15"
    ok(world.approver.get("/approvals"))
    settings.SKILLS_RATE_LIMIT = 0
    world.runtime.open()
    settings.SKILLS_RATE_LIMIT = 3
    clock(6060)
    world.runtime.open()


def test_workers_add_up_their_metrics_and_their_rate_limit(embedded, shop):
    shop.copy_to(embedded)
    server = embedded.serve(workers=3, SKILLS_METRICS_TOKEN="scraper", SKILLS_RATE_LIMIT="20")

    statuses = [shop.open(server).status_code for _ in range(90)]

    # The requests may span two minutes, but three separate counts would let 60 through.
    assert statuses[:20] == [201] * 20
    assert 20 <= statuses.count(201) <= 40
    with ThreadPoolExecutor() as pool:
        for counts in pool.map(samples, [server] * 6, ["skills_http_requests_total"] * 6):
            assert counts == {
                ("/api/v1/sessions", str(status), "POST"): statuses.count(status)
                for status in (201, 429)
            }
    assert samples(server, "skills_proposals_pending") == {(): 0}
    assert server.get("/metrics").status_code == 401
    assert server.get("/metrics", token=shop.token).status_code == 401
    assert shop.token not in server.output
