"""Sending one request, and reading from /proc what it cost the web worker."""

import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import orjson
from django.test import Client
from urllib3 import encode_multipart_formdata

from tests.servers import Reply, Server

MOST_SECONDS, MOST_MB = 1, 500
CSRF = "x" * 32


@dataclass(frozen=True)
class Measure:
    what: str
    refused: bool
    seconds: float
    processor: float
    before: float
    peak: float

    @property
    def fails(self) -> bool:
        return self.peak > MOST_MB or (self.refused and self.processor > MOST_SECONDS)

    def __str__(self) -> str:
        return (
            f"{'Refused: ' * self.refused + self.what:<52}{self.seconds:5.2f} s"
            f"{self.processor:6.2f} s{self.before:6.0f} MB{self.peak:5.0f} MB{'  !' * self.fails}"
        )


class Form(dict[str, Any]):
    """Sent as multipart. A file is its name and its bytes."""


class Probe:
    """A route is `METHOD path`. A path with no leading slash is one of the tenant's console."""

    def __init__(self, server: Server, world: Any) -> None:
        self.server, self.world = server, world
        self.measures: list[Measure] = []
        [pid] = [pid for pid, command in server.descendants().items() if "spawn_main" in command]
        self.worker = Path(f"/proc/{pid}")
        self.runtime = world.service("all", "session.write", "skill.write", "trial.run").secret
        scopes = "skill.install skill.propose library.read agent.write tenant.admin approval.read"
        self.admin = world.person("admin", *scopes.split(), "approval.resolve").secret
        browser = Client()
        browser.force_login(world.members["admin"].user)
        self.cookie = f"sessionid={browser.cookies['sessionid'].value}; csrftoken={CSRF}"

    def within(self, what: str, route: str, body: Any = None, *, says: str = "") -> Reply:
        reply = self._measure(what, route, body, refused=False)
        assert reply.status_code < 400 and says.encode() in reply.content, reply.content[:2000]  # noqa: PT018
        return reply

    def past(self, what: str, route: str, body: Any, says: str) -> None:
        """`says` shows that it was this limit which refused it."""
        reply = self._measure(what, route, body, refused=True)
        if reply.status_code == 302:  # The console says why on the next page.
            cookies = f"{self.cookie}; {reply.headers['Set-Cookie'].partition(';')[0]}"
            reply = self.server.get(f"/t/{self.world.tenant}/agents", headers={"Cookie": cookies})
        assert reply.status_code < 500 and says.encode() in reply.content, reply.content[:2000]  # noqa: PT018

    def send(self, route: str, body: Any) -> Reply:
        """Unmeasured, for what it leaves behind."""
        return self._request(route, body)()

    def summary(self) -> str:
        slowest = max(self.measures, key=lambda each: each.refused * each.processor)
        largest = max(self.measures, key=lambda each: each.peak)
        return f"\nOf {len(self.measures)}, the slowest refusal and top peak:\n{slowest}\n{largest}"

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
        elif isinstance(body, dict | list):
            body = orjson.dumps(body)
        if path.startswith("/"):
            for_runtimes = path.startswith(("/sessions", "/sync", "/scores", "/trials/", "/mcp"))
            headers["Authorization"] = f"Bearer {self.runtime if for_runtimes else self.admin}"
            path = path if path.startswith("/mcp") else f"/api/v1{path}"
        else:
            headers |= {"Accept": "text/html", "Cookie": self.cookie, "X-CSRFToken": CSRF}
            path = f"/t/{self.world.tenant}/{path}"
        return partial(self.server.request, method, path, body, headers=headers)

    def _peak(self) -> float:
        [kib] = re.findall(r"VmHWM:\s*(\d+)", (self.worker / "status").read_text())
        return int(kib) * 1024 / 1e6

    def _processor(self) -> float:
        user, system = (self.worker / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
