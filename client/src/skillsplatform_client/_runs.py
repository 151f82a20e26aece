"""The flows of a run: answering a model's tool calls, and reporting the end."""

import dataclasses
import hashlib
import json
import logging
import math
import threading
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, takewhile
from typing import Any, Literal
from uuid import uuid4

from ._api import Flow, route
from ._errors import Refused, SkillsError
from ._sessions import BaseSession, send_score
from ._shapes import (
    LOAD_TOOL,
    MANAGE_TOOL,
    Approval,
    Report,
    Score,
    read,
    read_approval,
)

# Fixed here, not read from the tools' schemas, so that nothing can add trust or an id to them.
TOOL_ARGUMENTS = {
    LOAD_TOOL: ("name", "path"),
    MANAGE_TOOL: (
        "operation",
        "name",
        "summary",
        "expected_revision",
        "skill_md",
        "files",
        "replacements",
    ),
}

# A review reads only a transcript's head and tail, far less than these.
LONGEST_TEXT = 32 * 1024
MOST_BYTES = 1024 * 1024
# Each message counts as at least this, which keeps their number within the server's limit.
LEAST_BYTES = 100

logger = logging.getLogger(__package__)

Status = Literal["completed", "failed", "cancelled"]

# Faults of the host or the server. A model can do nothing about them.
_NOT_FOR_THE_MODEL = {"unauthenticated", "package_corrupt", "internal_error"}


class BaseRun:
    def __init__(
        self,
        session: BaseSession,
        origin: str | None,
        transcript: Sequence[object] | None,
        run_id: str | None,
    ) -> None:
        session._trust.begin_run(origin)
        self._session = session
        self._http = session._http
        self._transcript = transcript
        self._tool_calls = 0
        self._counting = threading.Lock()
        self._approvals: dict[str, Approval] = {}
        self._finished = False
        self.id = run_id or str(uuid4())
        self.report: Report | None = None

    @property
    def approvals(self) -> list[Approval]:
        """What this run has proposed. `client.approval` follows one to its decision."""
        return list(self._approvals.values())

    def _call(self, tool: str, arguments: object) -> Flow[str | None]:
        """Return the text that answers a model's tool call, or None if the tool is the host's own.

        Pass every call, with its arguments as JSON text or a mapping: that is how trust is tracked.
        A refusal or an outage comes back as text too, and is never raised.
        """
        self._count(tool)
        if tool not in TOOL_ARGUMENTS:
            return None
        try:
            checked = _read_arguments(tool, arguments)
            if tool == LOAD_TOOL:
                return (yield from self._session._load(**checked)).text
            return _text_for_model((yield from self._propose(checked)))
        except BadArguments as error:
            return f"Refused (invalid_request): {error}"
        except SkillsError as error:
            if isinstance(error, Refused) and error.code not in _NOT_FOR_THE_MODEL:
                return f"Refused ({error.code}): {error.detail}"
            logger.warning("%s failed in session %s: %s", tool, self._session.id, error)
            return (
                f"Failed: {tool} is not available at the moment. "
                "Carry on without it, or make the same call again later."
            )

    def _count(self, tool: str) -> None:
        with self._counting:
            self._tool_calls += 1
        self._session.saw(tool)

    def _propose(self, arguments: dict[str, Any]) -> Flow[Approval]:
        trust = self._session._trust
        # Not the model's tool-call id, which some model servers repeat and others make anew for
        # a retry. This way a run's equal calls are one proposal, and unequal ones never conflict.
        invocation = json.dumps([self.id, arguments], sort_keys=True)
        body = {
            **arguments,
            "run_id": self.id,
            "invocation_id": hashlib.sha256(invocation.encode()).hexdigest(),
            "origin_trust": trust.origin_trust,
        }
        if trust.lost_because:
            logger.warning("Session %s cannot propose: %s.", self._session.id, trust.lost_because)
        path = route("sessions", self._session.id, "manage")
        approval = read_approval((yield from self._session._api.json("POST", path, body)))
        self._approvals[approval.id] = approval
        return approval

    def _finish(self, status: Status = "completed") -> Flow[Report]:
        """Report the run's end, which may queue a background review. Safe to repeat."""
        self._finished = True
        body: dict[str, Any] = {"status": status, "tool_calls": self._tool_calls}
        # Only a completed run is reviewed, so no other's text need leave the host.
        if status == "completed" and self._transcript is not None:
            body["transcript"] = _as_transcript(self._transcript)
        path = route("sessions", self._session.id, "runs", self.id)
        self.report = read(Report, (yield from self._session._api.json("PUT", path, body)))
        return self.report

    def _score(
        self, value: float, *, name: str = "success", comment: str | None = None
    ) -> Flow[Score]:
        """Score the run, once it has finished, from 0 to 1. A repeat corrects the score."""
        ids = {"session_id": self._session.id, "run_id": self.id}
        return (yield from send_score(self._session._api, name, value, comment, **ids))

    def _end(self, error: BaseException | None) -> Flow[None]:
        """Report the run's end. A failed report must neither undo its work nor hide its error."""
        if self._finished:
            return
        status: Status = "completed"
        if error is not None:
            status = "failed" if isinstance(error, Exception) else "cancelled"
        try:
            yield from self._finish(status)
        # Of any kind: the host's own messages may raise as they are read.
        except Exception as failure:
            logger.warning("The end of run %s was not reported: %s", self.id, failure)


