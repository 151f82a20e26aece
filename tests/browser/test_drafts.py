"""Any form keeps its typing, for the person who typed it, and never keeps a secret."""

import pytest
from playwright.sync_api import expect

from accounts.models import Role
from tests.browser.test_editing_skills import PHONE, assert_fits, press
from tests.world import PASSWORD

OFFER = "This tab has changes that you did not send"


@pytest.fixture
def proposal(transactional_db, world):
    return world.propose("refunds")


@pytest.fixture
def review(proposal, sign_in, open_page):
    """With a comment and a reason typed."""
    page = sign_in(page=open_page(**PHONE))
    page.goto(f"/t/acme/proposals/{proposal.id}")
    page.locator("#f0n5 b").click()
    page.get_by_label("Comment on the line above").fill("Which order?")
    page.get_by_placeholder("Why not?").fill("Too vague.")
    return page


def sign_in_as(page, actor):
    page.locator("[name=login]").fill(actor.name)
    page.locator("[name=password]").fill(PASSWORD)
    press(page, "Sign in")


def stored(page):
    return page.evaluate("JSON.stringify(sessionStorage)")


@pytest.mark.parametrize("lost", ["sessionid", "csrftoken", "connection"])
def test_comments_and_a_reason_survive(review, proposal, world, settings, lost):
    if lost == "connection":
        review.context.set_offline(True)
        review.get_by_role("button", name="Request changes").click()
        expect(review.get_by_role("alert")).to_contain_text("cannot be reached")
        review.context.set_offline(False)
    else:
        name = settings.SESSION_COOKIE_NAME if lost == "sessionid" else settings.CSRF_COOKIE_NAME
        review.context.clear_cookies(name=name)
        press(review, "Request changes")
        if lost == "sessionid":
            sign_in_as(review, world.admin)
        assert_fits(review)
        review.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(review.get_by_text(OFFER)).to_be_in_viewport()
        review.get_by_role("button", name="Restore them").click()
    press(review, "Request changes")

    proposal.refresh_from_db()
    assert (proposal.reason, proposal.text.comments[0]["text"]) == ("Too vague.", "Which order?")
    assert "vague" not in stored(review)


def test_the_next_person_at_the_browser_gets_none_of_it(review, world):
    review.context.clear_cookies()
    press(review, "Request changes")
    sign_in_as(review, world.operator)

    expect(review.get_by_placeholder("Why not?")).to_be_empty()
    assert "vague" not in stored(review)


def test_a_press_counts_at_once_after_staying_on_the_page(review, proposal):
    review.on("dialog", lambda dialog: dialog.dismiss())
    with review.expect_event("dialog"):
        review.get_by_role("button", name="Approve as a candidate").click(no_wait_after=True)
    press(review, "Request changes")

    proposal.refresh_from_db()
    assert proposal.changes_requested


def test_a_secret_is_not_kept(transactional_db, sign_in):
    page = sign_in(Role.ADMIN)
    page.goto("/t/acme/notices")
    page.get_by_label("Address").fill("https://hooks.example/s3cret")
    page.get_by_label("Name").fill("approvals")

    assert "approvals" in stored(page)
    assert "s3cret" not in stored(page)


def test_an_agents_edit_survives_a_sign_out(transactional_db, world, sign_in, open_page):
    world.add_skill("refunds")
    page = sign_in(page=open_page(**PHONE))
    page.goto("/t/acme/agents/support/edit")
    page.get_by_label("Loaded skills").fill("5")
    page.context.clear_cookies()
    page.get_by_role("button", name="Add refunds").click()
    expect(page.get_by_role("alert")).to_contain_text("sign-in has ended")
    press(page, "Save as a new version")
    sign_in_as(page, world.admin)
    press(page, "Restore them")
    press(page, "Save as a new version")

    version = world.tenant.agents.get().version
    assert (version.references(), version.load_skills) == (["refunds"], 5)
    page.goto("/t/acme/agents/support/edit")
    expect(page.get_by_text(OFFER)).to_be_hidden()


@pytest.mark.parametrize("scripts", [False, True], ids=["no JavaScript", "storage is full"])
def test_with_no_draft_a_page_holds_the_form(proposal, world, sign_in, open_page, scripts):
    page = sign_in(page=open_page(java_script_enabled=scripts, **PHONE))
    page.goto(f"/t/acme/proposals/{proposal.id}")
    if scripts:
        page.evaluate("() => { Storage.prototype.setItem = () => { throw Error('Full'); }; }")
    page.get_by_placeholder("Why not?").fill("Too </textarea> vague.")
    page.context.clear_cookies()
    press(page, "Request changes")
    expect(page.get_by_label("reason")).to_have_value("Too </textarea> vague.")
    if scripts:  # The accessibility check is a script.
        assert_fits(page)

    page.context.clear_cookies()  # Signing in changes the CSRF token.
    sign_in(page=page)
    press(page, "Send it again")
    press(page, f"Send it again as {world.admin.name}")

    proposal.refresh_from_db()
    assert proposal.reason == "Too </textarea> vague."
