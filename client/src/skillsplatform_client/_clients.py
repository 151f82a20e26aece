"""The public classes. Each pair runs the same flows, one blocking and one async."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Self

import anyio
import httpx2

from ._api import awaitable, blocking
from ._runs import BaseRun
from ._sessions import BaseClient, BaseSession
from ._trials import Answered, Runner, TrialCase, run_async, run_side_by_side

CANCELLED_REPORT_SECONDS = 2


class Run(BaseRun):
    """One turn of an agent. As a context manager, it reports how the turn ended."""

    call = blocking(BaseRun._call)
    finish = blocking(BaseRun._finish)
    score = blocking(BaseRun._score)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        blocking(BaseRun._end)(self, error)


class AsyncRun(BaseRun):
    """`Run`, for async code."""

    call = awaitable(BaseRun._call)
    finish = awaitable(BaseRun._finish)
    score = awaitable(BaseRun._score)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # A cancelled task may not await without a shield, and should not be kept long.
        cancelled = isinstance(error, anyio.get_cancelled_exc_class())
        with anyio.move_on_after(CANCELLED_REPORT_SECONDS if cancelled else None, shield=cancelled):
            await awaitable(BaseRun._end)(self, error)


class Session(BaseSession):
    """One conversation's pinned catalog and loads. It needs no closing."""

    load = blocking(BaseSession._load)
    unload = blocking(BaseSession._unload)
    loaded = blocking(BaseSession._loaded)
    extract = blocking(BaseSession._extract)

    def run(
        self,
        *,
        origin: str | None = None,
        transcript: Sequence[object] | None = None,
        run_id: str | None = None,
    ) -> Run:
        """Begin a turn. Say `origin="user"` only if a person whom you trust wrote its prompt.

        `transcript` is the host's list of messages. It is read at the end, for a background review.
        """
        return Run(self, origin, transcript, run_id)


class AsyncSession(BaseSession):
    """`Session`, for async code."""

    load = awaitable(BaseSession._load)
    unload = awaitable(BaseSession._unload)
    loaded = awaitable(BaseSession._loaded)
    extract = awaitable(BaseSession._extract)

    def run(
        self,
        *,
        origin: str | None = None,
        transcript: Sequence[object] | None = None,
        run_id: str | None = None,
    ) -> AsyncRun:
        """Begin a turn, as `Session.run` does."""
        return AsyncRun(self, origin, transcript, run_id)


class Client(BaseClient[Session]):
    """A pool of connections to one server. Make one, and share it between threads."""

    _http_class = httpx2.Client
    _session_class = Session

    open = blocking(BaseClient[Session]._open)
    resume = blocking(BaseClient[Session]._resume)
    erase = blocking(BaseClient[Session]._erase)
    score = blocking(BaseClient[Session]._score)
    approval = blocking(BaseClient[Session]._approval)

    def run_trials(
        self,
        answer: Callable[[TrialCase[Session]], Answered],
        *,
        agent: str | None = None,
        model: str | None = None,
        timeout: float = 600,
        once: bool = False,
        jobs: int = 1,
        trial: str | None = None,
    ) -> int:
        """Answer trials' cases with your agent, `jobs` at a time. Needs the scope `trial.run`.

        An exception, or `timeout` seconds, makes the case missing. `model` names your agent on the
        review page. With `once` it ends when no work waits, and gives how many cases it took.
        With `trial`, it takes only the work of the trial with that id.
        """
        if jobs < 1:
            raise ValueError("jobs must be at least 1.")
        runners = [Runner(self, agent, model, timeout, trial) for _ in range(jobs)]
        return run_side_by_side(runners, answer, once)

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()


class AsyncClient(BaseClient[AsyncSession]):
    """`Client`, for async code."""

    _http_class = httpx2.AsyncClient
    _session_class = AsyncSession

    open = awaitable(BaseClient[AsyncSession]._open)
    resume = awaitable(BaseClient[AsyncSession]._resume)
    erase = awaitable(BaseClient[AsyncSession]._erase)
    score = awaitable(BaseClient[AsyncSession]._score)
    approval = awaitable(BaseClient[AsyncSession]._approval)

    async def run_trials(
        self,
        answer: Callable[[TrialCase[AsyncSession]], Awaitable[Answered]],
        *,
        agent: str | None = None,
        model: str | None = None,
        timeout: float = 600,
        once: bool = False,
    ) -> int:
        """As `Client.run_trials`. An answer that is no longer wanted is cancelled."""
        return await run_async(Runner(self, agent, model, timeout), answer, once)

    async def aclose(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *details: object) -> None:
        await self.aclose()
