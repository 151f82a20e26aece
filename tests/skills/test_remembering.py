from uuid import uuid4

from core.memory import CACHE_BYTES
from skills.sessions.catalogs import remembered


def test_heavy_rows_are_forgotten_once_they_add_up():
    reads = []
    first, second, third = uuid4(), uuid4(), uuid4()
    read = remembered(512, weigh=lambda _: CACHE_BYTES // 2)(reads.append)

    for key in (first, second, first, third, third, first):
        read(key)

    assert reads == [first, second, third, first]
