"""Calls to the server, with their retries and errors, for both blocking and async callers.

Each operation is a flow: a generator that yields the steps that would block, and is sent their
results. A driver carries the steps out, and `blocking` or `awaitable` makes a flow a method.
"""

import json
import os
import random
import re
from collections.abc import Callable, Coroutine, Generator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import wraps
from time import sleep
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar
from urllib.parse import quote, urlsplit

import anyio
import httpx2

from ._errors import Refused, SkillsError, Unavailable

P = ParamSpec("P")
T = TypeVar("T")

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 30.0
_PASSING_STATUSES = {408, 429, 502, 503, 504}
_STANDARD_MEMBERS = {"title", "status", "code", "detail"}


@dataclass(frozen=True)
class Send:
    """A request. Its result is the response, or the error that came in place of one."""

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


def http_options(url: str | None, token: str | None, timeout: float) -> dict[str, Any]:
    url = (os.environ.get("SKILLS_URL", "") if url is None else url).strip()
    token = (os.environ.get("SKILLS_TOKEN", "") if token is None else token).strip()
    if not is_address(url):
        raise SkillsError(
            "Pass url, or set SKILLS_URL, to the server's address, such as "
            "https://skills.example.com."
        )
    if not re.fullmatch(r"[!-~]+", token):
        raise SkillsError(
            "Pass token, or set SKILLS_TOKEN, to a token from `skillsplatform token create`."
        )
    return {
        "base_url": url.rstrip("/").removesuffix("/api/v1") + "/api/v1",
        "headers": {
            "Authorization": f"Bearer {token}",
            "Content-Type": "application/json",
            "User-Agent": "skillsplatform-client",
        },
        "timeout": timeout,
    }


def route(*parts: str) -> str:
    """Join parts into an escaped path. Dots are escaped too, or `..` would be a step up."""
    return "/".join(quote(str(part), safe="").replace(".", "%2E") for part in parts)


@dataclass(frozen=True)
class Api:
    """The API's calls as flows.

    Any may be retried, since each write carries the client's own id.
    """

    http: Any
    retries: int

    def no_content(
        self, method: str, path: str, body: Mapping[str, Any] | None = None
    ) -> Flow[None]:
        response = yield from self.send(method, path, body)
        # A proxy's sign-in page is a 200 too, and must not pass for an erasure.
        if response.status_code == httpx2.codes.OK:
            raise _not_the_api(response)

    def json(self, method: str, path: str, body: Mapping[str, Any] | None = None) -> Flow[Any]:
        return _reply_in((yield from self.send(method, path, body)))

    def form(self, path: str, parts: Mapping[str, Any]) -> Flow[Any]:
        """Post a multipart form, whose `parts` are as httpx2's `files`."""
        request = httpx2.Request("POST", path, files=parts)
        headers = {"Content-Type": request.headers["Content-Type"]}
        return _reply_in((yield from self._retried(Send("POST", path, request.read(), headers))))

    def send(
        self, method: str, path: str, body: Mapping[str, Any] | None = None
    ) -> Flow[httpx2.Response]:
        content = None if body is None else json.dumps(body).encode()
        return self._retried(Send(method, path, content))

    def _retried(self, step: Send) -> Flow[httpx2.Response]:
        attempt = 0
        while True:
            outcome: httpx2.Response | httpx2.RequestError = yield step
            if isinstance(outcome, httpx2.Response) and outcome.is_success:
                return outcome
            error = _as_error(outcome)
            if not isinstance(error, Unavailable) or attempt >= self.retries:
                raise error
            if (error.retry_after or 0) > LONGEST_PAUSE:
                raise error
            backoff = min(FIRST_PAUSE * 2**attempt, LONGEST_PAUSE) * random.uniform(0.5, 1)
            yield Pause(max(backoff, error.retry_after or 0))
            attempt += 1


def is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in {"http", "https"} and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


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


def _as_error(outcome: httpx2.Response | httpx2.RequestError) -> SkillsError:
    host = outcome.request.url.netloc.decode()
    if isinstance(outcome, httpx2.RequestError):
        error = Unavailable(f"No reply from {host}: {str(outcome) or type(outcome).__name__}")
        error.__cause__ = outcome
        return error
    status, problem = outcome.status_code, _json_object(outcome) or {}
    code, detail = problem.get("code"), problem.get("detail")
    # A full queue waits for people, so a retry seconds later is of no use.
    if status in _PASSING_STATUSES and code != "queue_full":
        reason = detail or outcome.reason_phrase
        return Unavailable(f"{host} answered {status}: {reason}", _retry_after(outcome))
    if isinstance(code, str) and isinstance(detail, str):
        extra = {name: value for name, value in problem.items() if name not in _STANDARD_MEMBERS}
        return Refused(status, code, detail, extra)
    return _not_the_api(outcome)


def _not_the_api(response: httpx2.Response) -> SkillsError:
    target = f", a redirect to {response.headers['Location']}" if response.next_request else ""
    return SkillsError(
        f"{response.url.netloc.decode()} answered {response.status_code}{target}, which is not a "
        "reply of the skillsplatform API. Check the address, and any proxy on the way."
    )


def _reply_in(response: httpx2.Response) -> dict[str, Any]:
    if (reply := _json_object(response)) is None:
        raise _not_the_api(response)
    return reply


def _json_object(response: httpx2.Response) -> dict[str, Any] | None:
    try:
        reply = response.json()
    except ValueError:
        return None
    return reply if isinstance(reply, dict) else None


def _retry_after(response: httpx2.Response) -> float | None:
    value = response.headers.get("Retry-After", "")
    if value.isdecimal():
        return float(value)
    try:
        return max(0, (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return None
