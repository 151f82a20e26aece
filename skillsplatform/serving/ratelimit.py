"""Requests a minute for each token, counted without a lock or a network call.

The workers of one server count in memory that they share. With Redis, a thread also trades
counts with other servers, a moment late. Whatever goes wrong lets more through, never fewer.
"""

import logging
import mmap
import threading
from pathlib import Path
from time import sleep, time
from typing import TYPE_CHECKING
from uuid import UUID

from django.conf import settings

from accounts.errors import Refusal

if TYPE_CHECKING:
    from redis import Redis

logger = logging.getLogger(__name__)

TRADE_SECONDS = 0.5
_SLOTS = 65_536
# A slot is three 8-byte numbers.
_KEY, _HERE, _ELSEWHERE = range(3)
_BYTES = _SLOTS * 3 * 8


class Tally:
    """A key stands for one token in one minute. Two that land on one slot reset each other."""

    def __init__(self) -> None:
        self._cells = memoryview(mmap.mmap(-1, _BYTES)).cast("q")
        self._active: set[int] | None = None

    def share(self, path: Path) -> None:
        """Count together with the processes that name the same file, and with other servers."""
        with path.open("a+b") as file:
            file.truncate(_BYTES)
            self._cells = memoryview(mmap.mmap(file.fileno(), _BYTES)).cast("q")
        if settings.REDIS_URL and settings.SKILLS_RATE_LIMIT:
            self._active = set()
            threading.Thread(target=self._keep_trading, args=[str(path)], daemon=True).start()

    def take(self, key: int, limit: int) -> bool:
        cells, slot = self._cells, _slot(key)
        if cells[slot + _KEY] != key:
            cells[slot + _HERE] = cells[slot + _ELSEWHERE] = 0
            cells[slot + _KEY] = key
        if self._active is not None:
            self._active.add(key)
        if cells[slot + _HERE] + cells[slot + _ELSEWHERE] >= limit:
            return False
        cells[slot + _HERE] += 1
        return True

    def _keep_trading(self, server: str) -> None:
        from redis import Redis, RedisError

        client = Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)
        reachable = True
        while True:
            sleep(TRADE_SECONDS)
            active, self._active = self._active or set(), set()
            if not (keys := list(active)):
                continue
            try:
                self._trade(client, server, keys)
                reachable = True
            except RedisError:
                if reachable:
                    logger.warning("Redis is away, so this server applies the rate limit alone.")
                reachable = False

    def _trade(self, client: "Redis", server: str, keys: list[int]) -> None:
        own = {key: self._cells[_slot(key) + _HERE] for key in keys if self._holds(key)}
        batch = client.pipeline()
        for key, count in own.items():
            name = f"skillsplatform:rate:{key}"
            batch.hset(name, server, str(count))
            batch.expire(name, 120)
            batch.hvals(name)
        for key, counts in zip(own, batch.execute()[2::3], strict=True):
            if self._holds(key):
                self._cells[_slot(key) + _ELSEWHERE] = sum(map(int, counts)) - own[key]

    def _holds(self, key: int) -> bool:
        return self._cells[_slot(key) + _KEY] == key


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


def _slot(key: int) -> int:
    return key % _SLOTS * 3
