"""Invitations and password resets, through a real mail server."""

import re
import socket
import ssl
from contextlib import ExitStack
from datetime import timedelta
from email import message_from_bytes, policy
from queue import Queue
from types import SimpleNamespace

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from allauth.mfa.totp.internal.auth import TOTP
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from accounts.members import add_member
from accounts.models import Role
from tests.console.people.conftest import invite, join, sign_in

pytestmark = pytest.mark.filterwarnings("ignore:.*(login_data|Requiring AUTH)")
EMAIL, NEW, NEW_PASSWORD = "viewer@acme.example", "new@example.com", "another long password"
SENDER = "Skills <skills@example.com>"


@pytest.fixture
def serve_mail(settings, read_settings, monkeypatch, tmp_path):
    """Starts a server that wants a password, points the product at it, and gives its inbox."""

    def serve(scheme="smtp", *, tls=True, trusted=True, query=""):
        inbox, authority = Queue(), trustme.CA()
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        if trusted:
            authority.cert_pem.write_to_path(tmp_path / "authority.pem")
            monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

        async def take(server, session, envelope):
            if not session.authenticated:
                return "530 Sign in first"
            inbox.put(message_from_bytes(envelope.content, policy=policy.default))
            return "250 OK"

        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        server = Controller(
            SimpleNamespace(handle_DATA=take),
            "127.0.0.1",
            port,
            authenticator=lambda *told: AuthResult(success=told[-1] == (b"me", b"p@ss/")),
            auth_require_tls=False,
            **{"ssl_context" if scheme == "smtps" else "tls_context": context if tls else None},
        )
        server.start()
        servers.callback(server.stop)
        url = f"{scheme}://me:p%40ss%2F@127.0.0.1:{port}{query}"
        for name, value in vars(
            read_settings(SKILLS_MAIL_URL=url, SKILLS_MAIL_FROM=SENDER)
        ).items():
            if "MAIL" in name and name.isupper():
                setattr(settings, name, value)
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        return inbox

    with ExitStack() as servers:
        yield serve


def links_in(inbox):
    return re.findall(r"/account/\S+", inbox.get(timeout=30).get_content())


def forget(email, **options):
    return Client().post("/account/password/forgotten", {"email": email}, follow=True, **options)


@pytest.mark.parametrize("server", [{}, {"scheme": "smtps"}, {"tls": False, "query": "?tls=off"}])
def test_an_invitation_is_mailed(serve_mail, as_admin, client, server):
    inbox = serve_mail(**server)
    shown = invite(as_admin, NEW)
    message = inbox.get_nowait()
    assert (message["To"], message["From"]) == (NEW, SENDER)
    assert message["Subject"] == "Join acme on skillsplatform"
    assert shown in message.get_content()
    assert join(client, shown).url == "/t/acme/inbox"


@pytest.mark.parametrize(
    ("server", "cause"), [({"trusted": False}, "CERTIFICATE_VERIFY"), ({"tls": False}, "STARTTLS")]
)
def test_mail_is_never_sent_unsafely_and_the_link_still_works(
    serve_mail, as_admin, client, caplog, server, cause
):
    inbox = serve_mail(**server)
    page = as_admin.post("/t/acme/members/invite", {"email": NEW, "role": "viewer"})
    assert "could not be sent" in page.text
    assert inbox.empty()
    assert cause in caplog.text
    assert join(client, re.search(r"/account/join/[\w-]+", page.text)[0]).status_code == 302


def test_a_forgotten_password_is_replaced_once_and_the_second_factor_stays(
    serve_mail, world, as_viewer, client
):
    inbox = serve_mail()
    TOTP.activate(world.members[Role.VIEWER].user, "A" * 32)
    for _ in range(5):
        sign_in(client, EMAIL, "wrong")
    forget(EMAIL.upper())
    [link] = links_in(inbox)

    assert "at least 12 characters" in join(client, link, "short").text
    assert join(client, link, NEW_PASSWORD).url == "/account/sign-in"

    assert "was used or has expired" in join(client, link, NEW_PASSWORD).text
    assert as_viewer.get("/t/acme/inbox").status_code == 302
    assert sign_in(client, EMAIL, NEW_PASSWORD).url == "/account/sign-in/code"
    assert [event.subject for event in world.events("member.password_reset")] == [EMAIL]


def test_a_link_is_for_one_account_and_one_hour(serve_mail, world, client, monkeypatch):
    inbox = serve_mail()
    forget(EMAIL)
    [link] = links_in(inbox)
    assert client.get(link).status_code == 200
    another = link.replace(str(world.viewer.user_id), str(world.admin.user_id))
    assert client.get(another).status_code == 404
    later = default_token_generator._now() + timedelta(minutes=61)
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert client.get(link).status_code == 404


def test_each_account_with_a_password_gets_a_link(serve_mail, as_admin, other_world):
    join(Client(), invite(as_admin, NEW))
    add_member(actor=other_world.owner, email=NEW, role=Role.VIEWER)
    inbox = serve_mail()
    forget(NEW)
    text = inbox.get(timeout=30).get_content()
    assert "Choose a new password for acme" in text
    assert "Use single sign-on, not a password, for globex" in text
    assert text.count("/account/password/reset/") == 1


def test_asking_tells_nothing_of_an_address_and_is_limited(serve_mail, world):
    inbox = serve_mail()
    for email in (NEW, EMAIL):
        for _ in range(3):
            assert f"If {email} has an account" in forget(email).text
        assert "too often" in forget(email).text
    assert [inbox.get(timeout=30)["To"] for _ in range(3)] == [EMAIL] * 3


def test_without_mail_the_page_says_whom_to_ask(world):
    assert "user reset" in forget(EMAIL).text


@pytest.mark.parametrize("url", ["smtps://mail.example.com", "smtp://mail.example.com:465"])
def test_port_465_has_tls_from_the_start(read_settings, url):
    read = read_settings(SKILLS_MAIL_URL=url, SKILLS_MAIL_FROM=SENDER)
    assert (read.EMAIL_PORT, read.EMAIL_USE_SSL, read.EMAIL_USE_TLS) == (465, True, False)


@pytest.mark.parametrize(
    ("url", "sender", "named"),
    [("smtp://h", "", "FROM"), ("h:25", SENDER, "URL"), ("smtps://h?tls=off", SENDER, "URL")],
)
def test_a_wrong_setting_stops_start_up(read_settings, url, sender, named):
    with pytest.raises(ImproperlyConfigured, match=f"SKILLS_MAIL_{named} "):
        read_settings(SKILLS_MAIL_URL=url, SKILLS_MAIL_FROM=sender)
