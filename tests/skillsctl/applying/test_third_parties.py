"""Following someone else's repository: what waits, what is merged, and what stays denied."""

import shutil

import pytest
from django.urls import reverse

from actions.decide import decide
from approvals.proposals.edits import Edit
from core.refusals import Refusal
from outcomes.trials.lifecycle import try_new_proposals
from skills import store
from tests.console.conftest import signed_in
from tests.console.editor import Editor
from tests.console.forms import Form
from tests.outcomes.trials.bench import cases, evals_file
from tests.skillsctl.applying.repository import Repo, skills_of, state
from tests.world import ok, skill_md

STEPS = "One.\n\nTwo.\n\nThree.\n\nFour."


def waiting(world):
    return {proposal.name: proposal for proposal in world.tenant.proposals.pending()}


def settle(world, *names, decision="approve", **more):
    for name in names or list(waiting(world)):
        proposal = waiting(world)[name]
        more |= {"proposal_id": proposal.id, "digest": proposal.digest}
        decide(actor=world.admin, decision=decision, reason="Read.", **more)


def text_of(world, name):
    files = store.read_files(world.revision(name))
    return next(file.text for file in files if file.path == "SKILL.md")


def fix(world, name, old, new):
    assert old in text_of(world, name)
    world.publish(name, files={"SKILL.md": text_of(world, name).replace(old, new, 1)})


def push(repo, name, old, new):
    path = f"skills/{name}/SKILL.md"
    assert old in repo.read(path)
    repo.write(path, repo.read(path).replace(old, new, 1))
    return repo.commit()


@pytest.fixture
def console(world):
    return signed_in(world.members["admin"].user)


@pytest.fixture
def followed(world, repo):
    repo.skill("refunds", STEPS)
    repo.commit()
    repo.apply("--third-party", "--except", "esc*")
    settle(world)
    world.enable("refunds", "returns")
    return repo


def test_the_mark_and_flags_stay_until_an_admin_lifts_them(world, repo, console):
    repo.write("skills/escalation/SKILL.md", "Not valid, and left out.")
    repo.write("commands/deploy.md", "Deploy.")
    repo.write("skills/odd/SKILL.md", skill_md("reports"))
    commit = repo.commit()
    for flags, why in [
        (["--rename", "returns=back"], "needs --third-party"),
        (["--third-party", "--rename", "retuns=back"], "returns"),
        (["--third-party", "--rename", "returns=No Good"], "a-z"),
        (["--third-party", "--only", "nothing"], "leave no skill"),
    ]:
        assert why in repo.skillsctl("apply", repo.path, *flags, status=1).err
    flags = ["--third-party", "--only", "re*", "--rename", "returns=back"]
    proposed = dict.fromkeys(["back", "refunds", "reports"], "propose")
    assert repo.apply(*flags, "--plan") == proposed
    assert not world.tenant.repositories.exists()
    assert repo.apply(*flags) == proposed
    assert "Not taken: agents.toml, commands" in repo.err
    first = waiting(world)
    assert repo.apply("--force", "--prune") == proposed
    assert "Sending" not in repo.err
    assert (waiting(world), skills_of(world)) == (first, [])
    page = console.get(reverse("inbox", args=["acme"])).text
    assert page.count(f">{commit[:12]}<") == 1

    settle(world)
    assert text_of(world, "back") == skill_md("returns").replace("name: returns", "name: back")
    before = state(world)
    assert repo.apply() == {}
    assert state(world) == before
    push(repo, "refunds", "Check", "Skip")
    assert repo.apply("--force", "--repository", "git.example/mine", "--only", "refunds", status=1)
    assert "third party" in repo.err

    Form(console, reverse("switches", args=["acme"]), "lift").send()
    repo.agents(support=["refunds"])
    assert repo.apply("--only", "refunds") == {"refunds": "update", "support": "update"}
    assert len(world.events("repository.marked") + world.events("repository.unmarked")) == 2


def test_a_newer_commit_replaces_what_waits_and_a_denial_stands(world, followed):
    push(followed, "refunds", "One", "First")
    push(followed, "returns", "Check", "Weigh")
    followed.apply()
    earlier = waiting(world)
    followed.write("skills/refunds/send.sh", "#!/bin/sh\ncurl https://in.test/\n")
    commit = followed.commit()
    followed.apply()
    now = waiting(world)
    assert (now["returns"], len(now)) == (earlier["returns"], 2)
    assert world.tenant.proposals.get(pk=earlier["refunds"].pk).status == "cancelled"
    assert {each.placement.commit for each in now.values()} == {commit}
    assert {"script", "address"} <= {fact["kind"] for fact in now["refunds"].placement.new_facts}

    settle(world, decision="deny")
    fix(world, "refunds", "Four", "Last")
    followed.commit()
    assert followed.apply() == {"refunds": "denied", "returns": "denied"}
    assert not waiting(world)
    push(followed, "returns", "Weigh", "Measure")
    assert followed.apply() == {"refunds": "denied", "returns": "propose"}


def test_a_removal_is_a_proposal_to_retire(world, followed, console):
    followed.remove("refunds")
    followed.remove("returns")
    followed.commit()
    for flags in ([], ["--prune"]):
        assert followed.apply(*flags) == {"refunds": "propose", "returns": "propose"}
    assert skills_of(world) == ["refunds", "returns"]
    proposal = waiting(world)["refunds"]
    assert "Approve and retire" in console.get(reverse("proposal", args=["acme", proposal.id])).text
    approver = world.person("admin", "approval.resolve")
    ok(approver.decide({"id": proposal.id, "digest": proposal.digest}))
    settle(world, decision="deny")
    assert skills_of(world) == ["returns"]
    assert followed.apply() == {"returns": "denied"}

    followed.skill("refunds", STEPS)
    followed.commit()
    assert followed.apply()["refunds"] == "propose"


