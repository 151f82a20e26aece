"""`connect` and `disconnect` change nothing of a person's but the hooks."""

import json
import shutil
import subprocess
from pathlib import Path
from unittest.mock import patch

import pytest

from skillsctl.errors import Failure
from skillsctl.hosts.connections import Connection
from skillsctl.hosts.programs import HOSTS
from skillsctl.hosts.settings import JsonText
from tests.skillsctl.computer import names_in
from tests.workstations import Station

THEIRS = (
    '{\r\n\t"model": "café",   "hooks": {"Stop": [{"hooks": '
    '[{"type": "command", "command": "say done"}]}], "SessionEnd": []}\r\n}'
)


def connection(host="claude-code", **fields):
    return Connection(
        host, "support", "http://x.example", "skills", "settings.json", True, **fields
    )


def test_hooks_are_merged_through_a_link_once_and_taken_out_to_the_byte(computer):
    real, link = computer.home / "dotfiles/claude.json", computer.home / ".claude/settings.json"
    for path in (real, link):
        path.parent.mkdir()
    real.write_bytes(THEIRS.encode())
    real.chmod(0o640)
    link.symlink_to(real)

    said = computer("connect", "claude-code", "--agent", "support").out
    assert "What leaves this computer" in said
    assert "Transcripts are not shared" in said
    assert (computer.home / ".claude/skills/refunds/SKILL.md").exists()
    connected = real.read_bytes()
    theirs, ours = json.loads(connected)["hooks"]["Stop"]
    assert theirs["hooks"][0]["command"] == "say done"
    assert ours["hooks"][0]["command"].endswith("skillsctl hook claude-code answer || true")
    assert connected.startswith(THEIRS.partition('"say done"')[0].encode())
    assert b"skp_" not in connected

    computer("connect", "claude-code", "--agent", "support")
    assert real.read_bytes() == connected

    computer("disconnect", "claude-code")
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (THEIRS.encode(), 0o640)
    assert list(real.parent.iterdir()) == [real]
    assert not (computer.home / ".claude/skills/refunds").exists()
    assert "was not connected" in computer("disconnect", "claude-code").out


def test_a_connect_that_cannot_finish_changes_nothing(computer):
    settings = computer.home / ".gemini/settings.json"
    settings.parent.mkdir()
    settings.write_text("{\n# mine\n}")
    error = computer("connect", "gemini", "--agent", "support", status=1).err
    assert f"{settings} is not JSON" in error
    assert "line 2" in error
    assert settings.read_text() == "{\n# mine\n}"

    settings.write_text("{}")
    assert "suport" in computer("connect", "gemini", "--agent", "suport", status=1).err
    assert settings.read_text() == "{}"
    assert not (computer.home / ".agents/skills/refunds").exists()
    assert "Gemini" not in computer("status", status=None).out


def test_hosts_that_share_a_folder_keep_it_until_the_last_leaves(computer, world):
    skills = computer.home / ".agents/skills"
    world.enable("returns", agent="shop")
    for host in ("codex", "gemini", "opencode"):
        computer("connect", host, "--agent", "support")
    assert "also sees the skills" in computer("connect", "gemini", "--agent", "shop").out

    assert "another host uses them" in computer("disconnect", "codex").out
    assert (skills / "refunds").exists()
    computer("disconnect", "opencode")
    assert [path.parent.name for path in skills.glob("*/SKILL.md")] == ["returns"]
    computer("disconnect", "gemini")
    left = [path for path in computer.home.rglob("*") if path.is_file()]
    assert [path for path in left if ".skillsctl" not in path.parts] == []


def test_status_names_what_keeps_hooks_from_running(computer):
    settings = computer.home / ".claude/settings.json"
    computer("connect", "claude-code", "--agent", "support", "--share-transcripts")
    assert "Transcripts are shared. Its hooks have not run yet" in computer("status").out

    hooked = settings.read_text()
    settings.write_text('{"disableAllHooks": true}')
    said = computer("status", status=1).out
    assert "`disableAllHooks` is set" in said
    assert "`skillsctl connect claude-code --agent support --share-transcripts`" in said

    settings.write_text(hooked)
    assert "type /hooks" in computer("connect", "codex", "--agent", "support").out
    assert "Codex has not been told to trust" in computer("status", status=1).out

    shutil.rmtree(computer.home / ".skillsctl")
    computer("disconnect", "claude-code")
    assert not settings.exists()


