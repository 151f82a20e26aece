"""Filtering a list, and coming back to it, with the keyboard."""

from playwright.sync_api import expect

from accounts.models import Role


def test_arrows_choose_enter_filters_and_going_up_keeps_the_place(world, sign_in, monkeypatch):
    monkeypatch.setattr("skillsplatform.console.inbox.lists.PAGE_SIZE", 2)
    for name in ("refunds", "orders", "labels", "parcels"):
        world.propose(name)
    page = sign_in(Role.OPERATOR)
    page.goto("/t/acme/inbox")
    page.get_by_label("Operation").press("ArrowDown")
    expect(page.get_by_label("Operation")).to_have_value("create")
    assert page.url.endswith("/inbox")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert "operation=create" in page.url

    page.get_by_role("link", name="Next").click()
    with page.expect_navigation():
        page.get_by_role("link", name="Create parcels").click()
    page.keyboard.press("u")
    expect(page.get_by_role("link", name="Create parcels")).to_be_focused()
