"""A primary that freezes or is demoted, and the standby that takes over."""

import psycopg
import pytest

from tests.backends import Standby
from tests.faults.site import Site
from tests.faults.test_failing_servers import whole_loop
from tests.processes import wait_until
from tests.world import ok, refused


def execute(server, *statements):
    with psycopg.connect(server.url, autocommit=True) as connection:
        cursors = [connection.execute(statement) for statement in statements]
        return cursors[-1].fetchone()[0]


def demote(primary):
    """As a managed database does: connections stay open, and take no more writes."""
    execute(
        primary, "ALTER SYSTEM SET default_transaction_read_only = on", "SELECT pg_reload_conf()"
    )
    wait_until(lambda: execute(primary, "SHOW transaction_read_only") == "on")


def first_success(site):
    """Each thread finds out for itself, so a few calls may be put off first."""
    for _ in range(20):
        if (reply := site.open()).status_code == 201:
            return reply.json()
        refused(reply, 503, "unavailable")
    pytest.fail("The server did not recover.")


def test_a_frozen_database_gives_503_and_no_endless_wait(embedded, postgres):
    site = Site(embedded, **postgres.environment)
    session = ok(site.open(), 201)
    with postgres.frozen():
        refused(site.load(session), 503, "unavailable")
        wait_until(lambda: "does not answer" in site.server.get("/readyz").text)
        assert "does not answer" in refused(site.open(), 503, "unavailable")["detail"]
        ok(site.server.get("/healthz"))
    wait_until(lambda: site.server.get("/readyz").status_code == 200)
    whole_loop(site, "thawed")


def test_servers_follow_a_failover_and_lose_nothing(embedded, postgres):
    with Standby(postgres) as standby:
        both = f"postgres://postgres@127.0.0.1:{postgres.port},127.0.0.1:{standby.port}/skills"
        site = Site(embedded, DATABASE_URL=both)
        alone = embedded.serve(**postgres.environment)
        whole_loop(site, "before")
        session = ok(site.open(), 201)

        demote(postgres)
        refused(site.open(), 503, "unavailable")
        assert site.server.get("/readyz").status_code == 503
        reply = site.call("POST", "/sessions", site.runtime, alone, json={"agent": "support"})
        assert "takes no writes" in refused(reply, 503, "unavailable")["detail"]
        assert "takes no writes" in ok(alone.get("/readyz"), 503)["detail"]

        written = execute(postgres, "SELECT pg_current_wal_flush_lsn()")
        wait_until(lambda: execute(standby, f"SELECT pg_last_wal_replay_lsn() >= '{written}'"))
        execute(standby, "SELECT pg_promote()")
        postgres.stop()
        first_success(site)
        wait_until(lambda: site.load(session).status_code == 200)
        whole_loop(site, "after")
        assert site.bodies().keys() == {"refunds", "before", "after"}
        embedded.close()


def test_a_statement_timeout_does_not_stop_a_start_that_waits_for_an_upgrade(embedded, postgres):
    execute(postgres, "ALTER DATABASE skills SET statement_timeout = '200ms'", "SELECT 1")
    waited = "SELECT count(*) FROM pg_locks WHERE waitstart < now() - interval '0.5 s'"
    with psycopg.connect(postgres.url) as upgrading:
        upgrading.execute("SELECT pg_advisory_lock(%s)", [int.from_bytes(b"skills")])
        command = embedded.start("tenant", "create", "acme", **postgres.environment)
        command.wait_for(lambda: execute(postgres, waited))
    assert command.popen.wait() == 0
