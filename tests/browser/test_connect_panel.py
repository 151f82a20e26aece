from playwright.sync_api import expect

from accounts.models import Role
from tests.browser.conftest import assert_accessible


def test_an_admin_serves_a_left_out_skill_from_the_agents_page(world, sign_in):
    world.add_agent_skill("late-parcels")
    world.enable("late-parcels")
    page = sign_in(Role.ADMIN)
    asked = []
    page.on("request", lambda request: asked.append(request.resource_type))
    page.goto("/t/acme/agents/support", wait_until="networkidle")
    # What is served takes the MCP SDK to find out, which a web worker should not load unasked.
    assert "xhr" not in asked
    expect(page.locator("#offer")).to_have_count(0)
    page.get_by_role("link", name="See which skills are served").click()
    assert "An agent wrote late-parcels@1" in page.locator("#offer").inner_text()

    page.locator("summary", has_text="Codex over MCP").click()
    expect(page.get_by_text("bearer_token_env_var")).to_be_visible()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Serve them too").click()

    expect(page.locator("#offer")).to_have_text("1 served, none left out.")
    assert_accessible(page)
