"""Scores and canaries, as people meet them."""

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from outcomes.models import Score
from skills.agents.canary_rules import remarks
from skills.agents.models import Canary
from skills.agents.specs import Spec
from skills.agents.versions import set_agent
from skills.sessions.models import Run
from skillsplatform.console.templatetags.outcomes import score_value
from skillsplatform.tasks import JOBS, count_outcomes
from tests.console.forms import Form
from tests.outcomes.uses import Use, fill_canary, start_canary
from tests.world import ok, refused

halt_worse_canaries = JOBS["halt_worse_canaries"].run

AGENT, SKILL = "/t/acme/agents/support", "/t/acme/skills/refunds"


def words(response):
    return " ".join(strip_tags(response.text).split())


def references(world):
    return world.tenant.agents.get().version.references()


@pytest.fixture
def run(world):
    world.add_skill("refunds")
    world.enable("refunds")
    Use(world.runtime.actor).load("refunds").end("completed")
    return Run.objects.get()


def test_an_operator_finds_a_run_and_scores_it(world, run, as_operator, as_viewer):
    page = f"/t/acme/runs/{run.pk}"
    assert str(run.session_id) in as_viewer.get(f"/t/acme/sessions?q={run.run_id}").text
    assert page in as_viewer.get(f"/t/acme/sessions/{run.session_id}").text
    form, other_tab = Form(as_operator, page, "runs"), Form(as_operator, page, "runs")

    assert "Kept text" in form.send(name="success", value="7", comment="Kept text").text
    assert "Reviews are off" in words(form.send(name="success", value="0", comment="Wrong order"))
    assert "Nothing was done" in words(other_tab.send(name="success", value="1"))

    assert Score.objects.get().value == 0
    assert as_viewer.post(page, {"name": "success", "value": 1}).status_code == 403
    count_outcomes()
    for address in (SKILL, "/t/acme/overview"):
        assert "0 of 1, too few for a rate 1 of 1 had a score" in words(as_viewer.get(address))
    skill = as_operator.get(SKILL)
    assert "Wrong order" in words(skill).partition("Worst-scored runs")[2]
    assert "Keep as a case" in words(skill)


def test_both_pages_show_the_sides_and_a_halt_needs_attention(world, as_viewer):
    canary = start_canary(world)
    assert "Too early" in words(as_viewer.get(AGENT))
    fill_canary(canary, baseline=(80, 100), candidate=(60, 100), days_ago=1)
    fill_canary(canary, baseline=(80, 100), candidate=(60, 100))
    halt_worse_canaries()

    for address in (AGENT, SKILL):
        said = words(as_viewer.get(address))
        assert "Worse The candidate's success differs by \N{MINUS SIGN}20.0 points (95%" in said
        assert all(part in said for part in ("160 of 200", "120 of 200", "gets no new sessions"))
        assert "Promote" not in said
    assert "refunds@2 on support was clearly worse" in words(as_viewer.get("/t/acme/overview"))


def test_stopping_keeps_the_pin_and_offers_to_archive(world, as_admin):
    canary = start_canary(world)
    promoting = Form(as_admin, f"/t/acme/canaries/{canary.id}/promote")

    said = words(Form(as_admin, f"/t/acme/canaries/{canary.id}/stop").send())

    assert "Stopped. support stays pinned to refunds@1" in said
    assert "Archive refunds@2" in said
    assert "was stopped by admin@" in words(promoting.send())
    assert references(world) == ["refunds@1"]


def test_a_promotion_holds_only_for_the_verdict_that_was_shown(world, as_admin):
    canary = start_canary(world)
    address = f"/t/acme/canaries/{canary.id}/promote"
    form = Form(as_admin, address)
    fill_canary(canary, baseline=(160, 200), candidate=(120, 200))

    assert "Nothing was done" in words(form.send())
    assert references(world) == ["refunds@1"]

    Form(as_admin, address).send()
    assert references(world) == ["refunds"]


@pytest.mark.database
def test_the_editor_starts_a_canary_and_says_when_a_pin_is_kept(world, as_admin):
    for body in ("One.", "Two."):
        world.add_skill("refunds", body)

    def save(**typed):
        version = world.tenant.agents.get().version
        return Form(as_admin, f"{AGENT}/edit").send(do="save", **Spec.of(version).settings, **typed)

    split = {"canary": "refunds@2", "canary_measure": "completion", "skills": "refunds@1"}
    assert "<option selected>refunds@2" in save(**split, canary_percent=100).text
    save(**split, canary_percent=20)

    assert Canary.objects.values_list("percent", "measure").get() == (20, "completion")
    assert "refunds stays pinned to refunds@1" in words(save(skills="refunds"))


