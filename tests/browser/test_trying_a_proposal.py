from playwright.sync_api import expect

from outcomes.trials.models import Trial
from tests.browser.conftest import assert_accessible, slow_down


def test_an_operator_starts_a_trial_and_reads_its_verdict(bench, sign_in):
    proposal = bench.proposal()
    page = sign_in("operator")
    page.goto(f"/t/acme/proposals/{proposal.id}")
    page.get_by_role("link", name="Try it").click()
    page.get_by_label("Cap on tokens").fill("10")
    page.get_by_label("Samples").focus()
    expect(page.get_by_text("That is over the cap")).to_be_visible()
    page.get_by_label("Cap on tokens").fill("90000")
    slow_down(page, 200)
    page.get_by_role("button", name="Start the trial").dblclick()
    expect(page.get_by_text("0 of 12 answers")).to_be_visible()
    assert Trial.objects.get().token_cap == 90_000
    assert_accessible(page)

    page.get_by_label("Reason for denying").fill("Half a thought")
    bench.answer_all()
    expect(page.get_by_text("6 wins, 0 losses")).to_be_visible()
    expect(page.get_by_label("Reason for denying")).to_have_value("Half a thought")
    expect(page.get_by_role("button", name="Cancel the trial")).to_be_hidden()
    page.get_by_role("link", name="Reload to see every case").click()
    page.get_by_text("6 wins", exact=True).click()
    page.get_by_text("Question 1?").click()
    expect(page.get_by_text("Now met").first).to_be_visible()
