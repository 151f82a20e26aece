"""Evidence holds for one authoring version's prompts and tools, and for no later one."""

import hashlib
import json
from io import StringIO

import pytest
from django.core.management import call_command

from accounts.models import Role
from approvals.proposals.tool import MANAGE_TOOL
from approvals.rollout import gate
from approvals.rollout.evidence import deactivate
from learning.reviews.briefing import PROMPTS, prompt
from learning.reviews.toolset import TOOLS
from outcomes.cases.editing import replace_cases
from outcomes.evidence.planning import comparison_for
from tests.approvals.reviews.reviewer import patch, report
from tests.approvals.rollout.evidence import open_gate
from tests.console.conftest import signed_in
from tests.model_servers import call
from tests.outcomes.trials.bench import cases
from tests.world import World, ok, refused


@pytest.fixture
def world(db):
    world = World(evaluation=False)
    open_gate(world)
    world.add_skill("refunds")
    world.enable("refunds")
    return world


@pytest.fixture
def upgrade(monkeypatch):
    return lambda: monkeypatch.setattr(gate, "AUTHORING_VERSION", gate.AUTHORING_VERSION + 1)


def tools_offered(world, **body):
    return world.runtime.open(**body).reply["tools"]


def test_the_prompts_and_tools_change_only_with_the_version():
    shown = [*map(prompt, sorted(path.stem for path in PROMPTS.iterdir())), TOOLS, MANAGE_TOOL]
    digest = hashlib.sha256(json.dumps(shown).encode()).hexdigest()[:16]

    assert (gate.AUTHORING_VERSION, digest) == (3, "bf427f6fa051e3c6"), (
        "Evidence was gathered with the old ones, so raise AUTHORING_VERSION."
    )


def test_every_open_gets_the_one_tool_whatever_features_it_names(world):
    assert tools_offered(world)[1] == MANAGE_TOOL
    assert tools_offered(world, features=["replacements"])[1] == MANAGE_TOOL


@pytest.mark.parametrize("shadow", [False, True])
def test_an_upgrade_stops_authoring_and_leaves_what_was_proposed(world, reviewer, upgrade, shadow):
    world.switch(shadow=shadow)
    session = world.runtime.open()
    approval = ok(session.create("returns"), 202)
    queued = reviewer.queue()

    upgrade()

    refused(session.create("exchanges"), 403, "authoring_not_active")
    assert [tool["name"] for tool in tools_offered(world)] == ["skill_load"]
    assert ok(report(session))["reason"] == "not_active"
    assert reviewer.run(queued).status == "skipped"
    ok(session.load("refunds"))
    assert ok(world.approver.decide(approval))["status"] == "approved"

    open_gate(world)
    ok(session.create("exchanges"), 202)


def test_the_console_the_api_and_the_command_say_that_new_evidence_is_needed(world, upgrade):
    browser = signed_in(world.members[Role.ADMIN].user)
    api = world.person(Role.ADMIN, "library.read")

    def told():
        call_command("evidence", "status", "--tenant", "acme", stdout=(out := StringIO()))
        pages = [browser.get(f"/t/acme/{path}").text for path in ("rollout", "agents/support")]
        said = {"needs new evidence" in text.lower() for text in [*pages, out.getvalue()]}
        return said | {'"needs_new_evidence":true' in api.get("/activations").text}

    assert told() == {False}
    upgrade()
    assert told() == {True}
    assert "Deactivate" in browser.get("/t/acme/rollout/1").text
    open_gate(world)
    assert told() == {False}


def test_the_rollout_page_leads_to_evidence_that_counts_only_the_new_versions_work(
    world, reviewer, upgrade
):
    for name in ("returns", "exchanges"):
        world.add_agent_skill(name, "Old.")
    world.enable("returns", "exchanges")
    world.propose("waiting")
    replace_cases(actor=world.admin, name="support", document=cases(30))
    agent = world.tenant.agents.get(name="support")
    assert len(comparison_for(agent).outline.candidate) == 3

    upgrade()
    assert "must be ended first" in comparison_for(agent).obstacle
    browser = signed_in(world.members[Role.ADMIN].user)
    assert "End the activation." in browser.get("/t/acme/rollout").text
    deactivate(actor=world.admin, model_policy="default", policy_profile="default")
    world.switch(shadow=True)
    assert "End the activation." not in browser.get("/t/acme/rollout").text
    review = reviewer.review(call("skill_load", name="returns"), patch("returns", 1))

    plan = comparison_for(agent).outline
    assert plan.baseline == {"returns": world.revision("returns")}
    assert plan.candidate == {"returns": review.session.proposals.get()}
