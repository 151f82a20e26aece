"""Webhooks, sent to receivers of the test's own on loopback."""

import socket
from datetime import timedelta
from functools import partial
from ipaddress import ip_network

import pytest
from django.db import transaction
from django.utils import timezone
from standardwebhooks import Webhook as Verifier
from standardwebhooks import WebhookVerificationError

from core.refusals import Refusal
from skillsplatform.integrations.models import Delivery, Webhook
from skillsplatform.integrations.webhooks import delivering, managing
from tests.integrations.receivers import webhook_server
from tests.world import World, ok, race, refused


@pytest.fixture(autouse=True)
def only_loopback(transactional_db, settings, monkeypatch):
    """hooks.test is the receiver. No other name is looked up."""
    settings.SKILLS_WEBHOOK_ALLOW = [ip_network("127.0.0.0/8")]
    look_up = socket.getaddrinfo

    def guarded(host, *args, **kwargs):
        assert host in {"127.0.0.1", "hooks.test"}, f"{host} would have been looked up"
        return look_up("127.0.0.1", *args, **kwargs)

    monkeypatch.setattr("socket.getaddrinfo", guarded)


@pytest.fixture
def receiver():
    with webhook_server() as server:
        yield server


def add(world, url, *events):
    return managing.add_webhook(actor=world.admin, url=url, events=events)[0]


def deliver():
    for thread in delivering.deliver_due():
        thread.join()


def let_time_pass():
    Delivery.objects.update(due_at=timezone.now())
    Webhook.objects.update(due_at=timezone.now())


def test_chosen_events_arrive_once_signed_and_with_no_free_text(world, receiver):
    world.propose("earlier")
    api = world.service("ci", "tenant.admin")
    body = {"url": receiver.url, "events": ["proposal.*", "revision.quarantined"]}
    added = ok(api.post("/webhooks", body), 201)
    World("globex").propose("foreign")
    revision = world.add_agent_skill("refunds", "A zebra.", summary="A zebra.")
    world.quarantine("refunds@1", "A zebra.")
    race(deliver, deliver)
    deliver()

    verifier = Verifier(added["secret"])
    events = [verifier.verify(*request) for request in receiver.requests]
    assert [event["type"] for event in events] == [
        "proposal.created",
        "proposal.approved",
        "revision.quarantined",
    ]
    assert events[1]["data"]["details"]["proposal"] == str(revision.proposal.id)
    assert (events[2]["data"]["subject"], events[2]["data"]["tenant"]) == ("refunds@1", "acme")
    assert "zebra" not in str(events)
    body, headers = receiver.requests[0]
    with pytest.raises(WebhookVerificationError):
        verifier.verify(body.replace(b"acme", b"evil"), headers)
    assert added["secret"] not in str([*world.tenant.webhooks.values(), ok(api.get("/webhooks"))])


def test_a_change_that_is_rolled_back_sends_nothing(world, receiver):
    add(world, receiver.url)
    with transaction.atomic():
        world.enable()
        transaction.set_rollback(True)
    deliver()
    assert receiver.posts == []


def test_retries_back_off_for_a_day_and_then_an_admin_sends_it_again(world, receiver):
    webhook = add(world, receiver.url)
    world.enable()
    receiver.status = 503
    pauses = []
    deliver()
    while (delivery := Delivery.objects.get()).status == "waiting":
        deliver()
        assert len(receiver.posts) == delivery.attempts
        pauses.append(delivery.due_at - delivery.tried_at)
        let_time_pass()
        deliver()
    assert pauses == sorted(pauses)
    assert timedelta(days=1) <= sum(pauses, timedelta()) < timedelta(hours=26)

    api, path = world.service("ci", "tenant.admin"), f"/webhooks/{webhook.id}/deliveries"
    [listed] = ok(api.get(path))["results"]
    assert (listed["status"], listed["error"]) == ("failed", "The server is busy or failing (503).")
    receiver.status = 200
    ok(api.post(f"{path}/{listed['id']}/redeliver", {}), 202)
    deliver()
    delivery.refresh_from_db()
    assert (delivery.status, delivery.error) == ("delivered", "")
    sent = [h["webhook-id"] for body, h in receiver.requests if b"version_written" in body]
    assert sent == [listed["id"]] * (len(pauses) + 2)

    Delivery.objects.filter(pk=delivery.pk).update(tried_at=timezone.now() - timedelta(days=31))
    delivering.forget_old_deliveries()
    assert listed["id"] not in str(ok(api.get(path)))


def test_a_receiver_rests_as_a_whole_for_as_long_as_it_asks_and_410_pauses_it(world, receiver):
    webhook = add(world, receiver.url, "agent.*")
    receiver.status, receiver.retry_after = 503, "3600"
    for _ in range(3):
        world.enable()
        deliver()
    webhook.refresh_from_db()
    assert (len(receiver.posts), webhook.due_at - webhook.woken_at) == (1, timedelta(hours=1))

    receiver.status = 410
    let_time_pass()
    deliver()
    let_time_pass()
    deliver()
    assert (len(receiver.posts), len(world.events("webhook.paused"))) == (2, 1)

    receiver.status = 200
    webhook.deliveries.update(due_at=timezone.now() - timedelta(days=3))
    managing.resume_webhook(actor=world.admin, webhook_id=webhook.id)
    assert not webhook.deliveries.filter(due_at__lt=timezone.now() - timedelta(days=1))
    deliver()
    assert [each.status for each in webhook.deliveries.all()] == ["delivered"] * 3


