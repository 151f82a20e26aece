"""Seeded simulations of the rule that flags a revision, then the list that it feeds."""

from random import Random

import pytest

from core.statistics import Rate, clearly_below
from outcomes.usage.attention import MIN_OFFERS, Dropping, Unloaded, needs_attention
from outcomes.usage.reports import revision_outcomes
from skillsplatform.tasks import count_outcomes
from tests.outcomes.uses import Use, read_as_a_host, use


def ever_flagged(chance, before, after, *, earlier, looks, each=10, comparisons=1):
    """Whether any look flags the revision, with a look after `each` new sessions."""

    def completed(share, sessions):
        return sum(chance.random() < share for _ in range(sessions))

    old, new = Rate(completed(before, earlier), earlier), Rate(0, 0)
    for _ in range(looks):
        new = Rate(new.hits + completed(after, each), new.out_of + each)
        if clearly_below(new, old, comparisons=comparisons):
            return True
    return False


@pytest.mark.parametrize("share", [0.1, 0.5, 0.8, 0.98])
@pytest.mark.parametrize("earlier", [30, 1000])
def test_equal_revisions_are_flagged_at_most_5_percent_of_the_time_over_all_looks(share, earlier):
    chance = Random(1)

    flags = sum(ever_flagged(chance, share, share, earlier=earlier, looks=100) for _ in range(400))

    assert flags <= 0.05 * 400


def test_that_holds_for_any_flag_among_20_skills_together():
    chance = Random(2)

    def any_flag():
        shares = [chance.uniform(0.5, 0.95) for _ in range(20)]
        options = {"earlier": 300, "looks": 20, "each": 15, "comparisons": 20}
        return any(ever_flagged(chance, share, share, **options) for share in shares)

    assert sum(any_flag() for _ in range(200)) <= 0.05 * 200


@pytest.mark.parametrize("comparisons", [1, 20])
def test_a_truly_worse_revision_is_flagged(comparisons):
    chance = Random(3)
    options = {"earlier": 300, "looks": 30, "comparisons": comparisons}

    assert sum(ever_flagged(chance, 0.8, 0.6, **options) for _ in range(200)) >= 0.85 * 200


def test_nothing_is_a_finding_on_too_few_sessions():
    assert clearly_below(Rate(0, 30), Rate(30, 30), comparisons=1)
    assert not clearly_below(Rate(0, 29), Rate(1000, 1000), comparisons=1)
    assert not clearly_below(Rate(0, 1000), Rate(29, 29), comparisons=1)


def attention(world):
    count_outcomes()
    return needs_attention(world.tenant, revision_outcomes(world.tenant))


def findings(world, name):
    count_outcomes()
    return [outcome.finding for outcome in revision_outcomes(world.tenant)[name]]


def test_of_simulated_skills_only_the_worse_one_is_listed_and_only_while_in_use(world):
    chance = Random(4)
    shares = {"refunds": [0.9, 0.4], "escalation": [0.7, 0.7]}
    for revision in range(2):
        for name in shares:
            world.add_skill(name, f"Way {revision}.")
        world.enable(*shares)
        for name in shares:
            completed = sum(chance.random() < shares[name][revision] for _ in range(60))
            use(world, name, completed=completed, failed=60 - completed)

    [worse] = attention(world).worse
    assert (str(worse.outcome), worse.outcome.before.number) == ("refunds@2", 1)
    assert worse.agents == ["support"]
    assert world.revision("refunds").number == 2

    world.enable("refunds@1")
    assert attention(world).worse == []
    world.enable("refunds")
    world.archive("refunds@2")
    assert attention(world).worse == []
    world.enable("refunds@2")
    assert len(attention(world).worse) == 1


def test_a_barely_used_revision_is_passed_over_and_one_long_session_is_no_finding(world):
    world.add_skill("refunds")
    world.enable("refunds")
    use(world, "refunds", completed=30)
    world.add_skill("refunds", "Second way.")
    Use(world.runtime.actor).load("refunds").end(*["failed"] * 40)
    world.add_skill("refunds", "Third way.")
    use(world, "refunds", failed=30)
    world.add_skill("refunds", "Fourth way.")
    use(world, "refunds", completed=30)

    assert findings(world, "refunds") == ["first", "too_few", "lower", "higher"]


def test_the_more_revisions_are_compared_the_clearer_a_drop_must_be(world):
    def two_revisions(name, failed):
        world.add_skill(name)
        world.enable(name)
        use(world, name, completed=30)
        world.add_skill(name, "Second way.")
        use(world, name, completed=30 - failed, failed=failed)

    two_revisions("refunds", failed=7)
    assert findings(world, "refunds") == ["first", "lower"]

    two_revisions("escalation", failed=0)
    assert findings(world, "refunds") == ["first", "unclear"]


def test_a_skill_is_never_loaded_only_after_enough_offers(world):
    world.add_skill("refunds")
    world.enable("refunds")
    runtime = world.runtime.actor
    for _ in range(MIN_OFFERS - 1):
        Use(runtime)
    assert not attention(world)

    last = Use(runtime)
    assert attention(world).unloaded == [Unloaded("refunds", MIN_OFFERS, ["support"])]

    last.load("refunds")
    assert not attention(world)


def test_a_skill_that_only_raw_file_hosts_read_is_not_called_never_loaded(world):
    world.add_skill("refunds")
    world.add_skill("escalation")
    world.enable("refunds", "escalation")
    for _ in range(MIN_OFFERS):
        Use(world.runtime.actor)
    read_as_a_host(world, "refunds")

    assert attention(world).unloaded == [Unloaded("escalation", MIN_OFFERS, ["support"])]


def test_a_dropping_catalog_is_listed_until_the_agent_changes(world):
    world.add_skill("refunds")
    world.add_skill("escalation")
    world.enable("refunds", "escalation", catalog_entries=1)
    world.runtime.open()
    assert attention(world).dropping == [Dropping("support", ["escalation"])]
    read_as_a_host(world, "refunds")
    assert attention(world).dropping == [Dropping("support", ["escalation"])]

    world.enable("refunds")
    assert not attention(world)


def test_a_candidate_is_listed_until_it_is_enabled_or_archived(world):
    world.add_skill("refunds")
    for name in ("one", "two"):
        world.add_agent_skill(name)
    assert [skill.name for skill in attention(world).candidates] == ["one", "two"]

    world.enable("one")
    world.archive("two@1")
    assert not attention(world)
