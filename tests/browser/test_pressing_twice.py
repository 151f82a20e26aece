"""A second press, at once or a little late, does nothing, with JavaScript and without."""

import pytest
from playwright.sync_api import expect

from accounts.models import Role
from tests.browser.conftest import settle, slow_down


def middle_of(button):
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("scripts", [True, False])
def test_a_late_second_click_does_not_approve_the_next(world, sign_in, open_page, scripts):
    first, _ = (world.propose(name, "Do it.\n" * 60) for name in ("refunds", "orders"))
    page = sign_in(Role.OPERATOR, open_page(java_script_enabled=scripts))
    page.goto(f"/t/acme/proposals/{first.id}")
    approve = page.get_by_role("button", name="Approve")
    settle(page)
    spot = middle_of(approve)
    # The page's clock stands still, so that a busy machine cannot make the second click later.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    with page.expect_navigation(wait_until="domcontentloaded"):
        page.mouse.click(*spot)
    assert middle_of(approve) == spot
    page.mouse.click(*spot)
    page.wait_for_timeout(500)
    assert world.tenant.proposals.pending().count() == 1
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    with page.expect_navigation():
        approve.click()
    assert world.tenant.proposals.pending().count() == 0


@pytest.mark.parametrize("scripts", [True, False])
def test_a_double_click_on_a_slow_network_makes_one_token(world, sign_in, open_page, scripts):
    page = sign_in(page=open_page(java_script_enabled=scripts))
    page.goto("/t/acme/tokens/service")
    page.get_by_label("Service").fill("bot")
    slow_down(page)
    sent = []
    page.on("request", lambda request: sent.append(request.method))
    settle(page)
    spot = middle_of(page.get_by_role("button", name="Make the token"))
    page.mouse.click(*spot, click_count=2, delay=100)
    expect(page.locator("[data-shown-once]")).to_be_visible()
    assert sent.count("POST") == (1 if scripts else 2)
    assert (
        world.tenant.tokens.get(service__name="bot").hint
        in page.locator("[data-shown-once]").inner_text()
    )
