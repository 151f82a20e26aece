"""A sync makes folders hold an agent's skills, and touches nothing that it did not write."""

import json
import os
import shutil
import socket
from pathlib import Path

import pytest

from actions.revoke import revoke_token
from skills.rawfiles import set_untrusted_over_mcp
from skills.sessions.models import Load, Session
from skills.syncs.offers import held_by, services_holding
from skillsctl.state import held
from skillsctl.syncing.folder import Entry, locked
from skillsctl.syncing.sync import sync_agent
from skillsplatform_client import Unavailable
from skillsplatform_client._packages import File
from tests.client.relay import Relay
from tests.skillsctl.computer import contents, names_in
from tests.workstations import Station
from tests.world import skill_md

SYNC = ("sync", "--agent", "support")


def test_both_default_folders_get_every_byte_and_mode(synced, folder, world):
    for place in (folder, synced.home / ".agents/skills"):
        assert contents(place / "refunds") == {
            "SKILL.md": skill_md("refunds").encode(),
            "logo.png": b"\x89\x00\r\n",
            "scripts/check.sh": b"#!/bin/sh\n",
        }
        assert (place / "refunds/scripts/check.sh").stat().st_mode & 0o777 == 0o755
        assert held(place, "support") == {"refunds": 1, "returns": 1}
    assert not Session.objects.exists()
    assert not Load.objects.exists()


def test_changes_arrive_and_the_server_knows_what_is_held(synced, folder, world, station):
    world.add_skill("refunds", "Ask first.")
    world.add_skill("deploy", **{"disable-model-invocation": "true"})
    world.enable("refunds", "deploy")

    assert synced(*SYNC).out == "Wrote deploy@1.\nWrote refunds@2.\nRemoved returns@1.\n"

    assert names_in(folder) == ["deploy", "refunds"]
    assert contents(folder / "refunds") == {"SKILL.md": skill_md("refunds", "Ask first.").encode()}
    assert list(map(str, held_by(station.row))) == ["deploy@1", "refunds@2"]

    synced(*SYNC, "--remove")
    assert names_in(folder) == []
    assert not held_by(station.row)


def test_with_nothing_changed_there_is_one_request_and_no_write(synced, folder, requests):
    (folder / "refunds/__pycache__").mkdir()
    (folder / "refunds/__pycache__/check.pyc").write_bytes(b"\0")
    before = (folder / "refunds").stat().st_ino
    requests.clear()

    assert synced(*SYNC).out == "Nothing to change.\n"

    assert requests == ["/api/v1/sync"]
    assert (folder / "refunds").stat().st_ino == before


@pytest.mark.parametrize("body", ["Mine.", "Check the order, then refund it."])
def test_a_persons_own_skills_are_never_touched(skillsctl, station, folder, world, body):
    for name in ("mine", "returns"):
        (folder / name).mkdir(parents=True)
        (folder / name / "SKILL.md").write_text(skill_md(name, body))

    assert f"{folder / 'returns'} is not one that a sync wrote" in skillsctl(*SYNC).out
    world.enable()
    skillsctl(*SYNC)

    assert contents(folder / "returns") == {"SKILL.md": skill_md("returns", body).encode()}
    assert names_in(folder) == ["mine", "returns"]


def test_a_link_in_a_skills_place_is_the_persons(synced, folder, world):
    own = synced.home / "checkout"
    (folder / "returns").rename(own)
    (folder / "returns").symlink_to(own)
    world.enable()

    synced(*SYNC)

    assert (folder / "returns/SKILL.md").read_text() == skill_md("returns")


def test_one_folder_that_links_to_the_other_is_synced_once(skillsctl, station, folder):
    folder.mkdir(parents=True)
    (skillsctl.home / ".agents").symlink_to(folder.parent)
    assert skillsctl(*SYNC).out == "Wrote refunds@1.\nWrote returns@1.\n"


def test_agents_share_a_folder_and_a_skill_goes_with_the_last(synced, folder, world):
    world.add_skill("billing")
    world.enable("billing", "returns", agent="sales")
    synced("sync", "--agent", "sales")
    assert names_in(folder) == ["billing", "refunds", "returns"]

    world.enable()
    synced(*SYNC)
    assert held(folder, "sales") == {"billing": 1, "returns": 1}

    synced("sync", "--agent", "sales", "--remove")
    assert names_in(folder) == []


def test_a_shared_skill_follows_the_first_agent_unless_it_is_quarantined(synced, folder, world):
    world.add_skill("returns", "Newer.")
    world.enable("returns@1")
    world.enable("returns", agent="sales")
    assert "follows the agent support" in synced("sync", "--agent", "sales").out
    assert held(folder, "sales") == {"returns": 1}

    world.quarantine("returns@1")
    synced("sync", "--agent", "sales")
    assert held(folder, "sales") == {"returns": 2}


