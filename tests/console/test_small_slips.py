"""Addresses and filters as people type them."""

from learning.reviews.models import Review
from skills.sessions.runs import record_run
from tests.approvals.rollout.evidence import pairs_csv, upload
from tests.console.forms import Form
from tests.world import refused, skill_md


def test_a_tenants_address_may_end_in_a_slash(as_viewer):
    assert as_viewer.get("/t/acme/").url == as_viewer.get("/t/acme").url


def test_a_doubled_slash_before_the_api_is_named(client, db):
    reply = client.get("/", PATH_INFO="//api/v1/sessions")
    assert "doubled slash" in refused(reply, 404, "not_found")["detail"]


def test_reviews_are_found_by_any_part_of_their_agents_name(world, as_viewer):
    actor = world.runtime.actor
    run, _ = record_run(
        actor=actor,
        session_id=world.runtime.open().id,
        run_id="a",
        status="completed",
        tool_calls=1,
    )
    Review.objects.create(
        tenant=world.tenant, agent=run.session.agent, run=run, token_id=actor.token_id
    )
    found = {
        t: len(as_viewer.get(f"/t/acme/reviews?agent={t}").context["page"]) for t in ("Supp", "x")
    }
    assert found == {"Supp": 1, "x": 0}


def test_an_erased_create_says_that_its_name_was_erased(world, as_viewer):
    proposal = world.propose("refunds")
    world.runtime.delete(f"/sessions/{proposal.session_id}")
    for page in (f"proposals/{proposal.id}", "inbox/history"):
        assert "a skill whose name was erased" in as_viewer.get(f"/t/acme/{page}").text


def test_the_lift_is_green_only_where_it_is_enough(world, as_viewer):
    for wins, tone in [(9, "danger"), (10, "success")]:
        evidence = upload(world, pairs_csv(pairs=200, wins=wins))
        page = as_viewer.get(f"/t/acme/rollout/{evidence.number}")
        assert f"lift-mark {tone}" in page.text


def test_a_new_skill_with_an_agents_body_is_warned_of(world, as_admin):
    world.add_agent_skill("refunds", "Refund at once.")
    form = Form(as_admin, "/t/acme/write")
    page = form.send(text=skill_md("ours", "Refund at once."), do="changes")
    assert "which an agent wrote" in page.text
