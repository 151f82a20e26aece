"""Who gets a canary's candidate, whatever else happens to the skill and the agent."""

from collections import Counter
from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from actions.withdraw import release
from core.refusals import Refusal
from skills.agents.canaries import promote, stop
from skills.agents.canary_rules import Split, remarks
from skills.agents.models import Canary
from skills.agents.versions import set_agent
from skills.references import Reference
from skills.sessions.models import Session
from skills.sessions.opening import open_session
from tests.world import race, refused, words

KEYS = [f"customer-{number}" for number in range(24)]


def start(world, *skills, candidate="refunds@2", percent=50):
    split = Split(Reference.parse(candidate), percent)
    return set_agent(actor=world.admin, name="support", skills=skills, canary=split).canary


@pytest.fixture
def canary(world):
    """The agent floated on refunds. It is pinned to 1, and half of its sessions get 2."""
    world.add_skill("returns")
    world.add_skill("refunds")
    world.enable("refunds", "returns")
    world.add_skill("refunds", "A second way.", description="Refunds, the second way.")
    return start(world, "refunds@1", "returns")


def opened(world, keys=KEYS):
    actor = world.runtime.actor
    return [open_session(actor=actor, agent="support", canary_key=key) for key in keys]


def given(world):
    return {session.catalog.by_name["refunds"].revision for session in opened(world)}


def references(world):
    return world.tenant.agents.get().version.references()


def test_a_share_gets_the_candidate_and_each_side_has_one_catalog(world, canary):
    stop(actor=world.admin, canary_id=canary.id)
    start(world, "refunds@1", percent=20)

    sides = Counter(session.catalog.id for session in opened(world, [None] * 300))

    # Six standard deviations, as the ids of sessions cannot be seeded.
    assert len(sides) == 2
    assert 18 <= min(sides.values()) <= 102
    assert Session.objects.filter(on_candidate=True).count() == min(sides.values())


def test_a_key_stays_on_its_side_and_is_not_stored(world, canary):
    first = [world.runtime.open(canary_key=key).pins["refunds"] for key in KEYS]
    again = [session.catalog.by_name["refunds"].revision for session in opened(world)]

    assert first == again
    assert set(first) == {1, 2}
    assert "customer" not in str(list(Session.objects.values()))
    body = {"agent": "support", "canary_key": "x" * 201}
    assert (
        "canary_key"
        in refused(world.runtime.post("/sessions", body), 400, "invalid_request")["detail"]
    )


def test_an_open_takes_one_statement_and_sees_a_change_at_once(world, transactional_db, canary):
    assert given(world) == {1, 2}
    actor = world.runtime.actor
    with CaptureQueriesContext(connection) as statements:
        for key in KEYS:
            open_session(actor=actor, agent="support", canary_key=key)
    assert len(statements) == len(KEYS)

    world.quarantine("refunds@2")
    assert given(world) == {1}
    release(actor=world.admin, revision=world.revision("refunds@2"))
    assert given(world) == {1, 2}
    Canary.objects.update(status="halted")
    assert given(world) == {1}
    assert Session.objects.filter(canary=None).count() == 2 * len(KEYS)


def test_an_open_with_no_canary_asks_nothing_about_one(world, transactional_db):
    actor = world.runtime.actor
    open_session(actor=actor, agent="support")

    with CaptureQueriesContext(connection) as statements:
        open_session(actor=actor, agent="support", canary_key="ann")

    [statement] = statements
    assert Canary._meta.db_table not in statement["sql"]


def test_promoting_restores_floating(world, canary):
    for _ in range(2):
        promote(actor=world.admin, canary_id=canary.id)

    assert references(world) == ["refunds", "returns"]
    assert given(world) == {2}
    [event] = world.events("canary.promoted")
    assert (event.subject, event.data["candidate"]) == ("support", "refunds@2")
    with pytest.raises(Refusal, match="was promoted by admin@"):
        stop(actor=world.admin, canary_id=canary.id)


def test_an_agent_that_was_pinned_by_choice_stays_pinned(world):
    for body in ("One.", "Two."):
        world.add_skill("refunds", body)
    world.enable("refunds@1")

    promote(actor=world.admin, canary_id=start(world, "refunds@1").id)

    assert references(world) == ["refunds@2"]


def test_a_floating_reference_is_pinned_for_an_older_candidate(world):
    for body in ("One.", "Two."):
        world.add_skill("refunds", body)

    start(world, "refunds", candidate="refunds@1")

    assert references(world) == ["refunds@2"]
    assert given(world) == {1, 2}


@pytest.mark.parametrize("free", ["archive", "supersede"])
def test_stopping_never_hands_the_candidate_to_everyone(world, canary, free):
    stop(actor=world.admin, canary_id=canary.id)
    assert given(world) == {1}

    version = world.enable("returns", "refunds")
    [remark] = remarks(version, ["returns", "refunds"])
    assert remark.startswith("refunds stays pinned to refunds@1")
    world.quarantine("refunds@2")
    world.enable("refunds")
    release(actor=world.admin, revision=world.revision("refunds@2"))
    assert given(world) == {1}

    world.archive("refunds@2") if free == "archive" else world.add_skill("refunds", "A third way.")
    assert world.enable("refunds").references() == ["refunds"]


