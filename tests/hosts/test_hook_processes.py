"""Hooks and senders as the real processes that a host starts through a shell."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from skillsctl.hosts.connections import host_lock
from tests.client.relay import HANG
from tests.hosts.desks import settle
from tests.hosts.reports import runs, uses
from tests.processes import wait_until
from tests.skillsctl.computer import SOURCE

pytestmark = pytest.mark.slow


def fire(desk, event, **fields):
    """It returns when the hook's pipes close, as a host's wait does."""
    done = subprocess.run(
        desk.command(event),
        shell=True,
        input=desk.payload(**fields),
        env=desk.computer.environment,
        cwd=desk.computer.home,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_hooks_at_once_lose_nothing_and_report_once(desk, computer):
    (computer.home / "json.py").write_text("raise SystemExit('A project file was imported.')")
    use = {"tool_name": "Skill", "tool_input": {"skill": "refunds"}}
    fire(desk, "UserPromptSubmit")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: fire(desk, "PostToolUse", **use), range(4)))
        fire(desk, "Stop")
        list(pool.map(lambda _: fire(desk, "SessionEnd"), range(2)))
    settle(computer, "claude-code")
    assert (uses(), runs()) == (["refunds@1"], [("completed", 4)])


def test_a_sender_waits_for_a_command_that_is_at_work(desk, computer):
    desk.converse()
    with computer.inside(), host_lock("claude-code"):
        sender = computer.start("send", "claude-code")
        wait_until((computer.home / ".skillsctl/claude-code-sender.lock").exists, "the sender")
    assert sender.communicate() == ("", "")
    assert runs() == [("completed", 1)]


def test_a_start_goes_ahead_while_the_server_hangs(desk, computer, relay):
    relay.faults = [HANG]
    assert '"reloadSkills": true' in fire(desk, "SessionStart")
    wait_until(lambda: not relay.faults, "the sync")
    assert list(computer.home.glob(".skillsctl/hosts/claude-code/syncs-wanted/*"))
    assert (computer.home / ".claude/skills/refunds/SKILL.md").exists()
    relay.closing.set()
    settle(computer, "claude-code")


def test_a_hook_imports_nothing_heavy():
    program = "import sys, skillsctl.commands.hook; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-S", "-c", program], cwd=SOURCE)
    assert not {b"argparse", b"dataclasses", b"httpx2", b"pathlib", b"typing"} & {*loaded.split()}