def test_changes_made_while_connected_are_kept():
    host = HOSTS["claude-code"]
    settings = json.loads(host.hooked(connection(), THEIRS.encode()))
    mine = {"type": "command", "command": "echo skillsctl hook"}
    settings["hooks"]["SessionStart"][0]["hooks"].append(mine)
    settings["hooks"]["Stop"] += settings["hooks"]["Stop"][1:]
    after = host.unhooked(Path(), json.dumps(settings | {"theme": 1}).encode(), THEIRS.encode())

    expected = json.loads(THEIRS) | {"theme": 1}
    expected["hooks"]["SessionStart"] = [{"hooks": [mine]}]
    assert json.loads(after) == expected


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "written",
    [
        '{\n  "//": "one",\n  "//": "two",\n  "url": "http://x.example/*", "n": [1.50, 1e3]\n}\n',
        '// Mine, "all" of it.\n{\n\t"theme": "dark" // Last, }\n}\n/* The\nend. */',
        '{\n  "hooks": {\n    "AfterTool": [\n      {"hooks": []} /* a, b */\n    ] // c\n  }\n}',
        '{\n  "hooks": {\n    // "AfterTool": []\n  }\n}',
    ],
)
def test_every_character_of_geminis_settings_is_kept(written, newline):
    host, written = HOSTS["gemini"], written.replace("\n", newline)

    hooked = host.hooked(connection("gemini"), written.encode())

    rest = iter(hooked.decode())
    assert all(character in rest for character in written)
    assert JsonText(hooked.decode()).value["hooks"].keys() == host.events.keys()
    assert host.hooked(connection("gemini"), hooked) == hooked
    assert host.unhooked(Path(), b"/**/" + hooked, written.encode()) == f"/**/{written}".encode()


def test_a_comment_on_any_line_outlasts_the_hooks():
    host = HOSTS["gemini"]
    lines = host.hooked(connection("gemini"), None).decode().splitlines()
    for number, line in enumerate(lines):
        edited = "\n".join([*lines[:number], f"{line} // Mine.", *lines[number + 1 :]])
        left = JsonText(host.unhooked(Path(), edited.encode(), None).decode())
        assert (left.value, left.comments) == ({}, ["// Mine."])


def test_moving_to_another_tenant_takes_the_former_skills_away(computer, other_world):
    skills = computer.home / ".claude/skills"
    other_world.add_skill("refunds", "Theirs.")
    other_world.enable("refunds")
    computer("connect", "claude-code", "--agent", "support")

    said = computer.sign_in(Station(other_world))("connect", "claude-code", "--agent", "support")

    assert "Left out" not in said.out
    assert names_in(skills) == ["refunds"]
    assert "Theirs." in (skills / "refunds/SKILL.md").read_text()
    assert "support: 1 skill in" in computer("status").out


def test_disconnecting_leaves_another_tenants_skills(computer, other_world):
    other_world.add_skill("billing")
    other_world.enable("billing")
    computer("connect", "claude-code", "--agent", "support")
    computer.use(other_world.runtime)("sync", "--agent", "support")

    computer("disconnect", "claude-code")

    assert names_in(computer.home / ".claude/skills") == ["billing"]


def test_a_moved_python_replaces_the_hooks_where_they_stand():
    host = HOSTS["codex"]
    settings = json.loads(host.hooked(connection(python="/old/python"), None))
    settings["hooks"]["Stop"].append({"hooks": []})
    moved = host.hooked(connection(python="/new/python"), json.dumps(settings).encode())
    assert json.loads(moved) == json.loads(json.dumps(settings).replace("/old/", "/new/"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("host", ["claude-code", "codex", "gemini"])
def test_settings_saved_on_windows_are_read_and_restored(host, encoding):
    original = THEIRS.encode(encoding)
    hooked = HOSTS[host].hooked(connection(host), original)
    assert json.loads(hooked)["model"] == "café"
    assert HOSTS[host].unhooked(Path(), hooked, original) == original


@pytest.mark.parametrize(
    ("host", "content", "cause"),
    [
        ("codex", b"[]", "not an object"),
        ("codex", b'{"hooks": null}', "not an object"),
        ("codex", b'{"hooks": {"Stop": {}}}', "`hooks.Stop` is not a list"),
        ("codex", b'{"a": "caf\xe9"}', "not plain JSON"),
        ("claude-code", b"{} // Its own reader takes no comment.", "not plain JSON"),
        ("opencode", b"export const Mine = 1", "not skillsctl's"),
    ],
)
def test_settings_of_another_shape_are_refused(host, content, cause):
    with pytest.raises(Failure, match=cause):
        HOSTS[host].hooked(connection(host), content)


def test_a_path_with_spaces_and_quotes_stays_one_word():
    words = ["/opt/Ann O'Neil/$HOME/python", "-m", "skillsctl", "hook", "gemini", "end"]
    command = HOSTS["gemini"].handler(words)["command"]
    echoed = subprocess.check_output(f"printf '%s\\n' {command}", shell=True, text=True)
    assert echoed.splitlines() == words

    windows = connection(python=r"C:\Ann O'Neil\python.exe")
    with patch("sys.platform", "win32"):
        hooked = {name: HOSTS[name].hooked(windows, None) for name in ("claude-code", "codex")}
    claude, codex = (json.loads(each)["hooks"]["Stop"][0]["hooks"][0] for each in hooked.values())
    assert (claude["command"], claude["args"][-1]) == (windows.python, "answer")
    assert (
        codex["command"]
        == r"& 'C:\Ann O''Neil\python.exe' -P -m skillsctl hook codex answer; exit 0"
    )
    assert [HOSTS[name].unhooked(Path(), each, None) for name, each in hooked.items()] == [None] * 2
