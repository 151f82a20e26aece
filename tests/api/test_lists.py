"""A list costs the same number of queries however long it is."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Role
from tests.workstations import Station
from tests.world import ok


def queries(api, path, limit):
    with CaptureQueriesContext(connection) as made:
        assert len(ok(api.get(f"{path}?limit={limit}"))["results"]) == limit
    return sum(str(query["sql"]).startswith("SELECT") for query in made)


def test_more_workstations_cost_no_more_queries(world):
    world.add_skill("refunds")
    world.enable("refunds")
    for name in "abc":
        station = Station(world, name=name)
        station.hold(*station.offered())
    reader = world.person(Role.VIEWER, "library.read")
    assert queries(reader, "/workstations", 3) == queries(reader, "/workstations", 1)


def test_more_approvals_cost_no_more_queries(world):
    for name in ("refunds", "refunds-abroad", "refunds-at-home"):
        world.propose(name)
    assert queries(world.approver, "/approvals", 3) == queries(world.approver, "/approvals", 1)
