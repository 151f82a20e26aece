from importlib import import_module
from urllib.parse import quote

import pytest
import requests
from allauth.socialaccount.models import SocialAccount
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from oidc_provider_mock import User as Person
from oidc_provider_mock import run_server_in_thread

from accounts.actors import Actor
from accounts.members import find_member, losses_of
from accounts.models import AuditEvent, Role, User
from accounts.teams import set_team
from accounts.tenants import Switch, set_switches
from actions.revoke import remove_member
from approvals.proposals.authority import why_not_decidable
from tests.console.people.conftest import invite, join, sign_in, who
from tests.console.people.identity_provider import SECRET, configure, identity_provider
from tests.world import PASSWORD, ok

pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning")
NEW = "new@example.com"
ADMIN, OPERATOR = "admin@acme.example", "operator@acme.example"


@pytest.fixture
def provider(settings, world):
    with identity_provider(settings) as server:
        yield server


def sign_on(client, query=""):
    address = client.post(f"/account/oidc/start?{query}").context["address"]
    callback = requests.get(address, allow_redirects=False, timeout=30).headers["Location"]
    return client.get(callback)


def test_a_member_is_found_by_verified_address_and_then_by_subject(provider, world):
    for email in ("Operator@acme.example", "admin@acme.example"):
        provider.claims["email"] = email
        client = Client()
        assert sign_on(client, "next=/t/acme/audit").url == "/t/acme/audit"
        assert who(client) == str(world.operator.user_id)


def test_sign_up_is_closed(provider, client):
    provider.claims["email"] = NEW
    assert "Ask an admin for an invitation" in sign_on(client).text
    assert not User.objects.filter(email=NEW).exists()


def test_an_unverified_address_counts_only_where_the_owner_says_so(settings, world, client):
    for trust, user in [("false", None), ("true", str(world.operator.user_id))]:
        with identity_provider(settings, TRUST_EMAIL=trust) as provider:
            del provider.claims["email_verified"]
            sign_on(client)
            assert who(client) == user


def test_an_invited_person_joins_without_a_password(provider, world, as_admin, client):
    provider.claims["email"] = NEW
    link = invite(as_admin, NEW)
    assert sign_on(client, f"next={link}").url == link
    assert client.post(link).url == "/t/acme/inbox"
    assert not find_member(world.tenant, NEW).user.has_usable_password()
    assert "has no password here" in client.get("/account/password", follow=True).text
    for page in ("two-factor", "two-factor/on", "two-factor/codes/new"):
        assert "handles your second factor" in client.get(f"/account/{page}", follow=True).text


def test_someone_who_joined_with_a_password_moves_over(provider, as_admin, client):
    provider.claims["email"] = NEW
    join(Client(), invite(as_admin, NEW))
    sign_on(client)
    assert client.get("/t/acme/inbox").status_code == 404
    client.post("/account/others", {"password": PASSWORD})
    assert client.get("/t/acme/inbox").status_code == 200
    assert sign_in(Client(), NEW).status_code == 200


def test_a_subject_means_nothing_at_another_issuer(provider, settings, world):
    sign_on(Client())
    with identity_provider(settings) as other:
        for email, user in [(NEW, None), ("operator@acme.example", str(world.operator.user_id))]:
            other.claims["email"] = email
            sign_on(client := Client())
            assert who(client) == user


@pytest.mark.parametrize("issuer", ["this", "https://old.example", None])
def test_a_stored_identity_counts_only_at_the_issuer_that_gave_it(provider, world, client, issuer):
    told = {"id_token": {"iss": provider.url if issuer == "this" else issuer}} if issuer else {}
    SocialAccount.objects.create(
        user_id=world.admin.user_id, provider="oidc", uid="1", extra_data=told
    )
    import_module("accounts.migrations.0003_identities_name_their_issuer").add_issuers(apps, None)
    sign_on(client)
    assert who(client) == str((world.admin if issuer == "this" else world.operator).user_id)


@pytest.mark.parametrize(
    ("habit", "works"),
    [
        ({"basic": SECRET}, True),
        ({"basic": quote(SECRET)}, True),
        ({"userinfo": {"sub": "1"}}, True),
        ({"userinfo": {"sub": "1", "email": "operator@acme.example"}}, True),
        ({"endpoints": ["authorization", "token"]}, True),
        ({"userinfo": {"sub": "1", "email": "admin@acme.example"}}, False),
        ({"userinfo": {"sub": "2"}}, False),
    ],
)
def test_providers_differ_in_where_the_secret_and_the_address_go(
    provider, world, client, habit, works
):
    vars(provider).update(habit)
    sign_on(client)
    assert who(client) == (str(world.operator.user_id) if works else None)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"basic": "another secret"}, 'answered 401: {"error": "invalid_client"}'),
        ({"token_reply": (500,)}, "/token answered 500"),
        ({"token_reply": (200, {})}, "Error retrieving access token"),
        ({"down": True}, "openid-configuration answered 503"),
        ({"audience": "another"}, "Audience doesn't match"),
    ],
)
def test_the_log_has_the_cause_of_a_failure(provider, client, caplog, fault, cause):
    address = client.post("/account/oidc/start").context["address"]
    callback = requests.get(address, allow_redirects=False, timeout=30).headers["Location"]
    vars(provider).update(fault)
    assert client.get(callback).status_code < 500
    assert cause in caplog.text
    assert SECRET not in caplog.text


