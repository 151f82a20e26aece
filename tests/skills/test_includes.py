"""Agents that include others: `company`, then `backend`, then `payments`."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.actors import Actor
from accounts.teams import set_team
from actions import withdraw
from actions.owners import give
from core.refusals import Refusal
from skills.agents import canaries
from skills.agents.canary_rules import Split
from skills.agents.includes import graph_of
from skills.agents.specs import Spec
from skills.agents.versions import find_agent, remarks, set_agent
from skills.references import Reference
from tests.world import ok, race, refused, words


def save(world, name, skills=None, include=None, **rest):
    return set_agent(actor=world.admin, name=name, skills=skills, include=include, **rest)


def now(world, name):
    version = find_agent(world.tenant, name).version
    return version.number, version.references()


def fell_behind(world):
    return [(event.subject, event.data) for event in world.events("agent.fell_behind")]


@pytest.fixture
def chain(world):
    for name in ("style", "deploys", "refunds", "secrets"):
        world.add_skill(name)
    save(world, "company", ["style"])
    save(world, "backend", ["deploys"], ["company"])
    save(world, "payments", ["refunds"], ["backend", "company"])
    return world


def test_a_save_reaches_each_includer_once_and_the_first_of_a_name_wins(chain):
    save(chain, "company", ["secrets", "deploys@1", "style"])
    assert now(chain, "backend") == (2, ["deploys", "secrets", "style"])
    assert now(chain, "payments") == (2, ["refunds", "deploys", "secrets", "style"])
    assert list(chain.runtime.open("payments").pins) == now(chain, "payments")[1]
    inherited = Spec.of(find_agent(chain.tenant, "payments").version).inherited
    assert list(inherited.values()) == ["backend", "company", "company"]
    event = chain.tenant.events.filter(subject="payments").latest("id")
    assert event.data == {"version": 2, "included": "company"}

    save(chain, "company", model_policy="large")
    assert now(chain, "payments")[0] == 2
    assert save(chain, "backend", []).references() == ["secrets", "deploys@1", "style"]
    assert save(chain, "payments", include=[], expected_version=1).references() == ["refunds"]
    with pytest.raises(Refusal, match="in the meantime"):
        save(chain, "payments", expected_version=1)


def test_a_bad_include_is_refused_by_name(chain):
    for include, why in [
        (["company"], "company cannot include company: that is a cycle"),
        (["backend"], "cannot include backend, which includes company"),
        (["nobody"], "There is no agent nobody"),
        (["support", "support"], "included twice"),
        (["A b"], "included agent's name"),
    ]:
        with pytest.raises(Refusal, match=why):
            save(chain, "company", include=include)
        assert now(chain, "company") == (1, ["style"])


def test_two_agents_cannot_include_each_other_at_once(transactional_db, chain):
    def include(name, other):
        try:
            return save(chain, name, include=[other])
        except Refusal:
            return None

    race(lambda: include("company", "support"), lambda: include("support", "payments"))
    assert len({"company", "support"} & graph_of(chain.tenant).keys()) == 1


def test_an_includer_that_cannot_take_a_change_only_loses_what_was_withdrawn(chain):
    chain.add_skill("long", words(300))
    save(chain, "backend", budgets={"load_tokens": 100})
    version = save(chain, "company", ["style", "secrets", "long"])
    assert now(chain, "backend") == (2, ["deploys", "style"])
    assert now(chain, "payments")[1] == ["refunds", "deploys", "style", "secrets", "long"]
    assert fell_behind(chain) == [("backend", {"included": "company", "code": "load_budget"})]
    assert remarks(version, [])[0].startswith("backend cannot take")

    save(chain, "company", ["secrets", "long"])
    assert now(chain, "backend") == (3, ["deploys"])
    assert save(chain, "backend", ["refunds"]).references() == ["refunds"]
    caught_up = save(chain, "backend", budgets={"load_tokens": 900})
    assert caught_up.references() == ["refunds", "secrets", "long"]
    for name, include in [("backend", None), ("new", ["company"])]:
        with pytest.raises(Refusal, match="long@1"):
            save(chain, name, include=include, budgets={"load_tokens": 100})


def test_includers_take_a_canarys_baseline_even_when_behind(chain):
    chain.add_skill("long", words(300))
    save(chain, "backend", budgets={"load_tokens": 100})
    save(chain, "company", ["style", "long"])
    style = chain.add_skill("style", "Be brief.").skill
    assert [agent.name for agent in canaries.would_try(style)] == ["company"]
    split = Split(Reference("style", 2), 50)
    canary = canaries.start(actor=chain.admin, agent="company", split=split, baseline=1)
    assert now(chain, "backend")[1] == ["deploys", "style@1"]
    assert chain.runtime.open("payments").pins["style"] == 1
    with pytest.raises(Refusal, match="on payments itself"):
        canaries.start(actor=chain.admin, agent="payments", split=split)

    save(chain, "company", ["style"])
    canaries.promote(actor=chain.admin, canary_id=canary.id)
    assert now(chain, "payments")[1] == ["refunds", "deploys", "style"]


def test_an_includers_own_canary_goes_on(chain):
    chain.add_skill("refunds", "Ask first.")
    running = save(chain, "payments", ["refunds@1"], canary=Split(Reference("refunds", 2), 50))
    save(chain, "company", ["secrets"])
    assert now(chain, "payments") == (3, ["refunds@1", "deploys", "secrets"])
    assert find_agent(chain.tenant, "payments").version.canary == running.canary


def test_withdrawals_pass_through_includes_and_leave_no_copy(chain):
    save(chain, "backend", ["deploys", "style"])
    style, agents = chain.revision("style"), ["backend", "company", "payments"]
    edited = withdraw.quarantine(actor=chain.admin, revision=style, reason="Bad.", take_off=True)
    assert [version.agent.name for version in edited.versions] == agents
    assert (now(chain, "payments")[1], fell_behind(chain)) == (["refunds", "deploys"], [])
    withdraw.release(actor=chain.admin, revision=style, put_back=True)
    payments = find_agent(chain.tenant, "payments").version
    assert payments.inherited_references() == ["deploys", "style"]
    withdraw.retire(actor=chain.admin, name="style")
    assert [now(chain, name)[1] for name in agents] == [["deploys"], [], ["refunds", "deploys"]]


def test_a_team_saves_for_all_its_includers_and_inherits_only_what_it_could_list(chain):
    chain.add_agent_skill("lesson")
    chain.archive("secrets@1")
    for team, role, agent in [("platform", "viewer", "company"), ("money", "operator", "payments")]:
        made = set_team(actor=chain.admin, name=team, members=[f"{role}@acme.example"])
        give(actor=chain.admin, team=made, agents=[agent])
    platform, money = (Actor.member(chain.members[role]) for role in ("viewer", "operator"))
    set_agent(actor=platform, name="company", skills=[])
    assert now(chain, "payments") == (2, ["refunds", "deploys"])
    with pytest.raises(Refusal, match="belongs to the team money"):
        set_agent(actor=platform, name="payments", include=[])

    for reference in ("lesson", "secrets@1"):
        save(chain, "support", [reference])
        for change in ({"skills": [reference]}, {"include": ["support"]}):
            with pytest.raises(Refusal, match=reference) as refusal:
                set_agent(actor=money, name="payments", **change)
            assert refusal.value.code == "not_owner"
    save(chain, "backend", ["deploys", "lesson"])
    assert now(chain, "payments") == (2, ["refunds", "deploys"])
    assert fell_behind(chain) == [("payments", {"included": "backend", "code": "not_owner"})]


def test_more_includers_take_no_more_queries(chain):
    def queries(skills):
        with CaptureQueriesContext(connection) as made:
            save(chain, "company", skills)
        return len(made)

    few = queries(["secrets"])
    for number in range(25):
        save(chain, f"team-{number}", ["refunds"], ["backend"])
    assert queries(["style"]) == few
    assert now(chain, "team-24") == (2, ["refunds", "deploys", "style"])


def test_the_api_keeps_an_agents_own_skills_apart(chain):
    api = chain.service("pipeline", "agent.write", "library.read")
    reply = ok(api.put("/agents/backend", {"skills": ["secrets"]}))
    assert [reply[key] for key in ("skills", "include", "inherited")] == [
        ["secrets"],
        ["company"],
        ["style"],
    ]
    assert ok(api.put("/agents/backend", {"include": []}))["skills"] == ["secrets"]
    refused(api.put("/agents/backend", {"include": ["nobody"]}), 409, "reference_unresolved")
