"""Sharing rate-limit counts with other servers, through Redis.

This runs in a server's parent process, so that its workers need no Redis client (18 MB each).
"""

import logging
import time
from pathlib import Path
from uuid import uuid4

from django.conf import settings
from redis import Redis, RedisError

from skillsplatform.api.ratelimit import Tally

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 0.5
KEEP_SECONDS = 120


def sync_rate_limits(shared: Path) -> None:
    tally, server, reachable = Tally(), uuid4().hex, True
    tally.share(shared)
    client = Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)
    while True:
        time.sleep(PAUSE_SECONDS)
        if not (own := dict(tally.used_lately())):
            continue
        try:
            for key, total in _totals(client, server, own).items():
                tally.note_elsewhere(key, total - own[key])
            reachable = True
        except RedisError:
            client.connection_pool.disconnect()  # The address may lead to a new primary by now.
            if reachable:
                logger.warning("Redis is away, so this server applies the rate limit alone.")
            reachable = False


def _totals(client: Redis, server: str, own: dict[int, int]) -> dict[int, int]:
    batch = client.pipeline()
    for key, count in own.items():
        name = f"skillsplatform:rate:{key}"
        batch.hset(name, server, str(count))
        batch.expire(name, KEEP_SECONDS)
        batch.hvals(name)
    replies = zip(own, batch.execute()[2::3], strict=True)
    return {key: sum(map(int, counts)) for key, counts in replies}
