import pytest

from skillsplatform_client import Client
from tests.client.relay import Relay
from tests.client.twins import Awaited


@pytest.fixture
def connect(live_server, world):
    """Makes blocking clients of the live server, with the runtime's token unless told."""
    clients = []

    def connect(url=live_server.url, token=world.runtime.secret, **options):
        clients.append(Client(url, token, **options))
        return clients[-1]

    yield connect
    for client in clients:
        client.close()


@pytest.fixture
def platform(connect, world):
    """A blocking client. The agent `support` has three skills."""
    world.add_skill("refunds", files={"references/limits.md": "At most 50."})
    world.add_skill("returns")
    world.add_skill("escalation")
    world.enable("refunds", "returns", "escalation")
    return connect()


@pytest.fixture(params=["blocking", "async"])
def either(request, platform, live_server, world):
    """`platform`, and then the async client behind the same calls."""
    if request.param == "blocking":
        yield platform
    else:
        with Awaited.client(live_server.url, world.runtime.secret) as client:
            yield client


@pytest.fixture
def relay(live_server, platform):
    with Relay(live_server.url) as relay:
        yield relay


@pytest.fixture
def pauses(monkeypatch):
    """The seconds that a blocking client would have slept."""
    slept = []
    monkeypatch.setattr("skillsplatform_client._flows.sleep", slept.append)
    return slept
