"""SIGKILL at random moments, under mixed work. TEST_KILLS sets how many times."""

import os
import random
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

KILLS = int(os.environ.get("TEST_KILLS", "5"))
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


@pytest.mark.timeout(600 + 30 * KILLS)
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

    def all_are_past(counts):
        for future in working:
            if future.done():
                future.result()
        return all(now > then for now, then in zip(progress(), counts, strict=True))

    with ThreadPoolExecutor(len(workloads)) as pool:
        working = [pool.submit(each.run, stop) for each in workloads]
        try:
            for _ in range(KILLS):
                wait_until(partial(all_are_past, progress()), "every kind of work to go on")
                time.sleep(moments.uniform(0, 0.3))
                site.server.kill()
                site.server = site.deployment.serve(port=site.server.port)
        finally:
            stop.set()
    for future in working:
        future.result()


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