def test_archiving_a_second_try_does_not_hand_the_first_to_everyone(world, canary):
    stop(actor=world.admin, canary_id=canary.id)
    world.add_skill("refunds", "A third way.")
    stop(actor=world.admin, canary_id=start(world, "refunds@1", candidate="refunds@3").id)

    world.archive("refunds@3")
    assert world.enable("refunds").references() == ["refunds@1"]

    world.archive("refunds@2")
    assert world.enable("refunds").references() == ["refunds"]


@pytest.mark.parametrize(("ending", "left"), [(stop, "refunds@1"), (promote, "refunds")])
@pytest.mark.parametrize("fault", ["oversized", "returns@1", "refunds@1"])
def test_no_other_fault_keeps_a_canary_going(world, canary, ending, left, fault):
    before = world.enable("returns", "refunds@1", load_tokens=100)
    world.add_skill("returns", words(200)) if fault == "oversized" else world.quarantine(fault)

    assert not ending(actor=world.admin, canary_id=canary.id).is_open

    after = world.tenant.agents.get().version
    assert (after.number, after.budgets, after.canary) == (before.number + 1, before.budgets, None)
    assert after.references() == ["returns", left]


@pytest.mark.parametrize("withdraw", ["archive", "quarantine"])
def test_a_withdrawn_candidate_gets_no_session_and_cannot_be_promoted(world, canary, withdraw):
    getattr(world, withdraw)("refunds@2")

    assert given(world) == {1}
    with pytest.raises(Refusal, match=f"refunds@2 is {withdraw}d"):
        promote(actor=world.admin, canary_id=canary.id)
    assert world.enable("refunds").canary == canary
    stop(actor=world.admin, canary_id=canary.id)
    assert references(world) == ["refunds@1"]


def test_a_withdrawn_baseline_is_a_pin_like_any_other(world, canary):
    world.archive("refunds@1")
    assert given(world) == {1, 2}

    world.quarantine("refunds@1")
    refused(world.runtime.post("/sessions", {"agent": "support"}), 409, "reference_unresolved")
    promote(actor=world.admin, canary_id=canary.id)
    assert given(world) == {2}


def test_a_newer_revision_reaches_neither_side_even_after_promoting(world, canary):
    world.add_skill("refunds", "A third way.")
    assert given(world) == {1, 2}
    assert world.enable("refunds").canary == canary

    promote(actor=world.admin, canary_id=canary.id)

    assert references(world) == ["refunds@2"]


def test_an_edit_keeps_the_canary_unless_it_changes_the_pin(world, canary):
    assert world.enable("returns", "refunds@1", load_skills=3).canary == canary
    assert given(world) == {1, 2}

    version = world.enable("returns")

    assert version.canary is None
    assert remarks(version, ["returns"]) == [
        "The canary of refunds@2 has ended, as its pin has changed."
    ]
    assert len(world.events("canary.overtaken")) == 1


def test_a_candidate_must_fit_the_load_budget(world):
    world.add_skill("refunds")
    world.add_skill("refunds", words(200))
    start(world, "refunds@1")

    with pytest.raises(Refusal, match=r"refunds@2 .* could never fit"):
        world.enable("refunds@1", load_tokens=100)


def test_an_agent_has_one_canary_at_a_time(world, transactional_db, canary):
    def second():
        try:
            return start(world, "refunds@1", "returns@1", candidate="returns@2").percent
        except Refusal as refusal:
            return refusal.code

    world.add_skill("returns", "A second way.")
    assert second() == "canary_running"
    stop(actor=world.admin, canary_id=canary.id)

    assert set(race(second, second)) == {50, "canary_running"}


def test_a_canary_that_compares_nothing_is_refused(world):
    for name, body in [("returns", "One."), ("refunds", "One."), ("refunds", "Two.")]:
        world.add_skill(name, body)

    for skills, options, cause in [
        (["refunds"], {}, "Pin the revision to compare"),
        (["returns"], {}, "another revision of refunds"),
        (["refunds@1"], {"candidate": "refunds"}, "Name the canary's revision"),
        (["refunds@1"], {"candidate": "refunds@9"}, "refunds@9 does not exist"),
        (["refunds@1"], {"percent": 0}, "from 1 to 99"),
        (["refunds@1"], {"percent": 100}, "from 1 to 99"),
    ]:
        with pytest.raises(Refusal, match=cause):
            start(world, *skills, **options)
        assert (references(world), Canary.objects.count()) == ([], 0)


def test_only_an_admin_of_its_tenant_ends_one(world, other_world, canary):
    for ending in (partial(each, canary_id=canary.id) for each in (promote, stop)):
        with pytest.raises(Refusal, match="admin role"):
            ending(actor=world.operator)
        with pytest.raises(Refusal, match="no such canary"):
            ending(actor=other_world.admin)