def test_tenants_with_agents_of_one_name_leave_each_other_alone(synced, folder, other_world):
    other_world.add_skill("refunds", "Theirs.")
    other_world.add_skill("billing")
    other_world.enable("refunds", "billing")

    assert "was synced from another tenant" in synced.use(other_world.runtime)(*SYNC).out
    assert names_in(folder) == ["billing", "refunds", "returns"]

    synced(*SYNC, "--remove")
    assert names_in(folder) == ["refunds", "returns"]
    assert (folder / "refunds/SKILL.md").read_text() == skill_md("refunds")


@pytest.mark.parametrize("lost", [".", "refunds", "refunds/logo.png"])
def test_what_is_deleted_comes_back(synced, folder, lost):
    before = contents(folder / "refunds")
    (shutil.rmtree if (folder / lost).is_dir() else Path.unlink)(folder / lost)

    assert "set aside" not in synced(*SYNC).out

    assert contents(folder / "refunds") == before


@pytest.mark.parametrize("then", ["nothing", "a new revision", "removal", "quarantine"])
def test_an_edit_is_set_aside_and_never_lost(synced, folder, world, then):
    (folder / "refunds/SKILL.md").write_text("My edit.")
    edited = contents(folder / "refunds")
    if then in {"a new revision", "quarantine"}:
        world.add_skill("refunds", "Ask first.")
    if then == "quarantine":
        world.quarantine("refunds@1")
    if then == "removal":
        world.enable()

    said = synced(*SYNC).out

    [kept] = (synced.home / ".skillsctl/set-aside").glob("*/refunds")
    assert contents(kept) == edited
    assert str(kept) in said
    assert b"My edit." not in contents(folder).values()


def test_added_files_stay_through_updates_until_a_quarantine(synced, folder, world):
    skill = folder / "refunds"
    (skill / "node_modules/pad").mkdir(parents=True)
    (skill / "output").mkdir()
    (skill / "notes").symlink_to(synced.home / "nowhere")
    added = dict.fromkeys([".env", "node_modules/pad/a.js", os.fsdecode(b"caf\xe9")], b"Mine.")
    for path, content in added.items():
        (skill / path).write_bytes(content)
    assert synced(*SYNC).out == "Nothing to change.\n"
    synced("status")

    world.add_skill("refunds", "Newer.")
    assert synced(*SYNC).out == "Wrote refunds@2.\n"
    whole = added | {"SKILL.md": skill_md("refunds", "Newer.").encode()}
    assert contents(skill) == whole
    assert (skill / "notes").is_symlink()
    assert (skill / "output").is_dir()

    world.quarantine("refunds@2")
    synced(*SYNC, status=None)
    [kept] = synced.home.glob(".skillsctl/set-aside/*/refunds")
    assert contents(kept) == whole
    assert not (skill / ".env").exists()


@pytest.mark.parametrize("path", ["logo.png", "old/Skill.md", ".claude-plugin/plugin.json"])
def test_an_edit_is_set_aside_once_and_added_files_stay(synced, folder, path):
    skill = folder / "refunds"
    (skill / ".env").write_text("Mine.")
    before = contents(skill)
    for _ in range(2):
        (skill / path).parent.mkdir(exist_ok=True)
        (skill / path).write_text("Edited.")
        synced(*SYNC)
        assert contents(skill) == before
    [kept] = synced.home.glob(".skillsctl/set-aside/*/refunds")
    assert contents(kept) == before | {path: b"Edited."}


def test_an_older_record_loses_nothing(synced, folder, world):
    path = folder / ".skillsctl/record.json"
    record = json.loads(path.read_text())
    for entry in record["skills"].values():
        del entry["files"]
    path.write_text(json.dumps(record))
    (folder / "returns/SKILL.md").write_text("My edit.")
    assert synced(*SYNC).out.startswith("Wrote returns@1.\nYour edit of returns is set aside")


def test_staging_is_outside_the_folder(tmp_path):
    with locked(tmp_path / "skills", wait=1) as folder:
        folder.stage("a", Entry("acme", [], 1, "", None), {"SKILL.md": File(b"A", False)})
        assert not list(folder.path.rglob("SKILL.md"))
        folder.commit()
    assert names_in(tmp_path) == ["skills"]


def test_a_moved_folder_is_the_default_and_an_option_takes_one_value(skillsctl, station):
    skillsctl.environment["CLAUDE_CONFIG_DIR"] = str(skillsctl.home / "moved")
    skillsctl(*SYNC)
    assert names_in(skillsctl.home / "moved/skills") == ["refunds", "returns"]
    assert "given twice" in skillsctl(*SYNC, "--agent", "sales", status=2).err


@pytest.mark.parametrize(
    ("name", "value"), [("ALL_PROXY", "socks9://127.0.0.1"), ("SSL_CERT_FILE", "missing.pem")]
)
def test_an_unusable_variable_is_named(skillsctl, station, name, value):
    skillsctl.environment[name] = value
    assert name in skillsctl(*SYNC, status=1).err


