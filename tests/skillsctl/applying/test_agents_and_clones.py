"""Whose an agent is, what a denial holds up, and clones that differ from each other."""

import shutil
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from actions.decide import decide
from approvals.repositories.models import ManagedAgent
from approvals.repositories.trees import read_remote
from skills.agents.versions import set_agent
from tests.skillsctl.applying.repository import REMOTE, Repo, skills_of
from tests.world import skill_md


def test_an_agents_edit_is_drift_until_it_is_pulled(repo, world):
    repo.write(
        "agents.toml", '[agents.support]\nskills = [\n  "refunds", # Ours.\n  "returns",\n]\n'
    )
    repo.commit()
    repo.apply()
    world.enable("refunds", "escalation", load_tokens=7000)

    assert repo.apply(status=1) == {"support": "refuse"}
    assert "Gains escalation. Loses returns." in repo.err
    repo.pull()

    assert repo.apply() == {}
    assert skills_of(world) == ["refunds", "escalation"]
    assert "# Ours." in repo.read("agents.toml")
    assert "load_tokens = 7000" in repo.read("agents.toml")
    repo.agents(support=["refunds"])
    assert repo.apply() == {"support": "update"}


def test_an_agent_belongs_to_one_repository(applied, tmp_path):
    other = Repo(tmp_path / "other", applied.skillsctl).init("https://git.example/other.git")
    other.agents(support=["refunds"])

    assert other.apply(status=1) == {"support": "refuse"}
    assert other.apply("--force") == {"support": "update"}
    assert "git.example/other" in (applied.apply(status=1) and applied.err)


def test_a_denial_stands_and_holds_up_only_what_needs_it(applied, world):
    decider = world.second_admin().actor
    world.switch(second_person=True)
    applied.skill("gifts")
    applied.agents(support=["refunds"], shop=["gifts"])
    assert applied.apply() == {"gifts": "propose", "support": "update"}
    proposal = world.tenant.proposals.get()
    decide(
        actor=decider,
        proposal_id=proposal.id,
        decision="deny",
        reason="No.",
        digest=proposal.digest,
    )

    applied.agents(support=["returns"], shop=["gifts"])
    assert applied.apply() == {"gifts": "denied", "support": "update"}
    assert applied.steps["shop"]["waiting"] == "create"
    assert world.tenant.proposals.count() == 1
    applied.skill("gifts", "Better.")
    assert applied.apply() == {"gifts": "propose"}


def test_a_reader_can_plan_and_cannot_apply(repo, world):
    repo.skillsctl.use(world.service("pull-requests", "library.read"))

    assert repo.apply("--plan")["support"] == "update"
    assert "skill.install" in repo.skillsctl("apply", repo.path, status=1).err
    assert not world.tenant.skills.exists()


def test_a_clone_as_on_windows_gives_the_same_skills(repo, world):
    repo.write("skills/refunds/run.sh", "#!/bin/sh\none\ntwo\nthree\nfour\n").chmod(0o755)
    repo.write("skills/refunds/run.bat", "kept\r\n")
    (repo.path / "skills/refunds/again.sh").symlink_to("run.sh")
    repo.commit()
    repo.apply()
    clone = Repo(repo.path.with_name("windows"), repo.skillsctl)
    repo.git("clone", "-c", "core.autocrlf=true", "-c", "core.symlinks=false", ".", clone.path)
    clone.git("config", "core.filemode", "false")
    clone.git("remote", "set-url", "origin", REMOTE)
    (clone.path / "skills/refunds/run.sh").chmod(0o644)

    assert clone.apply() == {}

    files = {"SKILL.md": skill_md("refunds", "Edited."), "new.sh": "#!/bin/sh\n"}
    world.publish("refunds", files=files, executable={"new.sh": True})
    clone.pull()
    assert clone.apply() == {}


def test_an_alias_or_a_given_address_names_the_repository(applied):
    (applied.skillsctl.home / ".ssh").mkdir()
    (applied.skillsctl.home / ".ssh/config").write_text("Host work\n  HostName git.example\n")
    applied.git("remote", "set-url", "origin", "git@work:shop/skills.git")
    assert applied.apply() == {}

    applied.git("remote", "set-url", "origin", "https://mirror.example/skills")
    assert applied.apply(status=1)["refunds"] == "refuse"
    assert applied.apply("--repository", "git.example/shop/skills") == {}


