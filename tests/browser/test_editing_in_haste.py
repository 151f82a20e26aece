"""The agent editor loses no edit: not to Back, a slow or absent network, or a second admin."""

import pytest
from playwright.sync_api import expect

from skills.agents.versions import find_agent
from tests.browser.conftest import assert_accessible, slow_down

EDIT = "/t/acme/agents/support/edit"


@pytest.fixture
def editor(transactional_db, world, sign_in):
    for name in "abcdef":
        world.add_skill(name)
    world.enable("a@1", "b@1", "c")
    page = sign_in()
    page.goto(EDIT)
    return page


def press(page, name):
    page.get_by_role("button", name=name).click()


def saved(page, world):
    expect(page.get_by_text("Saved support.")).to_be_visible()
    return find_agent(world.tenant, "support").version


def test_an_include_is_chosen_and_saved(editor, world):
    world.enable("c", "d", agent="company")
    editor.reload()
    editor.get_by_label("Include an agent").select_option("company")
    expect(editor.get_by_role("link", name="From company")).to_have_count(1)
    assert_accessible(editor)
    press(editor, "Save as a new version")
    assert saved(editor, world).references() == ["a@1", "b@1", "c", "d"]


def test_leaving_asks_first_and_back_changes_nothing(editor, world):
    asked = []
    editor.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    press(editor, "Move to the top: c")
    expect(editor.locator("ol.slots > li .title").first).to_have_text("c")
    editor.get_by_role("link", name="Sessions").click()
    editor.wait_for_url("**/sessions")
    world.enable("a@1", "b@1", "c@1", load_skills=5)
    editor.go_back()
    press(editor, "Discard them")
    press(editor, "Save")
    version = saved(editor, world)
    assert (version.references(), version.load_skills) == (["a@1", "b@1", "c@1"], 5)
    assert asked == ["beforeunload"]


def test_every_press_counts_on_a_slow_network(editor, world):
    slow_down(editor)
    for name in ("Add d", "Add e", "Add f", "Move up: c", "Move up: c", "Remove: a"):
        press(editor, name)
        editor.wait_for_timeout(250)
    editor.get_by_label("Revision of b").select_option("b")
    press(editor, "Remove: c")
    editor.get_by_role("button", name="Save").dblclick()
    version = saved(editor, world)
    assert (version.references(), version.number) == (["b", "d", "e", "f"], 3)


def test_offline_says_so_and_keeps_the_presses(editor, world):
    editor.context.set_offline(True)
    press(editor, "Add d")
    expect(editor.get_by_role("alert")).to_contain_text("cannot be reached")
    with editor.expect_event("requestfailed"):
        press(editor, "Save")
    editor.context.set_offline(False)
    press(editor, "Save")
    assert saved(editor, world).references() == ["a@1", "b@1", "c", "d"]


def test_the_second_admin_to_save_gets_a_plain_conflict(editor, world, sign_in, open_page):
    other = sign_in(page=open_page())
    other.goto(EDIT)
    press(other, "Move to the top: c")
    press(other, "Save")
    assert saved(other, world).references() == ["c", "a@1", "b@1"]

    press(editor, "Move down: a")
    for _ in range(2):
        with editor.expect_navigation():
            press(editor, "Save")
        expect(editor.get_by_role("alert")).to_contain_text("Moved c from place 3 to 1")
        expect(editor.locator("ol.slots > li .title")).to_have_text(["b", "a", "c"])
    assert_accessible(editor)
    assert find_agent(world.tenant, "support").version.number == 3
