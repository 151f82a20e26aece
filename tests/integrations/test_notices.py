"""Notices, sent to servers of the test's own on loopback."""

import json
import socket
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.actors import Actor
from accounts.teams import set_team
from accounts.tokens import create_service_token
from approvals.models import Proposal
from core.refusals import Refusal
from skillsplatform.integrations.models import Channel
from skillsplatform.integrations.network import is_private
from skillsplatform.integrations.notices import addresses
from skillsplatform.integrations.notices.channels import add_channel, remove_channel, send_test
from skillsplatform.links import inbox_url, review_url
from skillsplatform.tasks import JOBS
from tests.integrations.receivers import mail_server, webhook_server
from tests.world import race

expire_proposals = JOBS["expire_proposals"].run
send_notices = JOBS["send_notices"].run

SLACK = "https://hooks.slack.com/services/" + "T0000/B0000/" + "s3cr3t" * 4


@pytest.fixture
def mail(world, settings):
    settings.SKILLS_NOTICES_ALLOW_PRIVATE = True
    with mail_server() as server:
        server.channel = add_channel(actor=world.admin, name="Operators", address=server.address)
        yield server


@pytest.fixture
def webhook(settings, monkeypatch, tmp_path):
    """Stands in for Teams, and for Slack, over TLS."""
    settings.SKILLS_NOTICES_ALLOW_PRIVATE = True
    with webhook_server(tmp_path / "server.pem") as server:
        host = f"127.0.0.1:{server.server_port}"
        server.teams = f"workflows://{host}/flow/s3cr3t"
        monkeypatch.setattr("apprise.plugins.slack.NotifySlack.webhook_url", f"https://{host}")
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "server.pem"))
        yield server


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    look_up = socket.getaddrinfo

    def guarded(host, *args, **kwargs):
        if host != "127.0.0.1":
            pytest.fail(f"{host} would have been looked up")
        return look_up(host, *args, **kwargs)

    monkeypatch.setattr("socket.getaddrinfo", guarded)
    monkeypatch.setenv("no_proxy", "*")


def let_time_pass():
    Channel.objects.update(due_at=timezone.now())


def text_of(message):
    return message.get_body(("plain",)).get_content()


def test_a_persons_change_and_a_suggestion_are_announced_but_not_a_repeat(world, reviewer, mail):
    world.add_skill("refunds")
    world.enable("refunds")
    world.switch(suggestions=True)
    world.person("viewer", "skill.propose").change("refunds", 1, {"a.md": "A\n"})
    reviewer.suggestion()

    assert send_notices() == 1
    assert "2 new proposals." in text_of(mail.messages[0])
    reviewer.suggestion()
    let_time_pass()
    assert send_notices() == 0


def test_proposals_go_out_together_once_with_a_link_and_none_of_their_text(
    world, other_world, mail
):
    other_world.propose("foreign")
    assert send_notices() == 0
    world.propose("zebra", "<b>zebra</b>", summary="<!channel> zebra")
    world.propose("zebra-two")
    assert mail.messages == []
    assert send_notices() == 1
    [message] = mail.messages
    assert message["Subject"] == "2 proposals wait in acme"
    assert text_of(message).splitlines() == ["2 new proposals.", inbox_url(world.tenant)]
    let_time_pass()
    assert send_notices() == 0


def test_what_arrives_soon_after_a_notice_waits_for_the_next(world, mail):
    world.propose("refunds")
    send_notices()
    later = world.propose("orders")
    assert send_notices() == 0
    let_time_pass()
    send_notices()
    assert text_of(mail.messages[1]).splitlines() == ["1 new proposal.", review_url(later)]


def test_one_reminder_comes_before_expiry_and_then_the_task_expires_it(world, mail):
    proposal = world.propose("refunds")
    send_notices()
    Proposal.objects.update(expires_at=timezone.now() + timedelta(hours=23))
    for _ in range(2):
        let_time_pass()
        send_notices()
    assert [text_of(m).splitlines()[0] for m in mail.messages[1:]] == ["1 expires within a day."]
    assert expire_proposals() == 0
    Proposal.objects.update(expires_at=timezone.now())
    assert expire_proposals() == 1
    proposal.refresh_from_db()
    assert proposal.status == "expired"


