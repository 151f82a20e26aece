"""The Learning page, and suggestions while the gate is shut."""

from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Role
from approvals.models import Proposal
from skills.sessions.models import Transcript
from skillsplatform.console import reviews
from tests.approvals.reviews.reviewer import create, report
from tests.console.conftest import signed_in
from tests.model_servers import KEY, fail, hang, say
from tests.world import World, ok

PAGE = "/t/acme/learning"


@pytest.fixture
def world(db):
    world = World(evaluation=False)
    world.add_skill("refunds")
    world.enable("refunds")
    return world


@pytest.fixture
def admin(world):
    return signed_in(world.members[Role.ADMIN].user)


def loaded(world):
    session = world.runtime.open()
    ok(session.load("refunds"))
    return session


def test_without_a_model_the_page_asks_for_one_and_shadow_promises_nothing(world, admin):
    world.switch(shadow=True)
    assert "Name a model" in admin.get(PAGE).text
    assert "no model to test" in admin.post(f"{PAGE}/test", follow=True).text
    assert "Shadow is on, but reviews are off" in admin.get("/t/acme/rollout").text


def test_each_step_leads_to_the_next(world, reviewer, admin, settings):
    settings.SKILLS_BACKGROUND_REVIEW = False
    assert "Open a skill" in admin.get(PAGE).text
    settings.SKILLS_BACKGROUND_REVIEW = True
    assert "Turn on Suggestions" in admin.get(PAGE).text
    world.switch(suggestions=True)
    assert "Report a run" in admin.get(PAGE).text
    assert reviewer.suggestion().status == "proposed"
    assert "1 waits in the inbox" in admin.get(PAGE).text


@pytest.mark.parametrize(
    ("turn", "shown"),
    [(say("OK"), "answered in"), (fail(401), "answered 401"), (hang(), "did not answer in")],
)
def test_the_connection_is_tested_by_a_press(reviewer, admin, monkeypatch, turn, shown):
    monkeypatch.setattr(reviews, "TEST_SECONDS", 1 if shown == "did not answer in" else 20)
    reviewer.server.script(turn)
    admin.get(PAGE)
    assert not reviewer.server.requests
    page = admin.post(f"{PAGE}/test", follow=True).text
    assert shown in page
    assert KEY not in page


def test_skipped_runs_are_counted_once_by_reason(world, reviewer, admin):
    session = world.runtime.open()
    for run_id in "aab":
        ok(report(session, run_id))
    ok(report(session, status="failed"))
    assert admin.get(PAGE).context["skipped"] == [("not_active", 2), ("not_completed", 1)]


def test_behind_a_shut_gate_a_review_can_only_suggest(world, reviewer):
    assert ok(report(loaded(world)))["reason"] == "not_active"
    world.switch(suggestions=True)
    assert ok(report(world.runtime.open()))["reason"] == "not_active"
    assert not Transcript.objects.exists()

    reviewer.review(create("split"), say("Done."), session=loaded(world))
    assert "tool_not_allowed" in reviewer.told[0]
    assert reviewer.suggestion().status == "proposed"
    assert Proposal.objects.get().is_suggestion

    world.switch(shadow=True)
    assert reviewer.review(create("split"), say("Done.")).status == "proposed"


@pytest.mark.parametrize("shadow", [False, True])
def test_an_upgrade_starts_no_sending_of_transcripts(world, other_world, shadow):
    world.switch(suggestions=True, shadow=shadow)
    other_world.switch(suggestions=True)
    migration = import_module("learning.reviews.migrations.0004_skips_and_suggestions")
    migration.ask_again_for_suggestions(apps, None)
    for each, stays in [(world, shadow), (other_world, True)]:
        each.tenant.refresh_from_db()
        assert ("suggestions" in each.tenant.switches) == stays
