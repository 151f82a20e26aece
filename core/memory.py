"""Requests that need much memory take turns, so that a web worker holds one of them at a time."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.db import connection

LIGHT_BYTES = 8 << 20
"""What a request may use without the turn."""

_turn = threading.RLock()
_request = threading.local()


@contextmanager
def request_scope() -> Iterator[None]:
    """Surround one request. If it takes the turn, it keeps that until its memory is free again."""
    with ExitStack() as _request.stack:
        yield


def expect(size: float) -> None:
    """Say that about `size` bytes will be needed, and wait for the turn if that is much.

    A transaction never waits, since the request that has the turn may need its locks.
    """
    if size > LIGHT_BYTES and hasattr(_request, "stack") and not connection.in_atomic_block:
        _request.stack.enter_context(_turn)


def is_anothers_turn() -> bool:
    if free := _turn.acquire(blocking=False):
        _turn.release()
    return not free
