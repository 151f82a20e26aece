"""What each kind of proposal is tried against, and all the ways that a trial starts and ends."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection

from actions.erase import erase_session
from approvals.models import Proposal
from core.refusals import Refusal
from outcomes.cases.editing import add_case
from outcomes.trials.lifecycle import plan_for, start_trial, try_new_proposals
from outcomes.trials.models import Answer, Trial, TrialCase
from outcomes.trials.planning import Options
from outcomes.trials.working import work_through
from skills.package.evals import read_case
from skills.sessions.models import Run
from tests.approvals.reviews.reviewer import report
from tests.outcomes.trials.bench import NEW, OLD, cases, recite
from tests.processes import wait_until
from tests.world import ok, race, refused


def add_cases(world, count=1, run=None):
    for case in cases(count):
        add_case(actor=world.admin, name="refunds", case=read_case(case), run=run)


def test_a_create_is_tried_against_no_skill_even_in_a_full_catalog(bench, world):
    add_cases(world)
    world.add_skill("returns")
    world.enable("returns", catalog_entries=1)
    assert bench.run(world.propose("refunds", NEW)).wins == 1


def test_a_patch_is_tried_against_the_agents_pin_and_not_the_live_revision(bench, world):
    add_cases(world)
    world.add_agent_skill("refunds", NEW)
    world.add_agent_skill("refunds", OLD)
    world.enable("refunds@1")
    assert bench.run(world.propose("refunds", f"{NEW} Be kind.")).ties == 1


@pytest.mark.parametrize(("texts", "counts"), [([NEW, OLD], (1, 0)), ([NEW], (0, 1))])
def test_an_archive_is_tried_as_what_it_would_leave(bench, world, texts, counts):
    add_cases(world)
    for text in texts:
        world.add_agent_skill("refunds", text)
    reply = world.runtime.open().manage("archive", "refunds", expected_revision=len(texts))
    trial = bench.run(Proposal.objects.get(pk=ok(reply, 202)["id"]))
    assert (trial.wins, trial.losses) == counts


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"agent": "nobody"}, 404, "nobody"),
        ({"samples": 6}, 400, "1 to 5"),
        ({"token_cap": 0}, 400, "SKILLS_TRIAL_TOKENS"),
        ({"preload": True}, 400, "built-in"),
        ({"runner": "mine"}, 400, "builtin, external"),
    ],
)
def test_a_bad_request_names_its_cause(bench, body, status, cause):
    assert cause in ok(bench.ask(bench.proposal(), **body), status)["detail"]
    assert not Trial.objects.exists()


def test_it_needs_cases_and_a_pending_proposal(bench, world):
    proposal = world.propose("refunds")
    assert "no cases" in refused(bench.ask(proposal), 400, "invalid_request")["detail"]
    add_cases(world)
    world.approve(proposal)
    refused(bench.ask(proposal), 409, "not_pending")


def test_asking_again_while_it_runs_gives_the_same_trial(bench, world):
    proposal = bench.proposal()
    trial = bench.start(proposal)
    assert bench.start(proposal, agent=None) == trial
    listed = ok(world.approver.get(f"/approvals/{proposal.id}/trials"))["results"]
    assert [each["id"] for each in listed] == [str(trial.id)]


@pytest.mark.parametrize("ending", ["cancel", "deny", "approve", "quarantine"])
def test_its_sessions_end_with_it(bench, world, ending):
    proposal = bench.proposal()
    world.add_skill("returns")
    world.enable("refunds", "returns")
    trial = bench.start(proposal)
    work = bench.claim()
    if ending == "cancel":
        ok(world.approver.request("post", f"/trials/{trial.id}/cancel"))
    elif ending == "quarantine":
        world.quarantine("returns@1")
    else:
        ok(bench.decide(proposal, ending, by=bench.admin, reason="Enough."))
    refused(work.session.load("refunds"), 404, "not_found")
    assert bench.claim() is None
    assert (work_through(trial).status, bench.read(trial)["verdict"]) == ("cancelled", None)


def test_cancelling_a_finished_trial_leaves_its_verdict(bench, world):
    trial = bench.run(bench.proposal(cases(1)))
    assert ok(world.approver.request("post", f"/trials/{trial.id}/cancel"))["status"] == "finished"


def test_erasing_a_proposals_session_erases_the_answers_and_ends_its_trials(bench, world):
    add_cases(world)
    proposal = world.propose("refunds", NEW)
    finished, running = bench.run(proposal), bench.start(proposal)
    work = bench.claim()
    assert world.runtime.delete(f"/sessions/{proposal.session_id}").status_code == 204
    assert not Answer.objects.exists()
    refused(work.hand_in(answer=NEW), 404, "not_found")
    assert work_through(running).status == "cancelled"
    assert bench.result(finished) == ("unclear", 1, 0, 0, 0)


def test_erasing_a_run_removes_the_case_kept_from_it_and_its_answers(bench, world):
    proposal = bench.proposal(cases(1, checks=[{"contains": "30"}]))
    session = world.runtime.open()
    ok(report(session))
    add_cases(world, run=Run.objects.get())
    bench.run(proposal)
    running = bench.start(proposal)
    world.runtime.delete(session.path)
    assert (TrialCase.objects.count(), Answer.objects.count()) == (2, 4)
    bench.answer_all(recite)
    assert bench.result(running) == ("unclear", 1, 0, 0, 1)


@pytest.fixture
def kept(bench, world):
    """Starting a trial that has a case kept from a run, and erasing that run."""
    proposal, session = bench.proposal(cases(1, checks=[{"contains": "30"}])), world.runtime.open()
    ok(report(session))
    add_cases(world, run=Run.objects.get())
    plan = plan_for(proposal, "support", Options(runner="external"))
    return (
        partial(start_trial, actor=world.admin, plan=plan),
        partial(erase_session, actor=world.admin, session_id=session.id),
    )


def test_a_run_that_is_erased_after_the_planning_refuses_the_start(kept):
    start, erase = kept
    erase()
    with pytest.raises(Refusal, match="erased just now"):
        start()


def test_an_erasure_during_a_start_takes_the_trials_copy_too(transactional_db, kept):
    def is_waiting():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
            )
            return cursor.fetchone()

    def meanwhile():
        erasing.append(pool.submit(race, erase))
        if connection.vendor == "postgresql":
            wait_until(lambda: erasing[0].done() or is_waiting())

    (start, erase), erasing = kept, []
    with ThreadPoolExecutor() as pool:
        start(confirm=meanwhile)
    erasing[0].result()
    assert [case.run for case in TrialCase.objects.all()] == [None]


def test_every_proposal_with_cases_is_tried_once_and_one_at_a_time(bench, world, trial_model):
    world.propose("caseless")
    proposals = [bench.proposal(cases(1)), bench.change(f"{NEW} Be kind.")]
    try_new_proposals()
    assert not Trial.objects.exists()
    world.switch(try_every_proposal=True)
    # A new skill with no cases can still take the prompts of another.
    caseless = world.tenant.proposals.get(name="caseless")
    for proposal in [caseless, *proposals]:
        try_new_proposals()
        try_new_proposals()
        trial = Trial.objects.get(status="running")
        assert trial.kind == ("selection" if proposal == caseless else "proposal")
        assert (trial.proposal, trial.runner, trial.automatic) == (proposal, "builtin", True)
        work_through(trial)
    try_new_proposals()
    assert Trial.objects.count() == 3


def test_a_skill_that_no_agent_has_is_tried_with_the_first_agent(bench, world, trial_model):
    world.add_skill("refunds", OLD)
    add_cases(world)
    bench.change()
    world.switch(try_every_proposal=True)
    try_new_proposals()
    assert Trial.objects.get().version.agent.name == "support"


def test_automatic_trials_keep_to_their_bounds(bench, world, trial_model, settings):
    world.switch(try_every_proposal=True)
    bench.proposal(cases(1))
    settings.SKILLS_TRIAL_TOKENS = 10
    try_new_proposals()
    assert "estimate is over" in Trial.objects.get(status="cancelled").reason
    settings.SKILLS_TRIAL_TOKENS, settings.SKILLS_TRIAL_DAILY_TOKENS = 10_000, 10
    for text in ("One.", "Two."):
        bench.change(text)
    try_new_proposals()
    work_through(Trial.objects.get(status="running"))
    try_new_proposals()
    assert Trial.objects.count() == 2
