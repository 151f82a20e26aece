from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from actions import withdraw
from core.refusals import Refusal
from skills.revisions import save_status
from skills.search import matching


def test_an_archived_revision_stays_archived_after_a_quarantine(world):
    revision = world.add_skill("refunds")
    world.quarantine("refunds@1")
    world.archive("refunds@1")
    assert world.revision("refunds@1").status == "quarantined"

    withdraw.release(actor=world.admin, revision=revision)

    assert world.revision("refunds@1").status == "archived"
    assert revision.skill.live is None


def test_a_release_makes_the_newest_revision_live_again(world):
    world.add_skill("refunds", "First.")
    second = world.add_skill("refunds", "Second.")
    world.quarantine("refunds@2")
    assert world.revision("refunds").number == 1

    withdraw.release(actor=world.admin, revision=second)

    assert world.revision("refunds").number == 2


def test_a_search_follows_the_live_revisions_description(world):
    def words_that_find_it():
        return [word for word in ("cash", "card") if world.tenant.skills.filter(matching(word))]

    world.add_skill("refunds", description="Give cash back.")
    second = world.add_skill("refunds", description="Credit the card.")
    assert words_that_find_it() == ["card"]
    world.quarantine("refunds@2")
    assert words_that_find_it() == ["cash"]
    world.archive("refunds@1")
    assert words_that_find_it() == []
    withdraw.release(actor=world.admin, revision=second)
    assert words_that_find_it() == ["card"]


def test_repeating_a_withdrawal_changes_nothing(world):
    world.add_skill("refunds")
    for _ in range(2):
        world.archive("refunds@1")
        world.quarantine("refunds@1")

    assert len(world.events("revision.archived")) == len(world.events("revision.quarantined")) == 1


def test_only_the_tenants_admin_withdraws_and_a_quarantine_needs_a_reason(world, other_world):
    revision = world.add_skill("refunds")

    with pytest.raises(Refusal, match="admin role"):
        withdraw.archive(actor=world.operator, revision=revision)
    with pytest.raises(Refusal, match="no such skill"):
        withdraw.archive(actor=other_world.admin, revision=revision)
    with pytest.raises(Refusal, match="reason"):
        world.quarantine("refunds@1", reason=" ")
    assert world.revision("refunds").status == "active"


def test_an_upgrade_widens_a_quarantine_of_one_revision(world):
    *_, last = [world.add_skill("refunds", text) for text in ("Bad.", "Good.", "Bad.")]
    first = world.revision("refunds@1")
    first.quarantines.create(reason="Harmful.", created_by="an admin")
    save_status(first)

    import_module("skills.migrations.0004_widen_quarantines").widen(
        apps, connection.schema_editor()
    )

    assert world.revision(str(last)).status == "quarantined"
    assert world.revision("refunds").number == 2
    withdraw.release(actor=world.admin, revision=last)
    assert world.revision("refunds").number == 3
