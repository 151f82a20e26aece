from functools import partial

import pytest

from core.refusals import Refusal
from skills.agents.catalog import Budgets
from skills.agents.outlook import outlook
from skills.agents.specs import Spec
from skills.agents.versions import set_agent
from tests.world import race, words


def test_what_is_left_unstated_carries_over(world):
    world.add_skill("refunds")
    save = partial(set_agent, actor=world.admin, name="sales")
    first = save(skills=["refunds@1"], model_policy="large", budgets={"load_skills": 3})

    second = save(budgets={"load_tokens": 9000})

    assert (second.number, second.references()) == (2, ["refunds@1"])
    assert (second.model_policy, second.policy_profile) == ("large", "default")
    assert second.budgets == Budgets(load_skills=3, load_tokens=9000)
    first.refresh_from_db()
    assert first.load_tokens == 6000


@pytest.mark.parametrize(
    ("skills", "budgets", "cause"),
    [
        (["nothing"], {}, "nothing does not exist"),
        (["refunds@2"], {}, "refunds@2 does not exist"),
        (["refunds@0"], {}, "is not a reference"),
        (["refunds@" + "9" * 30], {}, "is not a reference"),
        (["refunds", "refunds@1"], {}, "listed twice"),
        (["refunds"], {"load_tokens": 100}, "could never fit"),
        ([], {"load_skills": 0}, "load_skills must be from 1"),
        ([], {"catalog_tokens": 20_000}, "cannot exceed prefix_tokens"),
    ],
)
def test_saving_refuses_what_could_not_work(world, skills, budgets, cause):
    world.add_skill("refunds", words(200))

    with pytest.raises(Refusal, match=cause):
        world.enable(*skills, agent="sales", **budgets)

    assert not world.tenant.agents.filter(name="sales").exists()


def test_the_admin_is_shown_the_drops_that_the_runtime_gets(world):
    names = [f"skill-{number}" for number in range(19)]
    for name in names:
        world.add_skill(name, description=words(78))
    version = world.enable(*names)

    plan, catalog = outlook(world.tenant, Spec.of(version)).plan, world.runtime.open().catalog

    assert [entry.name for entry in plan.dropped] == catalog["dropped"] == names[17:]
    assert plan.text == catalog["text"]


def test_of_two_admins_editing_one_version_one_is_told(world, transactional_db):
    def save(label):
        try:
            return set_agent(
                actor=world.admin, name="support", model_policy=label, expected_version=1
            ).number
        except Refusal as refusal:
            return refusal.code

    assert set(race(partial(save, "a"), partial(save, "b"))) == {2, "version_conflict"}


def test_every_skill_that_stands_in_the_way_is_named(world):
    for name in ("refunds", "returns", "exchanges"):
        world.add_skill(name, words(200))

    with pytest.raises(Refusal, match=r"refunds@1 .* returns@1 .* exchanges@1 .* never fit"):
        world.enable("refunds", "returns", "exchanges", load_tokens=100)
    with pytest.raises(Refusal, match=r"refunds@7 does not exist.* retruns does not exist"):
        world.enable("refunds@7", "retruns")
