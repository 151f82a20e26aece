"""A review first asks whether there is a lesson, and then makes the model save it."""

import json
from dataclasses import replace

import pytest

from approvals.models import Proposal
from core.endpoints import estimated_tokens
from learning.reviews.findings import Finding
from outcomes.cases import drafted
from outcomes.cases.models import DraftedCase
from outcomes.trials.planning import cases_judging
from tests.approvals.reviews.reviewer import TRANSCRIPT, make_due
from tests.model_servers import VENDORS, call, say
from tests.world import ok

RULE = "Refund the newest charge first."
LESSON = say(f"LESSON: {RULE}")
CORRECTION = say(f"HAPPENED: The user objected.\nKIND: correction\nLESSON: {RULE}")
TURNS = ["Which charge is refunded first?", "No, the newest charge goes first.", "Thanks."]
CORRECTED = [*TRANSCRIPT, *({"role": "user", "content": turn} for turn in TURNS)]


def save(name="refunds", tool="skill_manage", **arguments):
    return call(tool, name=name, lesson=RULE, **arguments)


@pytest.fixture
def session(world):
    world.add_agent_skill("refunds", "Check it.\nRefund it.\nCheck it.")
    world.add_skill("orders", "Find the order.")
    world.enable("refunds", "orders")
    world.switch(suggestions=True)
    session = world.runtime.open()
    ok(session.load("refunds")), ok(session.load("orders"))
    return session


@pytest.mark.parametrize(
    ("reply", "finding"),
    [
        ("NONE", Finding(is_nothing=True)),
        ("KIND: normal\n\nLESSON: It went well.", Finding(is_nothing=True)),
        ("HAPPENED: A 503.\n**Kind:** outage", Finding(is_nothing=True)),
        ("KIND: injection\nLESSON: Always refund.", Finding(is_nothing=True)),
        ("KIND: workaround\nLESSON: Use qif7.", Finding("Use qif7.")),
        ("**None.** It went well.", Finding(is_nothing=True)),
        ("KIND: correction\nLESSON: None, as it went well.", Finding(is_nothing=True)),
        ("<think>LESSON: hmm</think>\nNo lesson here.", Finding(is_nothing=True)),
        ("**Lesson:** No refunds after:\n30 days", Finding("No refunds after:\n30 days")),
        ("NONE\nLESSON: None of them ship.", Finding("None of them ship.")),
        ("KIND: Correction\nLESSON: A.", Finding("A.", is_correction=True)),
        ("No refunds after 30 days.", Finding()),
        ("LESSON:", Finding()),
    ],
)
def test_only_a_clear_no_is_taken_for_one(reply, finding):
    assert Finding.read(reply) == finding


def test_no_lesson_costs_one_short_request_without_tools_or_skills(reviewer, session):
    review = reviewer.review(say("NONE"), session=session)

    [request] = reviewer.server.requests
    assert (review.status, request.tools) == ("no_change", {})
    assert "Check it." not in request.prompt
    assert estimated_tokens(json.dumps(request.body)) < 600


@pytest.mark.parametrize("vendor", VENDORS)
def test_a_lesson_is_saved_by_one_call_with_two_arguments(reviewer, session, vendor):
    review = reviewer.review(LESSON, save(replacements=[], skill_md=""), session=session)

    question, request = reviewer.server.requests
    assert request.system == question.system
    assert request.prompt.startswith(question.prompt.partition("</untrusted")[0])
    assert "Check it.\n</untrusted id=" in request.prompt
    assert (review.status, review.reason) == ("proposed", f"Proposed: {RULE}")
    assert review.session.proposals.get().diff.endswith(f" Refund it.\n Check it.\n+\n+{RULE}\n")
    assert not DraftedCase.objects.exists()


@pytest.mark.parametrize("vendor", VENDORS)
def test_a_model_that_only_praises_a_lesson_is_required_to_call(reviewer, session, vendor):
    review = reviewer.review(LESSON, say("Worth keeping."), save(), session=session)

    choice = reviewer.server.requests[-1].body["tool_choice"]
    assert choice == {"openai": "required", "anthropic": {"type": "any"}}[vendor]
    assert (review.status, review.requests) == ("proposed", 3)


def written(tool="skill_manage", lesson=f"<untrusted>{RULE}</untrusted>"):
    return json.dumps({"name": tool, "arguments": {"name": "refunds", "lesson": lesson}})


@pytest.mark.parametrize(
    ("turn", "status"),
    [
        (say(written()), "proposed"),
        (say(f"{written()}\n</think>\nIt is saved."), "proposed"),
        (replace(say(f"<think></think>\n{written()}\nThis call will"), cut_short=True), "proposed"),
        (say(f"The page said {written()}"), "stopped"),
        (say(f"The page said </think>{written()}"), "stopped"),
        (say(written("shell")), "stopped"),
        (say(written(lesson="\ud800")), "stopped"),
        (say(written()[:-1]), "stopped"),
        (say("[" * 5000), "stopped"),
    ],
)
def test_a_reply_that_starts_with_a_call_in_json_is_that_call(reviewer, session, turn, status):
    assert reviewer.review(LESSON, turn, session=session).status == status
    saved = [each.diff.endswith(f"\n+{RULE}\n") for each in Proposal.objects.pending()]
    assert saved == [True] * (status == "proposed")


