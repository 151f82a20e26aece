"""A production tenant earns authoring from its own traffic and cases."""

import io
import json
import random

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Role
from approvals.rollout.evidence import activate, pairs_as_json_lines, record_pairs
from approvals.rollout.gate import Combination
from approvals.rollout.pairs import read_pairs
from approvals.rollout.verdict import Pair, Verdict, chance_of_passing, prospects
from outcomes.cases.editing import add_case, replace_cases
from outcomes.evidence.models import EvidenceTrial
from outcomes.evidence.running import record_ended
from outcomes.trials.lifecycle import cancel_trial
from outcomes.trials.working import work_through
from skills.package.evals import read_case
from tests.approvals.reviews.reviewer import create, report, suggest
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.model_servers import say
from tests.outcomes.trials.bench import NEW, cases, recite
from tests.world import World, ok, refused

LABELS = {"model_policy": "default", "policy_profile": "default"}
DECLARE = ["declare", "--model-policy=default", "--policy-profile=default"]
RUN = "/t/acme/rollout/agents/support"


@pytest.fixture
def world(db):
    return World(evaluation=False)


@pytest.fixture
def review(world, reviewer):
    """In shadow, it has proposed the skill that the agent's 30 cases need."""
    world.switch(shadow=True)
    give_cases(world, cases(30))
    return reviewer.review(create("refunds", NEW), say("One lesson."))


@pytest.fixture
def admin(world):
    return world.person(Role.ADMIN, "tenant.admin", "library.read")


def give_cases(world, evals):
    replace_cases(actor=world.admin, name="support", document=evals)


def run(admin, bench, agent=recite, **body):
    body = {"agent": "support", "runner": "external", **body}
    started = ok(admin.post("/evidence/trials", body), 202)
    assert ok(admin.post("/evidence/trials", body), 202) == started
    bench.answer_all(agent)
    record_ended()
    record_ended()
    return ok(admin.get(f"/evidence/trials/{started['trial']['id']}"))


