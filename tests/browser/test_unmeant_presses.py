"""On a phone, neither a second tap nor Enter in a field decides, with JavaScript or without."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import settle
from tests.browser.test_pressing_twice import middle_of

PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def proposal(world):
    return world.propose("refunds", "Do it.\n" * 60)


@pytest.fixture(params=[True, False], ids=["scripts", "no scripts"])
def phone(request, proposal, sign_in, open_page):
    page = sign_in(page=open_page(java_script_enabled=request.param, **PHONE))
    page.scripts, page.posts = request.param, []
    page.on("request", lambda sent: sent.method == "POST" and page.posts.append(sent.url))
    page.goto(f"/t/acme/proposals/{proposal.id}")
    return page


def set_clock(page, rate):
    """At 0 the page's clock stands still, so that a busy machine cannot make a tap late."""
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)
        page.devtools.send("Animation.enable")
    page.devtools.send("Animation.setPlaybackRate", {"playbackRate": rate})


def assert_waits(page, name):
    button = page.get_by_role("button", name=name)
    page.touchscreen.tap(*middle_of(button))
    if page.scripts:
        button.press("Enter")
    page.wait_for_timeout(300)
    assert page.posts == []
    set_clock(page, 1)
    with page.expect_navigation():
        button.tap()
    assert len(page.posts) == 1


@pytest.mark.parametrize("way", ["inbox", "cancel", "back"])
def test_approve_waits_however_the_page_was_reached(phone, proposal, way):
    settle(phone)
    if way == "inbox":
        phone.goto("/t/acme/inbox")
    else:
        phone.get_by_role("link", name="Amend").tap()
        expect(phone.get_by_role("link", name="Cancel")).to_be_visible()
    set_clock(phone, 0)
    with phone.expect_navigation():
        if way == "back":
            phone.go_back()
        else:
            phone.get_by_role("link", name="Cancel" if way == "cancel" else "refunds").tap()
    assert_waits(phone, "Approve")
    proposal.refresh_from_db()
    assert proposal.status == "approved"


def test_a_button_waits_when_it_is_unfolded(phone):
    fold = "form => { const fold = document.createElement('details'); form.before(fold);"
    fold += " fold.innerHTML = '<summary>Unfold</summary>'; fold.append(form); }"
    phone.locator("form.approve").evaluate(fold)
    for _ in range(2):
        phone.get_by_text("Unfold").tap()
        settle(phone)
    set_clock(phone, 0)
    phone.get_by_text("Unfold").tap()
    assert_waits(phone, "Approve")


@pytest.mark.parametrize("phone", [True], indirect=True)
def test_a_page_that_the_browser_kept_waits_again(phone):
    settle(phone)
    set_clock(phone, 0)
    phone.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert_waits(phone, "Approve")


def test_enter_in_a_field_decides_nothing(phone, world):
    phone.get_by_text("Comment on lines").tap()
    phone.get_by_label("Reason for denying").fill("Not yet.")
    phone.get_by_label("Line of comment 1").fill("3")
    settle(phone)
    for label in ("Line of comment 1", "File of comment 1", "Reason for denying"):
        phone.get_by_label(label).press("Enter")
    world.add_skill("orders")
    for address in ("skills/orders/revisions/1/quarantine", "members/invite", "tokens/service"):
        phone.wait_for_timeout(200)
        phone.goto(f"/t/acme/{address}")
        field = phone.locator("main form :is(input, textarea):visible").first
        field.fill("a@example.com")
        settle(phone)
        field.press("Enter")
    phone.wait_for_timeout(200)
    assert phone.posts == []