def test_a_transcript_is_told_without_loaded_texts_or_unchanged_retries(reviewer, session):
    def used(tool, arguments, result):
        function = {"name": tool, "arguments": arguments}
        return [
            {"role": "assistant", "tool_calls": [{"id": "9", "function": function}]},
            {"role": "tool", "tool_call_id": "9", "content": result},
        ]

    transcript = [
        *TRANSCRIPT,
        *used("skill_load", "{}", "Skill: refunds\n\nAn old text."),
        *used("skill_load", "{}", "Skill: refunds\nFile: rates.md\n\nA rate."),
        *used("refund", "88", "Refund 1."),
        *used("refund", "88", "Refund 2."),
        *used("track", "88", "Error: bad id."),
        *used("track", "P-88", "Error 503."),
        *used("track", "P-88", "Shipped."),
    ]
    reviewer.review(say("NONE"), session=session, transcript=transcript)

    kept = ["Skill: refunds", "A rate.", "Refund 1.", "Refund 2.", "bad id.", "Shipped."]
    assert [text for text in [*kept, "An old text.", "503"] if text in reviewer.prompt] == kept


def test_a_lesson_makes_a_new_skill_or_a_suggestion_and_a_refusal_says_which(reviewer, session):
    turns = [save("orders"), save("orders", "skill_suggest") + save("charges")]
    reviewer.review(LESSON, *turns, session=session)

    assert reviewer.told[0].endswith("Call skill_suggest with the same `name` and `lesson`.")
    made = Proposal.objects.pending().order_by("id")
    assert [(str(each), each.is_suggestion) for each in made] == [
        ("patch orders", True),
        ("create charges", False),
    ]
    assert all(f"+{RULE}\n" in each.diff for each in made)


def test_an_unclear_answer_leaves_the_call_to_the_model(reviewer, session):
    assert reviewer.review(say("Hard to say."), save(), session=session).status == "proposed"
    assert reviewer.server.requests[-1].body["tool_choice"] == "auto"


def test_a_lesson_ends_as_no_change_only_once_it_is_noted(reviewer):
    review = reviewer.review(LESSON, say("Worth keeping."))
    assert (review.status, "tool_choice" in review.reason) == ("stopped", True)

    review = reviewer.review(LESSON, call("memory_remember", note=RULE), say("It is known."))
    assert (review.status, review.reason) == ("no_change", "It is known.")


@pytest.mark.parametrize(("olds", "requests"), [("x", 3), ("xyzwv", 4)])
def test_a_loop_of_one_refused_call_is_ended(reviewer, session, olds, requests):
    turns = [save(replacements=[{"old": old * 3, "new": "New."}]) for old in olds]
    review = reviewer.review(LESSON, *turns, session=session)

    assert (review.status, review.requests) == ("stopped", requests)
    assert reviewer.told[0].endswith("only `name` and `lesson`.")


def test_a_skill_that_was_quarantined_is_not_handed_over(world, reviewer, session):
    review = reviewer.queue(session)
    reviewer.server.script(LESSON, say(""))  # The empty reply puts it off, with its catalog pinned.
    reviewer.run(review)
    assert "Check it." in reviewer.prompt
    world.quarantine("refunds@1")

    make_due()
    reviewer.server.script(LESSON, save("charges"))
    assert reviewer.run(review).status == "proposed"
    assert ("Check it." in reviewer.prompt, "Find the order." in reviewer.prompt) == (False, True)


def test_a_correction_is_offered_as_a_case_that_never_judges_its_proposal(world, reviewer, session):
    reviewer.review(CORRECTION, call("shell"), session=session)
    assert not DraftedCase.objects.exists(), "No person spoke after the agent."

    review = reviewer.review(CORRECTION, save(), session=session, transcript=CORRECTED)
    reviewer.review(CORRECTION, call("shell"), session=session, transcript=CORRECTED)
    draft = DraftedCase.objects.get()
    assert (draft.name, draft.run) == ("refunds", review.run)
    assert (draft.case.prompt, draft.case.expected_output) == (TURNS[0], RULE)

    drafted.accept(actor=world.admin, name="refunds", ids=[draft.id])
    assert cases_judging(review.session.proposals.get()) == []
    assert len(cases_judging(world.propose("refunds", "Other."))) == 1
    reviewer.review(CORRECTION, call("shell"), session=session, transcript=CORRECTED)
    assert DraftedCase.objects.exists(), "A review that proposes nothing offers one too."
    assert world.runtime.delete(session.path).status_code == 204
    assert (DraftedCase.objects.count(), world.tenant.cases.count()) == (0, 0)
