from types import SimpleNamespace

import pytest

from outcomes.usage import counting


@pytest.fixture
def runtime(world):
    world.add_skill("refunds", files={"notes.md": "Notes."})
    world.add_skill("escalation")
    world.enable("refunds", "escalation")
    return world.runtime.actor


@pytest.fixture
def clock(monkeypatch):
    """Sets the time that counting sees."""
    return lambda now: monkeypatch.setattr(counting, "timezone", SimpleNamespace(now=lambda: now))
