from types import SimpleNamespace

import pytest

from core import jobs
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

    def set_to(now):
        for module in (counting, jobs):
            monkeypatch.setattr(module, "timezone", SimpleNamespace(now=lambda: now))

    return set_to
