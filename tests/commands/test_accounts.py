import io
from datetime import timedelta

import pytest
from allauth.mfa.totp.internal.auth import TOTP
from django.utils import timezone

from accounts.members import accept_with_new_account, add_member, invite
from accounts.models import Role, Tenant, Token, User
from accounts.tokens import authenticate
from tests.world import PASSWORD

NEW_USER = ("user", "create", "new@example.com", "--tenant", "acme", "--role", "operator")
NEW_TOKEN = ("token", "create", "--tenant", "acme")


@pytest.fixture
def stdin(monkeypatch):
    return lambda text: monkeypatch.setattr("sys.stdin", io.StringIO(text))


def test_tenants_are_made_once_and_listed(command):
    command("tenant", "create", "shop")
    command("tenant", "create", "lab", "--evaluation")
    command("tenant", "create", "lab", fails="exists already")
    command("tenant", "create", "My Shop", fails="1 to 64 of a-z")

    assert command("tenant", "list").out == "lab   evaluation\nshop  production\n"
    assert Tenant.objects.count() == 2


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
def test_a_password_is_read_from_standard_input(world, command, stdin, ending):
    stdin(f" {PASSWORD} {ending}")

    assert PASSWORD not in command(*NEW_USER, "--password-stdin").out
    assert User.objects.get(email="new@example.com").check_password(f" {PASSWORD} ")


@pytest.mark.parametrize("text", ["", "\n", "long enough \udcff but not text"])
def test_an_unusable_password_makes_no_account(world, command, stdin, text):
    stdin(text)

    command(*NEW_USER, "--password-stdin", fails="one line of printable")
    assert not User.objects.filter(email="new@example.com").exists()


def test_with_no_terminal_a_password_is_generated(world, command, stdin):
    stdin("")

    password = command(*NEW_USER).out.partition("Password: ")[2].strip()

    assert User.objects.get(email="new@example.com").check_password(password)


def test_an_existing_account_keeps_its_password(world, other_world, command, stdin):
    stdin("another password entirely")
    email = other_world.admin.name

    added = command("user", "create", email, "--tenant=acme", "--role=viewer", "--password-stdin")

    assert "keeps its password" in added.out
    assert world.tenant.memberships.get(user__email=email).user.check_password(PASSWORD)


def test_a_reset_replaces_the_password_and_ends_sessions_and_the_second_factor(
    world, command, stdin, client
):
    user = User.objects.get(email=world.admin.name)
    TOTP.activate(user, "A" * 32)
    client.force_login(user)
    assert client.get("/t/acme/skills").status_code == 200
    reset = ("user", "reset", user.email, "--tenant=acme", "--password-stdin")
    stdin("short")
    command(*reset, fails="too short")
    stdin("a new and longer password")

    command(*reset)

    user.refresh_from_db()
    assert user.check_password("a new and longer password")
    assert not user.authenticator_set.exists()
    assert client.get("/t/acme/skills").status_code == 302
    assert [event.subject for event in world.events("member.sign_in_reset")] == [user.email]


def test_single_sign_on_gains_a_password_only_when_that_is_asked_for(world, command, stdin):
    user = add_member(actor=world.owner, email="new@example.com", role=Role.VIEWER).user
    reset = ("user", "reset", user.email, "--tenant=acme", "--password-stdin")
    stdin(PASSWORD)
    command(*reset, fails="--add-password")
    command(*reset, "--add-password")
    user.refresh_from_db()
    assert user.check_password(PASSWORD)


@pytest.fixture
def invited(world, other_world):
    _, secret = invite(actor=other_world.admin, email="new@example.com", role=Role.VIEWER)
    accept_with_new_account(secret=secret, password="chosen by the link's holder")


def test_the_owner_is_told_of_a_second_account_and_joins_them(invited, command, stdin):
    stdin(PASSWORD)
    assert "another account, for globex" in command(*NEW_USER, "--password-stdin").err

    assert "also opens globex" in command("user", "join", "new@example.com", "--tenant=acme").out

    user = User.objects.get(email="new@example.com")
    assert user.check_password(PASSWORD)
    assert user.memberships.count() == 2


def test_joining_gives_single_sign_on_no_password(invited, world, command):
    add_member(actor=world.owner, email="new@example.com", role=Role.VIEWER)
    command("user", "join", "new@example.com", "--tenant=globex", fails="with --tenant acme")


def test_a_token_for_an_unknown_agent_comes_with_a_warning(world, command):
    def make(agent):
        return command(*NEW_TOKEN, "--service=bot", "--scope=session.write", f"--agent={agent}")

    assert make("support").err == ""
    assert "no agent nosuch" in make("nosuch").err
    mistyped = make("suport")
    assert "Did you mean support?" in mistyped.err
    assert authenticate(mistyped.out.strip()).bound_agent == "suport"


def test_a_token_is_all_that_is_printed(world, command):
    scopes = ("--scope", "session.write", "--scope", "skill.write")
    printed = command(*NEW_TOKEN, "--service=bot", *scopes, "--agent=support", "--days=2").out

    actor = authenticate(printed.removesuffix("\n"))
    assert (actor.name, actor.bound_agent) == ("service:bot", "support")
    assert actor.scopes == {"session.write", "skill.write"}
    left = Token.objects.get(pk=actor.token_id).expires_at - timezone.now()
    assert timedelta(days=1) < left <= timedelta(days=2)


def test_a_personal_token_acts_as_its_owner(world, command):
    printed = command(*NEW_TOKEN, "--user", world.operator.name, "--scope", "approval.resolve").out

    assert authenticate(printed.strip()).user_id == world.operator.user_id


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--service=bot", "--scope=approval.resolve"], "cannot hold 'approval.resolve'"),
        (["--service=", "--scope=session.write"], "A service's name"),
        (["--user=admin@acme.example", "--scope=skill.write"], "cannot hold 'skill.write'"),
        (["--user=viewer@acme.example", "--scope=skill.install"], "needs the admin role"),
        (["--user=nobody@acme.example", "--scope=approval.read"], "not a member"),
        (["--user=admin@acme.example", "--scope=approval.read", "--agent=a"], "can name agents"),
        (["--service=bot", "--scope=session.write", "--tenant=nowhere"], "no tenant 'nowhere'"),
    ],
)
def test_a_token_that_cannot_be_made_says_why(world, command, options, message):
    assert command(*NEW_TOKEN, *options, fails=message).out == ""