def test_a_test_goes_to_one_webhook_and_a_redirect_is_not_followed(world, receiver):
    tested, _ = add(world, receiver.url, "token.*"), add(world, receiver.url)
    receiver.status = 307
    managing.send_test(actor=world.admin, webhook_id=tested.id)
    deliver()
    assert [post["type"] for post in receiver.posts] == ["webhook.tested"]
    assert "redirect (307)" in tested.deliveries.get().error


def test_a_slow_receiver_delays_no_other_and_is_cut_off(world, receiver, monkeypatch):
    with webhook_server() as slow:
        slow.answering.clear()
        stuck, quick = add(world, slow.url, "agent.*"), add(world, receiver.url, "agent.*")
        world.enable()
        try:
            delivering.deliver_due()
            while quick.deliveries.get().status != "delivered":
                delivering.deliver_due()
            assert stuck.deliveries.get().attempts == 0
        finally:
            slow.answering.set()
        deliver()

        slow.answering.clear()
        monkeypatch.setattr("skillsplatform.integrations.webhooks.delivering.SECONDS", 0.5)
        world.enable()
        deliver()
        slow.answering.set()
    assert "did not answer in time" in stuck.deliveries.latest("id").error


def test_a_delivery_whose_worker_died_is_sent_by_the_next(world, receiver, monkeypatch):
    add(world, receiver.url)
    world.enable()
    with monkeypatch.context() as patch:
        patch.setattr(
            "skillsplatform.integrations.webhooks.delivering.post", lambda delivery: 1 / 0
        )
        deliver()
    deliver()
    assert receiver.posts == []
    let_time_pass()
    deliver()
    assert len(receiver.posts) == 1


@pytest.mark.parametrize(
    ("attempts", "tried_in", "due_in", "sent"),
    [(0, None, 1, 1), (1, 1, 1.1, 1), (1, 24, 25, 1), (8, 0, 8, 0)],
)
def test_a_time_that_a_fast_clock_set_is_not_waited_for(
    world, receiver, attempts, tried_in, due_in, sent
):
    def in_hours(hours):
        return None if hours is None else timezone.now() + timedelta(hours=hours)

    add(world, receiver.url, "agent.*")
    delivering.empty_the_outbox()
    Webhook.objects.update(created_at=in_hours(24))
    world.enable()
    delivering.empty_the_outbox()
    times = {"woken_at": in_hours(tried_in), "due_at": in_hours(due_in)}
    assert Delivery.objects.update(attempts=attempts, **times) == 1
    deliver()
    assert len(receiver.posts) == sent


def test_a_name_is_checked_as_resolved_and_its_certificate_as_named(
    world, settings, tmp_path, monkeypatch
):
    def error():
        delivery = managing.send_test(actor=world.admin, webhook_id=webhook.id)
        deliver()
        delivery.refresh_from_db()
        return delivery.error

    with webhook_server(tmp_path / "server.pem") as receiver:
        settings.SKILLS_WEBHOOK_ALLOW = []
        webhook = add(world, receiver.url.replace("127.0.0.1", "hooks.test"))
        assert "SKILLS_WEBHOOK_ALLOW" in error()
        settings.SKILLS_WEBHOOK_ALLOW = ["hooks.test"]
        assert "certificate" in error()
        assert receiver.posts == []
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "server.pem"))
        assert "certificate" in error()  # The trusted ones are read once.
        delivering.tls_context.cache_clear()
        assert error() == ""
    assert receiver.requests[0][1]["host"] == f"hooks.test:{receiver.server_port}"
    assert "refused the connection" in error()


def test_a_receiver_that_refuses_the_signature_says_so(world, receiver):
    webhook = add(world, receiver.url, "*")
    receiver.status = 401
    world.enable()
    deliver()
    assert "(401). Check the address, and the receiver's secret" in webhook.deliveries.get().error


def test_a_webhook_is_removed_while_deliveries_are_queued_for_it(world):
    for _ in range(5):
        one = {"actor": world.admin, "webhook_id": add(world, "https://hooks.test").id}
        world.enable(load_skills=1)
        world.enable(load_skills=2)
        race(delivering.empty_the_outbox, partial(managing.remove_webhook, **one))
    assert not Delivery.objects.exists()


def test_what_cannot_work_is_refused_by_name(world, settings):
    settings.SKILLS_WEBHOOK_ALLOW = []
    api = world.service("ci", "tenant.admin")
    for body, advice in [
        ({"url": "http://127.0.0.1/events"}, "SKILLS_WEBHOOK_ALLOW"),
        ({"url": "ftp://hooks.test"}, "such as https://"),
        ({"url": "hooks.test/events"}, "such as https://"),
        ({"url": "https://hooks.test:99999"}, "such as https://"),
        ({"url": "https://me:s3cr3t@hooks.test"}, "password"),
        ({"url": "https://hooks.test", "events": ["proposal.aproved"]}, "proposal.approved"),
        ({"url": "https://hooks.test", "event": ["proposal.approved"]}, "no field 'event'"),
    ]:
        assert advice in refused(api.post("/webhooks", body), 400, "invalid_request")["detail"]
    for _ in range(managing.MAX_WEBHOOKS):
        add(world, "https://hooks.test")
    with pytest.raises(Refusal, match="Remove one"):
        add(world, "https://hooks.test")
