"""An address with two accounts: its owner reaches both, and nobody else reaches either."""

import pytest
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.test import Client

from accounts.members import add_member, find_member
from accounts.models import Role, User
from accounts.tokens import authenticate, create_personal_token
from tests.console.people.conftest import code, invite, join, sign_in
from tests.world import PASSWORD

NEW = "new@example.com"
OTHER_PASSWORD = "a different long password"


def reaches(client):
    return [
        slug for slug in ("acme", "globex") if client.get(f"/t/{slug}/inbox").status_code == 200
    ]


def guard(world):
    TOTP.activate(find_member(world.tenant, NEW).user, secret := generate_totp_secret())
    return secret


@pytest.fixture
def invited(as_admin, other_world):
    """A browser in an account for acme, beside one for globex that has PASSWORD."""
    join(browser := Client(), invite(as_admin, NEW), OTHER_PASSWORD)
    add_member(actor=other_world.owner, email=NEW, role=Role.ADMIN, password=PASSWORD)
    return browser


def make_equal(browser):
    form = {"oldpassword": OTHER_PASSWORD, "password1": PASSWORD, "password2": PASSWORD}
    assert browser.post("/account/password", form).status_code == 302


def test_one_password_for_both_joins_them_at_the_next_sign_in(world, invited, client):
    member = find_member(world.tenant, NEW)
    _, token = create_personal_token(actor=world.owner, member=member, scopes=["approval.read"])
    make_equal(invited)
    assert invited.post("/account/confirm", {"password": PASSWORD}).status_code == 302

    assert "also opens acme" in sign_in(client, NEW, follow=True).text

    assert reaches(client) == ["acme", "globex"]
    assert reaches(invited) == []
    assert authenticate(token).user_id == User.objects.get(email=NEW, invited_to=None).pk
    assert find_member(world.tenant, NEW).role == Role.OPERATOR
    assert [event.subject for event in world.events("member.accounts_joined")] == [NEW]


@pytest.mark.parametrize("guarded", ["world", "other_world"])
def test_a_second_factor_on_either_guards_both(request, invited, client, guarded):
    secret = guard(request.getfixturevalue(guarded))
    make_equal(invited)
    assert sign_in(client, NEW).url == "/account/sign-in/code"
    assert (reaches(invited), User.objects.filter(email=NEW).count()) == (["acme"], 2)

    client.post("/account/sign-in/code", {"code": code(secret)})
    assert reaches(client) == ["acme", "globex"]
    assert sign_in(Client(), NEW).url == "/account/sign-in/code"


def test_with_a_second_factor_on_each_both_codes_are_needed(world, other_world, invited, client):
    first, second = guard(other_world), guard(world)
    make_equal(invited)
    sign_in(client, NEW)
    page = client.post("/account/sign-in/code", {"code": code(first)}, follow=True)
    assert "needs a code of its own" in page.text
    assert reaches(client) == ["globex"]
    client.post("/account/others", {"password": PASSWORD, "code": code(second)})
    assert reaches(client) == ["acme", "globex"]


def test_joining_takes_all_that_signing_in_to_the_other_would(other_world, invited):
    secret = guard(other_world)
    for form in [
        {"password": OTHER_PASSWORD},
        {"password": PASSWORD},
        {"password": PASSWORD, "code": "nope"},
    ]:
        assert invited.post("/account/others", form).context["form"].errors
    assert reaches(invited) == ["acme"]

    invited.post("/account/others", {"password": PASSWORD, "code": code(secret)})
    assert reaches(invited) == ["acme", "globex"]
    assert sign_in(Client(), NEW, OTHER_PASSWORD).url == "/account/sign-in/code"


def test_joining_is_no_way_round_the_limit_on_guesses(invited):
    for _ in range(5):
        invited.post("/account/others", {"password": "wrong"})
    assert "Too many failed" in invited.post("/account/others", {"password": PASSWORD}).text
