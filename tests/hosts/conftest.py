import json
import os
from pathlib import Path

import pytest

from tests.client.relay import Relay
from tests.hosts.desks import Desk
from tests.hosts.isolation import loopback_only
from tests.hosts.programs import VERSIONS
from tests.hosts.running import RealHost
from tests.model_servers import ModelServer
from tests.skillsctl.computer import Computer
from tests.workstations import Station


@pytest.fixture
def relay(live_server):
    with Relay(live_server.url) as relay:
        yield relay


@pytest.fixture
def computer(relay, world, tmp_path):
    """The viewer's workstation, signed in through `relay`. `support` has two skills."""
    world.add_skill("refunds")
    world.add_skill("returns")
    world.enable("refunds", "returns")
    computer = Computer(tmp_path / "Ann O'Neil", relay.url)
    computer.sign_in(Station(world))
    return computer


@pytest.fixture
def desk(computer):
    """`computer`, connected to a stand-in for Claude Code, and sharing transcripts."""
    computer("connect", "claude-code", "--agent", "support", "--share-transcripts")
    return Desk(computer)


@pytest.fixture
def host(program, computer, relay):
    """The real `program` on `computer`, able to reach only its scripted model and `relay`."""
    if not (folder := os.environ.get("TEST_HOSTS")):
        pytest.skip("set TEST_HOSTS to the folder in which npm installed the coding agents")
    modules = Path(folder, "node_modules")
    installed = json.loads((modules / program.package / "package.json").read_text())
    assert installed["version"] == VERSIONS[program.package]
    with ModelServer() as model, loopback_only(model.server_port, relay.server_port) as prefix:
        yield RealHost(program, computer, model, modules / ".bin", prefix)
