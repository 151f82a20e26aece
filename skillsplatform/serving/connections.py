"""Keeping each web thread's database connection fit for its next request."""

import select
import threading
import time
from typing import Any

from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.db import DEFAULT_DB_ALIAS, close_old_connections, connections, reset_queries

# A database takes longer than this to restart.
BUSY_SECONDS = 0.1
_thread = threading.local()


def check_once_per_request() -> None:
    """Django's four receivers each walk every connection, which is a tenth of an open's cost.

    Nothing else of theirs is needed: no queries are logged, and neither cache has a `close`.
    """
    request_started.disconnect(reset_queries)
    request_started.disconnect(close_old_connections)
    request_finished.disconnect(close_old_connections)
    request_finished.disconnect(close_caches)
    request_started.connect(_check)


def _check(**_: Any) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    now = time.monotonic()
    busy = now - getattr(_thread, "last_request", 0) < BUSY_SECONDS
    _thread.last_request = now
    # A server that a failover has demoted still answers, so any error is reason enough.
    if database.errors_occurred or (
        not busy and database.vendor == "postgresql" and _has_hung_up(database.connection)
    ):
        database.close()
    database.close_if_unusable_or_obsolete()


def _has_hung_up(connection: Any) -> bool:
    """An idle connection has something to read only when PostgreSQL has said goodbye on it.

    Looking costs no round trip, and spares each thread one failed request after a restart.
    """
    if connection is None or connection.closed:
        return False
    socket = select.poll()
    socket.register(connection, select.POLLIN)
    return bool(socket.poll(0))
