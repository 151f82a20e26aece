import pytest
from playwright.sync_api import expect

from accounts.models import Role
from skillsplatform.tasks import count_outcomes
from tests.approvals.rollout.evidence import FAILING, PASSING
from tests.browser.conftest import assert_accessible
from tests.outcomes.uses import use
from tests.world import World, ok, refused


@pytest.fixture
def world(db):
    return World(evaluation=False)


def send(page, data):
    file = {"name": "pairs.csv", "mimeType": "text/csv", "buffer": data}
    page.get_by_label("File of pairs").set_input_files(file)
    page.get_by_role("button", name="Record and see the verdict").click()


def test_an_admin_earns_authoring_and_ends_it(world, sign_in):
    page = sign_in(Role.ADMIN)
    page.goto("/t/acme/rollout")
    assert_accessible(page)
    page.get_by_role("row", name="default / default").get_by_text("Add evidence").click()

    send(page, PASSING.replace(b"false", b""))
    expect(page.get_by_role("alert")).to_contain_text("Row 2, column baseline_completed")
    assert_accessible(page)

    send(page, FAILING)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Does not pass")
    expect(page.get_by_role("button", name="Activate authoring")).to_be_disabled()
    assert_accessible(page)

    page.get_by_role("link", name="Add evidence").click()
    send(page, PASSING)
    expect(page.get_by_role("img", name="lies wholly above zero")).to_be_visible()
    page.get_by_role("button", name="Activate authoring").click()
    expect(page.get_by_role("status")).to_contain_text("Activated")
    ok(world.runtime.open().create("lesson"), 202)
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Deactivate").click()
    expect(page.get_by_role("status")).to_contain_text("Deactivated")
    refused(world.runtime.open().create("another"), 403, "authoring_not_active")


def test_outcomes_are_accessible_and_fit_a_phone(world, sign_in):
    world.add_skill("refunds")
    world.add_skill("escalation")
    world.enable("refunds", "escalation", catalog_entries=1)
    use(world, "refunds", completed=30)
    world.add_skill("refunds", "Second way.")
    use(world, "refunds", completed=10, failed=20)
    world.runtime.open().create("lesson")
    count_outcomes()
    page = sign_in(Role.ADMIN)
    page.set_viewport_size({"width": 360, "height": 800})

    for path, scheme in [("overview", "light"), ("skills/refunds", "dark")]:
        page.emulate_media(color_scheme=scheme)
        page.goto(f"/t/acme/{path}")

        expect(page.get_by_text("completes clearly less often than")).to_be_visible()
        expect(page.get_by_role("img", name="By day")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert_accessible(page)
