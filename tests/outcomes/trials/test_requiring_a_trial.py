"""The switch "require a trial", and what a reviewer learns of verdicts."""

from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Role
from approvals.models import Proposal
from outcomes.cases.editing import add_case
from outcomes.trials.models import Answer
from outcomes.trials.results import verdicts_in_words, with_verdicts
from skills.package.evals import read_case
from tests.approvals.reviews.reviewer import suggest
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.model_servers import call, say
from tests.outcomes.trials.bench import NEW, OLD, cases, recite, tie
from tests.world import ok, refused, skill_md


@pytest.fixture
def required(world):
    world.switch(require_trial=True)


def held_back(bench, proposal, decision="approve"):
    return refused(bench.decide(proposal, decision, by=bench.admin), 409, "trial_required")[
        "detail"
    ]


def add_another_case(world):
    case = read_case({"id": "new", "prompt": "And?", "checks": [{"contains": "days"}]})
    add_case(actor=world.admin, name="refunds", case=case)


def test_only_a_finished_trial_with_few_missing_lets_it_through(bench, required):
    proposal = bench.proposal(cases(1))
    assert "needs a finished trial" in held_back(bench, proposal)
    bench.run(proposal, lambda work: {"error": "Boom."})
    bench.start(proposal)
    assert "needs a finished trial" in held_back(bench, proposal)
    bench.answer_all(tie)
    assert ok(bench.decide(proposal, by=bench.admin))["status"] == "approved"
    assert not bench.world.events("trial.overridden")


def test_neither_a_rerun_nor_other_cases_undo_a_loss(bench, world, required):
    proposal = bench.proposal(cases(1), old=NEW, new=OLD)
    bench.run(proposal)
    bench.run(proposal, lambda work: "A tie.")
    add_another_case(world)
    bench.run(proposal, lambda work: "A tie.")
    assert "more losses than wins" in held_back(bench, proposal)


def verdict_of(proposal):
    return with_verdicts(Proposal.objects.filter(pk=proposal.pk)).get().verdict


def unread_win(work):
    """An agent that reads the live text, and wins without reading the proposed one."""
    answer = Answer.objects.get(session_id=work.reply["id"].removeprefix("trial-"))
    return NEW if answer.side == "candidate" else recite(work)


def test_a_trial_that_read_neither_text_satisfies_nothing(bench, required):
    proposal = bench.proposal(cases(1))
    assert bench.read(bench.run(proposal, lambda work: "A tie."))["unread"]
    assert "never loaded the skill" in held_back(bench, proposal)


def test_a_trial_that_never_read_the_proposed_text_satisfies_nothing(bench, required):
    proposal = bench.proposal()
    reply = bench.read(bench.run(proposal, unread_win))
    assert (reply["unread"], reply["verdict"]) == (True, "unclear")
    assert "never loaded the skill" in held_back(bench, proposal)
    assert not bench.read(bench.run(proposal))["unread"]
    assert verdict_of(proposal) == "better"
    ok(bench.decide(proposal, by=bench.admin))


def test_a_runner_that_took_the_files_may_have_read_them(bench, required):
    proposal = bench.proposal(cases(1))
    bench.run(proposal, tie)
    Answer.objects.update(loaded=None)
    ok(bench.decide(proposal, by=bench.admin))


@pytest.mark.parametrize(
    ("first", "count", "verdict", "losses"),
    [(lambda work: "A tie.", 1, "unclear", "1 loss"), (tie, 6, "worse", "6 losses")],
)
def test_a_lost_rerun_holds_it_and_gives_the_verdict(
    bench, world, required, first, count, verdict, losses
):
    proposal = bench.proposal(cases(count), old=NEW, new=OLD)
    bench.run(proposal, first)
    bench.run(proposal)
    assert "more losses than wins" in held_back(bench, proposal)
    add_another_case(world)
    bench.run(proposal, tie)
    assert verdict_of(proposal) == verdict
    assert verdicts_in_words([proposal])[proposal.id].startswith(f"{verdict}: 0 wins, {losses}")


def test_a_pass_holds_only_for_the_cases_that_it_ran(bench, world, required):
    proposal = bench.proposal(cases(1))
    bench.run(proposal)
    add_another_case(world)
    assert "cases have changed" in held_back(bench, proposal)
    bench.run(proposal)
    ok(bench.decide(proposal, by=bench.admin))


