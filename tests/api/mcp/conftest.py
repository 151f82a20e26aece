from contextlib import ExitStack

import pytest

from tests.api.mcp.clients import MODES, Host
from tests.processes import PATIENCE


@pytest.fixture(autouse=True)
def patient_client(monkeypatch):
    """On a busy machine the client would give up its probe, and fall back to the older protocol."""
    monkeypatch.setattr("mcp.client.session.DISCOVER_TIMEOUT_SECONDS", PATIENCE)


@pytest.fixture
def bound(world):
    """A token for the agent `support`, which has three skills."""
    world.add_skill("refunds", files={"references/limits.md": "At most 50."})
    world.add_skill("returns")
    world.add_skill("escalation")
    world.enable("refunds", "returns", "escalation")
    return world.service("editor", "session.write", "skill.write", agent="support")


@pytest.fixture
def protocol():
    return "2026-07-28"


in_both_protocols = pytest.mark.parametrize("protocol", MODES)


@pytest.fixture
def connect(live_server, bound, protocol):
    with ExitStack() as stack:
        yield lambda api=bound, query="": stack.enter_context(
            Host.connect(f"{live_server.url}/mcp{query}", api.secret, protocol)
        )


@pytest.fixture
def host(connect):
    return connect()
