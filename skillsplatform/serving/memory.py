"""Giving back the memory that heavy requests leave behind.

A request's objects refer to one another, so only the collector frees them. It runs by the number
of objects, not by their size, and would let hundreds of large bodies pile up.
"""

import ctypes
import gc
import mmap
import os
from contextlib import suppress

from django.db import connections

SLACK_BYTES = 16 << 20

_libc = ctypes.CDLL(None)
_IS_GLIBC = hasattr(_libc, "malloc_trim")
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


class Sweeper:
    """Collects once the process has grown, which ordinary requests never make it do."""

    def __init__(self) -> None:
        if _IS_GLIBC:
            # It would raise these by itself, until each thread kept up to 64 MB that it had freed.
            _libc.mallopt(_M_MMAP_THRESHOLD, 1 << 20)
            _libc.mallopt(_M_TRIM_THRESHOLD, 2 << 20)
        self._statm: int | None = None
        with suppress(OSError):  # Only Linux has it.
            self._statm = os.open("/proc/self/statm", os.O_RDONLY)
        self._lowest = self._resident()

    def sweep_if_grown(self) -> None:
        resident = self._resident()
        self._lowest = min(self._lowest, resident)
        if resident > self._lowest + SLACK_BYTES:
            connections.close_all()  # This thread's keeps the largest values that it was sent.
            gc.collect()
            if _IS_GLIBC:
                _libc.malloc_trim(0)
            self._lowest = self._resident()

    def _resident(self) -> int:
        if self._statm is None:
            return 0
        return int(os.pread(self._statm, 128, 0).split()[1]) * mmap.PAGESIZE
