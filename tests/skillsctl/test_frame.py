"""What every command shares: finding it, its login and its errors."""

import subprocess
import sys

import pytest

from skillsctl.errors import Failure, Refused
from skillsctl.server import Login, Server, current_login, save_login
from tests.skillsctl.computer import Computer


@pytest.fixture
def offline(tmp_path):
    return Computer(tmp_path / "home", "http://skills.example")


def test_an_unknown_command_gets_the_list(offline):
    assert "  sync " in offline("--help").out
    assert "no command 'snyc'" in offline("snyc", status=2).err


def test_what_a_hook_imports_is_light(offline):
    program = "import sys, skillsctl.cli, skillsctl.state; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-S", "-c", program], env=offline.environment)
    assert not {b"argparse", b"dataclasses", b"httpx2", b"pathlib", b"typing"} & {*loaded.split()}


def test_the_saved_token_goes_only_to_its_own_server(offline):
    with offline.inside():
        with pytest.raises(Failure, match="not signed in"):
            current_login()
        save_login(Login("https://one.example", "saved"))
        assert current_login().token == "saved"
    assert (offline.home / ".skillsctl/login.json").stat().st_mode & 0o077 == 0

    offline.environment["SKILLS_URL"] = "https://two.example/"
    with offline.inside(), pytest.raises(Failure, match="Set SKILLS_TOKEN too"):
        current_login()
    offline.environment["SKILLS_TOKEN"] = "given"
    with offline.inside():
        assert current_login() == Login("https://two.example", "given")


def test_a_call_gives_the_reply_or_the_refusal(skillsctl, world):
    with skillsctl.use(world.runtime).inside(), Server() as server:
        assert server.json("POST", "sessions", {"agent": "support"})["agent"] == "support"
        with pytest.raises(Refused, match="scope_missing"):
            server.json("GET", "approvals")