def test_an_admin_approves_as_a_canary(world, as_admin, as_operator):
    world.add_agent_skill("lesson")
    world.enable("lesson")
    page = f"/t/acme/proposals/{world.propose('lesson', 'A second way.').id}"
    assert f"{page}/canary" in as_admin.get(page).text
    assert f"{page}/canary" not in as_operator.get(page).text
    form, other_tab = Form(as_admin, f"{page}/canary"), Form(as_admin, f"{page}/canary")

    said = words(form.send(canary_percent=10, canary_measure="success"))

    assert "lesson@2 gets 10% of new sessions" in said
    assert "Canary of lesson@2 on support" in said
    late = other_tab.send(canary_percent=50, canary_measure="success")
    assert "No canary was started" in words(late)
    assert Canary.objects.get().percent == 10


def test_a_canary_is_no_way_round_a_required_trial(world, as_admin):
    world.add_agent_skill("lesson")
    world.enable("lesson")
    world.switch(require_trial=True)
    page = f"/t/acme/proposals/{world.propose('lesson', 'A second way.').id}"
    assert f"{page}/canary" in as_admin.get(page).text
    form, split = (
        Form(as_admin, f"{page}/canary"),
        {"canary_percent": 5, "canary_measure": "success"},
    )

    assert "needs a finished trial" in words(form.send(**split))
    assert not Canary.objects.exists()

    form.send(**split, reason="It has no cases yet.")
    assert len(world.events("trial.overridden")) == Canary.objects.count() == 1


def test_a_revision_found_worse_is_marked_and_stop_archives_it(world, as_admin):
    canary = start_canary(world)
    fill_canary(canary, baseline=(160, 200), candidate=(120, 200))
    halt_worse_canaries()
    other = set_agent(actor=world.admin, name="sales", skills=["refunds"])
    assert "clearly worse than refunds@1" in remarks(other, ["refunds"])[0]
    assert "clearly worse than refunds@1" in words(as_admin.get(f"{SKILL}/enable"))
    for address in ("/t/acme/agents/sales", "/t/acme/agents/sales/edit", SKILL, "/t/acme/skills"):
        assert "Worse in a canary" in words(as_admin.get(address))

    form = Form(as_admin, f"/t/acme/canaries/{canary.id}/stop")
    assert 'name="archive" checked' in form.page.text
    assert "refunds@2 is archived" in words(form.send(archive="on"))
    assert world.tenant.skills.get(name="refunds").live.number == 1


def test_a_withdrawal_says_what_becomes_of_a_canary(world, as_admin):
    page = f"/t/acme/canaries/{start_canary(world).id}"
    form = Form(as_admin, reverse("revision_quarantine", args=["acme", "refunds", 1]))
    assert "This is the baseline of the canary" in words(form.page)
    form.send(reason="Wrong.")
    assert "Blocked" in words(as_admin.get(page))

    form = Form(as_admin, f"{SKILL}/retire")
    assert "This ends the canary of refunds@2" in words(form.page)
    assert "The canary of refunds@2 has ended" in words(form.send())
    assert "It ended undecided" in words(as_admin.get(page))


def test_a_score_is_never_rounded_up():
    assert list(map(score_value, [0.499, 0.49999, 0.5, 1, 0])) == [
        "0.499",
        "0.499",
        "0.50",
        "1.00",
        "0.00",
    ]


def test_the_api_says_that_a_canary_is_blocked(world):
    address = f"/canaries/{start_canary(world).id}"
    reader = world.service("ci", "library.read")
    assert not ok(reader.get(address))["blocked"]
    world.quarantine("refunds@1")
    assert ok(reader.get(address))["blocked"]


def test_the_api_stops_and_archives_both_or_neither(world):
    canary = start_canary(world)
    stop, body = f"/canaries/{canary.id}/stop", {"archive": True}
    assert world.service("editor", "agent.write").post(stop, body).status_code == 403
    api = world.service("ci", "agent.write", "skill.install")
    refused(api.post(stop, {"archiv": True}), 400, "invalid_request")
    assert Canary.objects.get().is_open

    assert [ok(api.post(stop, body))["status"] for _ in range(2)] == ["stopped"] * 2
    assert world.tenant.skills.get(name="refunds").live.number == 1
