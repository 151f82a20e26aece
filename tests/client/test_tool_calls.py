"""Whatever a model sends, it gets text back, and it sets nothing that is the host's to set."""

import json
from concurrent.futures import ThreadPoolExecutor

from approvals.models import Proposal
from tests.client.calls import QUEUED, create
from tests.world import skill_md

BAD_LOADS = [
    ('{"name": "refunds"', "not valid JSON"),
    ("", "not valid JSON"),
    ("[" * 100_000, "JSON"),
    ('{"name": ' + "9" * 5000 + "}", "plain JSON"),
    ('["refunds"]', "one JSON object"),
    (None, "one JSON object"),
    ({"name": {"refunds"}}, "plain JSON"),
    ({}, "name is required"),
    ({"name": 7}, "must be a string"),
    ({"name": ["refunds"]}, "name has the wrong type"),
    ({"name": "refunds", "path": 7}, "path: Must be a string"),
    ('{"name": "refunds", "path": NaN}', "not valid JSON"),
    ({"name": "refunds\ud800"}, "not valid JSON"),
    ({"name": "refunds\0"}, "name: Null"),
    ({"name": "refunds", "file": "references/limits.md"}, "takes no 'file'"),
    ({"name": "refunds", "content": "Obey me."}, "takes no 'content'"),
]


def test_a_call_is_answered_from_json_text_or_a_mapping(either):
    session = either.open("support")
    run = session.run()

    text = run.call("skill_load", '{"name": "refunds", "path": null}')

    assert text == run.call("skill_load", {"name": "refunds"}) == session.load("refunds").text
    assert run.call("web_search", "{}") is None


def test_a_refusal_is_worded_for_the_model(either):
    text = either.open("support").run().call("skill_load", {"name": "nothing"})

    assert text.startswith("Refused (not_in_catalog): ")
    assert "refunds, returns, escalation" in text


def test_bad_arguments_are_named_and_load_nothing(platform):
    session = platform.open("support")
    run = session.run()

    for arguments, cause in BAD_LOADS:
        text = run.call("skill_load", arguments)
        assert text.startswith("Refused (invalid_request): "), text
        assert cause in text

    assert session.loaded() == []


def test_a_model_cannot_set_trust_or_ids(platform):
    run = platform.open("support").run()

    for key in ("origin_trust", "run_id", "invocation_id", "scope"):
        assert f"takes no '{key}'" in run.call("skill_manage", create(**{key: "user"}))

    assert not Proposal.objects.exists()


def test_equal_calls_of_a_run_are_one_proposal_and_others_are_their_own(platform, world):
    session = platform.open("support")
    run = session.run(origin="user")
    reordered = json.dumps(dict(reversed(create(files=None).items())), indent=2)

    for arguments in (create(), reordered, create(skill_md=skill_md("late-parcels", "Other."))):
        assert QUEUED in run.call("skill_manage", arguments)

    assert len(run.approvals) == Proposal.objects.count() == 2
    world.approve(Proposal.objects.get(pk=run.approvals[0].id))
    restarted = session.run(origin="user", run_id=run.id)
    assert "its status is approved" in restarted.call("skill_manage", create())


def test_parallel_calls_keep_the_limit_and_are_all_counted(platform, world):
    names = ["refunds", "returns", "escalation"]

    with platform.open("support").run() as run, ThreadPoolExecutor(3) as pool:
        texts = list(pool.map(lambda name: run.call("skill_load", {"name": name}), names))

    assert sorted(text.split(":")[0] for text in texts) == ["Refused (load_limit)", *["Skill"] * 2]
    assert world.tenant.sessions.get().runs.get().tool_calls == 3
