"""Frameworks and coding agents wrap their messages in records. This takes the messages out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

Message = Mapping[str, Any]

_LANGCHAIN_ROLES = {"human": "user", "ai": "assistant", "system": "system", "tool": "tool"}
# Any one of these marks a record of Claude Code's, or Gemini CLI's header.
_HOST_KEYS = {"sessionId", "parentUuid", "leafUuid", "isSnapshotUpdate", "$set"}
_GEMINI_NOTICES = ("info", "warning", "error")


def messages_in(records: Sequence[Message]) -> Iterator[Message]:
    """A host's bookkeeping is dropped, and a record of no known kind is passed on as it is."""
    # Gemini CLI writes a message again as it grows.
    last = {record["id"]: record for record in records if _is_geminis(record)}
    for record in records:
        if not _is_geminis(record):
            yield from _unwrapped(record)
        elif latest := last.pop(record["id"], None):
            yield from _from_gemini(latest)


def _unwrapped(record: Message) -> Iterator[Message]:
    match record:
        case {"role": _}:
            yield record
        case {"lc": _, "id": [*_, str(kind)], "kwargs": dict(fields)} if role := _role(kind):
            yield {**fields, "role": role}
        case {"type": str(kind), "data": dict(fields)} if role := _role(kind):
            yield {**fields, "role": role}
        # Claude Code gives a skill's body, and its own reminders, as the user's turn.
        case {"type": "user" | "assistant", "message": dict(message)}:
            yield {**message, "role": "host"} if record.get("isMeta") else message
        case {"type": "response_item", "payload": dict(item)}:
            yield item
        case {"type": _, "timestamp": _, "payload": _}:
            pass
        case {"info": {"role": role}, "parts": parts}:
            yield {"role": role, "content": parts}
        case {"kind": "request" | "response" as kind, "parts": parts}:
            yield {"role": "user" if kind == "request" else "assistant", "content": parts}
        case _ if record.keys() & _HOST_KEYS:
            pass
        case {"type": str(kind), "content": _} if role := _role(kind):
            yield {**record, "role": role}
        case _:
            yield record


def _role(kind: str) -> str | None:
    """Of a LangChain message's type or class, such as `ai` or `AIMessageChunk`."""
    return _LANGCHAIN_ROLES.get(kind.removesuffix("Chunk").removesuffix("Message").lower())


def _is_geminis(record: Message) -> bool:
    match record:
        case {"id": str(), "type": kind, "content": _}:
            return kind in ("user", "gemini", *_GEMINI_NOTICES)
    return False


def _from_gemini(record: Any) -> Iterator[Message]:
    if record["type"] in _GEMINI_NOTICES:
        return
    role = "user" if record["type"] == "user" else "assistant"
    yield {"role": role, "content": record["content"]}
    match record.get("toolCalls"):
        case list(calls):
            yield {"role": role, "content": calls}
