"""SIGKILL at random moments, under mixed work. TEST_KILLS sets how many times."""

import itertools
import os
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx2
import pytest

from tests.faults.site import Site
from tests.processes import wait_until
from tests.world import ok

KILLS = int(os.environ.get("TEST_KILLS", "5"))


class Client:
    """Repeats each call until it is acknowledged, and notes what it was told."""

    def __init__(self, site, stop):
        self.site, self.stop = site, stop
        self.acknowledged = 0
        self.interrupted = 0
        self.bodies = {}
        self.replays = []

    def insist(self, call, status=200):
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            try:
                reply = ok(call(), status)
            except httpx2.TransportError as error:
                self.interrupted += not isinstance(error, httpx2.ConnectError)
                time.sleep(0.05)
            else:
                self.acknowledged += 1
                return reply
        raise TimeoutError("the server did not come back")

    def turns(self):
        return itertools.takewhile(lambda _: not self.stop.is_set(), itertools.count(1))

    def importing(self):
        for number in self.turns():
            text = self.bodies.setdefault("imported", {})[number] = f"Import {number}."
            [result] = self.insist(partial(self.site.upload, "imported", text))
            assert result["revision"] == number

    def authoring(self):
        session = self.insist(partial(self.site.open, external_id="author"), 201)
        for number in self.turns():
            text = self.bodies.setdefault("learned", {})[number] = f"Lesson {number}."
            call = partial(self.site.propose, session, "learned", text, number - 1, f"c-{number}")
            approved = self.insist(partial(self.site.approve, self.insist(call, 202)))
            assert approved["revision"] == number
            self.replays.append((call, 202, approved))

    def loading(self):
        for number in self.turns():
            call = partial(self.site.open, external_id=f"chat-{number}")
            session = self.insist(call, 201)
            load = self.insist(partial(self.site.load, session))
            self.replays.append((call, 201, {**session, "loaded": [load]}))


@pytest.mark.timeout(300 + 30 * KILLS)
def test_nothing_acknowledged_is_lost_skipped_or_doubled(deployment):
    site, stop, moments = Site(deployment), threading.Event(), random.Random(7)
    kinds = [Client.importing, Client.authoring, Client.loading]
    clients = [Client(site, stop) for _ in kinds]

    def progress_past(counts):
        for future in working:
            if future.done():
                future.result()
        return all(c.acknowledged > count for c, count in zip(clients, counts, strict=True))

    with ThreadPoolExecutor(len(kinds)) as pool:
        working = [pool.submit(kind, client) for kind, client in zip(kinds, clients, strict=True)]
        try:
            for _ in range(KILLS):
                wait_until(partial(progress_past, [client.acknowledged for client in clients]))
                time.sleep(moments.uniform(0, 0.3))
                site.server.kill()
                site.server = deployment.serve(port=site.server.port)
        finally:
            stop.set()
    for future in working:
        future.result()

    interrupted = sum(client.interrupted for client in clients)
    print(f"{sum(c.acknowledged for c in clients)} calls acknowledged, {interrupted} cut off")
    assert interrupted >= KILLS
    stored = site.bodies()
    for client in clients:
        for name, bodies in client.bodies.items():
            assert stored[name] == bodies
        for call, status, reply in client.replays:
            assert ok(call(), status) == reply