@pytest.mark.parametrize(
    "remotes",
    [
        (
            "https://shop@dev.azure.com/shop/Our%20Tools/_git/skills",
            "git@ssh.dev.azure.com:v3/shop/Our%20Tools/skills",
            "https://shop.visualstudio.com/DefaultCollection/Our%20Tools/_git/skills",
            "shop@vs-ssh.visualstudio.com:v3/shop/Our%20Tools/skills",
        ),
        (
            "https://git.example/bb/scm/shop/skills.git",
            "ssh://git@git.example:7999/shop/skills.git",
        ),
    ],
)
def test_one_repository_has_one_address(remotes):
    assert len({read_remote(each).address for each in remotes}) == 1


def test_an_upgrade_joins_two_spellings_of_a_repository(applied, world):
    world.tenant.repositories.update(address="git.example/scm/shop/skills")
    world.tenant.repositories.create(address="git.example/shop/skills")

    migration = import_module("approvals.repositories.migrations.0003_usual_addresses")
    migration.respell(apps, connection.schema_editor())

    assert world.tenant.repositories.get().placements.count() == 3
    assert applied.apply() == {}


def test_an_apply_keeps_the_rules_of_an_import(repo, world):
    world.add_skill("returns", "Sum a fund's yearly gains.", description="Investment yields.")
    repo.write("skills/refunds/env/pyvenv.cfg", "")
    repo.write("skills/own/SKILL.md", "---\ndescription: A.\nmetadata: {internal: true}\n---\nB.")

    actions = repo.apply(status=1)

    assert (actions["returns"], "own" in actions) == ("refuse", False)
    assert "internal" in repo.steps["own"]["warnings"][0]
    assert repo.steps["refunds"]["warnings"][0].startswith("env/: This was left out")


def test_an_upgrade_finds_whose_each_agent_is(applied, world, tmp_path):
    set_agent(actor=world.admin, name="unlisted", skills=["escalation"])
    shutil.rmtree(tmp_path / "repo/skills/escalation")
    applied.commit()
    assert applied.apply("--prune")["unlisted"] == "update"
    world.enable("refunds")
    ManagedAgent.objects.all().delete()

    migration = import_module("approvals.repositories.migrations.0003_usual_addresses")
    migration.find_owners(apps, connection.schema_editor())

    assert ManagedAgent.objects.get().agent.name == "support"
    applied.skillsctl.use(world.service("renamed", "skill.install", "agent.write", "library.read"))
    other = Repo(tmp_path / "other", applied.skillsctl).init("https://git.example/other.git")
    other.agents(support=["returns"])
    assert other.apply(status=1) == applied.apply(status=1) == {"support": "refuse"}
    applied.pull()
    assert applied.apply() == {}


def test_an_internal_skill_that_was_taken_earlier_stays_current(repo, world):
    text = "---\nname: own\ndescription: A.\nmetadata:\n  internal: 'True'\n---\nB."
    world.add_skill("own", files={"SKILL.md": text})
    repo.write("skills/own/SKILL.md", f"{text} C.")
    assert repo.apply("--prune")["own"] == "update"
    assert repo.apply("--prune") == {}


INCLUDING = """
[agents.backend]
include = ["company"] # Everyone's.

[agents.company]
skills = ["refunds", "returns"]
"""


def test_includes_are_planned_applied_and_pulled(repo, world):
    repo.write("agents.toml", INCLUDING + 'include = ["backend"]')
    assert "refuse" in repo.apply(status=1).values()
    assert "that is a cycle" in repo.err
    repo.write("agents.toml", INCLUDING)
    repo.commit()
    assert repo.apply()["backend"] == "create"
    assert repo.steps["refunds"]["agents"] == ["backend", "company"]
    set_agent(actor=world.admin, name="support", include=["backend"])

    repo.remove("returns")
    repo.write("agents.toml", INCLUDING.replace("returns", "escalation"))
    repo.commit()
    assert repo.apply("--prune", "--plan") == {"returns": "retire", "company": "update"}
    notes = repo.steps["company"]["notes"]
    assert "Its includer support: Gains escalation. Loses returns." in notes
    repo.apply("--prune")
    assert skills_of(world) == ["refunds", "escalation"]
    assert "nothing to pull" in repo.pull().out

    set_agent(actor=world.admin, name="extra")
    set_agent(actor=world.admin, name="backend", skills=["refunds"], include=["company", "extra"])
    assert repo.apply(status=1) == {"backend": "refuse"}
    repo.pull()
    assert """include = ["company", "extra"] # Everyone's.""" in repo.read("agents.toml")
    assert repo.apply() == {}


def test_an_includer_waits_with_the_agent_that_it_includes(repo, world):
    world.switch(second_person=True)
    repo.write("agents.toml", INCLUDING)
    repo.apply()
    assert [repo.steps[name]["waiting"] for name in ("backend", "company")] == ["create"] * 2