def test_a_long_retry_after_is_named(skillsctl, world, live_server):
    with Relay(live_server.url) as relay:
        relay.faults.append((503, {"Retry-After": "120"}, b""))
        skillsctl.use(world.runtime).environment["SKILLS_URL"] = relay.url
        assert "tried again in 120 seconds" in skillsctl(*SYNC, status=1).err


def test_what_was_served_is_held_until_reported_gone(station, world, skillsctl):
    station.sync()
    station.get("/sync/packages/refunds/1")
    [revision] = held_by(station.row)
    assert not services_holding(revision)
    skillsctl.use(world.runtime)(*SYNC)
    assert services_holding(revision).count() == 1
    station.hold()
    assert not held_by(station.row)


def test_an_agents_skill_needs_an_admins_leave(synced, folder, world):
    world.add_agent_skill("learned")
    world.enable("learned")
    assert "An admin must allow" in synced(*SYNC).out
    assert names_in(folder) == []

    for allowed, expected in [(True, ["learned"]), (False, [])]:
        set_untrusted_over_mcp(actor=world.admin, agent="support", allowed=allowed)
        synced(*SYNC)
        assert names_in(folder) == expected


def test_if_the_agent_cannot_open_the_withdrawn_go_and_the_rest_stay(
    synced, folder, world, station
):
    world.quarantine("returns@1")

    assert "cannot open" in synced(*SYNC, status=1).err

    assert names_in(folder) == ["refunds"]
    assert list(map(str, held_by(station.row))) == ["refunds@1"]


def test_a_corrupt_package_keeps_the_old_revision_and_no_other_skill_out(
    synced, folder, world, settings
):
    world.add_skill("returns", "Newer.")
    broken = world.add_skill("refunds", "Newer.")
    [archive] = settings.SKILLS_DATA_DIR.glob(f"packages/skills/*/{broken.skill_id}/2.tar.zst")
    archive.unlink()
    archive.write_bytes(b"not an archive")

    assert "Could not write refunds@2" in synced(*SYNC, status=1).err

    assert held(folder, "support") == {"refunds": 1, "returns": 2}


def test_a_folder_in_use_keeps_no_other_skill_back(synced, folder, world, monkeypatch):
    rename = Path.rename

    def as_on_windows(source, target):
        if source == folder / "refunds":
            raise PermissionError(13, "It is in use", str(source))
        return rename(source, target)

    (folder / "refunds/SKILL.md").write_text("Mine.")
    for name in ("refunds", "returns"):
        world.add_skill(name, "Newer.")
    with monkeypatch.context() as patch:
        patch.setattr("skillsctl.syncing.folder.exchange", lambda one, other: False)
        patch.setattr(Path, "rename", as_on_windows)
        done = synced(*SYNC, "--dir", folder, status=1)

    assert done.out == "Wrote returns@2.\n"
    assert f"Could not change {folder / 'refunds'}: It is in use." in done.err
    assert held(folder, "support") == {"refunds": 1, "returns": 2}
    assert "Your edit of refunds is set aside" in synced(*SYNC).out


def test_a_damaged_record_changes_nothing(synced, folder, world):
    (folder / ".skillsctl/record.json").write_text("{")
    world.enable()
    assert "record.json is damaged" in synced(*SYNC, status=1).err
    assert "record.json is damaged" in synced("status", status=1).out
    assert names_in(folder) == ["refunds", "returns"]


def test_a_revoked_token_keeps_the_skills_and_status_says_why(synced, folder, world, station):
    revoke_token(actor=world.admin, token=station.row.service.tokens.get())

    assert "revoked. Run `skillsctl login`" in synced(*SYNC, status=1).err

    assert names_in(folder) == ["refunds", "returns"]
    assert "skillsctl login" in synced("status", status=1).out


def test_a_server_that_hangs_keeps_the_skills_and_status_says_why(skillsctl, station, folder):
    skillsctl(*SYNC)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        skillsctl.url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with skillsctl.sign_in(station).inside(), pytest.raises(Unavailable):
            sync_agent("support", [folder], timeout=0.1, retries=0)

    assert names_in(folder) == ["refunds", "returns"]
    assert "The last sync of support failed: No reply" in skillsctl("status", status=1).out


def test_a_mistyped_agent_is_named_and_leaves_status_clean(synced):
    assert "suport" in synced("sync", "--agent", "suport", status=1).err
    assert "blank" in synced("sync", "--agent", "", status=1).err
    assert "support: 2 skills" in synced("status").out


def test_a_new_login_tells_the_server_again_what_is_held(synced, world):
    second = Station(world)
    synced.sign_in(second)(*SYNC)
    assert held_by(second.row).count() == 2
