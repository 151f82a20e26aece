"""SIGKILL at random moments, under mixed work. TEST_KILLS sets how many times."""

import os
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.faults.insisting import Workload
from tests.faults.site import Site
from tests.faults.workloads import WORKLOADS
from tests.integrations.receivers import webhook_server
from tests.processes import PATIENCE, wait_until

KILLS = int(os.environ.get("TEST_KILLS", "10"))
EVENTS = ["canary.promoted", "canary.stopped", "proposal.adopted", "repository.applied"]
EVENTS += ["trial.finished"]
END_THE_LEASES = """
from django.utils import timezone
from outcomes.trials.models import Answer
from skillsplatform.integrations.models import Delivery
for work in (Answer, Delivery):
    work.objects.update(due_at=timezone.now())
"""


@pytest.fixture
def receiver():
    with webhook_server() as receiver:
        yield receiver


@pytest.mark.timeout(300 + 5 * KILLS)
def test_nothing_acknowledged_is_lost_skipped_or_doubled(receiver, deployment):
    site = Site(deployment, SKILLS_WEBHOOK_ALLOW="127.0.0.1")
    admin = Workload(site)
    admin.ask("POST", "/webhooks", {"url": receiver.url, "events": EVENTS}, 201)
    workloads = [kind(site) for kind in WORKLOADS]

    kill_during(workloads, site, receiver)

    interrupted = sum(each.interrupted for each in workloads)
    print(f"{sum(each.acknowledged for each in workloads)} acknowledged, {interrupted} cut off")
    assert interrupted >= KILLS
    deployment.run("shell", "--no-imports", "-c", END_THE_LEASES)
    stored = site.bodies()
    for workload in workloads:
        workload.check(stored)
    check_deliveries(admin, receiver)


def kill_during(workloads, site, receiver):
    stop, moments = threading.Event(), random.Random(7)

    def progress():
        return [len(receiver.posts), *(each.acknowledged for each in workloads)]

    def has_gone_on(how_much, counts):
        for future in working:
            if future.done():
                future.result()
        return how_much(now > then for now, then in zip(progress(), counts, strict=True))

    def wait_for_a_moment(how_much):
        wait_until(partial(has_gone_on, how_much, progress()), "the work to go on")
        time.sleep(moments.uniform(0, 0.3))

    # The first kill is of `serve` itself, which also starts again after the last.
    with ThreadPoolExecutor(len(workloads)) as pool:
        working = [pool.submit(each.run, stop) for each in workloads]
        try:
            wait_for_a_moment(all)
            site.server.kill()
            forks = start_forking(site)
            for life in range(1, KILLS):
                forks.wait_for(partial(has_forked, forks, life))
                # Most lives are short. A long one sees every kind of work, and ends both workers.
                is_long = life % 8 == 1
                wait_for_a_moment(all if is_long else any)
                if life < KILLS - 1:
                    forks.popen.send_signal(signal.SIGUSR2 if is_long else signal.SIGUSR1)
            assert forks.stop() == 0, forks.output
            site.server = site.deployment.serve(port=site.server.port)
        finally:
            stop.set()
    for future in working:
        future.result()
    assert "Traceback" not in forks.output


def start_forking(site):
    code = f"from tests.faults.forking import serve_until_stopped as s; s({site.server.port})"
    settings = {"SKILLS_LOG_LEVEL": "warning", "SKILLS_PUBLIC_URL": site.server.url}
    return site.deployment.start("shell", "--no-imports", "-c", code, **settings)


def has_forked(forks, times):
    return forks.output.count("Forked.") == times


def check_deliveries(admin, receiver):
    """Each event arrives, and one that arrives twice can be told by its `webhook-id`."""
    logged = {action: list(admin.every(f"/audit?action={action}")) for action in EVENTS}
    assert all(logged.values())
    wanted = {event["id"] for events in logged.values() for event in events}

    def arrived():
        return {post["data"]["id"] for post in list(receiver.posts)}

    wait_until(lambda: arrived() >= wanted, "the deliveries", PATIENCE + KILLS)
    assert arrived() == wanted
    assert len({headers["webhook-id"] for _, headers in list(receiver.requests)}) == len(wanted)
