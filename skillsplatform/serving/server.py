"""The web server: uvicorn's worker processes, each with an event loop and a few threads."""

import multiprocessing
import os
import resource
import shutil
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connections
from django.utils.module_loading import import_string
from uvicorn import Config
from uvicorn.supervisors import Multiprocess

import skillsplatform
from skillsplatform.serving.address import Address
from skillsplatform.serving.bridge import Bridge
from skillsplatform.serving.keeper import kept_running
from skillsplatform.serving.protocol import GuardedProtocol

STOP_SECONDS = 10
_RATES = "rates"
_SHARED_MEMORY = "/dev/shm"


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
            from skillsplatform.serving.ratesync import keep_trading

            threading.Thread(target=keep_trading, args=[Path(scratch, _RATES)], daemon=True).start()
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
    def terminate_all(self) -> None:
        # Callers would otherwise queue here unanswered, where a refusal sends them elsewhere.
        self.sockets[0].close()
        super().terminate_all()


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
    return Bridge(application)


def _stop_with_parent(scratch: Path) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    shutil.rmtree(scratch, ignore_errors=True)
    os.kill(os.getpid(), signal.SIGTERM)
