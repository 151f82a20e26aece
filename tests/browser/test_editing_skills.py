"""The skill editor in a browser: its journeys, and all that typed text must survive."""

import pytest
from playwright.sync_api import expect

from accounts.models import Role
from approvals.models import Proposal
from skills import store
from tests.browser.conftest import assert_accessible, slow_down
from tests.world import PASSWORD, race, skill_md

SKILL = "/t/acme/skills/refunds"
BODY = "Chek the order.\n\nRefund it."
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def refunds(transactional_db, world):
    saved_on_windows = skill_md("refunds", BODY).replace("\n", "\r\n")
    world.add_skill("refunds", files={"SKILL.md": saved_on_windows, "logo.png": b"\x89\x00"})
    world.enable("refunds")


@pytest.fixture
def editor(refunds, sign_in):
    """With the typo fixed, and nothing sent."""
    return fixing(sign_in())


def fixing(page, old="Chek", new="Check"):
    page.goto(SKILL)
    page.get_by_role("link", name="Edit").click()
    retype(page, old, new)
    return page


def area(page):
    return page.get_by_role("textbox", name="Text of")


def retype(page, old, new):
    area(page).fill(area(page).input_value().replace(old, new))


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def publish(page, world, number=2):
    press(page, "Review changes")
    press(page, f"Publish @{number}")
    expect(page.get_by_text(f"Published. refunds@{number}")).to_be_visible()
    return world.revision("refunds").body


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert_accessible(page)


@pytest.mark.parametrize(
    "options", [PHONE, {"java_script_enabled": False}], ids=["on a phone", "without JavaScript"]
)
def test_an_admin_fixes_a_typo_in_three_clicks(refunds, world, sign_in, open_page, options):
    publish(fixing(sign_in(page=open_page(**options))), world)

    changed = [line for line in Proposal.objects.get().text.diff.split("\n") if "order" in line]
    assert changed == ["-Chek the order.\r", "+Check the order.\r"]
    assert Proposal.objects.get().lines_added == 1


def test_a_viewer_writes_a_skill_on_a_phone_and_an_admin_amends_it(world, sign_in, open_page):
    page = sign_in(Role.VIEWER, open_page(**PHONE))
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/t/acme/skills")
    page.get_by_role("link", name="New skill").click()
    area(page).fill("---\nname: returns\nname: twice\ndescription: Returns.\n---\nTake it bak.\n")
    expect(page.get_by_role("status")).to_contain_text("SKILL.md:3")
    press(page, "Review changes")
    selected = "area => area.value.slice(area.selectionStart, area.selectionEnd)"
    assert area(page).evaluate(selected) == "name: twice"
    assert_fits(page)
    retype(page, "name: twice\n", "")
    expect(page.get_by_role("status")).to_contain_text("of 6,000 to load")

    for name in ("label.png", "spare.png"):
        page.get_by_text("Add a file").click()
        upload = {"name": name, "mimeType": "image/png", "buffer": b"\x89\x00\r\n"}
        page.get_by_label("Its content").set_input_files(upload)
        press(page, "Add")
    press(page, "Remove")
    press(page, "label.png")
    page.get_by_label("Path", exact=True).fill("assets/label.png")
    press(page, "Rename")
    assert_fits(page)
    press(page, "Review changes")
    page.get_by_label("What you changed").fill("We had none.")
    assert_fits(page)
    press(page, "Send to the inbox")

    admin = sign_in(page=open_page(**PHONE))
    admin.goto(page.url)
    admin.get_by_role("link", name="Amend").click()
    retype(admin, "bak", "back")
    press(admin, "Review changes")
    press(admin, "Approve as amended")
    expect(admin.locator(".message .success")).to_be_visible()

    skill, label = store.read_files(world.revision("returns"))
    assert skill.content.endswith(b"---\nTake it back.\n")
    assert (label.path, label.content) == ("assets/label.png", b"\x89\x00\r\n")


