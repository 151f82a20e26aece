from playwright.sync_api import expect

from learning.improvements.models import Improvement
from tests.browser.conftest import assert_accessible, slow_down
from tests.learning.searches import FIX
from tests.outcomes.trials.bench import cases
from tests.world import race


def test_an_operator_starts_a_search_and_follows_it_to_the_inbox(searches, sign_in):
    searches.skill(cases(12, checks=[{"not_contains": "14 days"}]))
    searches.script("REPLACE 1: Reply politely to what the customer asks.", FIX)
    page = sign_in("operator")
    page.goto("/t/acme/skills/refunds")
    page.get_by_role("link", name="Improve").click()
    page.get_by_label("Most answers").fill("1")
    page.get_by_label("Cap on tokens").focus()
    expect(page.get_by_text("With these cases the budget is from")).to_be_visible()
    page.get_by_label("Most answers").fill("100")
    page.get_by_label("Most answers").press("Enter")
    expect(page.get_by_text("At most 100 answers")).to_be_visible()
    assert not Improvement.objects.exists()
    slow_down(page, 200)
    page.get_by_role("button", name="Start the search").dblclick()
    expect(page.get_by_text("0 of at most 100 answers")).to_be_visible()

    race(lambda: searches.finish(Improvement.objects.get()))  # Playwright has this thread's loop.
    expect(page.get_by_text("From 0% to 100%", exact=True)).to_be_visible(timeout=10_000)
    assert_accessible(page)
    page.get_by_role("link", name="Read the suggestion").click()
    expect(page.get_by_text("6 wins, 0 losses")).to_be_visible()
