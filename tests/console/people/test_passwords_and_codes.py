from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.test import Client

from accounts.models import Role
from accounts.recovery import reset_sign_in
from tests.console.people.conftest import code, invite, join, sign_in, who
from tests.world import PASSWORD

EMAIL = "viewer@acme.example"


def test_signing_in_leads_to_the_inbox_and_never_to_another_site(world, client):
    form = {"login": EMAIL.upper(), "password": PASSWORD, "next": "https://elsewhere.example"}
    assert (
        client.post("/account/sign-in", form, follow=True).request["PATH_INFO"] == "/t/acme/inbox"
    )


def test_signing_out_takes_a_post(as_viewer):
    assert as_viewer.get("/account/sign-out").status_code == 200
    assert who(as_viewer)
    as_viewer.post("/account/sign-out")
    assert who(as_viewer) is None


def test_guessing_is_stopped_from_any_address(world, client):
    for number in range(5):
        sign_in(client, EMAIL, "wrong", REMOTE_ADDR=f"127.0.0.{number + 2}")
    assert "Too many failed login attempts" in sign_in(client, EMAIL).text
    assert who(client) is None


def test_a_reset_lifts_the_lock_at_once(world, client):
    for _ in range(6):
        sign_in(client, EMAIL, "wrong")
    reset_sign_in(actor=world.owner, email=EMAIL, password="another long password")
    assert sign_in(client, EMAIL, "another long password").status_code == 302


def test_the_key_holds_until_it_is_used_and_recovery_codes_are_announced(as_viewer):
    assert "recovery codes" in as_viewer.get("/account/two-factor").text
    as_viewer.post("/account/confirm", {"password": PASSWORD})

    def key():
        return as_viewer.get("/account/two-factor/on").context["form"].secret

    first = key()
    assert key() == first
    as_viewer.post("/account/two-factor/on", {"code": code(first)})
    assert "You have 10 left" in as_viewer.get("/account/two-factor").text
    as_viewer.post("/account/two-factor/off")
    assert key() != first


def test_an_invitation_is_no_way_round_the_limit(as_stranger, world, client):
    link = invite(as_stranger, EMAIL, tenant="globex")
    for _ in range(5):
        join(client, link, "wrong")
    assert "Too many failed login attempts" in join(client, link).text


def test_changing_the_password_signs_other_browsers_out(as_viewer):
    client, new = Client(), "another long password"
    sign_in(client, EMAIL)
    client.post("/account/password", {"oldpassword": PASSWORD, "password1": new, "password2": new})
    assert as_viewer.get("/t/acme/inbox").status_code == 302
    assert client.get("/t/acme/inbox").status_code == 200
    assert sign_in(Client(), EMAIL, new).status_code == 302


def test_with_an_authenticator_app_a_password_is_not_enough(world, client):
    sign_in(client, EMAIL)
    assert "Enter your password" in client.get("/account/two-factor/on", follow=True).text
    client.post("/account/confirm", {"password": PASSWORD})
    secret = client.get("/account/two-factor/on").context["form"].secret
    codes = client.post("/account/two-factor/on", {"code": code(secret)}, follow=True)
    recovery = codes.context["unused_codes"][0]
    assert recovery in codes.text

    for answer in (code(secret, 1), recovery):
        later = Client()
        assert sign_in(later, EMAIL).url == "/account/sign-in/code"
        assert "Incorrect code" in later.post("/account/sign-in/code", {"code": "nope"}).text
        assert later.get("/t/acme/inbox").status_code == 302
        later.post("/account/sign-in/code", {"code": answer})
        assert later.get("/t/acme/inbox").status_code == 200


def test_the_app_is_switched_off_and_codes_renewed_only_after_confirming(world, as_viewer):
    user = world.members[Role.VIEWER].user
    secret = generate_totp_secret()
    TOTP.activate(user, secret)
    assert as_viewer.post("/account/two-factor/off").url.startswith("/account/confirm")

    as_viewer.post("/account/confirm/code", {"code": code(secret)})
    renewed = as_viewer.post("/account/two-factor/codes/new", follow=True)
    download = as_viewer.get("/account/two-factor/codes/download")
    assert renewed.context["unused_codes"][0] in download.text
    as_viewer.post("/account/two-factor/off")
    assert sign_in(Client(), EMAIL).url == "/"