def test_only_an_admin_overrides_it_and_only_with_a_reason(bench, world, required):
    proposal = world.propose("refunds")
    refused(bench.decide(proposal, reason="Trust me."), 409, "trial_required")
    refused(bench.decide(proposal, by=bench.admin, reason=" "), 409, "trial_required")
    assert ok(bench.decide(proposal, by=bench.admin, reason="Urgent."))["reason"] == "Urgent."
    assert [each.subject for each in world.events("trial.overridden")] == [str(proposal.id)]


def test_an_amendment_waits_for_a_trial_of_its_own(bench, required):
    proposal = bench.proposal(cases(1))
    bench.run(proposal)
    files = {"SKILL.md": skill_md("refunds", "Something untried.")}
    ok(bench.decide(proposal, "amend", by=bench.admin, files=files, reason="Shorter."))
    assert bench.world.revision("refunds").number == 1
    assert "needs a finished trial" in held_back(bench, Proposal.objects.pending().get())


@pytest.fixture
def suggestion(bench, world, reviewer):
    bench.skill(cases(1))
    world.switch(suggestions=True)
    session = world.runtime.open()
    ok(session.load("refunds"))
    turn = suggest("refunds", replacements=[{"old": "14", "new": "30"}])
    reviewer.review(call("skill_load", name="refunds"), turn, say("Done."), session=session)
    return Proposal.objects.get()


def test_a_suggestion_is_tried_and_then_adopted_on_that_trial(bench, world, suggestion, required):
    held_back(bench, suggestion, "adopt")
    assert bench.run(suggestion).wins == 1
    ok(bench.decide(suggestion, "adopt", by=bench.admin))
    assert NEW in world.revision("refunds").body


@pytest.mark.parametrize(
    ("edit", "verdict"), [({}, "unclear"), ({"files": {"a.md": "Untried."}}, None)]
)
def test_an_adoption_that_waits_has_its_suggestions_verdict_if_the_text_is_the_same(
    bench, world, suggestion, edit, verdict
):
    bench.run(suggestion)
    world.switch(second_person=True)
    ok(bench.decide(suggestion, "adopt", by=bench.admin, **edit))
    assert with_verdicts(Proposal.objects.pending()).get().verdict == verdict


def test_a_reviewer_is_told_verdicts_and_can_read_no_case(bench, world, reviewer):
    bench.skill(cases(6), NEW)
    add_case(actor=world.admin, name="late", case=read_case(cases(1)[0]))
    bench.run(world.propose("late"), lambda work: "No." if "late" in work.session.pins else NEW)
    session = world.runtime.open()
    ok(session.load("refunds"))
    reviewer.review(
        call("skill_load", name="refunds", path="./Evals/evals.json"), say("Done."), session=session
    )
    assert "Its trial: unclear: 0 wins, 1 loss, 0 ties, 0 missing." in reviewer.prompt
    assert "cannot read the cases" in reviewer.told[0]
    assert "Question" not in str(reviewer.server.requests[-1].body)


def test_a_trial_is_against_what_the_agent_runs_now(bench, world, required):
    as_admin = signed_in(world.members[Role.ADMIN].user)
    bench.skill(cases(6), NEW)
    bench.skill(cases(6), OLD)
    proposal = bench.change(f"{NEW} Be kind.")
    assert bench.run(proposal).verdict == "better"

    world.enable("refunds@1")
    assert "support now runs refunds@1" in held_back(bench, proposal)

    assert bench.run(proposal).ties == 6
    assert verdict_of(proposal) == "unclear"
    page = as_admin.get(f"/t/acme/proposals/{proposal.id}")
    assert "compared with refunds@1 on support" in page.text
    assert (
        "every agent is pinned" in Form(as_admin, page.request["PATH_INFO"], "approve").send().text
    )


def test_an_upgrade_takes_better_from_a_stored_trial_that_never_read_the_text(bench):
    proposal = bench.proposal(cases(1))
    unread, read = bench.run(proposal, unread_win), bench.run(proposal)
    proposal.trials.update(verdict="better")
    import_module("outcomes.trials.migrations.0002_drafts").unclear_if_unread(apps, None)
    assert [bench.read(each)["verdict"] for each in (unread, read)] == ["unclear", "better"]