def test_it_never_enters_an_account_that_someone_else_may_have_made(
    provider, as_admin, as_stranger, client
):
    provider.claims["email"] = NEW
    squatter = Client()
    join(squatter, invite(as_stranger, NEW, tenant="globex"))
    invite(as_admin, NEW)
    sign_on(client)
    assert who(client) not in {None, who(squatter)}


def test_an_identity_cannot_be_linked_to_whoever_is_signed_in(provider, world, as_admin):
    sign_on(as_admin, "process=connect")
    assert who(as_admin) == str(world.operator.user_id)


def test_a_token_for_another_client_is_refused(provider, client):
    provider.audience = "another"
    assert "Single sign-on failed" in sign_on(client).text
    assert who(client) is None


def test_a_callback_that_this_browser_did_not_ask_for_is_refused(provider, client):
    page = client.get("/account/oidc/callback?code=granted&state=guess")
    assert "Single sign-on failed" in page.text


def test_a_provider_that_is_down_is_named(provider, client):
    provider.down = True
    assert "does not answer" in client.post("/account/oidc/start", follow=True).text


def test_half_the_settings_stop_start_up(settings):
    with pytest.raises(ImproperlyConfigured, match="SKILLS_OIDC_CLIENT_SECRET"):
        configure(settings, ISSUER="https://login.example.com", CLIENT_ID="console")


def test_an_independent_provider_signs_a_member_in(settings, world, client):
    """It is built on Authlib, signs with RSA, and knows only the client that was registered."""
    claims = {"email": "operator@acme.example", "email_verified": True, "groups": ["Payments"]}
    person = Person(sub="7", claims=claims)
    team = set_team(actor=world.admin, name="payments", group="Payments")
    with run_server_in_thread(require_client_registration=True, user_claims=[person]) as server:
        issuer = f"http://localhost:{server.server_port}"
        callback = "http://testserver/account/oidc/callback"
        registration = {"redirect_uris": [callback]}
        known = requests.post(f"{issuer}/oauth2/clients", json=registration, timeout=30).json()
        configure(
            settings,
            ISSUER=issuer,
            CLIENT_ID=known["client_id"],
            CLIENT_SECRET=known["client_secret"],
            GROUPS_CLAIM="groups",
        )
        for answer, user in [({"action": "deny"}, None), ({"sub": "7"}, world.operator.user_id)]:
            address = client.post("/account/oidc/start").context["address"]
            reply = requests.post(address, answer, allow_redirects=False, timeout=30)
            assert reply.is_redirect, (address, reply.text)
            client.get(reply.headers["Location"])
            assert who(client) == (user and str(user))
            assert team.members.count() == bool(user)


def enter(provider, subject, email):
    """Sign on in a new browser, and return whose account it entered and the page that it saw."""
    provider.claims |= {"sub": subject, "email": email}
    reply = sign_on(client := Client())
    return who(client), (client.get(reply.url, follow=True) if reply.status_code == 302 else reply)


OBJECT_ID = "0760b6cf-170e-4a14-91b3-4b78e0739963"
POINTER = {"_claim_names": {"groups": "src1"}, "_claim_sources": {"src1": {"endpoint": "/groups"}}}


@pytest.mark.parametrize(
    ("claim", "group", "told", "warning"),
    [
        ("groups", OBJECT_ID, {"groups": [OBJECT_ID]}, None),
        ("groups", "Pay ments", {"groups": ["Everyone", "Pay ments"]}, None),
        ("groups", "/shop/pay", {"groups": "/shop/pay"}, None),
        ("realm_access.roles", "pay", {"realm_access": {"roles": ["pay"]}}, None),
        ("https://acme.example/groups", "pay", {"https://acme.example/groups": ["pay"]}, None),
        ("groups", "pay", {"groups": ["payroll", "/other/pay"]}, ""),
        ("groups", "pay", {"groups": "payroll"}, ""),
        ("groups", "pay", {}, "sent no claim"),
        ("groups", "pay", POINTER, "sent a pointer"),
        ("groups", "pay", {"hasgroups": True}, "sent a pointer"),
        ("groups", "pay", {"groups": {"pay": True}}, "other than a list of names"),
    ],
)
def test_groups_fill_and_empty_teams_at_each_sign_in(settings, world, claim, group, told, warning):
    team = set_team(actor=world.admin, name="payments", group=group)
    set_team(actor=world.admin, name="former", group="former", members=[OPERATOR])
    set_team(actor=world.admin, name="by-hand", members=[OPERATOR])
    with identity_provider(settings, GROUPS_CLAIM=claim) as provider:
        provider.claims |= told
        provider.userinfo = {"sub": "1", "email": OPERATOR}  # Entra's has no groups.
        _, page = enter(provider, "1", OPERATOR)
    teams = set(find_member(world.tenant, OPERATOR).teams.values_list("name", flat=True))
    assert teams == ({"by-hand", team.name} if warning is None else {"by-hand"})
    assert (warning in page.text) if warning else ("Your provider" not in page.text)
    left = AuditEvent.objects.get(action="team.member_removed")
    assert (left.subject, left.data) == ("former", {"member": OPERATOR})


