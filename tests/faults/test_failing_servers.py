"""Redis down, PostgreSQL restarted, and rivals on two servers."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.site import Site
from tests.world import ok, refused


@pytest.fixture
def site(production):
    return Site(production)


def whole_loop(site, name):
    session = ok(site.open(), 201)
    ok(site.load(session))
    assert ok(site.approve(ok(site.propose(session, name, "Text."), 202)))["revision"] == 1


def test_the_loop_goes_on_without_redis_and_recovers_after_postgresql(site, redis, postgres):
    with redis.frozen():
        whole_loop(site, "redis-hangs")
    with redis.stopped():
        whole_loop(site, "redis-is-down")

    session = ok(site.open(), 201)
    with postgres.stopped():
        for reply in [site.open(), site.load(session), site.propose(session, "lost", "Text.")]:
            refused(reply, 503, "unavailable")
            assert reply.headers["Retry-After"]

    for _ in range(20):
        ok(site.load(session))
    whole_loop(site, "postgresql-is-back")


def test_32_rival_approvals_over_two_servers_give_one_revision(site, production):
    servers = [site.server, production.serve()]
    session = ok(site.open(), 201)
    ok(site.approve(ok(site.propose(session, "returns", "First."), 202)))
    rivals = [ok(site.propose(session, "returns", f"Rival {n}.", 1), 202) for n in range(32)]

    with ThreadPoolExecutor(len(rivals)) as pool:
        replies = list(pool.map(site.approve, rivals, servers * 16))

    [winner] = [number for number, reply in enumerate(replies) if reply.status_code == 200]
    for reply in replies[:winner] + replies[winner + 1 :]:
        assert refused(reply, 409, "not_pending")["approval_status"] == "stale"
    assert site.bodies()["returns"] == {1: "First.", 2: f"Rival {winner}."}
