"""What an approver is told beforehand is what then happens."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from approvals.impact import impact_of
from approvals.models import Proposal
from skills.agents.catalog import PREAMBLE_TOKENS
from tests.world import ok, refused, skill_md, words


def problems(proposal):
    return [problem for effect in impact_of(proposal).floating for problem in effect.problems]


def test_floating_agents_get_it_and_pinned_ones_stay(world, other_world):
    for each in (world, other_world):
        each.add_agent_skill("refunds", words(10))
        each.enable("refunds")
    world.enable("refunds@1", agent="billing")
    world.enable("refunds", agent="former")
    world.enable(agent="former")
    proposal = world.propose("refunds", words(30))
    impact = impact_of(proposal)
    assert [(e.agent.name, e.problems) for e in impact.floating] == [("support", [])]
    assert [(e.agent.name, e.pinned_to) for e in impact.pinned] == [("billing", 1)]
    written = world.approve(proposal).revision
    assert (impact.after.entry, impact.after.body) == (written.entry_tokens, written.body_tokens)
    assert impact.after.body - impact.before.body == 20


def test_it_names_the_catalog_entries_that_would_be_dropped(world):
    revisions = world.add_agent_skill("refunds"), world.add_skill("orders")
    room = PREAMBLE_TOKENS + sum(revision.entry_tokens for revision in revisions)
    world.enable("refunds", "orders", catalog_tokens=room)
    proposal = world.propose("refunds", skill_md=skill_md("refunds", description=words(12)))
    assert problems(proposal) == ["Its catalog would no longer fit orders."]
    world.approve(proposal)
    assert world.runtime.open().catalog["dropped"] == ["orders"]


def test_it_names_the_loads_that_would_no_longer_fit(world):
    world.add_agent_skill("refunds", words(10), files={"limits.md": words(50)})
    world.add_skill("orders", words(50))
    world.enable("refunds", "orders", load_tokens=100)
    assert problems(world.propose("refunds", words(20))) == []
    assert problems(world.propose("refunds", words(60))) == [
        "limits.md would not fit beside the body in its load budget of 100 tokens.",
        "It would no longer fit beside orders in its load budget of 100 tokens.",
    ]
    too_long = world.propose("refunds", words(101))
    [problem] = problems(too_long)
    assert "could not be loaded" in problem
    world.approve(too_long)
    refused(world.runtime.open().load("refunds"), 409, "load_budget")


def test_archiving_the_only_revision_warns_of_failing_sessions(world):
    world.add_agent_skill("refunds")
    world.enable("refunds")
    reply = ok(world.runtime.open().manage("archive", "refunds", expected_revision=1), 202)
    [problem] = problems(Proposal.objects.get(pk=reply["id"]))
    assert "would fail to open" in problem


def test_it_takes_no_tokenizer_and_no_more_queries_for_more_agents(world, monkeypatch):
    def queries(agents):
        fresh = Proposal.objects.get(pk=proposal.pk)
        with CaptureQueriesContext(connection) as made:
            assert len(impact_of(fresh).floating) == agents
        return len(made)

    world.add_agent_skill("refunds")
    world.enable("refunds")
    proposal = world.propose("refunds", "Ask first.")
    monkeypatch.setattr("skills.package.tokens._tokenizer", None)
    for_one = queries(1)
    for number in range(5):
        world.enable("refunds", agent=f"agent-{number}")
    assert queries(6) == for_one


def test_a_manual_only_skill_takes_no_room_in_a_catalog(world):
    def manual(description):
        return skill_md("refunds", description=description, **{"disable-model-invocation": "true"})

    world.add_agent_skill("refunds", skill_md=manual("Short."))
    room = PREAMBLE_TOKENS + world.add_skill("orders").entry_tokens
    world.enable("refunds", "orders", catalog_tokens=room)
    assert problems(world.propose("refunds", skill_md=manual(words(12)))) == []