def test_a_suggestion_is_edited_and_then_adopted(refunds, world, reviewer, sign_in, open_page):
    world.switch(suggestions=True)
    # In a thread, since this one has Playwright's event loop.
    race(lambda: reviewer.suggestion(old="Refund it.", new="Refund all of it."))
    page = sign_in(page=open_page(**PHONE))
    page.goto(f"/t/acme/proposals/{Proposal.objects.get().id}")
    page.get_by_role("link", name="Edit first").click()
    retype(page, "Chek", "Check")
    press(page, "Review changes")
    expect(page.get_by_text("Adopting makes this your own, trusted text")).to_be_visible()
    press(page, "Adopt as my own")

    revision = world.revision("refunds")
    assert revision.body == "Check the order.\n\nRefund all of it.\n"
    assert revision.principal == world.admin.name


def test_text_survives_a_lost_connection_and_a_double_click(editor, world):
    editor.context.set_offline(True)
    editor.get_by_role("button", name="Review changes").click()
    expect(editor.get_by_text("cannot be reached")).to_be_visible()
    editor.context.set_offline(False)
    press(editor, "Review changes")
    # It stands where "Review changes" stood, so at first it lets a second click pass by.
    at_first = "button => getComputedStyle(button).animationName"
    assert editor.get_by_role("button", name="Publish").evaluate(at_first) == "settling"
    slow_down(editor, 200)

    editor.get_by_role("button", name="Publish").dblclick()

    expect(editor.get_by_text("Published. refunds@2")).to_be_visible()
    assert world.revision("refunds").body.startswith("Check")
    assert Proposal.objects.count() == 1


def test_text_survives_a_reload_and_back_and_is_forgotten_once_sent(editor, world):
    editor.on("dialog", lambda dialog: dialog.accept())
    editor.reload()
    press(editor, "Restore them")
    press(editor, "Review changes")
    editor.get_by_role("link", name="Sessions").click()
    editor.wait_for_url("**/sessions")
    editor.go_back()
    press(editor, "Restore them")

    assert publish(editor, world).startswith("Check")
    editor.goto(f"{SKILL}/revisions/1/edit")
    expect(editor.get_by_text("Restore them")).to_be_hidden()


def test_text_survives_a_sign_out(editor, world):
    editor.context.clear_cookies()
    press(editor, "Review changes")
    editor.locator("[name=login]").fill(world.admin.name)
    editor.locator("[name=password]").fill(PASSWORD)
    press(editor, "Sign in")
    assert_accessible(editor)
    press(editor, "Restore them")

    assert publish(editor, world).startswith("Check")


def test_text_survives_a_save_in_a_second_tab(editor, world):
    publish(fixing(editor.context.new_page(), "Refund it.", "Refund it today."), world)

    press(editor, "Review changes")
    expect(editor.get_by_role("alert")).to_contain_text("refunds@2, written by admin@")
    press(editor, "Publish @3")

    assert world.revision("refunds").body == "Check the order.\n\nRefund it today.\n"


def test_a_draft_is_offered_after_someone_else_has_published(editor, world):
    editor.on("dialog", lambda dialog: dialog.accept())
    world.publish("refunds", files={"notes.md": "Theirs."})
    editor.go_back()
    editor.get_by_role("link", name="Edit").click()
    press(editor, "Restore them")

    assert publish(editor, world, 3).startswith("Check")
    assert "notes.md" in [file["path"] for file in world.revision("refunds").files]


def test_what_is_typed_while_a_press_is_on_its_way_is_offered(editor, world):
    type_on = """area => addEventListener("submit", () => {
        area.value += "Late.";
        area.dispatchEvent(new Event("input", { bubbles: true }));
    })"""
    area(editor).evaluate(type_on)
    press(editor, "Review changes")
    press(editor, "Restore them")

    assert publish(editor, world).endswith("Late.")


def test_text_can_be_copied_when_its_form_is_gone(editor, world):
    world.members[Role.ADMIN].delete()
    press(editor, "Review changes")

    assert "Check the order." in editor.get_by_label("What you typed").input_value()


def test_ticking_executable_ends_the_warning_at_once(refunds, world, sign_in):
    body = skill_md("refunds", "Run `./scripts/run.sh`.")
    world.publish("refunds", files={"SKILL.md": body, "scripts/run.sh": "#!/bin/sh\n"})
    page = sign_in()
    page.goto(f"{SKILL}/revisions/2/edit?file=scripts/run.sh")
    retype(page, "sh", "bash")
    expect(page.locator("#checks")).to_contain_text("executable")

    page.get_by_label("Executable").check()

    expect(page.locator("#checks")).not_to_contain_text("executable")
