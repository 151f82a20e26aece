"""One copy of the logic for both blocking and async callers.

Each operation is a flow: a generator that yields the steps that would block, and is sent their
results. A driver carries the steps out, and `blocking` or `awaitable` makes a flow a method.
"""

from collections.abc import Callable, Coroutine, Generator
from dataclasses import dataclass
from functools import wraps
from time import sleep
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

import anyio
import httpx2

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Send:
    """Its result is the response, or the error that came in place of one."""

    method: str
    path: str
    content: bytes | None
    headers: dict[str, str] | None = None


@dataclass(frozen=True)
class Pause:
    seconds: float


@dataclass(frozen=True)
class DiskWork:
    do: Callable[[], Any]


Step = Send | Pause | DiskWork
Flow = Generator[Step, Any, T]


class Driven(Protocol):
    @property
    def _http(self) -> Any: ...


Owner = TypeVar("Owner", bound=Driven)


def blocking(
    operation: Callable[Concatenate[Owner, P], Flow[T]],
) -> Callable[Concatenate[Owner, P], T]:
    @wraps(operation)
    def method(self: Owner, /, *args: P.args, **kwargs: P.kwargs) -> T:
        flow, result = operation(self, *args, **kwargs), None
        while True:
            try:
                step = flow.send(result)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            result = _take(self._http, step)

    return method


def awaitable(
    operation: Callable[Concatenate[Owner, P], Flow[T]],
) -> Callable[Concatenate[Owner, P], Coroutine[Any, Any, T]]:
    @wraps(operation)
    async def method(self: Owner, /, *args: P.args, **kwargs: P.kwargs) -> T:
        flow, result = operation(self, *args, **kwargs), None
        while True:
            try:
                step = flow.send(result)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            result = await _take_async(self._http, step)

    return method


def _take(http: httpx2.Client, step: Step) -> Any:
    match step:
        case Send(method, path, content, headers):
            try:
                return http.request(method, path, content=content, headers=headers)
            except httpx2.RequestError as error:
                return error
        case Pause(seconds):
            return sleep(seconds)
        case DiskWork(do):
            return do()


async def _take_async(http: httpx2.AsyncClient, step: Step) -> Any:
    match step:
        case Send(method, path, content, headers):
            try:
                return await http.request(method, path, content=content, headers=headers)
            except httpx2.RequestError as error:
                return error
        case Pause(seconds):
            return await anyio.sleep(seconds)
        case DiskWork(do):
            return await anyio.to_thread.run_sync(do)