def test_an_invited_person_is_in_their_groups_team_at_once(settings, world, as_admin, client):
    team = set_team(actor=world.admin, name="payments", group="pay")
    with identity_provider(settings, GROUPS_CLAIM="groups", SCOPES="groups") as provider:
        provider.claims |= {"email": NEW, "groups": ["pay"]}
        link = invite(as_admin, NEW)
        assert "groups" in client.post("/account/oidc/start").context["address"]
        sign_on(client, f"next={link}")
    client.post(link)
    assert team.members.get().user.email == NEW


def events(world, action):
    found = AuditEvent.objects.filter(tenant=world.tenant, action=f"member.{action}")
    return list(found.values_list("subject", "data"))


def test_an_address_given_to_someone_else_does_not_open_the_account(provider, world):
    assert enter(provider, "888", ADMIN)[0] == str(world.admin.user_id)
    user, page = enter(provider, "4242", ADMIN.upper())
    assert (user, "belongs to another identity" in page.text) == (None, True)
    assert enter(provider, "888", ADMIN)[0] == str(world.admin.user_id)
    assert events(world, "identity_linked") == [(ADMIN, {"issuer": provider.url, "sub": "888"})]


@pytest.mark.parametrize("has_issuer", [True, False])
@pytest.mark.database
def test_an_identity_from_the_first_release_guards_its_account_too(provider, world, has_issuer):
    told = {"id_token": {"iss": provider.url, "sub": "888"}} if has_issuer else {}
    SocialAccount.objects.create(
        user_id=world.admin.user_id, provider="oidc", uid="888", extra_data=told
    )
    import_module("accounts.migrations.0003_identities_name_their_issuer").add_issuers(apps, None)
    assert enter(provider, "4242", ADMIN)[0] is None
    assert enter(provider, "888", ADMIN)[0] == str(world.admin.user_id)


@pytest.mark.database
def test_the_address_follows_the_providers_and_frees_the_old_one(provider, world, as_admin):
    enter(provider, "1", OPERATOR)
    invite(as_admin, NEW)
    assert enter(provider, "1", NEW)[0] == str(world.operator.user_id)
    assert find_member(world.tenant, NEW).user_id == world.operator.user_id
    assert events(world, "address_changed") == [(NEW, {"was": OPERATOR})]
    assert not world.tenant.invitations.exists()
    invite(as_admin, OPERATOR)
    assert enter(provider, "2", OPERATOR)[0] not in {None, str(world.operator.user_id)}
    assert len(events(world, "identity_linked")) == 2


def test_an_address_that_is_taken_or_unverified_is_not_followed(provider, world):
    enter(provider, "1", OPERATOR)
    user, page = enter(provider, "1", ADMIN)
    assert (user, f"You stay {OPERATOR}" in page.text) == (str(world.operator.user_id), True)
    assert events(world, "address_kept") == [(OPERATOR, {"taken": ADMIN})]
    provider.claims["email_verified"] = False
    assert enter(provider, "1", NEW)[0] == user
    assert User.objects.get(pk=user).email == OPERATOR


def test_an_invitation_elsewhere_cannot_block_an_address(provider, world, as_stranger):
    enter(provider, "1", OPERATOR)
    join(Client(), invite(as_stranger, NEW, tenant="globex"))
    assert User.objects.get(pk=enter(provider, "1", NEW)[0]).email == NEW


@pytest.mark.database
def test_a_removed_members_address_can_go_to_a_newcomer(provider, world, as_admin):
    former, _ = enter(provider, "1", OPERATOR)
    remove_member(actor=world.admin, member_id=find_member(world.tenant, OPERATOR).pk)
    link = invite(as_admin, OPERATOR)
    provider.claims["sub"] = "2"
    sign_on(client := Client())
    assert client.post(link).url == "/t/acme/inbox"
    assert who(client) != former
    assert enter(provider, "1", OPERATOR)[0] == former
    assert str(find_member(world.tenant, OPERATOR).user_id) == who(client)


@pytest.mark.database
def test_a_new_address_is_no_second_person(provider, world, as_admin):
    world.add_skill("refunds")
    set_switches(actor=world.admin, wanted={Switch.SECOND_PERSON: True})
    ok(world.person(Role.ADMIN, "skill.propose").change("refunds", 1, {"a.md": "A."}), 202)
    invite(as_admin, "guest@example.com")
    enter(provider, "888", ADMIN)
    enter(provider, "888", NEW)
    world.tenant.refresh_from_db()
    member, proposal = find_member(world.tenant, NEW), world.tenant.proposals.get()
    assert proposal.author == NEW
    assert why_not_decidable(Actor.member(member), proposal).code == "second_person"
    assert len(losses_of(member, leaving=None).invitations) == 1
    assert not world.tenant.tokens.filter(created_by=ADMIN).exists()
