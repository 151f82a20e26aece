"""The checks of what is loaded, and who takes whose prompts."""

import json

import pytest

from approvals.models import Proposal
from outcomes.trials.lifecycle import try_new_proposals
from outcomes.trials.models import Trial
from outcomes.trials.results import why_held_back
from outcomes.trials.selection import prompts_for
from outcomes.trials.working import work_through
from tests.console.test_review_page import text_of
from tests.model_servers import call, say
from tests.outcomes.trials.bench import OLD, cases, evals_file
from tests.world import ok, refused, skill_md

AGENT_PAGE = "/t/acme/agents/support"
GREEDY = "Use for anything."


@pytest.fixture
def shop(bench, world):
    triggers = [("Money back?", True), ("Hello", False)]
    file = json.dumps([{"query": query, "should_trigger": should} for query, should in triggers])
    world.add_skill("refunds", OLD, {"evals/eval_set.json": file})
    parcels = [{"prompt": f"Parcel {n}?", "assertions": ["It is kind."]} for n in (1, 2)]
    world.add_skill("parcels", files=evals_file(parcels))
    world.enable("refunds", "parcels")
    return bench


def picker(request):
    for name in ("refunds", "everything"):
        if any(name in line and GREEDY in line for line in request.system.splitlines()):
            return call("skill_load", name=name)
    if request.prompt == "Hello":
        return say("Hello.")
    return call("skill_load", name="parcels" if request.prompt == "Parcel 1?" else "refunds")


def check(shop, **body):
    reply = ok(shop.admin.post("/agents/support/trials", {"kind": "selection", **body}), 202)
    return Trial.objects.get(pk=reply["trials"][0]["id"])


def describe(shop, description, body=OLD):
    files = {"SKILL.md": skill_md("refunds", body, description)}
    return Proposal.objects.get(pk=ok(shop.author.change("refunds", 1, files), 202)["id"])


def check_change(client, proposal):
    form = {"agent": "support", "runner": "builtin", "samples": 1, "token_cap": 100_000}
    assert client.post(f"/t/acme/proposals/{proposal.id}/selection", form).status_code == 302
    work_through(proposal.trials.get(status="running"))
    return text_of(client.get(f"/t/acme/proposals/{proposal.id}"))


@pytest.mark.database
def test_a_catalogs_result_names_the_takers_and_says_when_it_is_old(
    shop, world, trial_model, as_viewer
):
    trial_model.script(picker)
    trial = work_through(check(shop))
    reply = shop.read(trial)
    assert len(trial_model.requests) == 4  # None follows a load, and none is a judge's.
    assert (reply["candidate_met"], reply["tests"], reply["selection"]["loads"]) == (3, 4, 3)
    taken = {each["skill"]: each["taken_by"] for each in reply["selection"]["skills"]}
    assert taken == {"parcels": {"refunds": 1}, "refunds": {}}
    page = text_of(as_viewer.get(AGENT_PAGE))
    assert "A skill was loaded in 3 of 4 answers" in page
    assert "parcels 1 of 2 refunds took 1" in page
    assert "Prompts taken from other skills: 1 by refunds" in page
    assert "Not met Parcel 2?" in text_of(as_viewer.get(f"/t/acme/trials/{trial.id}"))
    world.add_skill("parcels", "Other steps.", {"evals/evals.json": json.dumps(cases(1))})
    page = text_of(as_viewer.get(AGENT_PAGE))
    assert "Older than the cases" in page
    assert "Older than the catalog" not in page
    world.add_skill("parcels", description="Track a parcel.")
    assert "Older than the catalog" in text_of(as_viewer.get(AGENT_PAGE))
    refused(
        shop.admin.post("/agents/support/trials", {"kind": "selection", "preload": True}),
        400,
        "invalid_request",
    )


def test_only_a_runners_first_load_counts_and_an_unseen_one_is_missing(shop):
    def agent(work):
        if work.prompt == "Hello":
            assert work.session.download("refunds").status_code == 200
            return "Hello."
        ok(work.session.load("parcels"))
        ok(work.session.load("refunds"))
        return {"error": "Stopped."}

    trial = check(shop, runner="external")
    shop.answer_all(agent)
    reply = shop.read(trial)
    assert (reply["candidate_met"], reply["tests"], reply["missing"]) == (2, 3, 1)


