"""SIGKILL at random moments, under mixed work. TEST_KILLS sets how many times.

On PostgreSQL the deployment has Redis and S3 too.
"""

import os
import random
import re
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.backends import on_postgresql
from tests.faults.insisting import Workload
from tests.faults.site import Site
from tests.faults.workloads import WORKLOADS, Adopting, improving_model
from tests.integrations.receivers import webhook_server
from tests.model_servers import ModelServer
from tests.processes import PATIENCE, listens, wait_until

KILLS = int(os.environ.get("TEST_KILLS", "10"))
MEAN_CALLS = 4
"""About how many calls a life answers."""
EVENTS = ["canary.promoted", "canary.stopped", "proposal.adopted", "repository.applied"]
EVENTS += ["trial.finished", "improvement.finished"]


@pytest.fixture
def receiver():
    with webhook_server() as receiver:
        yield receiver


@pytest.fixture
def site(request, deployment):
    for name in ("redis", "s3") if on_postgresql() else ():
        deployment.environment |= request.getfixturevalue(name).environment
    model = deployment.enter_context(ModelServer(improving_model))
    site = Site(deployment, SKILLS_WEBHOOK_ALLOW="127.0.0.1", **model.review_settings())
    site.model = model
    return site


@pytest.mark.timeout(300 + 5 * KILLS)
def test_nothing_acknowledged_is_lost_skipped_or_doubled(receiver, site, capsys):
    admin = Workload(site)
    admin.ask("POST", "/webhooks", {"url": receiver.url, "events": EVENTS}, 201)
    workloads = {kind: kind(site) for kind in WORKLOADS}
    forks = start_forking(site, workloads[Adopting].session)

    summary = kill_during(list(workloads.values()), site, forks)

    with capsys.disabled():
        print("", summary, *workloads.values(), sep="\n")
    assert sum(each.interrupted for each in workloads.values()) >= KILLS
    stored = site.bodies()
    for workload in workloads.values():
        workload.check(stored)
    check_deliveries(admin, receiver)
    assert forks.stop() == 0, forks.output
    assert not re.search("Traceback| raised ", forks.output), forks.output


def start_forking(site, session):
    arguments = [site.server.port, site.runtime, session["id"], "adopted"]
    code = f"from tests.faults.forking import serve_until_stopped as s; s(*{arguments!r})"
    settings = {"SKILLS_LOG_LEVEL": "error", "SKILLS_PUBLIC_URL": site.server.url}
    forks = site.deployment.start("shell", "--no-imports", "-c", code, **settings)
    forks.wait_for("Ready.")
    return forks


def kill_during(workloads, site, forks):
    """The first kill is of `serve` itself. The rest end the web worker, and every fourth both."""
    stop, moments, started, of_both = threading.Event(), random.Random(7), time.monotonic(), 0

    def acknowledged():
        for future in working:
            if future.done():
                future.result()
        return sum(each.acknowledged for each in workloads)

    with ThreadPoolExecutor(len(workloads)) as pool:
        working = [pool.submit(each.run, stop) for each in workloads]
        try:
            for kill in range(KILLS):
                # A life is measured in work, so a busy machine does as much in it as an idle one.
                wanted = acknowledged() + 1 + moments.expovariate(1 / MEAN_CALLS)
                forks.wait_for(lambda wanted=wanted: acknowledged() >= wanted)
                time.sleep(moments.uniform(0, 0.03))
                if not kill:
                    site.server.kill()
                    wait_until(lambda: not listens(site.server.port), "the port to be free")
                both = not kill or (KILLS - kill) % 4 == 1
                of_both += both
                forks.popen.send_signal(signal.SIGUSR2 if both else signal.SIGUSR1)
                forks.wait_for(partial(has_forked, forks, kill + 1))
        finally:
            stop.set()
    for future in working:
        future.result()
    seconds = time.monotonic() - started
    return f"{KILLS} kills in {seconds:.0f} s, {of_both} of them of the background worker too"


def has_forked(forks, times):
    return forks.output.count("Forked.") == times


def check_deliveries(admin, receiver):
    """Each event arrives, and one that arrives twice can be told by its `webhook-id`."""
    logged = {action: admin.logged(action) for action in EVENTS}
    assert all(logged.values())
    wanted = {event["id"] for events in logged.values() for event in events}

    def arrived():
        return {post["data"]["id"] for post in list(receiver.posts)}

    wait_until(lambda: arrived() >= wanted, "the deliveries", PATIENCE + KILLS)
    assert arrived() == wanted
    assert len({headers["webhook-id"] for _, headers in list(receiver.requests)}) == len(wanted)
