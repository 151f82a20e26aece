"""Running trials' cases with the host's own agent."""

import logging
import threading
import time
from base64 import b64decode
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic

import anyio

from ._api import Flow, Pause, awaitable, blocking, route
from ._errors import Refused, Unavailable
from ._sessions import POLL_SECONDS, BaseClient, S, Trust

logger = logging.getLogger(__package__)

RENEW_SECONDS = 5.0
INTERRUPT_SECONDS = 0.2
"""The longest wait for other threads. A signal that reaches one of them does not cut it short."""
MAX_ANSWER = 100_000
MAX_REMARK = 2000
MAX_FILES = 50
MAX_FILES_TEXT = 100_000


@dataclass(frozen=True, kw_only=True)
class TrialCase(Generic[S]):
    """One case on one side. Use its `session` in place of opening one."""

    prompt: str
    files: dict[str, bytes] = field(repr=False)
    session: S
    tried: list[str]
    """The skills in which the two sides differ."""
    progress: tuple[int, int]
    """How many of the trial's answers are in, and of how many."""
    unwanted: threading.Event = field(default_factory=threading.Event, repr=False)
    """Set when the trial has ended or the time is up, so that a long task can stop."""


@dataclass(frozen=True)
class TrialAnswer:
    """An answer, with what it cost, and any doubt that the approver should read."""

    text: str
    tokens: int | None = None
    warning: str | None = None
    files: Mapping[str, str | int] = field(default_factory=dict)
    """What the agent wrote, for the judge: by path, a file's text or else its size in bytes."""


Answered = str | TrialAnswer


class Runner(Generic[S]):
    """A worker that claims, renews and hands in one trial case at a time."""

    def __init__(
        self,
        client: BaseClient[S],
        agent: str | None,
        model: str | None,
        timeout: float,
        trial: str | None = None,
    ) -> None:
        self._client = client
        self._api = client._api
        self._http = client._http
        self._model, self._timeout = model, timeout
        self._wanted = {"agent": agent} | ({"trial": trial} if trial else {})
        self._stopped = False
        self._unwanted = threading.Event()
        self._work = ""
        self._deadline = 0.0

    def stop(self) -> None:
        """Give up the present case, and claim no more. Any thread may call this."""
        self._stopped = True
        self._unwanted.set()

    def _claim(self, once: bool) -> Flow[TrialCase[S] | None]:
        """Claim a case, waiting through outages too. With `once`, return None if no work waits."""
        while not self._stopped:
            try:
                reply = yield from self._api.json("POST", "trials/work", self._wanted)
            except Unavailable as outage:
                if once:
                    raise
                logger.warning("Waiting for the server: %s", outage)
            else:
                if reply["work"]:
                    case = self._begin(reply["work"])
                    return None if self._stopped else case
                if once:
                    return None
            yield Pause(POLL_SECONDS)
        return None

    def _begin(self, work: Mapping[str, Any]) -> TrialCase[S]:
        self._work, self._deadline = work["id"], time.monotonic() + self._timeout
        self._unwanted = threading.Event()
        return TrialCase(
            prompt=work["prompt"],
            files={file["path"]: b64decode(file["base64"]) for file in work["files"]},
            session=self._client._session_class(self._api, work["session"], Trust((), ()), ()),
            tried=work["tried"],
            progress=(work["done"], work["total"]),
            unwanted=self._unwanted,
        )

    @property
    def pause(self) -> float:
        return max(0, min(RENEW_SECONDS, self._deadline - time.monotonic()))

    def _renew(self) -> Flow[bool]:
        """Renew the claim, and return whether the answer is still wanted."""
        if time.monotonic() >= self._deadline:
            yield from self._hand_in(TimeoutError(f"No answer after {self._timeout:g} s."))
            return False
        try:
            yield from self._api.no_content("POST", route("trials", "work", self._work, "renew"))
        except Unavailable:
            return True
        except Refused:
            return False
        return True

    def _hand_in(self, outcome: Answered | Exception) -> Flow[None]:
        if isinstance(outcome, Unavailable):  # No fault of the agent's, so it is run again.
            return
        body = _as_body(outcome) | {"model": self._model}
        if "error" in body:
            logger.warning("A case is missing from its trial: %s", body["error"])
        try:
            yield from self._api.no_content(
                "PUT", route("trials", "work", self._work, "answer"), body
            )
        except Unavailable as outage:
            logger.warning("An answer did not arrive, and its case will be run again: %s", outage)
        except Refused as refusal:
            if refusal.code != "not_found":
                raise


