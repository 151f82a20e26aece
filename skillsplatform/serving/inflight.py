"""The requests that a web worker is answering, so that it can wait for them before it ends."""

import threading
import time
from collections.abc import Callable
from typing import Any

Application = Callable[[dict[str, Any], Any], Any]

_busy_threads: set[int] = set()


def tracked(application: Application) -> Application:
    def answer(environ: dict[str, Any], start_response: Any) -> Any:
        thread = threading.get_ident()
        _busy_threads.add(thread)
        try:
            return application(environ, start_response)
        finally:
            _busy_threads.discard(thread)

    return answer


def wait_until_answered() -> None:
    while _busy_threads:
        time.sleep(0.01)
