import shutil

import pytest

from accounts.models import Role
from actions.decide import decide
from approvals.models import Proposal
from tests.skillsctl.computer import contents
from tests.workstations import Station
from tests.world import skill_md

SYNC = ("sync", "--agent", "support")
WHY = ("--summary", "It asks first.")


@pytest.fixture
def edited(synced, folder):
    (folder / "refunds/SKILL.md").write_text(skill_md("refunds", "Ask first."))
    return folder / "refunds"


def test_an_approved_folder_comes_back_byte_for_byte(skillsctl, edited, world):
    (edited / "logo.png").unlink()
    (edited / "notes.txt").write_bytes("Größe\r\n".encode("utf-16"))
    (edited / "nul.bin").write_bytes(b"a\0b")
    (edited / "empty").touch()
    (edited / "run.sh").write_text("#!/bin/sh\n")
    (edited / "run.sh").chmod(0o755)
    wanted = contents(edited)
    (edited / ".git").mkdir()
    (edited / ".git/config").write_text("Private.")

    said = [skillsctl("propose", edited, *WHY).out for _ in range(2)]

    proposal = Proposal.objects.get()
    assert all(str(proposal.id) in each for each in said)
    assert (proposal.kind, proposal.author) == ("SKILL_CHANGE", "viewer@acme.example")
    decide(actor=world.admin, proposal_id=proposal.id, decision="approve", digest=proposal.digest)
    skillsctl(*SYNC)
    other = skillsctl.home / ".agents/skills/refunds"
    assert contents(other) == wanted
    assert {(other / name).stat().st_mode & 0o777 for name in ("run.sh", "scripts/check.sh")} == {
        0o755
    }


def test_an_edit_that_was_set_aside_can_still_be_proposed(skillsctl, edited):
    assert "differs from revision 1" in skillsctl("status", status=1).out
    skillsctl(*SYNC)

    aside = skillsctl("propose", edited, *WHY, status=1).err.split()[-1]

    assert aside in skillsctl("status").out
    skillsctl("propose", aside, *WHY)
    assert Proposal.objects.get().base.number == 1


def test_an_edit_of_an_older_revision_never_buries_a_newer_unasked(skillsctl, edited, world):
    world.add_skill("refunds", "Newer.")
    assert "--replace 2" in skillsctl("propose", edited, *WHY, status=1).err
    skillsctl("propose", edited, *WHY, "--replace", "2")
    assert Proposal.objects.get().base.number == 2


@pytest.mark.parametrize("copy", [shutil.copy, shutil.copy2])
def test_a_copy_from_before_the_last_sync_never_undoes_it_unasked(synced, folder, world, copy):
    def edited_copy(place):
        mine = shutil.copytree(folder / "refunds", synced.home / place, copy_function=copy)
        (mine / "SKILL.md").write_text(skill_md("refunds", "Ask first."))
        return mine

    stale = edited_copy("stale/refunds")
    world.add_skill("refunds", "Newer.")
    synced(*SYNC)

    assert "--replace 2" in synced("propose", stale, *WHY, status=1).err
    for path in (stale, *stale.rglob("*")):
        path.touch()
    assert "--replace 2" in synced("propose", stale, *WHY, status=1).err
    synced("propose", edited_copy("fresh/refunds"), *WHY, "--replace", "2")
    assert Proposal.objects.get().base.number == 2


def test_a_copy_and_a_new_skill_with_a_personal_token(skillsctl, edited, world):
    shutil.copytree(edited, skillsctl.home / "refunds")
    (skillsctl.home / "deploy").mkdir()
    (skillsctl.home / "deploy/SKILL.md").write_text(skill_md("deploy"))
    skillsctl.use(world.person(Role.VIEWER, "skill.propose"))

    for name in ("refunds", "deploy"):
        skillsctl("propose", name, *WHY)

    made = Proposal.objects.order_by("id").values_list("name", "operation")
    assert list(made) == [("refunds", "edit"), ("deploy", "create")]


def test_a_link_never_sends_what_it_leads_to(skillsctl, edited):
    (edited / "token.json").symlink_to(skillsctl.home / ".skillsctl/login.json")
    assert "token.json is a link" in skillsctl("propose", edited, *WHY, status=1).err
    assert "no SKILL.md" in skillsctl("propose", edited.parent, *WHY, status=1).err
    assert not Proposal.objects.exists()


def test_one_tenants_skill_is_not_proposed_to_another(skillsctl, edited, other_world):
    skillsctl.sign_in(Station(other_world))(*SYNC)
    assert "another tenant" in skillsctl("propose", edited, *WHY, status=1).err


def test_a_nested_skill_md_goes_back_under_its_own_name(skillsctl, synced, folder, world):
    world.add_skill("refunds", files={"examples/SKILL.md": skill_md("other")})
    skillsctl(*SYNC)
    assert not (folder / "refunds/examples/SKILL.md").exists()
    (folder / "refunds/SKILL.md").write_text(skill_md("refunds", "Ask first."))

    skillsctl("propose", folder / "refunds", *WHY)

    assert "examples/" not in Proposal.objects.get().diff
