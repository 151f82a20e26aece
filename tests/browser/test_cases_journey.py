from dataclasses import replace

from playwright.sync_api import expect

from accounts.models import Role
from outcomes.cases.editing import change_case
from tests.browser.conftest import assert_accessible, slow_down
from tests.outcomes.cases.test_cases import evals
from tests.world import ok


def test_an_admin_writes_a_case_and_runs_it_for_the_gate(world, sign_in):
    world.add_skill("refunds")
    world.enable("refunds")
    world.propose("claims", "File it at https://claims.example/new")
    page = sign_in(Role.ADMIN)
    page.goto("/t/acme/skills/refunds/cases/add")
    page.get_by_label("Prompt").fill("How long can I return a kettle?")
    test = page.get_by_role("group", name="Test 1")
    test.get_by_label("The answer").select_option("Matches")
    test.get_by_label("Text").fill("(30 days")
    page.get_by_role("button", name="Add the case").click()
    expect(test).to_contain_text("is not a regular expression")
    assert_accessible(page)

    test.get_by_label("Text").fill("30 days")
    slow_down(page, 100)
    page.get_by_role("button", name="Add the case").dblclick()
    expect(page.get_by_role("row", name="kettle")).to_contain_text("Matches: 30 days")
    assert world.tenant.cases.count() == 1

    page.goto("/t/acme/rollout")
    page.get_by_role("link", name="Run cases of support").click()
    expect(page.get_by_text("the evidence is sure to fail")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Run and record").dblclick()
    page.wait_for_url("**/trials/*")
    assert world.tenant.trials.get().for_gate


def test_a_typed_case_survives_a_stray_click_and_another_editor(world, sign_in):
    world.add_skill("refunds")
    ok(world.service("ci", "skill.install").put("/skills/refunds/cases", evals("Old")))
    row, page, asked = world.tenant.cases.get(), sign_in(Role.ADMIN), []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.goto(f"/t/acme/cases/{row.id}")
    page.get_by_label("Prompt").click()
    page.keyboard.type(" and mine")
    page.get_by_role("link", name="Sessions").click()
    theirs = replace(row.case, prompt="Theirs")
    change_case(actor=world.owner, case_id=row.id, case=theirs, expected=row.version)

    page.get_by_role("button", name="Save the case").click()
    expect(page.get_by_text("Theirs")).to_be_visible()
    page.get_by_role("button", name="Save the case").click()
    expect(page.get_by_role("row", name="and mine")).to_be_visible()
    assert asked == ["beforeunload"]
