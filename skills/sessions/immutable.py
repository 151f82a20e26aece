"""Keeping rows that never change in the process's memory."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar
from uuid import UUID

from django.db import connection

T = TypeVar("T")

MOST_BYTES = 32 << 20


def remembered(
    size: int, weigh: Callable[[Any], int] = lambda _: 0
) -> Callable[[Callable[[UUID], T]], Callable[[UUID], T]]:
    """Cache a reader by id. Reads inside a transaction bypass it, as they may be rolled back.

    It starts afresh once `weigh` says that it has read `MOST_BYTES`, which costs a hit nothing.
    """

    def decorate(read: Callable[[UUID], T]) -> Callable[[UUID], T]:
        held = 0

        @lru_cache(maxsize=size)
        def cached(key: UUID) -> T:
            nonlocal held
            value = read(key)
            held += (weight := weigh(value))
            if held > MOST_BYTES:
                cached.cache_clear()
                held = weight
            return value

        @wraps(read)
        def reader(key: UUID) -> T:
            return read(key) if connection.in_atomic_block else cached(key)

        return reader

    return decorate
