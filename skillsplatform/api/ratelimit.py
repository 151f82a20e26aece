"""Requests a minute for each token, counted without a lock or a network call.

The workers of one server count in memory that they share. A count that is lost to a race or a
collision lets more requests through, never fewer.
"""

import mmap
from collections.abc import Iterator
from pathlib import Path
from time import time
from uuid import UUID

from django.conf import settings

from core.refusals import Refusal

_SLOTS = 65_536
# A slot has a byte that marks it as used lately, and three 8-byte numbers.
_BYTES = _SLOTS * (1 + 3 * 8)


class Tally:
    """A key stands for one token in one minute. Two that land on one slot reset each other."""

    def __init__(self) -> None:
        self._use(mmap.mmap(-1, _BYTES))

    def share(self, path: Path) -> None:
        """Count together with the other processes that name this file."""
        with path.open("a+b") as file:
            file.truncate(_BYTES)
            self._use(mmap.mmap(file.fileno(), _BYTES))

    def take(self, key: int, limit: int) -> bool:
        slot = key % _SLOTS
        if self._keys[slot] != key:
            self._here[slot] = self._elsewhere[slot] = 0
            self._keys[slot] = key
        self._memory[slot] = 1
        if self._here[slot] + self._elsewhere[slot] >= limit:
            return False
        self._here[slot] += 1
        return True

    def used_lately(self) -> Iterator[tuple[int, int]]:
        """Each key that was taken since the last call, and this server's count for it."""
        slot = -1
        while (slot := self._memory.find(b"\x01", slot + 1, _SLOTS)) >= 0:
            self._memory[slot] = 0
            yield self._keys[slot], self._here[slot]

    def note_elsewhere(self, key: int, count: int) -> None:
        if self._keys[key % _SLOTS] == key:
            self._elsewhere[key % _SLOTS] = count

    def _use(self, memory: mmap.mmap) -> None:
        self._memory = memory
        numbers = memoryview(memory)[_SLOTS:].cast("q")
        self._keys, self._here, self._elsewhere = (numbers[start::3] for start in range(3))


tally = Tally()


def count_request(token_id: UUID | None) -> None:
    limit = settings.SKILLS_RATE_LIMIT
    minute, second = divmod(int(time()), 60)
    # A UUID hashes as its number does: the same in every process.
    if limit and not tally.take(hash((token_id, minute)), limit):
        raise Refusal(
            "rate_limited",
            f"This token has made its {limit:,} requests for this minute. "
            f"Try again in {60 - second} s.",
            retry_after=60 - second,
        )
