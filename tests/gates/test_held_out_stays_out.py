"""No held-out case or result reaches an editing model, over any number of searches."""

import json

from learning.case_drafting import ask_for_cases, work_on
from outcomes.cases.editing import add_case
from skills.package.evals import read_case
from tests.learning.searches import FIX, Searches
from tests.model_servers import say
from tests.outcomes.trials.bench import NEW, OLD


def case(number, spelt=str):
    checks = [{"contains": "30 days"}, {"not_contains": f"test-{number}-"}]
    return {"id": number, "prompt": spelt(f"Is prompt-{number}- due?"), "checks": checks}


def test_no_search_and_no_review_is_told(world, model_server, reviewer, settings):
    searches = Searches(world, model_server, settings)
    searches.script("DELETE 1", FIX, answer=lambda r: say(f"{r.prompt} {r.system}"))
    searches.skill([case(number) for number in range(12)])
    rows = [searches.run()]
    # The same prompts come again in another spelling, beside new ones.
    for number in range(15):
        add_case(actor=world.admin, name="refunds", case=read_case(case(number, str.upper)))
    rows.append(searches.run())
    assert [row.trial.verdict for row in rows] == ["better", "better"]
    searches.bench.decide(rows[0].proposal, "request_changes", reason="It has 6 wins, I see.")

    ask_for_cases(actor=world.admin, name="refunds")
    work_on(world.tenant.draft_requests.get().id)
    drafting = model_server.requests[-1]
    assert "It has cases for these messages" in drafting.prompt

    told = json.dumps([request.body for request in [*searches.edits, drafting]]).lower()
    held = [each.held.case for row in rows for each in row.cases.filter(part="held_out")]
    assert "prompt-" in told
    assert not [each for each in held if each.prompt.lower() in told]
    assert not [each for each in held if each.checks[1].value in told]
    assert " wins" not in told

    world.switch(suggestions=True)
    model_server.requests.clear()
    session = world.runtime.open()
    session.load("refunds")
    reviewer.review(say("Nothing to learn."), session=session)
    # The same fix as the one that was sent back is refused, without that reason.
    searches.bench.decide(rows[1].proposal, "deny", reason="It has 6 wins again.")
    reviewer.suggestion(old=OLD, new=NEW)
    assert reviewer.told[-1].startswith("Refused (already_denied)")
    briefing = json.dumps([request.body for request in model_server.requests])
    assert "refunds" in briefing
    assert not [words for words in ("6 wins", "A search for", "prompt-") if words in briefing]
