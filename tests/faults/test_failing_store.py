"""S3 down, slow, or failing between the object's write and the commit."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.backends import S3, Postgres, Redis, SeaweedFS
from tests.faults.s3_proxy import S3Proxy
from tests.faults.site import Site
from tests.servers import SECRET_KEY, Deployment
from tests.world import ok, refused

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[S3, SeaweedFS])
def site(request, tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("store"), SKILLS_SECRET_KEY=SECRET_KEY) as deployment:
        backends = [deployment.enter_context(kind()) for kind in (Postgres, Redis, request.param)]
        for backend in backends:
            deployment.environment |= backend.environment
        proxy = deployment.enter_context(S3Proxy(backends[-1]))
        site = Site(deployment, AWS_ENDPOINT_URL=proxy.url)
        site.proxy, site.s3 = proxy, backends[-1]
        yield site


@pytest.fixture
def session(site):
    return ok(site.open(), 201)


def assert_put_off(site, approval, reply):
    refused(reply, 503, "unavailable")
    assert int(reply.headers["Retry-After"]) > 0
    assert site.status(approval) == "pending"


def lose_the_reply(request):
    request.send()


def test_while_the_store_is_down_only_what_needs_it_waits(site, session):
    approval = ok(site.propose(session, "down", "Text."), 202)

    with site.proxy.with_fault(lambda request: None):
        ok(site.load(ok(site.open(), 201)))
        refused(site.load(session, path="notes.md"), 503, "unavailable")
        refused(site.upload("uploaded", "Text."), 503, "unavailable")
        assert_put_off(site, approval, site.approve(approval))

    assert ok(site.approve(approval))["revision"] == 1


def test_a_store_that_hangs_holds_up_no_open_or_load(site, session):
    approval = ok(site.propose(session, "slow", "Text."), 202)

    with site.s3.frozen(), ThreadPoolExecutor() as pool:
        approving = pool.submit(site.approve, approval)
        for _ in range(20):
            ok(site.load(ok(site.open(), 201)))
        assert not approving.done()
        assert_put_off(site, approval, approving.result())

    assert ok(site.approve(approval))["revision"] == 1
    assert site.bodies()["slow"] == {1: "Text."}


def test_an_object_whose_commit_failed_gives_way_to_the_next_write(site, session):
    ok(site.approve(ok(site.propose(session, "orphan", "First."), 202)))
    lost, rival = (ok(site.propose(session, "orphan", text, 1), 202) for text in ["A.", "B."])

    def cut_the_transaction(request):
        reply = request.send()
        with psycopg.connect(site.deployment.environment["DATABASE_URL"]) as database:
            database.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                "WHERE state = 'idle in transaction'"
            )
        return reply

    with site.proxy.with_fault(cut_the_transaction):
        assert_put_off(site, lost, site.approve(lost))

    assert ok(site.approve(rival))["revision"] == 2
    assert site.bodies()["orphan"] == {1: "First.", 2: "B."}


@pytest.mark.parametrize("name", ["fresh-key", "orphaned-key"])
def test_a_write_that_lands_late_cannot_change_a_committed_revision(site, session, name):
    ok(site.approve(ok(site.propose(session, name, "First."), 202)))
    winner, late = (ok(site.propose(session, name, text, 1), 202) for text in ["Won.", "Late."])
    if name == "orphaned-key":
        # The winner will then rewrite its own orphan, whose ETag the late write names.
        with site.proxy.with_fault(lambda r: lose_the_reply(r) if r.command == "PUT" else r.send()):
            assert_put_off(site, winner, site.approve(winner))
    condition = "If-Match" if name == "orphaned-key" else "If-None-Match"
    delayed = []

    def delay(request):
        return delayed.append(request) if condition in request.headers else request.send()

    with site.proxy.with_fault(delay):
        assert_put_off(site, late, site.approve(late))
    ok(site.approve(winner))

    assert {request.send()[0] for request in delayed} == {412}
    assert site.bodies()[name] == {1: "First.", 2: "Won."}
