import gc
import sys
import weakref

import pytest

from core.memory import SLACK_BYTES, Sweeper


class Request:
    def __init__(self, size):
        self.body, self.itself = b"x" * size, self


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_garbage_is_collected_only_once_it_has_grown_the_process():
    gc.disable()
    try:
        sweeper = Sweeper()
        sweeper.start()
        small = weakref.ref(Request(1000))
        sweeper.sweep_if_grown()
        assert small() is not None

        large = weakref.ref(Request(8 * SLACK_BYTES))
        sweeper.sweep_if_grown()
        assert (small(), large()) == (None, None)
    finally:
        gc.enable()