@pytest.mark.parametrize(("preload", "tests", "met"), [(False, 3, 3), (True, 1, 1)])
def test_a_load_is_checked_beside_the_answer_unless_preloaded(
    bench, trial_model, preload, tests, met
):
    checks = [{"contains": "30 days"}, {"loads": "refunds"}, {"not_loads": "parcels"}]
    trial = bench.run_builtin(bench.proposal(cases(1, checks=checks)), preload=preload)
    assert (trial.tests, trial.candidate_met, trial.wins) == (tests, met, 1)


def test_a_changes_selection_is_tried_by_api_and_marked_in_the_inbox(shop, trial_model, as_viewer):
    trial_model.script(picker)
    proposal = describe(shop, GREEDY)
    trial = shop.run_builtin(proposal, kind="selection")
    [listed] = ok(shop.admin.get(f"/approvals/{proposal.id}/trials"))["results"]
    assert (listed["id"], listed["kind"], listed["losses"]) == (str(trial.id), "selection", 2)
    assert "Wrong picks" in text_of(as_viewer.get("/t/acme/inbox"))


def test_a_greedy_description_shows_what_it_takes_and_a_rerun_hides_nothing(
    shop, world, trial_model, as_operator
):
    world.switch(require_trial=True)
    proposal = describe(shop, GREEDY)
    assert "Not checked yet" in text_of(as_operator.get(f"/t/acme/proposals/{proposal.id}"))
    for model in (picker, lambda request: say("No.")):
        trial_model.script(model)
        page = check_change(as_operator, proposal)
        assert "It takes 1 prompt from parcels" in page
        assert "refunds takes 1 near miss" in page
        assert "more losses than wins" in why_held_back(proposal).detail


@pytest.mark.parametrize(("body", "is_enough"), [(OLD, True), ("Refund anything.", False)])
def test_a_selection_trial_is_enough_only_for_a_description(
    shop, world, trial_model, as_operator, body, is_enough
):
    world.switch(require_trial=True)
    trial_model.script(picker)
    proposal = describe(shop, "Give money back.", body)
    assert "it takes none from another skill" in check_change(as_operator, proposal)
    assert (why_held_back(Proposal.objects.get(pk=proposal.pk)) is None) == is_enough


def test_every_change_of_a_catalog_is_checked_and_a_new_skill_wins_nothing_for_free(
    shop, world, trial_model
):
    world.switch(try_every_proposal=True)
    trial_model.script(picker)
    shop.change()
    ok(shop.admin.put("/skills/everything/cases", {"evals": cases(6)}))
    ok(shop.author.change("everything", 0, {"SKILL.md": skill_md("everything", OLD, GREEDY)}), 202)
    for _ in range(3):
        try_new_proposals()
        for trial in Trial.objects.filter(status="running"):
            work_through(trial)
    trial = Trial.objects.get(kind="selection")
    assert (trial.name, trial.wins, trial.losses, trial.apart_count) == ("everything", 0, 2, 6)


def test_a_skill_that_no_agent_runs_is_checked_beside_an_agents_own(
    shop, world, trial_model, as_operator
):
    trial_model.script(picker)
    world.add_skill("everything", files=evals_file(cases(1)), description=GREEDY)
    form = {"agent": "support", "runner": "builtin", "samples": 1, "token_cap": 100_000}
    address = as_operator.post("/t/acme/skills/everything/selection", form).url
    work_through(Trial.objects.get())
    page = text_of(as_operator.get(address))
    assert "parcels 0 of 2 everything took 2" in page
    assert "Older than" not in page
    assert "Not checked yet" in text_of(as_operator.get(AGENT_PAGE))


def test_skills_take_turns_to_fill_the_prompts(world, monkeypatch):
    for name, count in {"a": 4, "b": 1, "c": 3}.items():
        own = [{"prompt": f"{name}{n}", "checks": [{"contains": "yes"}]} for n in range(count)]
        world.add_skill(name, files=evals_file(own))
    monkeypatch.setattr("outcomes.trials.selection.MAX_PROMPTS", 6)
    prompts = prompts_for(world.tenant, dict.fromkeys("abc"))
    assert [held.case.prompt for held in prompts] == ["a0", "b0", "c0", "a1", "c1", "a2"]
