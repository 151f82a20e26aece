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

# glibc keeps what a thread has freed for that thread, until it is asked.
_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)


class Sweeper:
    """Collects once the process has grown, which ordinary requests never make it do."""

    def __init__(self) -> None:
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
            if _trim:
                _trim(0)
            self._lowest = self._resident()

    def _resident(self) -> int:
        if self._statm is None:
            return 0
        return int(os.pread(self._statm, 128, 0).split()[1]) * mmap.PAGESIZE