class BadArguments(Exception):
    """Tool arguments that cannot be used. The message is worded for the model."""


def _read_arguments(tool: str, given: object) -> dict[str, Any]:
    """Return a model's arguments as plain JSON under the tool's keys. The server checks values."""
    try:
        if not isinstance(given, str):
            given = json.dumps(dict(given) if isinstance(given, Mapping) else given)
        arguments = json.loads(given)
    except json.JSONDecodeError as error:
        raise BadArguments(f"The arguments are not valid JSON: {error}.") from None
    except (TypeError, ValueError, RecursionError):
        raise BadArguments("The arguments are not plain JSON values.") from None
    allowed = ", ".join(TOOL_ARGUMENTS[tool])
    if not isinstance(arguments, dict):
        raise BadArguments(f"The arguments must be one JSON object. Its keys may be: {allowed}.")
    for key, value in arguments.items():
        if key not in TOOL_ARGUMENTS[tool]:
            raise BadArguments(f"{tool} takes no {key[:80]!a}. It takes only: {allowed}.")
        items = value if key == "replacements" and isinstance(value, list) else [value]
        if not all(map(_is_flat, items)):
            raise BadArguments(f"{key} has the wrong type. Follow the tool's schema.")
    if not isinstance(arguments.get("name"), str):
        raise BadArguments("name is required, and must be a string.")
    return {key: value for key, value in arguments.items() if value is not None}


def _as_transcript(messages: Iterable[object]) -> list[Any]:
    plain = [
        item if isinstance(item, dict) else {"content": item} for item in map(_plain, messages)
    ]
    sizes = [max(len(json.dumps(message)), LEAST_BYTES) for message in plain]
    if sum(sizes) <= MOST_BYTES:
        return plain
    head, tail = _fitting(sizes), len(plain) - _fitting(reversed(sizes))
    gap = {"role": "system", "content": f"[{tail - head} messages left out]"}
    return [*plain[:head], gap, *plain[tail:]]


def _is_flat(value: object) -> bool:
    inner = value.values() if isinstance(value, dict) else [value]
    return not any(isinstance(each, list | dict) for each in inner)


def _fitting(sizes: Iterable[int]) -> int:
    return len(list(takewhile(lambda total: total <= MOST_BYTES // 2, accumulate(sizes))))


def _plain(value: object) -> Any:
    match value:
        case None | int():
            return value
        case float() if math.isfinite(value):
            return value
        case str():
            return _text(value)
        case bytes():
            return f"[{len(value)} bytes]"
        case Mapping():
            return {_text(str(key)): _plain(inner) for key, inner in value.items()}
        case list() | tuple():
            return [_plain(inner) for inner in value]
    # The vendors' SDKs return pydantic models, which hosts append to their messages as they are.
    if dump := getattr(value, "model_dump", None):
        return _plain(dump(exclude_none=True))
    if dataclasses.is_dataclass(value):
        return _plain({item.name: getattr(value, item.name) for item in dataclasses.fields(value)})
    return _text(str(value))


def _text(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        text = f"{text[: LONGEST_TEXT // 2]}\n[text left out]\n{text[-LONGEST_TEXT // 2 :]}"
    return text.encode(errors="replace").decode()


def _text_for_model(approval: Approval) -> str:
    proposal = f"Your proposal to {approval.operation} {approval.name}"
    if approval.status == "pending":
        return (
            f"{proposal} now waits for a person's decision at {approval.url}. "
            "Nothing changes in this session. Carry on, and do not propose it again."
        )
    if approval.successor:
        return f"{proposal} was made before, and a person has amended it. Do not propose it again."
    if approval.changes_requested:
        comments = (f"\n{each.path}, line {each.line}: {each.text}" for each in approval.comments)
        return (
            f"{proposal} was made before, and a person asks for changes. You may propose it again "
            f"with them. Request: {approval.reason}{''.join(comments)}"
        )
    reason = f" Reason: {approval.reason}" if approval.reason else ""
    return f"{proposal} was made before, and its status is {approval.status}.{reason}"
