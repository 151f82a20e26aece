"""The threads that run Django for an event loop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
Inbox = SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]]]


class Threads:
    """`run_in_executor` chains two futures, with their locks, which adds 7% to an open's cost.

    The last thread to finish is the next to start, so a quiet server keeps few connections.
    """

    def __init__(self, count: int) -> None:
        self._idle: asyncio.LifoQueue[Inbox] = asyncio.LifoQueue()
        for _ in range(count):
            inbox = Inbox()
            Thread(target=self._work, args=[inbox], daemon=True).start()
            self._idle.put_nowait(inbox)

    async def run(self, call: Callable[[], T]) -> T:
        inbox = await self._idle.get()
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        inbox.put((call, outcome))
        return await outcome

    def _work(self, inbox: Inbox) -> None:
        while True:
            self._carry_out(inbox, *inbox.get())

    def _carry_out(self, inbox: Inbox, call: Callable[[], T], outcome: asyncio.Future[T]) -> None:
        def finish(settle: Callable[[Any], None], value: object) -> None:
            self._idle.put_nowait(inbox)
            if not outcome.cancelled():
                settle(value)

        ending: tuple[Callable[[Any], None], object]
        try:
            ending = outcome.set_result, call()
        except BaseException as error:
            ending = outcome.set_exception, error
        with suppress(RuntimeError):  # The server has stopped without waiting, and closed its loop.
            outcome.get_loop().call_soon_threadsafe(finish, *ending)
