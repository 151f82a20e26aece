"""An admin tries a change on a few sessions, sees it do harm, and stops it."""

from playwright.sync_api import expect

from skills.agents.models import Canary
from skillsplatform.tasks import JOBS
from tests.browser.conftest import assert_accessible, slow_down
from tests.outcomes.uses import fill_canary

halt_worse_canaries = JOBS["halt_worse_canaries"].run


def test_from_the_review_page_to_a_stop(world, sign_in):
    world.add_agent_skill("lesson")
    world.enable("lesson")
    page = sign_in()
    page.goto(f"/t/acme/proposals/{world.propose('lesson', 'A second way.').id}")
    page.get_by_role("link", name="Approve as a canary").click()
    page.get_by_label("Percent of new sessions").fill("25")
    slow_down(page, 200)
    page.get_by_role("button", name="Approve as a canary").dblclick()
    expect(page.get_by_text("lesson@2 gets 25% of new sessions")).to_be_visible()

    for days_ago in range(3):
        fill_canary(
            Canary.objects.get(), baseline=(120, 150), candidate=(25, 50), days_ago=days_ago
        )
    halt_worse_canaries()
    page.goto("/t/acme/agents/support")
    assert_accessible(page)
    page.get_by_role("link", name="Stop").click()
    page.get_by_role("button", name="Stop, and give lesson@1 to all").click()
    expect(page.get_by_text("lesson@2 is archived")).to_be_visible()

    page.go_back()
    expect(
        page.get_by_text("This canary was stopped by admin@acme.example already.")
    ).to_be_visible()
    assert len(world.events("canary.stopped")) == 1
