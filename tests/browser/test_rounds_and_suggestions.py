"""Sending a proposal back, adopting a suggestion, and second person, at both widths."""

import pytest
from playwright.sync_api import expect

from accounts.models import Role
from approvals.models import Proposal
from learning.reviews.models import Review
from tests.approvals.reviews.reviewer import create
from tests.browser.conftest import assert_accessible, slow_down
from tests.model_servers import say
from tests.world import ok, race

WIDTHS = pytest.mark.parametrize("width", [1280, 390])


@pytest.fixture
def page(open_page, width):
    return open_page(viewport={"width": width, "height": 800})


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert_accessible(page)


@WIDTHS
def test_a_comment_on_a_line_reaches_the_review_and_the_next_round(world, reviewer, sign_in):
    first = world.propose("split", "Refund somehow.")
    page = sign_in(Role.OPERATOR)
    page.goto(f"/t/acme/proposals/{first.id}")
    page.locator("#f0n5 i").last.click()
    page.get_by_label("Comment on the line above").fill("Say how.")
    page.get_by_label("Reason").fill("Too vague.")
    assert_usable(page)

    page.get_by_role("button", name="Deny").click()
    expect(page.get_by_role("alert")).to_contain_text("only with a request for changes")
    expect(page.get_by_label("Comment on the line above")).to_have_value("Say how.")
    slow_down(page, 150)
    page.get_by_role("button", name="Request changes").dblclick()
    expect(page.get_by_role("status")).to_contain_text("will write the next try")

    reviewer.server.script(create("split", "Refund each charge."), say("Done."))
    race(lambda: reviewer.run(Review.objects.get()))  # This thread's event loop is Playwright's.
    page.reload()
    page.get_by_role("link", name="Create split").click()
    earlier = page.get_by_role("region", name="The round before")
    expect(earlier).to_contain_text("Say how.")
    expect(earlier.locator("del")).to_contain_text("Refund somehow.")
    assert_usable(page)
    page.get_by_role("button", name="Approve as a candidate").click()
    expect(page.get_by_role("status")).to_contain_text("split is a candidate")


@pytest.mark.parametrize("width", [390])
def test_comments_need_no_javascript(world, sign_in, open_page, page):
    first = world.propose("split")
    options = {"java_script_enabled": False, "viewport": page.viewport_size}
    page = sign_in(Role.OPERATOR, open_page(**options))
    page.goto(f"/t/acme/proposals/{first.id}")
    page.get_by_text("Comment on lines").click()
    page.get_by_label("Line of comment 1").fill("5")
    page.get_by_label("Comment 1", exact=True).fill("Say how.")
    page.get_by_label("Reason").fill("Too vague.")

    page.get_by_role("button", name="Request changes").click()

    [comment] = ok(world.runtime.get(f"/approvals/{first.id}"))["comments"]
    assert (comment["line"], comment["text"]) == (5, "Say how.")


@WIDTHS
def test_an_admin_lets_a_skill_take_suggestions_and_adopts_one(world, reviewer, sign_in):
    world.add_skill("refunds")
    world.enable("refunds")
    page = sign_in()
    page.goto("/t/acme/skills/refunds")
    page.get_by_role("button", name="Turn suggestions on").click()
    expect(page.get_by_role("status")).to_contain_text("Suggestions are on")
    for _ in range(2):
        race(reviewer.suggestion)

    page.goto("/t/acme/inbox")
    expect(page.get_by_text("Suggestion, from 2 runs")).to_be_visible()
    page.locator("[data-row]").click()
    expect(page.get_by_text("Adopting makes this your own, trusted text")).to_be_visible()
    expect(page.get_by_role("button", name="Approve")).to_have_count(0)
    assert_usable(page)
    page.get_by_role("button", name="Adopt and make @2 live").click()

    expect(page.get_by_role("status")).to_contain_text("Adopted. refunds@2 is live")
    page.goto("/t/acme/skills/refunds")
    expect(page.get_by_role("link", name="a suggestion")).to_be_visible()


@WIDTHS
def test_with_second_person_an_admins_copy_waits_for_another(world, sign_in):
    world.add_agent_skill("returns")
    page = sign_in()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/t/acme/settings")
    assert_usable(page)
    page.get_by_role("button", name="Turn on Second person").click()
    expect(page.get_by_role("status")).to_contain_text("Second person is on")

    page.goto("/t/acme/skills/returns/revisions/1/copy")
    page.get_by_label("Name").fill("our-returns")
    page.get_by_role("button", name="Make the copy").click()

    expect(page.get_by_text("Someone else must decide this")).to_be_visible()
    expect(page.get_by_role("button", name="Approve")).to_be_disabled()
    assert_usable(page)
    page.get_by_role("button", name="Withdraw").click()
    expect(page.get_by_role("status")).to_contain_text("Withdrawn")
    assert not Proposal.objects.pending().exists()
