"""The web server: granian's worker processes, each with a few threads."""

import multiprocessing
import os
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.db import connections
from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

import skillsplatform
from skillsplatform.serving.address import Address
from skillsplatform.serving.inflight import tracked, wait_until_answered
from skillsplatform.serving.keeper import kept_running

# Each thread keeps a database connection.
THREADS = 8
STOP_SECONDS = 10
_RATES = "rates"


def serve(address: Address, *, workers: int, on_ready: Callable[[], None]) -> None:
    """Serve until SIGTERM or SIGINT, then let the requests in flight finish."""
    if not os.environ.get("SKILLS_PUBLIC_URL"):
        os.environ["SKILLS_PUBLIC_URL"] = address.url
    connections.close_all()
    # A fork would copy this process's threads' locks, and the pipe that the keeper watches.
    multiprocessing.set_start_method("spawn", force=True)
    server = Granian(
        "skillsplatform.wsgi:application",
        address=address.ip,
        port=address.port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=THREADS,
        blocking_threads_idle_timeout=600,
        respawn_failed_workers=True,
        respawn_interval=0,
        workers_kill_timeout=STOP_SECONDS,
        log_level=LogLevels.error,
        log_dictconfig=deepcopy(settings.LOGGING),
    )
    threading.Thread(target=_announce, args=(address, on_ready), daemon=True).start()
    with _background_work(), TemporaryDirectory(prefix="skillsplatform-") as scratch:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = scratch
        if settings.REDIS_URL:
            from skillsplatform.serving.ratesync import keep_trading

            threading.Thread(target=keep_trading, args=[Path(scratch, _RATES)], daemon=True).start()
        server.serve(_work, partial(_load_application, Path(scratch)), wrap_loader=False)


def _announce(address: Address, on_ready: Callable[[], None]) -> None:
    while not address.answers():
        time.sleep(0.05)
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


def _work(*arguments: Any) -> None:
    """A web worker's whole life. The parent kills one that takes too long to stop."""
    Granian._spawn_wsgi_worker(*arguments)
    # granian has waited for open connections, but not for the requests of clients that left.
    wait_until_answered()
    # Its threads outlive it, and one that enters Python during Python's own clean-up aborts.
    os._exit(0)


def _load_application(scratch: Path) -> Callable[..., object]:
    """Runs in each web worker."""
    threading.Thread(target=_stop_with_parent, args=[scratch], daemon=True).start()
    application = import_string(settings.WSGI_APPLICATION)
    from skillsplatform.api.ratelimit import tally

    tally.share(scratch / _RATES)
    return tracked(application)


def _stop_with_parent(scratch: Path) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    shutil.rmtree(scratch, ignore_errors=True)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(STOP_SECONDS)
    os._exit(1)
