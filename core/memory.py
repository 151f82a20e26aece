"""Keeping a worker small: work that needs much memory takes turns, and its garbage is swept.

A request's objects refer to one another, so only the collector frees them. It runs by the number
of objects, not by their size, and would let hundreds of large bodies pile up.
"""

import ctypes
import gc
import mmap
import os
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache, wraps
from typing import Any, TypeVar

from django.db import connection, connections

LIGHT_BYTES = 8 << 20
"""What a request or a job may use without the turn."""
SLACK_BYTES = 16 << 20
TRIM_SECONDS = 0.05
CACHE_BYTES = 32 << 20
"""What all the caches of a process may hold together."""

T = TypeVar("T")

_libc = ctypes.CDLL(None)
_IS_GLIBC = hasattr(_libc, "malloc_trim")
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


class _Scope(threading.local):
    stack: ExitStack | None = None


class Sweeper:
    """Collects garbage once the process has grown, which ordinary work never makes it do."""

    def __init__(self) -> None:
        self._statm: int | None = None
        self._lowest = 0

    def start(self) -> None:
        """Call this once in a web or background worker. Other processes are never swept."""
        if _IS_GLIBC:
            # It would raise these by itself, until each thread kept up to 64 MB that it had freed.
            _libc.mallopt(_M_MMAP_THRESHOLD, 1 << 20)
            _libc.mallopt(_M_TRIM_THRESHOLD, 2 << 20)
            threading.Thread(target=self._keep_trimming, daemon=True).start()
        with suppress(OSError):  # Only Linux has it.
            self._statm = os.open("/proc/self/statm", os.O_RDONLY)
        self._lowest = self._resident()

    def sweep_if_grown(self) -> None:
        # In another's turn, the growth is not garbage yet.
        if _is_anothers_turn() or connection.in_atomic_block:
            return
        resident = self._resident()
        self._lowest = min(self._lowest, resident)
        if resident > self._lowest + SLACK_BYTES:
            connections.close_all()  # This thread's keeps the largest values that it was sent.
            gc.collect()
            if _IS_GLIBC:
                _libc.malloc_trim(0)
            self._lowest = self._resident()

    def _keep_trimming(self) -> None:
        """Give freed pages back during heavy work, which would else keep all that it touched."""
        lowest = self._resident()
        while True:
            time.sleep(TRIM_SECONDS)
            lowest = min(lowest, resident := self._resident())
            if resident > lowest + SLACK_BYTES:
                _libc.malloc_trim(0)
                lowest = self._resident()

    def _resident(self) -> int:
        if self._statm is None:
            return 0
        return int(os.pread(self._statm, 128, 0).split()[1]) * mmap.PAGESIZE


_turn, _scope = threading.RLock(), _Scope()
_weighing = threading.Lock()
_held: Counter[Callable[[], None]] = Counter()
"""The bytes in each cache, by the function that empties it."""
sweeper = Sweeper()


@contextmanager
def scope() -> Iterator[None]:
    """Surround one request, or one job that waits for no model.

    If it takes the turn, it keeps that until its memory is free again. A long job has a scope for
    each of its steps, so that others get the turn between them.
    """
    outer = _scope.stack
    with ExitStack() as _scope.stack:
        try:
            yield
        finally:
            _scope.stack = outer
        sweeper.sweep_if_grown()


def expect(size: float) -> None:
    """Say that about `size` bytes will be needed, and in a scope wait for the turn if that is much.

    A transaction never waits, since the work that has the turn may need its locks.
    """
    if size > LIGHT_BYTES and _scope.stack and not connection.in_atomic_block:
        _scope.stack.enter_context(_turn)


def cache(size: int, weigh: Callable[[Any], int]) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """Like `lru_cache`, but the heaviest cache starts afresh once all have weighed `CACHE_BYTES`.

    That costs a hit nothing.
    """

    def decorate(read: Callable[..., T]) -> Callable[..., T]:
        @lru_cache(maxsize=size)
        @wraps(read)
        def cached(*key: Any) -> T:
            weight = weigh(value := read(*key))
            with _weighing:
                while _held and _held.total() + weight > CACHE_BYTES:
                    [(clear, _)] = _held.most_common(1)
                    del _held[clear]
                    clear()
                _held[forget] += weight
            return value

        forget = cached.cache_clear
        return cached

    return decorate


def _is_anothers_turn() -> bool:
    if free := _turn.acquire(blocking=False):
        _turn.release()
    return not free