def run_side_by_side(
    runners: Sequence[Runner[S]], answer: Callable[[TrialCase[S]], Answered], once: bool
) -> int:
    """Give each runner a thread. An error in one, or an interrupt, stops them all."""
    if len(runners) == 1:
        return run_blocking(runners[0], answer, once)
    with ThreadPoolExecutor(len(runners)) as pool:
        try:
            counts = [pool.submit(run_blocking, runner, answer, once) for runner in runners]
            while (seen := wait(counts, INTERRUPT_SECONDS, FIRST_EXCEPTION)).not_done:
                if any(count.exception() for count in seen.done):
                    break
        finally:
            for runner in runners:
                runner.stop()
    return sum(count.result() for count in counts)


def run_blocking(runner: Runner[S], answer: Callable[[TrialCase[S]], Answered], once: bool) -> int:
    def renew(case: TrialCase[S], done: threading.Event) -> None:
        with suppress(Refused):  # The next claim meets the same refusal, and raises it.
            while not done.wait(runner.pause) and blocking(Runner[S]._renew)(runner):
                pass
        case.unwanted.set()

    count = 0
    while case := blocking(Runner[S]._claim)(runner, once):
        done = threading.Event()
        renewer = threading.Thread(target=renew, args=(case, done), daemon=True)
        renewer.start()
        outcome: Answered | Exception
        try:
            outcome = answer(case)
        except Exception as error:
            outcome = error
        finally:
            wanted = not case.unwanted.is_set()
            done.set()
            renewer.join()
        if wanted:
            blocking(Runner[S]._hand_in)(runner, outcome)
        count += 1
    return count


async def run_async(
    runner: Runner[S], answer: Callable[[TrialCase[S]], Awaitable[Answered]], once: bool
) -> int:
    async def renew(case: TrialCase[S], scope: anyio.CancelScope) -> None:
        with suppress(Refused):
            await anyio.sleep(runner.pause)
            while await awaitable(Runner[S]._renew)(runner):
                await anyio.sleep(runner.pause)
        case.unwanted.set()
        scope.cancel()

    count = 0
    while case := await awaitable(Runner[S]._claim)(runner, once):
        outcome: Answered | Exception = ""
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(renew, case, tasks.cancel_scope)
            try:
                outcome = await answer(case)
            except Exception as error:
                outcome = error
            tasks.cancel_scope.cancel()
        if not case.unwanted.is_set():
            await awaitable(Runner[S]._hand_in)(runner, outcome)
        count += 1
    return count


def _within_bounds(files: Mapping[str, str | int]) -> list[dict[str, Any]]:
    """Return the first files, giving by its size any whose text no longer fits."""
    sent: list[dict[str, Any]] = []
    room = MAX_FILES_TEXT
    for path, held in list(files.items())[:MAX_FILES]:
        if isinstance(held, str) and len(held) <= room:
            room -= len(held)
            sent.append({"path": path, "text": held})
        else:
            size = len(held.encode(errors="replace")) if isinstance(held, str) else held
            sent.append({"path": path, "size": size})
    return sent


def _as_body(outcome: object) -> dict[str, Any]:
    match outcome:
        case str():
            return _as_body(TrialAnswer(outcome))
        case TrialAnswer(str(text)) if len(text) > MAX_ANSWER:
            return {"error": f"The answer is over {MAX_ANSWER:,} characters."}
        case TrialAnswer(str(text), tokens, warning, files):
            if len(files) > MAX_FILES:
                warning = f"Only {MAX_FILES} of its files were sent. {warning or ''}".strip()
            body = {"answer": text, "tokens": tokens, "warning": warning and warning[:MAX_REMARK]}
            return body | {"files": _within_bounds(files)}
        case Exception():
            return {"error": f"{type(outcome).__name__}: {outcome}"[:MAX_REMARK]}
    return {"error": f"The function gave {type(outcome).__name__}, and must give text."}