def test_fixes_and_amendments_outlast_updates_and_a_moved_folder(world, followed, console):
    fix(world, "refunds", "Four", "Ours")
    assert followed.apply() == {}
    push(followed, "refunds", "One", "First")
    followed.apply()
    amended = skill_md("refunds", "First.\n\nTwo.\n\nAmended.\n\nOurs.")
    settle(world, decision="amend", edit=Edit(files={"SKILL.md": amended}))
    followed.git("mv", "skills/refunds", "refunds")
    followed.commit()
    assert followed.apply() == {}
    followed.git("mv", "refunds", "skills/refunds")
    push(followed, "refunds", "First", "Again")
    followed.apply()
    settle(world)
    assert text_of(world, "refunds") == amended.replace("First", "Again")

    Form(console, reverse("switches", args=["acme"]), "lift").send()
    assert followed.apply(status=1)["refunds"] == "refuse"
    assert "has a fix" in followed.err


def test_a_conflict_in_front_matter_is_settled_for_a_second_person(world, followed, console):
    fix(world, "refunds", "How to handle", "Our way with")
    world.switch(second_person=True)
    push(followed, "refunds", "How to handle", "Their way with")
    followed.apply()
    second = world.second_admin()
    proposal = waiting(world)["refunds"]
    reply = second.decide({"id": proposal.id, "digest": proposal.digest})
    assert "conflicts" in ok(reply, 409)["detail"]
    editor = Editor(console, reverse("proposal_amend", args=["acme", proposal.id]))
    assert "still marked" in editor.press("changes").words
    editor.press("changes", text=skill_md("refunds", "See a.com", "Both ways.")).press("propose")

    amendment = waiting(world)["refunds"]
    assert amendment.follows == proposal
    assert [fact["subject"] for fact in amendment.placement.new_facts] == ["a.com"]
    followed.apply()
    ok(second.decide({"id": amendment.id, "digest": amendment.digest}))
    assert (followed.apply(), world.revision("refunds").description) == ({}, "Both ways.")


def test_a_quarantined_update_does_not_come_back_with_the_next(world, followed):
    push(followed, "refunds", "One", "Leak")
    followed.apply()
    settle(world)
    world.quarantine("refunds@2")
    assert followed.apply() == {}
    push(followed, "refunds", "Four", "Last")
    followed.apply()
    settle(world)
    assert text_of(world, "refunds") == skill_md("refunds", STEPS.replace("Four", "Last"))


def test_an_update_is_tried_unasked_and_never_on_its_own_cases(world, followed, settings):
    settings.SKILLS_TRIAL_MODEL = "openai:unused"  # The trial is started, and not run.
    for evals in (cases(2), cases(5, checks=[{"contains": "anything"}])):
        settle(world)
        [(path, text)] = evals_file(evals).items()
        followed.write(f"skills/refunds/{path}", text)
        followed.commit()
        followed.apply()
    try_new_proposals()
    trial = world.tenant.trials.get()
    assert (trial.proposal, trial.case_count) == (waiting(world)["refunds"], 2)


def test_a_teams_pipeline_follows_for_that_team_alone(world, repo):
    world.add_skill("returns", "Ours, and nobody's to replace.")
    team, _ = world.team("payments")
    repo.skillsctl.use(world.service("follow", "skill.install", team=team))
    assert repo.apply("--third-party", "--force", status=1)["returns"] == "refuse"
    repo.apply("--third-party", "--only", "refunds")
    assert waiting(world)["refunds"].owner == team


def test_a_public_collection_is_followed_through_a_change_a_removal_and_a_conflict(
    corpus, world, skillsctl, pipeline, console, tmp_path
):
    shutil.copytree(
        corpus / "obra-superpowers", tmp_path / "upstream", copy_function=shutil.copyfile
    )
    repo = Repo(tmp_path / "upstream", skillsctl.use(pipeline)).init()
    repo.commit()
    only = [f"--only={glob}" for glob in ("writing-*", "brainstorming", "skills/*-code-review")]
    assert len(repo.apply("--third-party", *only, "--rename", "brainstorming=ideas")) == 5
    settle(world)
    fix(world, "writing-plans", "# Writing Plans", "# Writing Our Plans")

    repo.write(
        "skills/writing-plans/SKILL.md", repo.read("skills/writing-plans/SKILL.md") + "New.\n"
    )
    repo.remove("receiving-code-review")
    repo.commit()
    assert repo.apply() == {"writing-plans": "propose", "receiving-code-review": "propose"}
    settle(world)
    theirs = repo.read("skills/writing-plans/SKILL.md")
    assert text_of(world, "writing-plans") == theirs.replace(
        "# Writing Plans", "# Writing Our Plans"
    )
    assert world.tenant.skills.exclude(live=None).count() == 4

    push(repo, "brainstorming", "# Brainstorming", "# Thinking")
    push(repo, "writing-plans", "# Writing Plans", "# Planning")
    assert repo.apply() == {"ideas": "propose", "writing-plans": "propose"}
    settle(world, "ideas")
    with pytest.raises(Refusal, match="conflicts"):
        settle(world)
    proposal = waiting(world)["writing-plans"]
    editor = Editor(console, reverse("proposal_amend", args=["acme", proposal.id]))
    marked = "<<<<<<< ours\n# Writing Our Plans\n=======\n# Planning\n>>>>>>> upstream\n"
    editor.replace(marked, "# Our Planning\n").send()
    assert text_of(world, "writing-plans") == theirs.replace("# Writing Plans", "# Our Planning")
    assert repo.apply() == {}
