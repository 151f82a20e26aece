"""Keeping rows that never change in the process's memory."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar
from uuid import UUID

from django.db import connection

T = TypeVar("T")


def remembered(size: int) -> Callable[[Callable[[UUID], T]], Callable[[UUID], T]]:
    """Cache a reader by id. Reads inside a transaction bypass it, as they may be rolled back."""

    def decorate(read: Callable[[UUID], T]) -> Callable[[UUID], T]:
        cached = lru_cache(maxsize=size)(read)

        @wraps(read)
        def reader(key: UUID) -> T:
            return read(key) if connection.in_atomic_block else cached(key)

        return reader

    return decorate