def test_a_failed_notice_is_retried_after_a_pause(world, mail):
    world.propose("refunds")
    mail.refusing = True
    assert send_notices() == 0
    assert "busy or failing (421)" in Channel.objects.get().error
    mail.refusing = False
    assert send_notices() == 0
    let_time_pass()
    assert send_notices() == 1
    assert Channel.objects.values_list("error", "failures").get() == ("", 0)


def test_a_test_that_arrives_ends_the_pause(world, mail):
    world.propose("refunds")
    mail.refusing = True
    send_notices()
    mail.refusing = False
    send_test(actor=world.admin, channel_id=mail.channel.id)
    assert send_notices() == 1


def test_each_kind_of_failure_has_its_own_words(world, webhook, monkeypatch):
    channel = add_channel(actor=world.admin, name="Chat", address=webhook.teams)

    def error(status=200):
        webhook.status = status
        return send_test(actor=world.admin, channel_id=channel.id).error

    assert "secret or password (403)" in error(403)
    assert "no longer knows this address (404)" in error(404)
    assert "busy or failing (500)" in error(500)
    monkeypatch.delenv("REQUESTS_CA_BUNDLE")
    assert "certificate" in error()

    monkeypatch.setattr("apprise.url.URLBase.socket_connect_timeout", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"workflows://127.0.0.1:{silent.getsockname()[1]}/flow/s3cr3t"
        channel = add_channel(actor=world.admin, name="Silent", address=address)
        assert "did not answer in time" in error()
    assert "refused the connection" in error()


def test_workers_at_once_send_one_notice(transactional_db, world, mail):
    world.propose("refunds")
    assert sum(race(*[send_notices] * 4)) == len(mail.messages) == 1


@pytest.mark.parametrize("service", ["slack", "teams"])
def test_chat_services_are_reached_and_redirects_are_not_followed(world, webhook, service):
    address = SLACK if service == "slack" else webhook.teams
    channel = add_channel(actor=world.admin, name="Chat", address=address)
    proposal = world.propose("refunds")
    assert (channel.service, send_notices()) == (service, 1)
    assert review_url(proposal) in json.dumps(webhook.posts[0])
    webhook.status = 307
    assert send_test(actor=world.admin, channel_id=channel.id).error
    assert len(webhook.posts) == 2


def test_the_address_is_in_no_row_log_or_event(world, mail, caplog):
    caplog.set_level("DEBUG")
    for mail.refusing in (False, True):
        send_test(actor=world.admin, channel_id=mail.channel.id)
    kept = [*Channel.objects.values(), *world.tenant.events.values(), caplog.text]
    assert [event.data["sent"] for event in world.events("channel.tested")] == [True, False]
    assert "inbox-7f3" not in str(kept)
    assert "127.0.0.1" not in str(kept)


def test_a_changed_secret_key_is_named(world, mail, settings):
    settings.SECRET_KEY = "another"
    assert "secret key" in send_test(actor=world.admin, channel_id=mail.channel.id).error


def test_withdrawing_the_owners_leave_stops_private_notices(world, mail, settings):
    settings.SKILLS_NOTICES_ALLOW_PRIVATE = False
    world.propose("refunds")
    assert (send_notices(), mail.messages) == (0, [])
    assert "SKILLS_NOTICES_ALLOW_PRIVATE" in Channel.objects.get().error


def test_only_the_tenants_admin_manages_channels(world, other_world, mail):
    for actor, code in [(world.operator, "role_missing"), (other_world.admin, "not_found")]:
        for call in (send_test, remove_channel):
            with pytest.raises(Refusal) as refusal:
                call(actor=actor, channel_id=mail.channel.id)
            assert refusal.value.code == code
    remove_channel(actor=world.admin, channel_id=mail.channel.id)
    assert not Channel.objects.exists()


@pytest.mark.parametrize(
    ("address", "service"),
    [
        (SLACK, "slack"),
        (f" {SLACK}\n", "slack"),
        (
            "https://a.westus.logic.azure.com:443/workflows/ab12/triggers/manual/paths/invoke"
            "?api-version=2016-06-01&sp=%2Ftriggers%2Fmanual%2Frun&sv=1.0&sig=s3cr3t",
            "teams",
        ),
        (
            "https://a.b.environment.api.powerplatform.com:443/powerautomate/automations/direct"
            "/workflows/ab12/triggers/manual/paths/invoke?api-version=1&sp=%2Fa&sv=1.0&sig=s3cr3t",
            "teams",
        ),
        ("mailtos://me:s3cr3t@smtp.example.com?from=a@example.com&to=b@example.com", "email"),
    ],
)
def test_addresses_are_taken_as_their_services_give_them(address, service):
    assert addresses.parse(address).service == service


@pytest.mark.parametrize(
    ("address", "advice"),
    [
        ("json://example.com/s3cr3t", "Paste a Slack webhook"),
        ("https://example.com/s3cr3t", "Paste a Slack webhook"),
        ("slack://s3cr3t", "incomplete"),
        ("slack://s3cr3t\0", "printable"),
        (f"{SLACK}?redirect=yes", "takes only"),
        ("workflows://example.com/flow/s3cr3t?template=card.json", "takes only"),
        ("workflows://example.com/flow/s3cr3t?to=a;VERIFY=no", "takes only"),
        ("workflows://127.0.0.1/flow/s3cr3t", "private or local"),
        ("workflows://[::1]/flow/s3cr3t", "private or local"),
        ("mailtos://me:s3cr3t@example.com?smtp=localhost", "private or local"),
        ("mailto://me:s3cr3t@example.com", "unencrypted"),
        ("mailtos://me:s3cr3t@example.com?mode=insecure", "unencrypted"),
    ],
)
def test_other_addresses_are_refused_without_being_repeated(address, advice):
    with pytest.raises(Refusal, match=advice) as refusal:
        addresses.parse(address)
    assert "s3cr3t" not in refusal.value.detail


def test_mail_to_port_465_starts_with_tls():
    modes = [
        addresses.parse(f"mailtos://me:s3cr3t@smtp.example.com{rest}").plugin.secure_mode
        for rest in (":465", ":587", ":465?mode=starttls")
    ]
    assert modes == ["ssl", "starttls", "starttls"]


def test_a_pause_that_a_fast_clock_set_is_not_waited_for(world, mail):
    world.propose("refunds")
    for fast_by, sent in [(timedelta(), 0), (timedelta(minutes=10), 1)]:
        then = timezone.now() + fast_by
        Channel.objects.update(woken_at=then, due_at=then + timedelta(minutes=30))
        assert send_notices() == sent


def test_which_addresses_are_private():
    private = ["127.0.0.2", "10.0.0.1", "100.64.0.1", "169.254.0.1", "0.0.0.0", "224.0.0.1"]
    private += ["::1", "fd00::1", "fe80::1", "::ffff:127.0.0.1", "64:ff9b::7f00:1", "2002:7f00:1::"]
    public = ["11.0.0.1", "2600::1", "64:ff9b::b00:1"]
    assert [host for host in private + public if is_private(host)] == private


def test_a_name_is_judged_by_all_that_it_points_at(monkeypatch):
    answers = [(0, 0, 0, "", ("11.0.0.1", 0))]
    monkeypatch.setattr("socket.getaddrinfo", lambda *args, **kwargs: answers)
    destination = addresses.parse("workflows://hooks.example/flow/s3cr3t")
    addresses.require_public(destination)
    answers.append((0, 0, 0, "", ("127.0.0.1", 0)))
    with pytest.raises(Refusal, match="private or local"):
        addresses.require_public(destination)


def test_a_teams_channel_is_told_of_its_own_things_alone(world, mail):
    for skill in ("refunds", "ranking"):
        world.add_skill(skill)
    world.enable("refunds", "ranking", agent="till")
    team, member = world.team("payments", skills=["refunds"], agents=["till"])
    Channel.objects.update(team=team)

    def news():
        let_time_pass()
        before = len(mail.messages)
        send_notices()
        return " ".join(text_of(message) for message in mail.messages[before:])

    author = world.person("viewer", "skill.propose")
    author.change("ranking", 1, {"a.md": "A\n"})
    assert not news()
    author.change("refunds", 1, {"a.md": "A\n"})
    assert "1 new proposal." in news()

    world.quarantine("ranking@1")
    assert "A revision that till ran was withdrawn." in news()
    create_service_token(
        actor=Actor.member(member), service="ci", scopes=["library.read"], team=team
    )
    set_team(actor=world.admin, name="payments", members=[])
    assert f"{member.user} has left the team" in news()
    assert not news()