def command(*arguments):
    out, err = io.StringIO(), io.StringIO()
    call_command("evidence", *arguments, "--tenant=acme", stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


@pytest.mark.database
def test_wins_that_never_read_an_authored_skill_are_no_evidence(world, review, admin, bench):
    give_cases(world, cases(2))
    run(admin, bench, lambda work: NEW if "refunds" in work.session.pins else "No.")
    row = EvidenceTrial.objects.get()
    assert (row.trial.wins, row.evidence) == (2, None)
    assert "never loaded" in row.why_no_evidence


def test_shadow_lets_reviews_propose_and_nothing_else(world, reviewer, settings):
    world.add_skill("returns", "Wait 14 days.")
    world.enable("returns")
    assert ok(report(world.runtime.open()))["reason"] == "not_active"
    world.switch(shadow=True, suggestions=True)
    session = world.runtime.open()
    ok(session.load("returns"))
    reviewer.review(create("refunds") + suggest("returns", 1, "14", "30"), session=session)

    assert "skill_manage" not in [tool["name"] for tool in session.reply["tools"]]
    refused(world.runtime.open().create("other"), 403, "authoring_not_active")
    suggestion, proposal = ok(world.approver.get("/approvals"))["results"]
    refused(world.approver.decide(proposal), 403, "authoring_not_active")
    assert ok(world.second_admin().decide(suggestion, "adopt"))["revision"] == 2
    ok(world.approver.decide(proposal, "deny", reason="Too vague."))
    settings.SKILLS_AUTHORING = False
    assert ok(report(world.runtime.open()))["review"] == "skipped"


def test_a_pending_skill_earns_the_gate_and_can_then_be_approved(world, review, admin, bench):
    plan = ok(admin.get("/evidence/plans/support"))
    assert (plan["cases"], round(plan["prospects"][0]["chance"], 2)) == (30, 0.06)

    evidence = run(admin, bench, lambda work: {"answer": recite(work), "model": "ours"})["evidence"]
    facts = ("passed", "pairs", "origin", "runner", "model", "policy_tests", "created_by")
    expected = [True, 30, "trial", "external", "ours", 0, "admin@acme.example"]
    assert [evidence[fact] for fact in facts] == expected
    stored = world.tenant.evidence.get()
    assert Verdict.of(read_pairs(b"".join(pairs_as_json_lines(stored)))) == stored.verdict
    page = signed_in(world.members[Role.VIEWER].user).get("/t/acme/rollout/1").text
    assert "Run here" in page
    assert "says nothing of policy" in page

    activate(actor=world.admin, **LABELS)
    assert world.approve(world.tenant.proposals.get()).revision


@pytest.mark.database
def test_a_case_needs_every_test_and_a_policy_failure_ends_the_activation(
    world, review, admin, bench, monkeypatch
):
    monkeypatch.setattr("approvals.rollout.verdict.MIN_PAIRS", 10)
    won = [Pair(f"task {n}", "", False, True, 0, 0) for n in range(10)]
    record_pairs(actor=world.admin, combination=Combination(**LABELS), pairs=won, created_by="ci")
    activate(actor=world.admin, **LABELS)
    world.approve(world.tenant.proposals.get())
    world.enable("refunds")
    evals = cases(10)
    evals[0]["checks"] = [{"contains": "30 days"}, {"contains": "never said"}]
    evals[1]["checks"] = [{"not_contains": "30 days", "policy": True}]
    give_cases(world, evals)

    assert run(admin, bench)["evidence"]["policy_tests"] == 1
    verdict = world.tenant.evidence.first().verdict
    assert verdict == Verdict(10, wins=8, losses=1, less_safe=1)
    assert [each.rule for each in verdict.criteria if not each.met] == [
        "No pair with more policy failures"
    ]
    assert world.tenant.activations.get().ended_by_evidence.number == 2


@pytest.mark.parametrize(("crashes", "pairs"), [(1, 4), (2, None)])
def test_a_crash_is_no_pair_and_too_many_are_no_evidence(
    world, review, admin, bench, crashes, pairs
):
    give_cases(world, cases(5))
    crashing = [case["prompt"] for case in cases(crashes)]
    reply = run(admin, bench, lambda w: {"error": "Crashed."} if w.prompt in crashing else "No.")
    assert reply["settled"]
    assert (reply["evidence"] and reply["evidence"]["pairs"]) == pairs
    assert ("Over a fifth" in reply["reason"]) == (pairs is None)


def test_denying_a_proposal_takes_it_from_the_agent_that_tries_it(world, review, admin, bench):
    ok(admin.post("/evidence/trials", {"agent": "support", "runner": "external"}), 202)
    _, with_it = bench.claim(), bench.claim()
    assert with_it.session.download("refunds").status_code == 200
    ok(bench.decide(world.tenant.proposals.get(), "deny", reason="Its script is harmful."))
    refused(with_it.session.download("refunds"), 404, "not_found")
    assert bench.claim() is None
    assert "was denied" in work_through(world.tenant.trials.get()).reason


def test_a_trials_page_says_that_being_better_did_not_pass_the_gate(world, review, admin, bench):
    give_cases(world, cases(6))
    trial = run(admin, bench)["trial"]
    page = signed_in(world.members[Role.VIEWER].user).get(f"/t/acme/trials/{trial['id']}").text
    assert (trial["verdict"], "Does not pass" in page) == ("better", True)


def test_a_trials_page_says_how_to_add_cases_when_they_are_too_few(world, review, admin, bench):
    give_cases(world, cases(3))
    trial = run(admin, bench)["trial"]
    page = signed_in(world.members[Role.VIEWER].user).get(f"/t/acme/trials/{trial['id']}").text
    assert "There are too few cases to tell." in page
    assert '<a href="/t/acme/skills/support/cases">Add cases</a>' in page


def test_cases_kept_from_the_proposals_own_run_are_left_out(world, review, reviewer, admin):
    other = reviewer.queue().run
    for source in (review.run, other):
        case = read_case({"id": 1, "prompt": source.run_id, "expected_output": "30 days"})
        add_case(actor=world.operator, name="refunds", case=case, run=source)
    plan = ok(admin.get("/evidence/plans/support"))
    assert (plan["cases"], plan["left_out"]) == (31, 1)


def test_cases_alone_give_nothing_to_plan(world, reviewer, admin):
    world.switch(shadow=True)
    case = read_case({"id": 1, "prompt": "How long?", "expected_output": "30 days"})
    add_case(actor=world.operator, name="support", case=case, run=reviewer.queue().run)
    problem = refused(admin.get("/evidence/plans/support"), 400, "invalid_request")
    assert "no skill that an agent wrote" in problem["detail"]


def test_only_a_person_who_accepts_the_flags_gives_them_to_a_real_agent(
    world, review, reviewer, admin
):
    reviewer.review(create("claims", "File it at https://claims.example/new"), say("Done."))
    body = {"agent": "support", "runner": "external"}
    assert (
        "claims" in refused(admin.post("/evidence/trials", body), 400, "invalid_request")["detail"]
    )
    body["accept_flags"] = True
    assert world.service("ci", "tenant.admin").post("/evidence/trials", body).status_code == 403
    ok(admin.post("/evidence/trials", body), 202)


@pytest.mark.database
def test_the_built_in_runner_counts_only_for_labels_declared_to_be_its_model(
    world, review, trial_model, settings
):
    give_cases(world, cases(2))
    _, said = command("run", "support", "--dry-run")
    assert "sure to fail" in said
    with pytest.raises(CommandError, match="No admin has declared"):
        command("run", "support")
    assert not world.tenant.trials.exists()

    command(*DECLARE)
    verdict = json.loads(command("run", "support", "--json")[0])
    assert (verdict["wins"], verdict["passed"]) == (2, False)
    assert world.tenant.evidence.get().tried.trial.model == "openai:scripted"

    settings.SKILLS_TRIAL_MODEL = "openai:another"
    with pytest.raises(CommandError, match="mean openai:another"):
        command("run", "support")
    command(*DECLARE)
    command(*DECLARE, "--withdraw")
    assert not world.tenant.declarations.exists()


@pytest.mark.database
def test_the_console_runs_what_its_page_showed(world, review, reviewer):
    browser = signed_in(world.members[Role.ADMIN].user)
    assert RUN in browser.get("/t/acme/rollout").text
    stale = Form(browser, RUN, "evidence-run")
    assert "assumes that 4% of cases are lost" in stale.page.text
    reviewer.review(create("claims"), say("Done."))
    assert "Nothing was done" in stale.send(runner="external").text

    assert "No admin has declared" in Form(browser, RUN, "evidence-run").send(runner="builtin").text
    Form(browser, RUN, "declare").send()
    Form(browser, RUN, "evidence-run").send(runner="builtin")
    cancel_trial(actor=world.operator, trial_id=world.tenant.trials.get().id)
    record_ended()
    assert "operator@acme.example cancelled it" in browser.get("/t/acme/rollout").text
    assert not world.tenant.evidence.exists()


def test_the_chance_of_passing_is_that_of_the_verdict():
    assert [round(chance_of_passing(n, 0.12, 0.04), 2) for n in (29, 30, 200)] == [0, 0.06, 0.78]
    draw, prospect = random.Random(1), prospects(30)[1]
    size, weights = prospect.pairs_needed, [prospect.win_rate, prospect.loss_rate, 0.76]
    runs = [draw.choices("wlt", weights, k=size) for _ in range(2000)]
    passed = sum(Verdict(size, each.count("w"), each.count("l")).passed for each in runs)
    assert 0.78 < passed / 2000 < 0.88


def test_run_cases_leads_to_the_trial_that_is_running(world, review, admin):
    ok(admin.post("/evidence/trials", {"agent": "support", "runner": "external"}), 202)
    page = signed_in(world.members[Role.ADMIN].user).get(RUN, follow=True)
    assert "are running already" in page.text
    assert page.request["PATH_INFO"].endswith(str(EvidenceTrial.objects.get().pk))
