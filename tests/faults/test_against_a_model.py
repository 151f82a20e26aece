"""Random histories through the services and the API, each step held against a simple model."""

from random import Random

import pytest

from accounts.models import Role
from accounts.tokens import PERSONAL_SCOPES
from tests.faults.model.applies import Applies
from tests.faults.model.histories import play
from tests.faults.model.library import EVENTS
from tests.faults.model.records import AGENTS, ENABLED, PEOPLES
from tests.faults.model.trials import CASE, Trials
from tests.fuzzing import IS_LONG, TIMES
from tests.world import ok

FIRST = dict.fromkeys(ENABLED, "First.")
WANTED = {"approved", "denied", "stale", "quarantined", "load_limit", "not_found"}
WANTED |= {"published", "amend", "adopt", "adopt_only", "applied", "drift"}
WANTED |= {"canary.promoted", "canary.stopped", "trial.finished", "trial.cancelled"}
STEPS, HISTORIES = 40, 20 * TIMES if IS_LONG else 5


class Platform(Trials, Applies):
    pass


@pytest.fixture
def admin(world):
    for name in PEOPLES:
        world.add_skill(name, FIRST[name])
    world.add_agent_skill("a1", FIRST["a1"])
    world.enable(*ENABLED)
    world.switch(suggestions=True)
    admin = world.person(Role.ADMIN, *PERSONAL_SCOPES)
    for name in PEOPLES + AGENTS:
        ok(admin.put(f"/skills/{name}/cases", {"evals": [CASE]}))
    # Its deliveries are queued, and never sent.
    ok(admin.post("/webhooks", {"url": "https://hooks.invalid/", "events": EVENTS}), 201)
    return admin


@pytest.mark.slow
def test_the_platform_follows_the_model(world, admin):
    runner, outcomes = world.service("runner", "trial.run"), set()
    random = Random(None if IS_LONG else 1)

    for number in range(1, HISTORIES + 30):
        print(f"History {number}")
        play(Platform(runner, world, admin, FIRST, outcomes), STEPS, random)
        if number >= HISTORIES and outcomes >= WANTED:
            break

    assert outcomes >= WANTED
