"""Hooks and the folders that `skillsctl sync` filled, besides the host's own."""

import shutil

import pytest

from tests.hosts.programs import ClaudeCode
from tests.hosts.reports import uses
from tests.skillsctl.computer import names_in
from tests.world import skill_md


@pytest.fixture
def program():
    return ClaudeCode()


@pytest.fixture
def folder(computer, world):
    """A repository's folder, synced for another agent than the host's."""
    world.add_skill("billing", "Bill them twice.")
    world.enable("billing", "returns", agent="sales")
    return computer.home / "project/.claude/skills"


def sync(computer, folder, *options, agent="sales"):
    return computer("sync", "--agent", agent, "--dir", folder, *options)


def start(desk):
    desk.fire("SessionStart")
    desk.send()


def test_a_quarantine_reaches_every_folder(desk, computer, world, folder):
    computer("sync", "--agent", "support")
    sync(computer, folder)
    world.quarantine("returns@1")
    start(desk)
    places = [folder, computer.home / ".agents/skills", computer.home / ".claude/skills"]
    assert [names_in(place) for place in places] == [["billing"], ["refunds"], ["refunds"]]
    said = computer("status", status=None).out
    assert all(f"Hooks keep {place} current." in said for place in places)


def test_a_damaged_folder_keeps_no_other_back(desk, computer, world, folder):
    sync(computer, folder, agent="support")
    (folder / ".skillsctl/record.json").write_text("{")
    world.quarantine("returns@1")
    start(desk)
    assert names_in(computer.home / ".claude/skills") == ["refunds"]
    assert "is damaged" in computer("status", status=1).out


def test_a_deleted_repository_is_not_made_again(desk, computer, folder):
    sync(computer, folder)
    shutil.rmtree(computer.home / "project")
    start(desk)
    assert not (computer.home / "project").exists()
    assert f"{folder} is gone" in computer("status", status=1).out
    sync(computer, folder, "--remove")
    computer("status")


def test_another_tenants_folder_is_left_alone(desk, computer, other_world, folder):
    other_world.add_skill("theirs")
    other_world.enable("theirs")
    signed_in = dict(computer.environment)
    sync(computer.use(other_world.runtime), folder, agent="support")
    computer.environment = signed_in
    start(desk)
    assert names_in(folder) == ["theirs"]
    assert f"No hook keeps {folder} current" in computer("status", status=1).out


def test_status_names_a_folder_that_a_sync_by_hand_left_behind(computer, world, folder):
    sync(computer, folder, agent="support")
    world.quarantine("returns@1")
    assert "cannot open" in computer("sync", "--agent", "support", status=1).err
    assert f"{folder} still holds returns@1" in computer("status", status=1).out


@pytest.mark.parametrize(
    ("cwd", "own", "counted"),
    [("project/src", False, ["billing@1"]), ("elsewhere", False, []), ("project", True, [])],
)
def test_a_use_counts_where_the_host_reads_the_folder(desk, computer, folder, cwd, own, counted):
    sync(computer, folder)
    if own:
        (computer.home / ".claude/skills/billing").mkdir()
        (computer.home / ".claude/skills/billing/SKILL.md").write_text(skill_md("billing"))
    desk.fire("UserPromptSubmit", prompt="/billing", cwd=str(computer.home / cwd))
    desk.fire("Stop")
    desk.send()
    assert uses() == counted


def test_claude_code_uses_a_repositorys_skill_until_it_is_quarantined(
    host, computer, world, folder
):
    sync(computer, folder)
    computer("connect", "claude-code", "--agent", "support")
    use = host.program.use(folder / "billing")
    assert "Bill them twice." in str(host.ask("Bill order 7.", use).body)
    assert uses() == ["billing@1"]

    world.quarantine("billing@1")
    host.ask("Hello.")
    assert "Bill them twice." not in str(host.ask("Bill order 8.", use).body)
    assert (names_in(folder), uses()) == (["returns"], ["billing@1"])
