"""A plan, and then all of it or none."""

import io
from unittest.mock import patch

from django.db import connection
from django.test.client import MULTIPART_CONTENT

from actions.apply import writing
from actions.guide import GUIDE
from approvals.repositories.drift import origin_of
from skills import drafts
from skills.agents.canary_rules import Split
from skills.agents.versions import set_agent
from skills.models import Revision
from skills.package import content_sha256, find_skills
from skills.references import Reference
from skills.store.folder import FolderStore
from skills.verifying import fault_in
from skillsctl.server import Server
from tests.skillsctl.applying.repository import Repo, skills_of, state
from tests.world import ok, skill_md, words


def test_a_plan_says_what_an_apply_then_does(applied, world):
    applied.skill("refunds", "Refund at once.")
    applied.write("skills/gifts/SKILL.md", "---\ndescription: Gift cards.\n---\nCheck the code.")
    applied.remove("returns")
    applied.write(
        "agents.toml", '[agents.support]\nskills = ["refunds", "gifts"]\ncatalog_entries = 1\n'
    )
    before = state(world)

    plan = applied.skillsctl("apply", applied.path, "--plan", "--prune")

    assert state(world) == before
    for line in (
        "update     skill refunds@2 (skills/refunds)\n           Reaches support.",
        "create     skill gifts@1",
        "The name is missing",
        "retire     skill returns (skills/returns)\n           Leaves support.",
        "update     agent support, version 3\n           Gains gifts.\n           Loses returns.",
        "Sets catalog_entries to 1, from 20.",
        "Its catalog: 1 of 1 entries",
        "warning: Its catalog has no room for gifts.",
        "Nothing was changed.",
    ):
        assert line in plan.out
    done = applied.skillsctl("apply", applied.path, "--prune")
    assert done.out.splitlines()[:-1] == plan.out.splitlines()[:-1]
    assert "Sending 2 of 3 skills" in done.err
    assert world.runtime.open().pins == {"refunds": 2}
    assert applied.apply("--prune") == {}


def test_a_skill_has_the_hash_that_an_import_gives_and_is_not_sent_again(repo, world):
    repo.write("skills/refunds/scripts/check.sh", "#!/bin/sh\n").chmod(0o755)
    repo.write("skills/refunds/référence/ü.bin", b"\0\xff")
    repo.write("skills/refunds/__pycache__/x.pyc", b"\0")
    repo.write("shared.md", "Shared.")
    (repo.path / "skills/refunds/shared.md").symlink_to("../../shared.md")
    repo.apply()
    [imported] = (each for each in find_skills(repo.path) if each.name == "refunds")
    assert world.revision("refunds").content_sha256 == content_sha256(imported.package.files)
    before = state(world)

    with patch.object(Server, "form", autospec=True, side_effect=Server.form) as form:
        assert repo.apply() == {}

    assert form.call_count == 1
    assert "file" not in form.call_args.args[2]
    assert state(world) == before


def test_what_git_ignores_and_what_lies_outside_is_not_sent(repo, world, tmp_path):
    repo.write(".gitignore", ".env\n.venv/\n")
    repo.write("skills/refunds/.env", "KEY=1")
    repo.write(".venv/tool/SKILL.md", skill_md("tool"))
    (tmp_path / "private").write_text("Private.")
    for name, target in [("a", tmp_path / "private"), ("b", ".env"), ("c", "../../.git/config")]:
        (repo.path / "skills/refunds" / name).symlink_to(target)

    assert "tool" not in repo.apply()

    assert [file["path"] for file in world.revision("refunds").files] == ["SKILL.md"]
    assert sum("left out" in each for each in repo.steps["refunds"]["warnings"]) == 3


def test_every_refusal_is_named_and_nothing_is_changed(applied, world):
    world.add_agent_skill("learned")
    applied.skill("refunds", "Fine.")
    applied.skill("learned")
    applied.write("skills/returns/SKILL.md", "No front matter.")
    applied.write("skills/gifts/SKILL.md.txt", skill_md("gifts"))
    applied.write("twin/escalation/SKILL.md", skill_md("escalation", "Another."))
    applied.agents(support=["refunds", "returns"], sales=["refnds"])
    before = state(world)

    actions = applied.apply("--prune", status=1)

    assert actions.pop("refunds") == "update"
    assert set(actions.values()) == {"refuse"}
    for reason in (
        "skills/learned: The name learned belongs to a skill whose source is agent",
        "skills/returns: SKILL.md",
        "Rename the file to SKILL.md",
        "skills/escalation is a different skill with the same name",
        "agents.toml, agents.sales.skills: refnds does not exist",
        "Did you mean refunds?",
    ):
        assert reason in applied.err
    assert state(world) == before


def test_a_store_that_fails_halfway_changes_nothing(applied, world):
    applied.skill("escalation", "Changed.")
    applied.skill("gifts")
    applied.skill("refunds", "Changed.")
    applied.agents(support=["gifts"])
    before, put, blocked = state(world), FolderStore.put, world.revision("refunds").skill_id

    def fail_last(store, name, *arguments, **options):
        if str(blocked) in name:
            raise OSError(28, "No space left on device")
        put(store, name, *arguments, **options)

    with patch.object(FolderStore, "put", fail_last), patch("skillsplatform_client._api.sleep"):
        assert "No space left" in applied.skillsctl("apply", applied.path, status=1).err

    assert state(world) == before
    applied.skill("escalation", "Changed again, over the orphan.")
    assert len(applied.apply()) == 4
    assert not any(map(fault_in, Revision.objects.all()))


