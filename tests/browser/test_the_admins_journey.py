import pytest
from playwright.sync_api import expect

from skills.agents.versions import find_agent
from tests.browser.conftest import assert_accessible, settle
from tests.skills.package.samples import zip_of
from tests.world import skill_md

EDIT = "/t/acme/agents/support/edit"


@pytest.fixture
def library(transactional_db, world):
    for name in ("billing", "escalation", "refunds", "shipping"):
        world.add_skill(name)
    world.enable("billing", "escalation")


def saved(world):
    return find_agent(world.tenant, "support").version


def tab_to(page, control, key="Tab"):
    for _ in range(60):
        if control.and_(page.locator(":focus")).count():
            return
        page.keyboard.press(key)
    pytest.fail(f"The keyboard never reached {control}")


def test_from_an_update_to_its_quarantine_and_archive(library, world, sign_in):
    page = sign_in()

    def follow(role, name, to_see):
        page.get_by_role("main").get_by_role(role, name=name).first.click()
        expect(page.get_by_role("main")).to_contain_text(to_see)
        assert_accessible(page)

    page.goto("/t/acme/skills")
    assert_accessible(page)
    follow("link", "Import", "before anything is written")
    files = {"billing/SKILL.md": skill_md("billing", "Charge twice."), "bad/SKILL.md": "Oops."}
    archive = {"name": "skills.zip", "mimeType": "application/zip", "buffer": zip_of(files)}
    page.get_by_label("File", exact=True).set_input_files(archive)
    follow("button", "Preview the import", "Will be revision 2")
    follow("link", "See changes", "Charge twice.")
    page.get_by_role("link", name="Back to the preview").click()
    follow("button", "Import 1 skill", "Now revision 2")
    session = world.runtime.open()
    session.load("billing")

    follow("link", "billing", "Provenance")
    page.get_by_text("Manage").click()
    follow("link", "Quarantine this revision", "Revision 1 becomes the live one")
    page.get_by_label("Reason").fill("It charges twice.")
    follow("button", "Quarantine now", "billing@2 is quarantined.")
    follow("link", session.id[-12:], "Pins")
    follow("link", "billing@2", "It charges twice.")
    page.get_by_text("Manage").click()
    follow("link", "Archive this revision", "for good")
    follow("button", "Archive for good", "billing@2 is archived.")
    follow("link", "Release", "It stays archived.")
    follow("button", "Release from quarantine", "is out of quarantine")
    assert world.runtime.open().pins["billing"] == 1


def test_the_editor_is_live_and_needs_no_mouse(library, world, sign_in):
    page = sign_in()
    page.goto(EDIT)
    keyboard, meter = page.keyboard, page.locator("#editor-meter")

    tab_to(page, page.get_by_label("Add a skill"))
    keyboard.insert_text("refu")
    expect(page.locator("#editor-results")).to_contain_text("1 to choose from")
    tab_to(page, page.get_by_role("button", name="Add refunds"))
    keyboard.press("Enter")
    expect(page.get_by_text("Added refunds.")).to_be_focused()

    tab_to(page, page.get_by_label("Catalog entries"))
    keyboard.type("2")
    expect(meter).to_contain_text("1 dropped: refunds.")
    assert_accessible(page)

    up = page.get_by_role("button", name="Move up: refunds")
    tab_to(page, up, "Shift+Tab")
    keyboard.press("Enter")
    expect(meter).to_contain_text("1 dropped: escalation.")
    expect(up).to_be_focused()
    keyboard.press("Enter")
    expect(page.locator("ol.slots > li").first).to_contain_text("refunds")
    assert saved(world).number == 2

    tab_to(page, page.get_by_role("button", name="Save"))
    settle(page)
    keyboard.press("Enter")
    page.wait_for_url("**/agents/support")  # The editor has the next words too.
    expect(page.get_by_text("Dropped: escalation.").first).to_be_visible()
    assert saved(world).references() == ["refunds", "billing", "escalation"]


def test_the_editor_works_without_javascript_and_through_a_conflict(
    library, world, sign_in, open_page
):
    page = sign_in(page=open_page(java_script_enabled=False))
    page.goto(EDIT)

    page.get_by_label("Add a skill").fill("refunds")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.get_by_role("button", name="Add refunds").click()
    page.get_by_label("Revision of refunds").select_option("refunds@1")
    page.get_by_role("button", name="Move to the top: refunds").click()
    page.get_by_label("Catalog entries").fill("1")
    page.get_by_role("button", name="Update").click()
    expect(page.locator("#editor-meter")).to_contain_text("2 dropped: billing, escalation.")

    world.enable("billing", load_skills=3)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Removed escalation")
    page.get_by_role("button", name="Undo theirs").click()
    expect(page.get_by_text("Saved support.")).to_be_visible()
    version = saved(world)
    assert version.references() == ["refunds@1", "billing", "escalation"]
    assert (version.catalog_entries, version.load_skills) == (1, 2)


def test_the_other_pages_are_accessible_in_the_dark_on_a_phone(library, world, sign_in, open_page):
    world.add_skill("billing", "x" * 500, {f"{'y' * 200}.md": "More."}, description="z" * 500)
    world.runtime.open(external_id="e" * 200)
    page = sign_in(page=open_page(color_scheme="dark", viewport={"width": 390, "height": 800}))

    for path in (
        "skills/billing",
        "skills/billing/revisions",
        "skills/billing/compare",
        "skills/billing/revisions/1/copy",
        "skills/refunds/enable",
        "agents",
        "agents/support/edit",
        "agents/support/versions",
        "sessions",
    ):
        assert page.goto(f"/t/acme/{path}").ok
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        assert_accessible(page)
