from uuid import uuid4

import pytest

from core.memory import CACHE_BYTES
from skills.sessions.catalogs import remembered


@pytest.fixture(autouse=True)
def _other_caches_emptied():
    remembered(1, weigh=lambda _: CACHE_BYTES)(str)("This takes all the room.")


def test_heavy_rows_are_forgotten_once_they_add_up():
    reads = []
    first, second, third = uuid4(), uuid4(), uuid4()
    read = remembered(512, weigh=lambda _: CACHE_BYTES // 2)(reads.append)

    for key in (first, second, first, third, third, first):
        read(key)

    assert reads == [first, second, third, first]


def test_the_heaviest_cache_makes_room_for_another():
    reads = []
    heavy, light, other = (
        remembered(512, weigh=lambda _, share=share: int(share * CACHE_BYTES))(reads.append)
        for share in (0.7, 0.2, 0.2)
    )

    for read, key in [(heavy, "a"), (light, "b"), (other, "c"), (light, "b"), (heavy, "a")]:
        read(key)

    assert reads == ["a", "b", "c", "a"]
