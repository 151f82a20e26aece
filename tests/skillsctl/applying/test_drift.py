"""A console edit is never buried, and a pull loses nothing of the working tree."""

import pytest

from tests.skillsctl.applying.repository import Repo, state
from tests.world import skill_md

SKILL = "skills/refunds/SKILL.md"


def steps(first="One.", last="Five."):
    return f"{first}\nTwo.\nThree.\nFour.\n{last}"


@pytest.fixture
def drifted(repo, world):
    """In the console, refunds has had a line changed, a file added and a file removed."""
    repo.skill("refunds", steps())
    repo.write("skills/refunds/old.md", "Old.")
    repo.write("skills/refunds/run.sh", "#!/bin/sh\n").chmod(0o755)
    repo.commit()
    repo.apply()
    text = skill_md("refunds", steps(first="One, edited."))
    world.publish("refunds", files={"SKILL.md": text, "old.md": None, "notes/né w.md": "New."})
    return repo


def test_drift_stops_an_apply_until_it_is_pulled(drifted, world):
    drifted.skill("returns", "Changed.")
    drifted.commit()
    before = state(world)
    assert drifted.apply(status=1) == {"refunds": "refuse", "returns": "update"}
    assert "skillsctl pull" in drifted.err
    assert state(world) == before

    assert f"Wrote refunds@2, by {world.admin.name}" in drifted.pull().out

    assert "nothing to pull" in drifted.pull().out
    drifted.commit()
    assert drifted.apply() == {"returns": "update"}
    drifted.skill("refunds", "Rewritten, now that the repository has caught up.")
    assert drifted.apply() == {"refunds": "update"}


def test_drift_stops_a_prune_and_only_force_drops_it(drifted):
    drifted.remove("refunds")
    drifted.agents(support=["returns"])
    drifted.commit()
    assert drifted.apply("--prune", status=1)["refunds"] == "refuse"
    assert drifted.apply("--prune", "--force")["refunds"] == "retire"
    assert "drift" in drifted.steps["refunds"]["warnings"][0]


def test_a_pull_is_merged_with_commits_that_were_not_yet_applied(drifted, world):
    drifted.skill("refunds", steps(last="Five, from git."))
    drifted.git("mv", "skills/refunds", "refunds")
    drifted.commit()
    drifted.apply(status=1)

    drifted.pull()

    assert drifted.apply() == {"refunds": "update"}
    assert steps("One, edited.", "Five, from git.") in world.revision("refunds").body


def test_a_conflict_is_marked_and_fails_the_pull(drifted):
    drifted.skill("refunds", steps(first="One, from git."))
    drifted.commit()

    assert f"Both sides changed {SKILL}" in drifted.pull(status=1).err
    assert "One, from git.\n=======\nOne, edited." in drifted.read(SKILL)


def test_a_pull_that_was_partly_undone_is_still_drift(drifted):
    drifted.pull()
    drifted.git("checkout", "--", SKILL)
    assert drifted.apply(status=1) == {"refunds": "refuse"}


@pytest.mark.parametrize("work", ["edited", "staged", "untracked", "ignored"])
def test_a_pull_never_overwrites_uncommitted_work(drifted, world, work):
    world.publish("returns", files={"notes.md": "Pulled all the same."})
    path = SKILL if work in {"edited", "staged"} else "skills/refunds/notes/né w.md"
    drifted.write(path, "Mine.")
    if work == "staged":
        drifted.git("add", path)
    if work == "ignored":
        drifted.write(".gitignore", "notes/\n")

    assert "Left skills/refunds without refunds@2" in drifted.pull(status=1).err

    assert drifted.read(path) == "Mine."
    assert drifted.read("skills/refunds/old.md") == "Old."
    assert drifted.read("skills/returns/notes.md") == "Pulled all the same."


def test_a_pull_sees_uncommitted_work_in_a_submodule(repo, world):
    inner = Repo(repo.path / "shared", repo.skillsctl).init(remote=None)
    inner.skill("gifts")
    inner.write("skills/gifts/notes.md", "Committed.")
    inner.commit()
    repo.commit()
    repo.apply()
    world.publish("gifts", files={"notes.md": None})
    inner.write("skills/gifts/notes.md", "Mine.")

    assert "uncommitted changes" in repo.pull(status=1).err
    assert inner.read("skills/gifts/notes.md") == "Mine."


def test_a_pull_brings_only_this_repositorys_skills(applied, world):
    world.add_skill("uploaded")
    world.add_agent_skill("learned")

    applied.pull()

    assert applied.git("status", "--porcelain") == ""


def test_a_first_apply_takes_over_an_upload_but_not_an_edit(repo, world):
    world.add_skill("refunds", "Uploaded.")
    world.add_skill("returns")
    world.add_skill("escalation")
    world.publish("escalation", files={"notes.md": "From the console."})

    actions = repo.apply(status=1)

    assert actions == {"refunds": "update", "escalation": "refuse", "support": "update"}
