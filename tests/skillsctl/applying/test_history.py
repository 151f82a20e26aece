"""What happens to a repository over time: deletions, reverts, wrong paths and racing pipelines."""

import pytest
from django.test import Client

from accounts.models import Role
from actions.withdraw import retire
from approvals.repositories.models import Repository
from approvals.repositories.trees import read_remote
from core.refusals import Refusal
from skillsctl.checkout import checkout_of
from tests.skillsctl.applying.repository import Repo, skills_of, state
from tests.skillsctl.computer import Computer


def page(world, path):
    client = Client()
    client.force_login(world.members[Role.ADMIN].user)
    return client.get(f"/t/acme/{path}").text


def test_a_folder_that_is_deleted_renamed_or_moved(applied, world):
    world.enable("returns@1", "escalation", agent="sales")
    applied.remove("returns")
    applied.remove("refunds")
    applied.skill("paybacks")
    applied.git("mv", "skills/escalation", "escalation")
    applied.agents(support=["paybacks"])
    applied.commit()

    assert applied.apply("--prune") == {
        "returns": "retire",
        "refunds": "retire",
        "paybacks": "create",
        "support": "update",
        "sales": "update",
    }

    assert applied.steps["returns"]["agents"] == ["sales", "support"]
    assert applied.steps["paybacks"]["agents"] == ["support"]
    assert (skills_of(world), skills_of(world, "sales")) == (["paybacks"], ["escalation"])
    assert world.revision("refunds@1").status == "archived"
    assert world.revision("escalation").number == 1
    assert "applied from escalation in" in page(world, "skills/escalation/retire")


def test_a_folder_that_gives_its_skill_a_name_is_renamed(applied):
    applied.write("old/SKILL.md", "---\ndescription: Nameless.\n---\nSteps.")
    applied.apply()
    (applied.path / "old").rename(applied.path / "new")

    assert applied.apply("--prune") == {"new": "create", "old": "retire"}


def test_without_prune_a_deleted_skill_stays_and_is_named(applied, world):
    applied.remove("escalation")

    assert applied.apply() == {}
    assert "--prune would retire it" in applied.steps["escalation"]["warnings"][0]
    assert world.revision("escalation").status == "active"


def test_a_deleted_skill_that_an_agent_still_lists_is_a_mistake(applied):
    applied.remove("returns")

    assert applied.apply("--prune", status=1)["support"] == "refuse"
    assert "agents.support.skills: returns is no longer in the repository" in applied.err


def test_a_reverted_deletion_brings_the_skill_back(applied, world):
    applied.remove("returns")
    applied.agents(support=["refunds"])
    applied.commit()
    applied.apply("--prune")
    applied.git("revert", "--no-edit", "HEAD")

    assert applied.apply("--prune") == {"returns": "create", "support": "update"}
    assert world.runtime.open().pins == {"refunds": 1, "returns": 2}


def test_what_a_person_withdrew_does_not_come_back(applied, world):
    retire(actor=world.admin, name="escalation")
    assert applied.apply(status=1) == {"escalation": "refuse"}
    assert f"which {world.admin.name} archived" in applied.err
    assert applied.apply("--force") == {"escalation": "create"}

    world.quarantine("escalation@2")
    assert applied.apply("--force", status=1) == {"escalation": "refuse"}


@pytest.mark.parametrize("folder", ["empty", "skills/escalation"])
def test_pruning_from_an_empty_or_a_wrong_folder_needs_force(applied, world, folder):
    (applied.path / "empty").mkdir()
    before = state(world)

    assert set(applied.apply("--prune", folder=folder, status=1).values()) == {"refuse"}
    assert "Check the path" in applied.err
    assert state(world) == before
    assert applied.apply("--prune", "--force", folder=folder)["refunds"] == "retire"


def test_an_apply_of_one_folder_neither_lifts_nor_trips_the_guard_on_pruning(applied):
    applied.apply(folder="skills/escalation")
    applied.apply("--prune", folder="skills/escalation", status=1)
    assert "applied from outside skills/escalation" in applied.err

    applied.remove("escalation")
    assert applied.apply("--prune") == {"escalation": "retire"}


