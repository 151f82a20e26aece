"""The sync that every prompt makes. Only outside a transaction does a process remember an agent."""

from actions.withdraw import release
from skills.rawfiles import set_untrusted_over_mcp
from skills.sessions.resolving import resolve_agent
from skills.syncs.models import Sync
from tests.workstations import Station


def test_a_skill_that_is_quarantined_during_a_sync_comes_once_it_is_released(world, monkeypatch):
    def resolving(*arguments):
        resolution = resolve_agent(*arguments)
        world.quarantine("refunds@1")
        return resolution

    revision = world.add_skill("refunds")
    world.enable("refunds")
    station = Station(world)
    with monkeypatch.context() as racing:
        racing.setattr("skills.syncs.offers.resolve_agent", resolving)
        first = station.sync()
    assert first["offer"]["skills"] == []
    release(actor=world.admin, revision=revision)
    assert len(station.sync(known=first["digest"])["offer"]["skills"]) == 1


def test_an_unchanged_sync_is_five_statements_and_misses_no_change(
    transactional_db, world, django_assert_num_queries
):
    world.add_skill("refunds")
    world.add_skill("returns")
    world.add_agent_skill("notes")
    world.enable("refunds", "returns", "notes")
    station = Station(world)
    known = station.sync(hosts=["codex"])["digest"]

    def news():
        nonlocal known
        reply = station.sync(known=known, hosts=["codex"])
        known, offer = reply["digest"], reply["offer"]
        with django_assert_num_queries(5):  # The token, its owner, quarantines and two times.
            assert station.sync(known=known, hosts=["codex"])["offer"] is None
        return offer and (
            [f"{each['name']}@{each['revision']}" for each in offer["skills"]],
            offer["withdrawn"],
        )

    before = Sync.objects.get().at
    assert news() is None
    station.row.refresh_from_db()
    assert before < Sync.objects.get().at <= station.row.synced_at

    world.add_skill("refunds", "Ask first.")
    assert news() == (["refunds@2", "returns@1"], [])
    world.quarantine("refunds@1")
    assert news() == (["refunds@2", "returns@1"], ["refunds@1"])
    set_untrusted_over_mcp(actor=world.admin, agent="support", allowed=True)
    assert news() == (["refunds@2", "returns@1", "notes@1"], ["refunds@1"])
    world.enable("returns")
    assert news() == (["returns@1"], ["refunds@1"])
