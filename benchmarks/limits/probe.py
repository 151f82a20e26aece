"""Sending one request, and reading from /proc what it cost a worker."""

import os
import re
import signal
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import orjson
from django.test import Client
from urllib3 import encode_multipart_formdata

from tests.servers import Reply, Server

T = TypeVar("T")
MOST_SECONDS, MOST_MB = 1, 500
CROWD, CROWD_SECONDS, MOST_WAIT = 8, 300, 2
WEB, BACKGROUND = "spawn_main", r"^\S+ -P -m skillsplatform worker"
CSRF = "x" * 32


@dataclass(frozen=True)
class Measure:
    what: str
    refused: bool
    seconds: float
    processor: float
    before: float
    peak: float
    waited: float = 0
    """The longest that a probe, an open or a quarantine took meanwhile."""

    @property
    def fails(self) -> bool:
        slow = self.waited > MOST_WAIT or (self.refused and self.processor > MOST_SECONDS)
        return self.peak > MOST_MB or slow

    def __str__(self) -> str:
        return (
            f"{'Refused: ' * self.refused + self.what:<52}{self.seconds:5.2f} s"
            f"{self.processor:6.2f} s{self.before:6.0f} MB{self.peak:5.0f} MB"
            + f", others waited {self.waited:.2f} s" * bool(self.waited)
            + "  !" * self.fails
        )


class Form(dict[str, Any]):
    """Sent as multipart. A file is its name and its bytes."""


