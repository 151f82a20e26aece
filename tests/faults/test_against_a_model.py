"""Random histories through the services and the API, each step held against a simple model."""

import pytest
from hypothesis import Phase, seed
from hypothesis.stateful import run_state_machine_as_test

from accounts.models import Role
from accounts.tokens import PERSONAL_SCOPES
from tests.faults.model.applies import Applies
from tests.faults.model.library import EVENTS
from tests.faults.model.records import AGENTS, ENABLED, PEOPLES
from tests.faults.model.trials import CASE, Trials
from tests.fuzzing import IS_LONG, examples
from tests.world import ok

FIRST = dict.fromkeys(ENABLED, "First.")
WANTED = {"approved", "denied", "stale", "quarantined", "load_limit", "not_found"}
WANTED |= {"published", "amend", "adopt", "adopt_only", "applied", "drift"}
WANTED |= {"canary.promoted", "canary.stopped", "trial.finished", "trial.cancelled"}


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
    # Shrinking a history takes minutes, and a failing one is printed whole anyway.
    settings = examples(10, stateful_step_count=30, phases=[Phase.generate])

    # What a seed gives varies with the modules that are loaded, so go on until all has been met.
    for batch in range(40):

        def platform():
            return Platform(runner, world, admin, FIRST, outcomes)

        run_state_machine_as_test(platform if IS_LONG else seed(batch)(platform), settings=settings)
        if batch and outcomes >= WANTED:
            break

    assert outcomes >= WANTED
