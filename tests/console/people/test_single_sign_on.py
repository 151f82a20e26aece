import pytest
import requests
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from accounts.members import find_member
from accounts.models import User
from tests.console.people.conftest import invite, join, who
from tests.console.people.identity_provider import configure, identity_provider

pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning")
NEW = "new@example.com"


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
