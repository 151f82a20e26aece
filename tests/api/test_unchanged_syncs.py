"""The sync that every prompt makes. Only outside a transaction does a process remember an agent."""

from skills.rawfiles import set_untrusted_over_mcp
from skills.syncs.models import Sync
from tests.workstations import Station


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
