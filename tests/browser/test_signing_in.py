from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from accounts.models import Role
from tests.browser.conftest import assert_accessible
from tests.console.people.identity_provider import identity_provider
from tests.world import PASSWORD


def heading(page):
    return expect(page.get_by_role("heading", level=1))


def test_signing_in_leads_to_the_page_that_was_asked_for(page, world):
    page.goto("/t/acme/audit")
    assert_accessible(page)
    page.get_by_label("Email").fill("viewer@acme.example")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    heading(page).to_have_text("Audit log")
    assert_accessible(page)


@pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning")
def test_single_sign_on_gets_past_the_content_security_policy(page, world, settings):
    with identity_provider(settings, NAME="Example ID"):
        page.goto("/t/acme/members")
        page.get_by_role("button", name="Continue with Example ID").click()
        page.wait_for_url("**/t/acme/members")
    heading(page).to_have_text("Members")


def test_an_admin_invites_someone_who_joins_without_javascript(open_page, sign_in):
    admin = sign_in(Role.ADMIN)
    admin.context.grant_permissions(["clipboard-read", "clipboard-write"])
    admin.goto("/t/acme/members")
    assert_accessible(admin)
    admin.get_by_role("link", name="Invite someone").click()
    admin.get_by_label("E-mail address").fill("new@example.com")
    admin.get_by_role("button", name="Make the link").click()
    admin.get_by_role("button", name="Copy").click()
    expect(admin.get_by_text("Copied")).to_be_visible()
    link = admin.evaluate("navigator.clipboard.readText()")

    guest = open_page(java_script_enabled=False)
    guest.goto(urlsplit(link).path)
    guest.get_by_label("Choose a password").fill(PASSWORD)
    guest.get_by_label("Password, again").fill(PASSWORD)
    guest.get_by_role("button", name="Make an account and join").click()
    heading(guest).to_contain_text("Inbox")
    guest.get_by_text("new@example.com").click()
    guest.get_by_role("button", name="Sign out").click()
    heading(guest).to_have_text("Sign in")


def test_the_people_pages_suit_a_phone_in_the_dark(open_page, sign_in):
    page = open_page(color_scheme="dark", viewport={"width": 360, "height": 740})
    sign_in(Role.ADMIN, page)
    tenant_pages = ["members", "tokens", "tokens/service", "audit"]
    for address in [*(f"/t/acme/{name}" for name in tenant_pages), "/account/password"]:
        page.goto(address)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, address
