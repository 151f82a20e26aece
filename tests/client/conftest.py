import os

import pytest

from skillsplatform_client import Client
from tests.client.awaited import Awaited
from tests.client.relay import Relay
from tests.model_servers import KEY, VENDORS, ModelServer

_OUTSIDE = ("OPENAI_", "ANTHROPIC_", "LANGCHAIN_", "LANGSMITH_")


@pytest.fixture(autouse=True)
def _no_tracing(monkeypatch):
    """The frameworks would send their traces to their makers, with any key that they found."""
    for name in list(os.environ):
        if name.startswith(_OUTSIDE):
            monkeypatch.delenv(name)
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "true")
    monkeypatch.setenv("LANGSMITH_TRACING", "false")


@pytest.fixture
def model(platform, live_server, world, monkeypatch):
    """A scripted model server, and an environment that leads to it and to the live server."""
    with ModelServer() as model:
        for vendor in VENDORS:
            monkeypatch.setenv(f"{vendor.upper()}_BASE_URL", model.base_url(vendor))
            monkeypatch.setenv(f"{vendor.upper()}_API_KEY", KEY)
        monkeypatch.setenv("SKILLS_URL", live_server.url)
        monkeypatch.setenv("SKILLS_TOKEN", world.runtime.secret)
        yield model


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
    monkeypatch.setattr("skillsplatform_client._api.sleep", slept.append)
    return slept