def test_nothing_is_packed_in_a_transaction(repo):
    pack, in_transaction = drafts.pack, []

    def watched(files):
        in_transaction.append(connection.in_atomic_block)
        return pack(files)

    with patch.object(drafts, "pack", watched):
        repo.apply()

    assert in_transaction == [False] * 3


def test_an_edit_made_between_plan_and_write_is_not_buried(applied, world):
    applied.skill("refunds", "From git.")

    def edit_first(**arguments):
        if arguments["plan"].is_sound:
            world.publish("refunds", files={"notes.md": "From the console."})
        return writing.carry_out(**arguments)

    with patch("skillsplatform.api.admin.repositories.carry_out", edit_first):
        assert applied.apply(status=1) == {"refunds": "refuse"}

    assert "Planning again" in applied.err
    assert world.revision("refunds").principal == world.admin.name


def test_agents_are_judged_on_what_the_apply_would_leave(applied, world):
    applied.skill("refunds", words(7000))
    applied.agents(support=["refunds"])
    assert applied.apply(status=1)["support"] == "refuse"
    assert "could never fit" in applied.err

    applied.write(
        "agents.toml", f'[agents.support]\nskills = ["refunds@2", "{GUIDE}"]\npreset = "coding"'
    )
    assert applied.apply() == {"refunds": "update", GUIDE: "create", "support": "update"}
    assert not any("Agent support" in each for each in applied.steps["refunds"]["warnings"])
    assert world.runtime.open().pins == {"refunds": 2, GUIDE: 1}
    assert applied.apply("--prune") == {}


def test_a_bare_name_does_not_end_a_canary(applied, world):
    applied.skill("refunds", "The candidate.")
    applied.apply()
    split = Split(Reference("refunds", 2), 10)
    set_agent(actor=world.admin, name="support", skills=["refunds@1", "returns"], canary=split)

    assert applied.apply() == {}
    assert "stays pinned to refunds@1" in applied.steps["support"]["warnings"][0]
    applied.agents(support=["returns"])
    applied.apply()
    assert applied.steps["support"]["warnings"] == ["This ends its canary of refunds@2."]


def test_changing_an_agent_needs_its_own_scope(repo, world):
    repo.skillsctl.use(world.service("installer", "skill.install"))
    before = state(world)
    assert "agent.write" in repo.skillsctl("apply", repo.path, status=1).err
    assert state(world) == before


def test_one_commit_goes_to_staging_and_then_to_production(applied, world, other_world):
    applied.skill("refunds", "Second.")
    applied.commit()
    applied.apply("--prune")

    applied.skillsctl.use(other_world.service("pipeline", "skill.install", "agent.write"))
    applied.apply("--prune")

    staging, production = (each.runtime.open().catalog["entries"] for each in (world, other_world))
    assert [e["content_sha256"] for e in staging] == [e["content_sha256"] for e in production]
    assert [entry["revision"] for entry in production] == [1, 1]


def test_with_second_person_skills_are_proposed_and_the_rest_waits(applied, world):
    world.switch(second_person=True)
    applied.skill("gifts")
    applied.skill("refunds", "Changed.")
    applied.remove("returns")
    applied.agents(support=["refunds", "gifts"])
    commit = applied.commit()

    said = applied.skillsctl("apply", applied.path, "--prune").out

    assert "wait       agent support\n           A later apply will update it." in said
    assert applied.apply("--prune") == {"gifts": "propose", "refunds": "propose"}
    assert applied.steps["returns"]["waiting"] == "retire"
    assert world.runtime.open().pins == {"refunds": 1, "returns": 1}
    second = world.second_admin()
    waiting = ok(second.get("/approvals"))["results"]
    assert len(waiting) == 2
    for approval in waiting:
        assert approval["id"] in said
        assert commit[:12] in approval["summary"]
        ok(second.decide(ok(second.get(f"/approvals/{approval['id']}"))))
    assert applied.apply("--prune") == {"returns": "retire", "support": "update"}
    assert skills_of(world) == ["refunds", "gifts"]
    assert origin_of(world.revision("gifts")).commit == commit
    applied.skill("refunds", "Changed again: what was approved is no drift.")
    assert applied.apply() == {"refunds": "propose"}


def test_a_proposal_that_the_repository_takes_back_is_cancelled(applied, world):
    world.switch(second_person=True)
    applied.skill("refunds", "A mistake.")
    applied.apply()
    applied.skill("refunds")

    assert applied.apply() == {}
    assert world.tenant.proposals.get().status == "cancelled"


def test_a_plain_folder_and_a_repository_that_is_one_skill(skillsctl, pipeline, world, tmp_path):
    plain = Repo(tmp_path / "plain", skillsctl.use(pipeline))
    plain.skill("refunds")
    single = Repo(tmp_path / "gifts", skillsctl).init(remote=None)
    single.write("SKILL.md", skill_md("gifts"))

    assert plain.apply() == {"refunds": "create"}
    plain.skill("returns")
    single.commit()
    assert single.apply("--prune") == {"gifts": "create"}
    assert plain.apply("--prune") == {"returns": "create"}
    assert "is not a folder" in skillsctl("apply", tmp_path / "none", status=1).err


def test_a_request_that_is_no_tree_is_refused(pipeline):
    for tree in ("{", "[]", '{"remote": "local:"}', io.BytesIO(b"{}")):
        reply = pipeline.post("/apply", {"tree": tree}, content_type=MULTIPART_CONTENT)
        assert "tree" in ok(reply, 400)["detail"]
