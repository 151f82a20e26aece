"""Several processes on PostgreSQL, Redis and S3."""

import json
import re
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.backends import fresh_database
from tests.deployment.conftest import BODY
from tests.processes import wait_until
from tests.world import ok, refused, skill_md

SIGNED_IN = {"Cookie": f"sessionid={'a' * 32}"}


@pytest.fixture
def no_tables(postgres):
    with fresh_database(postgres.url) as url:
        yield url


def query(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        return connection.execute(statement).fetchall()


def test_processes_that_start_together_share_everything_and_keep_nothing(
    no_tables, production, shop, s3
):
    production.environment["DATABASE_URL"] = no_tables
    first, second = production.serve(wait=False), production.serve(wait=False)
    worker = production.worker()
    first.wait_for("Serving on")
    second.wait_for("Serving on")
    worker.wait_for(lambda: query(no_tables, "SELECT 1 FROM skillsplatform_periodicjob"))
    shop.install(production)

    session = ok(shop.open(first), 201)

    assert BODY in shop.load(second, session)
    assert shop.download(second, session).status_code == 200
    keys = [item["Key"] for item in s3.client.list_objects_v2(Bucket=s3.bucket)["Contents"]]
    assert sorted(key.rpartition("/")[2] for key in keys) == ["1.tar.zst", "conditional-writes"]
    twice = "SELECT app, name FROM django_migrations GROUP BY app, name HAVING count(*) > 1"
    assert query(no_tables, twice) == []
    assert not any("skillsplatform worker" in line for line in first.descendants().values())
    assert [process.stop() for process in (first, second, worker)] == [0, 0, 0]
    assert not production.data.exists()


def test_each_outage_costs_only_what_needs_that_server(production, shop, postgres, redis, s3):
    shop.install(production)
    server = production.serve()
    session = ok(shop.open(server), 201)

    with redis.frozen(), s3.frozen():
        assert BODY in shop.load(server)
        server.wait_for("applies the rate limit alone")
        assert server.get("/readyz").status_code == 200
        refused(shop.download(server, session), 503, "unavailable")
    assert shop.download(server, session).status_code == 200

    with postgres.stopped():
        assert refused(shop.open(server), 503, "unavailable")
        for _ in range(2):  # The first may still meet its thread's old connection.
            page = server.get("/", headers=SIGNED_IN)
            assert (page.status_code, page.headers["Retry-After"]) == (503, "5")
            assert "Unavailable for the moment" in page.text
        assert re.search(r'"detail":"connection failed.*Connection refused"', server.output)
        assert [server.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
    assert BODY in shop.load(server, session)


def test_connections_are_reused_and_a_restart_between_requests_fails_none(embedded, shop, postgres):
    embedded.environment |= postgres.environment
    shop.install(embedded)
    server = embedded.serve()

    def open_many():
        with ThreadPoolExecutor(8) as pool:
            return {reply.status_code for reply in pool.map(shop.open, [server] * 200)}

    assert open_many() == {201}
    [[connections]] = query(postgres.url, "SELECT sum(sessions) FROM pg_stat_database")
    assert connections < 100

    with postgres.stopped():
        pass

    assert open_many() == {201}


def test_a_stop_lets_the_request_in_flight_finish(embedded, shop, postgres):
    embedded.environment |= postgres.environment
    shop.install(embedded)
    server = embedded.serve()

    def refuses_callers():
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", server.port)) != 0

    with ThreadPoolExecutor() as pool, psycopg.connect(postgres.url) as blocker:
        blocker.execute("LOCK TABLE accounts_token")
        reply = pool.submit(shop.open, server)
        wait_until(lambda: query(postgres.url, "SELECT 1 FROM pg_locks WHERE NOT granted"))
        server.popen.terminate()
        time.sleep(1)
        # This rests on a method of uvicorn's supervisor that serving/server.py overrides.
        wait_until(refuses_callers, "new callers to be refused", seconds=3)
        assert server.running

    assert reply.result().status_code == 201
    assert server.popen.wait() == 0


def test_servers_share_a_rate_limit_through_redis(production, shop):
    shop.install(production)
    limit = 200
    servers = [production.serve(wait=False, SKILLS_RATE_LIMIT=str(limit)) for _ in range(2)]
    for server in servers:
        server.wait_for("Serving on")

    def limited(server):
        return server.get("/api/v1/approvals", token=shop.token).status_code == 429

    def second_server_stops_early():
        """Counts start again each minute, so a try that spans two of them proves nothing."""
        minute = time.time() // 60
        while not limited(servers[0]):
            pass
        stopped = False
        for _ in range(limit // 2):
            if stopped := limited(servers[1]):
                break
            time.sleep(0.05)
        return minute == time.time() // 60 and [stopped]

    assert wait_until(second_server_stops_early, seconds=240) == [True]


def test_start_up_names_a_wrong_bucket_and_only_warns_of_an_outage(production, redis, s3):
    failed = production.run("serve", "--port=0", status=1, SKILLS_S3_BUCKET="absent")
    assert "SKILLS_S3_BUCKET: S3 answers 404 for 'absent'" in failed.stderr

    redis.stop()
    s3.stop()
    server = production.serve(SKILLS_AUTORING="true")

    lines = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    assert [line["message"].partition(".")[0] for line in lines] == [
        "SKILLS_AUTORING is not a setting, and is ignored",
        "Redis does not answer at REDIS_URL",
        "S3 does not answer for SKILLS_S3_BUCKET",
    ]
    (production.folder / "new.md").write_text(skill_md("new"))
    production.run("tenant", "create", "acme")
    failed = production.run("skill", "import", "--tenant=acme", "new.md", status=1)
    assert "The package store could not write new@1" in failed.stderr


def test_only_a_server_or_migrate_upgrades_a_shared_database(embedded, postgres):
    embedded.environment |= postgres.environment
    with psycopg.connect(postgres.url) as database:  # As if one migration were newer than it.
        database.execute("DROP TABLE django_session")
        database.execute("DELETE FROM django_migrations WHERE app = 'sessions'")

    assert "skillsplatform migrate" in embedded.run("verify", status=1).stderr

    embedded.run("migrate")
    embedded.run("verify")
