import asyncio
import os
import signal
import sys
import threading
import time

import pytest

from skillsplatform.serving.bridge import Threads
from tests.processes import PATIENCE


def run(scenario):
    return asyncio.run(asyncio.wait_for(scenario, PATIENCE))


def test_calls_in_turn_share_one_thread_and_a_crowd_gets_them_all():
    threads, together = Threads(3), threading.Barrier(3)

    def meet():
        together.wait(PATIENCE)
        return threading.get_ident()

    async def scenario():
        assert len({await threads.run(threading.get_ident) for _ in range(9)}) == 1
        assert len(set(await asyncio.gather(*(threads.run(meet) for _ in range(9))))) == 3

    run(scenario())


def test_a_thread_outlives_a_failure_and_a_caller_who_gave_up(caplog):
    threads, release = Threads(1), threading.Event()

    async def scenario():
        with pytest.raises(SystemExit):
            await threads.run(sys.exit)
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0):
                await threads.run(release.wait)
        release.set()
        assert await threads.run(lambda: "next") == "next"

    run(scenario())
    assert not caplog.records


def test_a_worker_that_is_killed_while_it_is_too_busy_to_answer_is_replaced_at_once(embedded):
    server = embedded.serve()
    [worker] = [pid for pid, command in server.descendants().items() if "spawn_main" in command]
    os.kill(worker, signal.SIGSTOP)
    time.sleep(1)  # It is asked for a sign of life twice a second.
    os.kill(worker, signal.SIGKILL)

    for _ in range(100):  # Far less than the minute for which an answer is awaited.
        if f"Web worker {worker} ended with status -9" not in server.output:
            time.sleep(0.2)
    assert f"Web worker {worker} ended with status -9" in server.output
    assert server.get("/healthz").status_code == 200
