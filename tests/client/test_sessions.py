"""Opening, resuming, loading and following an approval, blocking and async alike."""

import pytest

from approvals.models import Proposal
from skillsplatform_client import Client, Refused, SkillsError
from tests.client.calls import create
from tests.world import ok


def test_a_session_gives_the_prefix_and_the_tools(either, world):
    session = either.open("support")

    served = ok(world.runtime.get(f"/sessions/{session.id}"))
    assert session.prefix == served["catalog"]["text"]
    assert [entry.name for entry in session.catalog.entries] == ["refunds", "returns", "escalation"]
    schemas = {tool["name"]: tool["input_schema"] for tool in served["tools"]}
    assert list(schemas) == ["skill_load", "skill_manage"]
    assert {tool["name"]: tool["input_schema"] for tool in session.anthropic_tools} == schemas
    functions = [tool["function"] for tool in session.openai_tools]
    assert {function["name"]: function["parameters"] for function in functions} == schemas


def test_loads_meet_the_limit_until_one_is_unloaded(either):
    session = either.open("support")
    assert "Check the order" in session.load("refunds").text
    assert session.load("refunds", "references/limits.md").text.endswith("At most 50.")
    session.load("returns")

    with pytest.raises(Refused) as refusal:
        session.load("escalation")

    assert (refusal.value.status, refusal.value.code) == (409, "load_limit")
    assert refusal.value.extra == {"loaded": ["refunds", "returns"]}
    session.unload("refunds")
    session.load("escalation")
    assert [load.name for load in session.loaded()] == ["returns", "escalation"]


def test_a_session_resumes_with_its_pins_and_loads(either, world):
    first = either.open("support", external_id="ticket/7")
    load = first.load("refunds")
    world.add_skill("refunds", "Newer.")

    for again in (either.open("support", external_id="ticket/7"), either.resume(first.id)):
        assert (again.id, again.catalog, again.loaded()) == (first.id, first.catalog, [load])
    assert either.open("support").load("refunds").revision == 2


def test_an_approval_is_followed_to_its_decision(either, world):
    with either.open("support").run(origin="user") as run:
        run.call("skill_manage", create())
    [pending] = run.approvals

    assert either.approval(pending.id, wait=0.01) == pending
    world.approve(Proposal.objects.get())
    decided = either.approval(pending.id, wait=600)
    assert (pending.status, decided.status, decided.revision) == ("pending", "approved", 1)


def test_waiting_polls_while_the_proposal_is_pending(platform, world, monkeypatch):
    proposal = world.propose("late-parcels")
    monkeypatch.setattr("skillsplatform_client._api.sleep", lambda _: world.approve(proposal))

    assert platform.approval(str(proposal.id), wait=600).status == "approved"


def test_erasure_removes_the_text_of_a_sessions_proposal(either):
    session = either.open("support")
    with session.run(origin="user") as run:
        run.call("skill_manage", create())

    either.erase(session.id)

    erased = either.approval(run.approvals[0].id)
    assert (erased.status, erased.diff) == ("cancelled", "")
    either.erase(session.id)  # A retry is safe.
    with pytest.raises(Refused, match="not_found"):
        session.unload("refunds")


def test_dropped_skills_are_logged(platform, world, caplog):
    world.enable("refunds", "returns", catalog_entries=1)

    assert platform.open("support").catalog.dropped == ["returns"]
    assert "Left out of the catalog of support: returns." in caplog.messages


def test_a_wrong_token_agent_or_id_is_a_typed_refusal(platform, connect):
    with pytest.raises(Refused, match="unauthenticated"):
        connect(token="wrong").open("support")
    with pytest.raises(Refused, match="not_found"):
        platform.open("nobody")
    with pytest.raises(Refused, match="not_found"):
        platform.resume("../approvals?status=pending")


def test_the_address_and_token_come_from_the_environment(platform, live_server, world, monkeypatch):
    monkeypatch.setenv("SKILLS_URL", f"{live_server.url}/api/v1/")
    monkeypatch.setenv("SKILLS_TOKEN", f"{world.runtime.secret}\r\n")

    with Client() as client:
        assert client.open("support").agent == "support"


@pytest.mark.parametrize(
    ("url", "token", "named"),
    [
        (None, "token", "SKILLS_URL"),
        ("localhost:8000", "token", "SKILLS_URL"),
        ("http://localhost:port", "token", "SKILLS_URL"),
        ("http://localhost", None, "SKILLS_TOKEN"),
        ("http://localhost", "Bearer token", "SKILLS_TOKEN"),
        ("http://localhost", "“token”", "SKILLS_TOKEN"),
    ],
)
def test_a_bad_setting_is_named(url, token, named):
    with pytest.raises(SkillsError, match=named):
        Client(url, token)


def test_a_manual_only_skill_is_loaded_for_a_person_and_never_for_the_model(platform, world):
    world.add_skill("deploy", "Ship it.", **{"disable-model-invocation": "true"})
    world.enable("deploy", "refunds")
    session = platform.open("support")
    run = session.run()

    assert run.call("skill_load", {"name": "deploy"}).startswith("Refused (not_in_catalog)")
    assert run.call("skill_load", {"name": "deploy", "invoked_by": "person"}).startswith("Refused")
    assert [entry.name for entry in session.manual_only] == ["deploy"]
    assert "Ship it." in session.load("deploy", invoked_by="person").text
