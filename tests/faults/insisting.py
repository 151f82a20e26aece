"""A caller who goes on while the server is killed, and then checks what it was told."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx2

from tests.processes import PATIENCE
from tests.world import skill_md

# Were all the workloads' calls under way at once, a short life would finish none of them.
AT_ONCE = ThreadPoolExecutor(3)


class Workload:
    """Repeats each call until it is acknowledged. It is set up before the first kill."""

    least_turns = 2

    def __init__(self, site):
        self.site = site
        self.turns = 0
        self.acknowledged = 0
        self.interrupted = 0
        self.bodies = {}
        self.replays = []

    def __str__(self):
        calls = f"{self.acknowledged} calls acknowledged, {self.interrupted} cut off"
        return f"{type(self).__name__}: {self.turns} turns, {calls}"

    def run(self, stop):
        while not stop.is_set() or self.turns < self.least_turns:
            self.turns += 1
            self.turn(self.turns)

    def check(self, stored):
        for name, bodies in self.bodies.items():
            assert stored[name] == bodies, name
        for call, status, reply in self.replays:
            assert self.insist(call, status) == reply

    def insist(self, call, status=200):
        deadline = time.monotonic() + 2 * PATIENCE
        while time.monotonic() < deadline:
            try:
                reply = AT_ONCE.submit(call).result()
            except httpx2.TransportError as error:
                self.interrupted += not isinstance(error, httpx2.ConnectError)
            else:
                # On a busy machine, a turn at the embedded database may not come in time.
                if reply.status_code != 503:
                    assert reply.status_code == status, reply.text
                    self.acknowledged += 1
                    return reply.json() if reply.content else None
            time.sleep(0.05)
        raise TimeoutError("the server did not come back")

    def ask(self, method, path, body=None, status=200, token=None):
        call = partial(self.site.call, method, path, token or self.site.person, json=body)
        return self.insist(call, status)

    def next_text(self, name):
        bodies = self.bodies.setdefault(name, {})
        return bodies.setdefault(len(bodies) + 1, f"Text {len(bodies) + 1}.")

    def upload(self, name):
        [result] = self.insist(partial(self.site.upload, name, self.next_text(name)))
        assert result["revision"] == len(self.bodies[name])

    def start_with(self, name):
        """A skill, and an agent of the same name that has it."""
        self.upload(name)
        self.ask("PUT", f"/agents/{name}", {"skills": [name]})

    def change(self, name, revision, text):
        files = {"SKILL.md": skill_md(name, text)}
        body = {"summary": "A fix.", "expected_revision": revision, "files": files}
        return self.ask("POST", f"/skills/{name}/proposals", body, 202)

    def decide(self, approval, decision="approve", **body):
        body |= {"decision": decision, "digest": approval["digest"]}
        return self.ask("POST", f"/approvals/{approval['id']}/decision", body)

    def logged(self, action):
        return list(self.every(f"/audit?action={action}"))[::-1]

    def every(self, path):
        while path:
            page = self.ask("GET", path)
            yield from page["results"]
            path = page["next"] and page["next"].partition("/api/v1")[2]
