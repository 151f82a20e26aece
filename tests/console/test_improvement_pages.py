"""Starting and following an improvement in the console."""

from accounts.models import Role
from learning.improvements.models import Improvement
from outcomes.cases.editing import add_case
from skills.package.evals import read_case
from skills.sessions.models import Run
from tests.console.test_review_page import text_of
from tests.learning.searches import FIX, TEXT
from tests.outcomes.trials.bench import NEW, OLD, cases
from tests.workstations import Station
from tests.world import ok

IMPROVE = "/t/acme/skills/refunds/improve"
CHOSEN = {"agent": "support", "aim": "body", "runner": "builtin", "token_cap": 500_000}


def test_the_page_names_what_is_lacking(searches, as_operator, settings):
    searches.skill(cases(3))
    page = as_operator.get(IMPROVE)
    assert "See or add cases" in text_of(page)
    assert as_operator.post(IMPROVE, CHOSEN).context["form"].errors
    assert not Improvement.objects.exists()
    settings.SKILLS_REVIEW_MODEL = ""
    assert "Improving needs a model" in text_of(as_operator.get(IMPROVE))


def test_a_viewer_reads_each_edit_and_starts_nothing(searches, as_viewer):
    searches.skill(cases(12, checks=[{"not_contains": "14 days"}]))
    assert as_viewer.post(IMPROVE, CHOSEN).status_code == 403
    searches.script("REPLACE 1: See https://refunds.test first.", FIX)
    row = searches.run()

    page = text_of(as_viewer.get(f"/t/acme/improvements/{row.id}"))

    for words in ["Read the suggestion", "6 wins, 0 losses", "From 0% to 100%", "raised a flag"]:
        assert words in page
    assert f"- {OLD}+ {NEW}" in page
    assert "Better" in text_of(as_viewer.get(IMPROVE))


def test_edits_that_learnt_from_a_workstation_are_hidden_from_viewers(
    searches, world, as_viewer, as_operator
):
    world.add_skill("refunds", TEXT)
    world.enable("refunds")
    station = Station(world, Role.OPERATOR)
    station.sync()
    session = station.converse("refunds@1")
    ok(station.put(f"/sessions/{session.id}/runs/1", {"status": "failed", "tool_calls": 0}))
    for case in cases(12):
        add_case(actor=world.admin, name="refunds", case=read_case(case), run=Run.objects.get())
    row = searches.start(runner="external")
    address = f"/t/acme/improvements/{row.id}"
    for _ in range(3):
        searches.step(row)

    assert f"+ {NEW}" in text_of(as_operator.get(address))
    page = text_of(as_viewer.get(address))
    assert (NEW in page, "Its lines are hidden" in page) == (False, True)
    assert "Use a token that no team owns." in page


def test_cancelling_twice_is_harmless_and_a_polling_page_reloads(searches, as_operator):
    searches.skill()
    address = f"/t/acme/improvements/{searches.start().id}"
    assert "is running" in text_of(as_operator.get(IMPROVE))
    for _ in range(2):
        assert "cancelled it" in text_of(as_operator.post(f"{address}/cancel", follow=True))
    assert as_operator.get(address, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert "Only a text that led" in text_of(
        as_operator.post(f"{address}/send", follow=True, headers={"Referer": address})
    )
