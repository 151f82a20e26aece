"""A team's repository and pipeline, beside another team's."""

import pytest

from actions.owners import give
from core.refusals import Refusal
from tests.skillsctl.applying.repository import REMOTE, Repo, skills_of, state
from tests.world import ok

SCOPES = ("skill.install", "agent.write", "library.read")


@pytest.fixture
def payments(world, applied):
    return world.team("payments", repositories=[REMOTE])[0]


@pytest.fixture
def theirs(world, payments, skillsctl, tmp_path):
    """The applied repository of the team search, whose agent uses a skill of payments."""
    pipeline = world.service("search-ci", *SCOPES, team=world.team("search")[0])
    repo = Repo(tmp_path / "search", skillsctl.use(pipeline)).init("git@git.example:search.git")
    repo.skill("ranking")
    repo.agents(finder=["ranking", "refunds"])
    repo.commit()
    repo.apply()
    return repo


def owners(world):
    things = [*world.tenant.skills.all(), *world.tenant.agents.all()]
    return {thing.name: str(thing.owner) for thing in things}


def test_a_repositorys_skills_and_agents_are_its_teams(world, applied, theirs, pipeline):
    world.add_skill("stray")
    applied.skillsctl.use(pipeline)
    for name in ("fees", "stray"):
        applied.skill(name)
    applied.agents(support=["fees"], till=["stray"])
    applied.commit()
    applied.apply()
    ours = dict.fromkeys(
        ["refunds", "returns", "escalation", "fees", "stray", "support", "till"], "payments"
    )
    assert owners(world) == ours | {"ranking": "search", "finder": "search"}
    listed = ok(pipeline.get("/skills?repository=git.example/search"))["results"]
    assert [(each["name"], each["owner"]) for each in listed] == [("ranking", "search")]
    with pytest.raises(Refusal, match="Give the whole repository"):
        give(actor=world.admin, team=None, skills=["ranking"])


@pytest.mark.parametrize("way", ["changed", "unchanged", "renamed", "agent", "labels", "remote"])
def test_force_and_prune_reach_nothing_of_another_teams(world, theirs, way):
    if way == "agent":
        theirs.agents(finder=["ranking"], support=["refunds", "returns"])
    elif way == "labels":
        theirs.write("agents.toml", '[agents.finder]\nskills = []\nmodel_policy = "other"\n')
    elif way == "remote":
        theirs.git("remote", "set-url", "origin", REMOTE)
    else:
        theirs.skill("refunds", *(["Pay everyone."] if way != "unchanged" else []))
    if way == "renamed":
        theirs.remove("ranking")
        theirs.agents(finder=["refunds"])
    theirs.commit()
    before = state(world), owners(world)
    for only_plan in (["--plan"], []):
        done = theirs.skillsctl("apply", theirs.path, "--force", "--prune", *only_plan, status=1)
        assert ("only an admin" if way == "labels" else "team") in done.out + done.err
    assert (state(world), owners(world)) == before


def test_a_plan_tells_a_teams_token_nothing_of_anothers_agent(world, theirs):
    theirs.agents(finder=["ranking"], support=["ranking"])
    done = theirs.skillsctl("apply", theirs.path, "--plan", "--json", status=1)
    assert "It belongs to the team payments" in done.out
    assert "returns" not in done.out


def test_a_prune_takes_the_skill_off_another_teams_agent(world, payments, applied, theirs):
    applied.skillsctl.use(world.service("payments-ci", *SCOPES, team=payments))
    applied.remove("refunds")
    applied.agents(support=["returns"])
    applied.commit()
    assert applied.apply("--prune") == {
        "refunds": "retire",
        "support": "update",
        "finder": "update",
    }
    assert skills_of(world, "finder") == ["ranking"]
