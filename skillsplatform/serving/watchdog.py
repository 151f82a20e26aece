"""Giving up on a PostgreSQL server that keeps its connections open and says nothing.

Its kernel still answers keep-alives, so nothing else would end the wait. A time limit on
statements would also end those that are only slow, so a new connection is tried instead.
"""

import os
import socket
import threading
import time
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from django.db import connection
from django.db.backends.signals import connection_created

LOOK_SECONDS = 2
SILENT = "The database does not answer."

silence = threading.Event()
"""Set while no server answers, so that requests need not each wait to find that out."""
_connections: WeakSet[Any] = WeakSet()
_lock = threading.Lock()


def watch_database() -> None:
    if connection.vendor == "postgresql":
        connection_created.connect(_note)
        threading.Thread(target=_watch, name="watchdog", daemon=True).start()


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
            if (cut or silence.is_set()) and _is_silent():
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
    """A refusal is an answer, and reaches each request as quickly by itself."""
    import psycopg

    try:
        psycopg.connect(**connection.get_connection_params() | server).close()
    except psycopg.OperationalError as error:
        return isinstance(error, psycopg.errors.ConnectionTimeout)
    return False
