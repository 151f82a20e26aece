"""Keeping each web thread's database connection fit for use, and giving up on a silent server.

Its kernel still answers keep-alives, so nothing else would end the wait. A time limit on
statements would also end those that are only slow, so a new connection is tried instead.
"""

import os
import select
import socket
import threading
import time
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.db import (
    DEFAULT_DB_ALIAS,
    close_old_connections,
    connection,
    connections,
    reset_queries,
)
from django.db.backends.signals import connection_created

# A database takes longer than this to restart.
BUSY_SECONDS = 0.1
_thread = threading.local()

LOOK_SECONDS = 2
SILENT = "The database does not answer."

silence = threading.Event()
"""Set while no server answers, so that requests need not each wait to find that out."""
_doubt = threading.Event()
"""Set after an error. A thread that cannot even connect has no connection to watch."""
_connections: WeakSet[Any] = WeakSet()
_lock = threading.Lock()


def check_once_per_request() -> None:
    """Django's four receivers each walk every connection, which is a tenth of an open's cost.

    Nothing else of theirs is needed: no queries are logged, and neither cache has a `close`.
    """
    request_started.disconnect(reset_queries)
    request_started.disconnect(close_old_connections)
    request_finished.disconnect(close_old_connections)
    request_finished.disconnect(close_caches)
    request_started.connect(_check)


def watch_database() -> None:
    if connection.vendor == "postgresql":
        connection_created.connect(_note)
        threading.Thread(target=_watch, name="watchdog", daemon=True).start()


def _check(**_: Any) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    now = time.monotonic()
    busy = now - getattr(_thread, "last_request", 0) < BUSY_SECONDS
    _thread.last_request = now
    if database.errors_occurred:
        _doubt.set()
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


def _note(connection: Any, **_: Any) -> None:
    with _lock:
        _connections.add(connection.connection)


def _watch() -> None:
    import psycopg

    before: set[Any] = set()
    while True:
        time.sleep(LOOK_SECONDS)
        with suppress(psycopg.Error, OSError):  # A connection may close at any moment.
            waiting = _waiting()
            cut = _cut_the_unanswered(waiting & before)
            before = waiting
            doubted = cut or silence.is_set() or _doubt.is_set()
            _doubt.clear()
            if doubted and _is_silent():
                silence.set()
            else:
                silence.clear()


def _waiting() -> set[Any]:
    with _lock:
        return {each for each in _connections if each.info.transaction_status.name == "ACTIVE"}


def _cut_the_unanswered(suspects: set[Any]) -> bool:
    cut = False
    for server in set(map(_server_of, suspects)):
        if _is_silent(host=server[0], port=server[1]):
            cut = True
            for each in _waiting():
                if _server_of(each) == server:
                    with socket.socket(fileno=os.dup(each.fileno())) as line:
                        line.shutdown(socket.SHUT_RDWR)
    return cut


def _server_of(connection: Any) -> tuple[str, int]:
    return connection.info.host, connection.info.port


def _is_silent(**server: Any) -> bool:
    """Return whether connecting times out. A refused connection counts as an answer."""
    import psycopg

    try:
        psycopg.connect(**connection.get_connection_params() | server).close()
    except psycopg.OperationalError as error:
        return isinstance(error, psycopg.errors.ConnectionTimeout)
    return False
