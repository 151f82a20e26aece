"""The web server: uvicorn's worker processes, each with an event loop and a few threads.

uvicorn does not promise to keep this base class, so tests/deployment/test_slow_callers.py tries
each thing that is added to it.
"""

import asyncio
import errno
import ipaddress
import logging
import math
import multiprocessing
import os
import re
import resource
import shutil
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from django.conf import settings
from django.core.management import CommandError
from django.db import connections
from django.utils.module_loading import import_string
from uvicorn import Config
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.supervisors import Multiprocess

import skillsplatform
from core import memory
from skillsplatform.serving.bridge import Bridge
from skillsplatform.serving.supervisor import kept_running

logger = logging.getLogger(__name__)

# A caller is dropped when it falls this far behind the least rate, or takes none of its reply.
STALL_SECONDS = 20
MIN_BYTES_PER_SECOND = 1024
MAX_HEADER_BYTES = 64 * 1024
_UPGRADE = re.compile(rb"\nupgrade:", re.IGNORECASE)

STOP_SECONDS = 10
_RATES = "rates"
_SHARED_MEMORY = "/dev/shm"


class GuardedProtocol(HttpToolsProtocol):
    _in_head = True
    _header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._due = time.monotonic() + STALL_SECONDS
        self._watch()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_look.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        earned = len(data) / MIN_BYTES_PER_SECOND
        self._due = min(self._due + earned, time.monotonic() + STALL_SECONDS)
        # Whatever turns out to be a body, or ends a request, sets this back.
        self._header_bytes += len(data)
        super().data_received(_without_upgrade(data) if self._in_head else data)
        if self._header_bytes > MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers are over {MAX_HEADER_BYTES >> 10} KiB.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._due = time.monotonic() + STALL_SECONDS

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        self._in_head = False

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._header_bytes = 0

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._due, self._in_head, self._header_bytes = math.inf, True, 0

    def _watch(self) -> None:
        self._next_look = self.loop.call_later(STALL_SECONDS / 4, self._watch)
        if time.monotonic() > self._due:
            self.transport.abort()


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    listener: socket.socket

    @classmethod
    def claim(cls, host: str, port: int) -> Self:
        try:
            family, *_, where = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
            both = where[0] == "::" and socket.has_dualstack_ipv6()
            listener = socket.create_server(where[:2], family=family, dualstack_ipv6=both)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise CommandError(
                    f"Port {port} is in use. Stop what is using it, or choose another with --port."
                ) from error
            raise CommandError(
                f"Cannot listen on {host!r}, port {port}: {error}. Check --host and --port."
            ) from error
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # Each connection inherits this, and Linux ends one whose caller has stopped reading.
            milliseconds = int(STALL_SECONDS * 1000)
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)
        return cls(host, listener)

    @property
    def is_wildcard(self) -> bool:
        return ipaddress.ip_address(self.listener.getsockname()[0]).is_unspecified

    @property
    def url(self) -> str:
        host, port = self.reachable
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    @property
    def reachable(self) -> tuple[str, int]:
        ip, port = self.listener.getsockname()[:2]
        loopback = "::1" if ":" in ip else "127.0.0.1"
        return loopback if self.is_wildcard else self.host, port


def serve(address: Address, *, workers: int, on_ready: Callable[[], None]) -> None:
    """Serve until SIGTERM or SIGINT, then let the requests in flight finish."""
    if not os.environ.get("SKILLS_PUBLIC_URL"):
        os.environ["SKILLS_PUBLIC_URL"] = address.url
    connections.close_all()
    _allow_many_callers()
    threading.Thread(target=_announce, args=(address, on_ready), daemon=True).start()
    with _background_work(), _folder_for_counts() as scratch:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = scratch
        if settings.REDIS_URL:
            from skillsplatform.serving.ratesync import sync_rate_limits

            threading.Thread(
                target=sync_rate_limits, args=[Path(scratch, _RATES)], daemon=True
            ).start()
        config = configured(partial(_load_application, Path(scratch)), workers=workers)
        Workers(config, sockets=[address.listener]).run()


def configured(load: Callable[[], Bridge], *, workers: int) -> Config:
    return Config(
        load,
        factory=True,
        interface="asgi3",
        workers=workers,
        http=GuardedProtocol,
        ws="none",
        lifespan="off",
        # Django's settings decide what is logged, and which proxies are believed.
        log_config=None,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        # Longer than the minute for which most proxies keep an idle connection.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=STOP_SECONDS,
        timeout_worker_healthcheck=60,
    )


class Workers(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        before = list(self.processes)
        for worker in before:
            # With this end open here too, a worker that dies while it is asked for a sign of life
            # would be awaited for the whole time limit.
            worker.child_conn.close()
        super().keep_subprocess_alive()
        for worker in before:
            if worker not in self.processes:
                logger.error(
                    "Web worker %s ended with status %s, and was replaced.",
                    worker.pid,
                    worker.exitcode,
                )

    def terminate_all(self) -> None:
        # Callers would otherwise queue here unanswered, where a refusal sends them elsewhere.
        self.sockets[0].close()
        super().terminate_all()


def _without_upgrade(data: bytes) -> bytes:
    """Java's client offers HTTP/2 in this header, and httptools would then drop the body."""
    head, blank, rest = data.partition(b"\r\n\r\n")
    return _UPGRADE.sub(b"\nx-upgrade:", head) + blank + rest


def _folder_for_counts() -> TemporaryDirectory[str]:
    """Its files are mapped, and on a full disk a write to a mapped file kills the process."""
    in_memory = _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else None
    return TemporaryDirectory(prefix="skillsplatform-", dir=in_memory)


def _allow_many_callers() -> None:
    """Each takes a file descriptor or two, and a process often starts with only 1,024."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _announce(address: Address, on_ready: Callable[[], None]) -> None:
    with suppress(OSError), closing(HTTPConnection(*address.reachable)) as probe:
        probe.request("GET", "/healthz")
        probe.getresponse()
        on_ready()


def _background_work() -> AbstractContextManager[None]:
    if settings.REDIS_URL:
        return nullcontext()
    # -P keeps the working folder off the path: many hold a `skills` package of their own.
    roots = [str(Path(skillsplatform.__file__).parent.parent), os.environ.get("PYTHONPATH")]
    return kept_running(
        [sys.executable, "-P", "-m", "skillsplatform", "worker"],
        {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, roots))},
    )


def _load_application(scratch: Path) -> Bridge:
    """Runs in each web worker."""
    threading.Thread(target=_stop_with_parent, args=[scratch], daemon=True).start()
    application = import_string(settings.WSGI_APPLICATION)
    from skillsplatform.api.ratelimit import tally

    tally.share(scratch / _RATES)
    memory.sweeper.start()
    return Bridge(application)


def _stop_with_parent(scratch: Path) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    shutil.rmtree(scratch, ignore_errors=True)
    os.kill(os.getpid(), signal.SIGTERM)
