from playwright.sync_api import expect

from tests.browser.conftest import assert_accessible
from tests.world import PASSWORD


def test_signing_in_leads_to_the_page_that_was_asked_for(page, world):
    page.goto("/t/acme/audit")
    assert_accessible(page)
    page.get_by_label("Email").fill("viewer@acme.example")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Audit log")
    assert_accessible(page)