def test_pruning_all_that_a_repository_had_needs_force(applied):
    for name in ("refunds", "returns", "escalation"):
        applied.remove(name)
    applied.skill("unrelated")
    applied.agents()

    applied.apply("--prune", status=1)
    assert "This would retire 3 of the repository's 3 skills" in applied.err


def test_a_repository_leaves_the_skills_of_others_alone(applied, world, tmp_path):
    world.add_skill("uploaded")
    other = Repo(tmp_path / "other", applied.skillsctl).init("git@git.example:shop/other.git")
    other.skill("gifts")
    assert other.apply("--prune") == {"gifts": "create"}
    assert applied.apply("--prune") == {}

    other.skill("escalation")
    assert other.apply(status=1) == {"escalation": "refuse"}
    assert "managed from git.example/shop/skills" in other.err
    other.apply("--force")
    applied.remove("escalation")
    assert applied.apply("--prune") == {}


@pytest.mark.parametrize(
    "steps", [[0], [-30], [60, 60, 60]], ids=["same second", "wrong clock", "far apart"]
)
def test_a_pipeline_that_finishes_late_does_not_bury_a_newer_commit(applied, world, steps):
    applied.skill("refunds", "Older.")
    applied.commit()
    older = applied.shallow_clone("older")
    applied.skill("refunds")  # The newer commit changes nothing in the tenant.
    for seconds in steps:
        applied.commit(seconds)
    applied.shallow_clone("newer").apply()

    assert older.apply(status=1) == {"refunds": "refuse"}
    assert "The newer commit" in older.err
    assert world.revision("refunds").number == 1
    assert older.apply("--force") == {"refunds": "update"}


def test_a_late_pipeline_with_nothing_to_change_is_not_noted(applied):
    older = applied.shallow_clone("older")
    newer = applied.commit()
    applied.apply()

    assert older.apply() == {}
    assert Repository.objects.get().commit == newer


@pytest.mark.parametrize(
    "remote",
    [
        "https://x-access-token:s3cret@git.example/shop/skills.git",
        "https://s3cret@git.example/shop/skills/",
        "https://ci:s3/cr@t#s3cret@git.example/shop/skills",
        "https://git.example/shop/skills.git?private_token=s3cret",
        "ssh://s3cret@git.example:2222/shop/skills.git",
        "s3cret@git.example:shop/skills.git",
    ],
)
def test_a_token_in_the_remote_is_neither_sent_nor_recorded(tmp_path, remote):
    repo = Repo(tmp_path / "repo", Computer(tmp_path / "home", "")).init(remote)

    sent = checkout_of(repo.path).remote()

    assert "s3" not in sent
    expected = ("git.example/shop/skills", "https://git.example/shop/skills")
    assert read_remote(sent) == read_remote(remote) == expected


@pytest.mark.parametrize(
    "remote", ["", "s3cret", "https://s3cret@", "h" + "/" * 1990 + "?s3cret@"], ids=len
)
def test_a_remote_that_is_no_address_is_refused_and_not_repeated(remote):
    with pytest.raises(Refusal) as refusal:
        read_remote(remote)
    assert "s3cret" not in refusal.value.detail


def test_a_revision_links_to_the_commit_that_brought_it(repo, world):
    repo.git("remote", "set-url", "origin", "https://ci:s3cret@git.example/shop/skills.git")
    first = repo.git("rev-parse", "HEAD")
    repo.apply()
    repo.commit()
    repo.skill("returns", "Not committed.")
    repo.apply()

    refunds = page(world, "skills/refunds")
    assert f'href="https://git.example/shop/skills/commit/{first}"' in refunds
    assert "skills/refunds</dd>" in refunds
    assert "uncommitted" not in refunds
    assert "with uncommitted changes" in page(world, "skills/returns")
    assert "s3cret" not in str([*Repository.objects.values(), *world.tenant.events.values()])
    assert "A repository manages this skill" in page(world, "skills/refunds/revisions/1/edit")
    world.add_skill("uploaded")
    assert "A repository manages" not in page(world, "skills/uploaded/revisions/1/edit")