class Probe:
    """A route is `METHOD path`. A path with no leading slash is one of the tenant's console.

    A body that is a `str` goes as CSV.
    """

    def __init__(self, server: Server, world: Any) -> None:
        self.server, self.world = server, world
        self.measures: list[Measure] = []
        self.watch(WEB)
        self.runtime = world.service("all", "session.write", "skill.write", "trial.run").secret
        scopes = "skill.install skill.propose library.read agent.write tenant.admin approval.read"
        self.admin = world.person(
            "admin", *scopes.split(), "approval.resolve", "trial.start"
        ).secret
        browser = Client()
        browser.force_login(world.members["admin"].user)
        self.cookie = f"sessionid={browser.cookies['sessionid'].value}; csrftoken={CSRF}"

    def watch(self, pattern: str) -> None:
        """From now on, measure the server's process whose command line matches."""
        processes = self.server.descendants()
        [pid] = [pid for pid, command in processes.items() if re.search(pattern, command)]
        self.worker = Path(f"/proc/{pid}")

    def within(self, what: str, route: str, body: Any = None, *, says: str = "") -> Reply:
        reply = self._measure(what, route, body, refused=False)
        _require_success(reply, says)
        return reply

    def past(self, what: str, route: str, body: Any, says: str) -> None:
        """`says` shows that it was this limit which refused it."""
        reply = self._measure(what, route, body, refused=True)
        if reply.status_code == 302:  # The console says why on the next page.
            cookies = f"{self.cookie}; {reply.headers['Set-Cookie'].partition(';')[0]}"
            reply = self.server.get(f"/t/{self.world.tenant}/agents", headers={"Cookie": cookies})
        assert reply.status_code < 500 and says.encode() in reply.content, reply.content[:2000]  # noqa: PT018

    def crowd(
        self, what: str, route: str, body: Any = None, *, says: str = "", count: int = CROWD
    ) -> None:
        """Send so many at once."""
        for reply in self.beside(f"{count} at once: {what}", [self._request(route, body)] * count):
            _require_success(reply, says)

    def beside(self, what: str, calls: Sequence[Callable[[], T]]) -> list[T]:
        """Make the calls at once, and meanwhile probe, open and quarantine.

        As a container would, this kills the worker when it passes the cap on memory or on time.
        """
        waited = 0.0
        number = self.world.add_skill("harmful", f"Harm {len(self.measures)}.").number
        quarantine = f"POST /skills/harmful/revisions/{number}/quarantine"
        once = [self._request(quarantine, {"reason": "Harmful."})]
        urgent = [
            partial(self.server.get, "/healthz"),
            partial(self.server.get, "/readyz"),
            self._request("POST /sessions", {"agent": "support"}),
        ]
        (self.worker / "clear_refs").write_text("5")
        before, spent, started = self._peak(), self._processor(), time.perf_counter()
        with ThreadPoolExecutor(len(calls) + 1) as pool:
            sent = [pool.submit(call) for call in calls]
            pool.submit(self._impose_caps, what, sent, started + CROWD_SECONDS)
            while wait(sent, timeout=0.2).not_done:
                for call in urgent + once:
                    asked = time.perf_counter()
                    _require_success(call())
                    waited = max(waited, time.perf_counter() - asked)
                once = []
        results = [each.result() for each in sent]
        times = time.perf_counter() - started, self._processor() - spent
        self.measures.append(Measure(what, False, *times, before, self._peak(), waited))
        print(self.measures[-1], flush=True)
        return results

    def send(self, route: str, body: Any) -> Reply:
        """Unmeasured, for what it leaves behind."""
        return self._request(route, body)()

    def summary(self) -> str:
        slowest = max(self.measures, key=lambda each: each.refused * each.processor)
        largest = max(self.measures, key=lambda each: each.peak)
        return f"\nOf {len(self.measures)}, the slowest refusal and top peak:\n{slowest}\n{largest}"

    def _impose_caps(self, what: str, sent: list[Future[T]], deadline: float) -> None:
        while wait(sent, timeout=0.02).not_done:
            if (peak := self._peak()) > MOST_MB or time.perf_counter() > deadline:
                print(f"Killed the worker at {peak:.0f} MB, during {what}", flush=True)
                os.kill(int(self.worker.name), signal.SIGKILL)
                return

    def _measure(self, what: str, route: str, body: Any, *, refused: bool) -> Reply:
        request = self._request(route, body)
        (self.worker / "clear_refs").write_text("5")
        before, spent, started = self._peak(), self._processor(), time.perf_counter()
        reply = request()
        seconds = time.perf_counter() - started
        measure = Measure(what, refused, seconds, self._processor() - spent, before, self._peak())
        self.measures.append(measure)
        print(measure, flush=True)
        return reply

    def _request(self, route: str, body: Any) -> Callable[[], Reply]:
        method, path = route.split()
        headers = {"Accept": "application/json, text/event-stream"}
        if isinstance(body, Form):
            body, headers["Content-Type"] = encode_multipart_formdata(
                [(name, each) for name, value in body.items() for each in _listed(value)]
            )
        elif isinstance(body, str):
            body, headers["Content-Type"] = body.encode(), "text/csv"
        elif isinstance(body, dict | list):
            body = orjson.dumps(body)
        if path.startswith("/"):
            for_runtimes = path.startswith(
                ("/sessions", "/sync", "/scores", "/trials/work", "/mcp")
            )
            headers["Authorization"] = f"Bearer {self.runtime if for_runtimes else self.admin}"
            path = path if path.startswith("/mcp") else f"/api/v1{path}"
        else:
            headers |= {"Accept": "text/html", "Cookie": self.cookie, "X-CSRFToken": CSRF}
            path = f"/t/{self.world.tenant}/{path}"
        return partial(
            self.server.request, method, path, body, headers=headers, timeout=CROWD_SECONDS
        )

    def _peak(self) -> float:
        [kib] = re.findall(r"VmHWM:\s*(\d+)", (self.worker / "status").read_text())
        return int(kib) * 1024 / 1e6

    def _processor(self) -> float:
        user, system = (self.worker / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _require_success(reply: Reply, says: str = "") -> None:
    assert reply.status_code < 400 and says.encode() in reply.content, reply.content[:2000]  # noqa: PT018


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
