"""Turning any runtime's messages into the transcript that is kept: one shape, masked and cut."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypedDict

import orjson
from django.utils import timezone

from core.refusals import Refusal
from skills.sessions.masking import cut, excerpt
from skills.sessions.models import Transcript

Message = Mapping[str, Any]

_LANGCHAIN_ROLES = {"human": "user", "ai": "assistant", "system": "system", "tool": "tool"}
# Any one of these marks a record of Claude Code's, or Gemini CLI's header.
_HOST_KEYS = {"sessionId", "parentUuid", "leafUuid", "isSnapshotUpdate", "$set", "$patch"}
_GEMINI_NOTICES = ("info", "warning", "error")

MAX_BLOCKS = 100_000
UNKNOWN = "unknown"

_UNREAD = (
    *("thinking", "redacted_thinking", "reasoning"),
    *("step-start", "step-finish", "snapshot", "patch"),
)
_MEDIA = ("image", "image_url", "input_image", "input_audio", "file", "input_file", "document")
_SPEECH = {"content", "parts", "tool_calls", "function_call"}
_ITEM_IDS = ("type", "id", "call_id", "status")
_OUTCOMES = ("output", "outputs", "result", "results", "error")

MAX_BYTES = 64 * 1024
KEPT_DAYS = 30
# One huge tool result must not push the rest of the run out.
MAX_ENTRY_BYTES = MAX_BYTES // 4
MAX_LABEL = 80
_GAP_BYTES = 100

# Screenshots, files and sealed search results, wherever they lie. No reviewer can read them.
_ENCODED = re.compile(r"(?<![A-Za-z0-9+/_-])[A-Za-z0-9+/_-]{400,}+={0,2}")


class Entry(TypedDict):
    role: str
    tool: str
    text: str


class Reader:
    def __init__(self) -> None:
        self.blocks = 0
        self.tools: dict[str, str] = {}
        """Names by call id, since a result gives only the id."""

    def message(self, message: Message) -> Iterator[Entry]:
        role = _text(message.get("role")) or UNKNOWN
        content = message.get("content", message.get("parts"))
        if role in {"tool", "function"} and not _holds_results(content):
            name, failed = _text(message.get("name")), message.get("status") == "error"
            yield self.result(message.get("tool_call_id"), content, name=name, failed=failed)
        elif "role" not in message or not message.keys() & _SPEECH:
            yield from self.block(role, message)
        else:
            said = [entry for block in self.listed(content) for entry in self.block(role, block)]
            yield from said
            # LangChain lists again the calls that the vendor's own blocks hold.
            if not any(entry["role"] == "tool call" for entry in said):
                calls = message.get("tool_calls") or message.get("function_call")
                yield from map(self.call, self.listed(calls))

    def block(self, role: str, block: Any) -> Iterator[Entry]:
        match block:
            # By their endings, since each of a vendor's own tools has types of its own. A page
            # that one of them fetched must not pass for the agent's words.
            case {"type": str(kind)} if kind.endswith("tool_use"):
                yield self.call(block)
            case {"type": str(kind)} if kind.endswith("tool_result"):
                failed = block.get("is_error") is True
                yield self.result(block.get("tool_use_id"), block.get("content"), failed=failed)
            case {"type": str(kind)} if kind.endswith("_call"):
                yield from self.item(kind.removesuffix("_call"), block)
            case {"type": str(kind)} if kind.endswith("_call_output"):
                yield self.result(block.get("call_id"), block.get("output"))
            case {"functionCall": call} | {"function_call": call} | {"toolUse": call}:
                yield self.call(call)
            case {"functionResponse": {**reply}} | {"function_response": {**reply}}:
                yield self.result(None, reply.get("response"), name=_text(reply.get("name")))
            case {"toolResult": {**reply}}:
                failed = reply.get("status") == "error"
                yield self.result(reply.get("toolUseId"), reply.get("content"), failed=failed)
            case {"type": "tool-call", "toolName": name} | {
                "part_kind": "tool-call",
                "tool_name": name,
            }:
                yield self.call({**block, "name": name})
            case {"type": "tool-result", "toolName": name}:
                yield self.result(None, block.get("output", block.get("result")), name=_text(name))
            case {"part_kind": "tool-return" | "retry-prompt" as kind, "content": content}:
                name = _text(block.get("tool_name"))
                yield self.result(None, content, name=name, failed=kind == "retry-prompt")
            case {"part_kind": "system-prompt", "content": content}:
                yield Entry(role="system", tool="", text=_text(content))
            # A coding agent's call holds its own result.
            case {"type": "tool", "tool": name, "state": dict(state)}:
                yield from self.item("tool", {**state, "name": name})
            case {"name": str(), "args": _}:
                yield from self.item("tool", block)
            case _:
                if (text := _content(block)).strip():
                    yield Entry(role=role, tool="", text=text)

    def item(self, kind: str, item: Mapping[str, Any]) -> Iterator[Entry]:
        """A call that may hold its own result, as one does that the vendor ran."""
        name = _text(item.get("name")) or kind
        asked = {key: value for key, value in item.items() if key not in {*_ITEM_IDS, *_OUTCOMES}}
        yield self.call({"args": asked, **item, "name": name})
        for key in _OUTCOMES:
            if item.get(key):
                failed = key == "error" or item.get("status") == "error"
                yield self.result(None, item[key], name=name, failed=failed)

    def call(self, call: Any) -> Entry:
        match call:
            case (
                {"function": {"name": str(name)} as holder}
                | {"custom": {"name": str(name)} as holder}
                | ({"name": str(name)} as holder)
            ):
                key = call.get("call_id") or call.get("id") or call.get("toolUseId")
                self.tools[_text(key)] = name
                arguments = holder.get("arguments", holder.get("input", holder.get("args")))
                return Entry(role="tool call", tool=name, text=_text(arguments))
            case _:
                return Entry(role="tool call", tool="", text=_text(call))

    def result(self, call_id: Any, content: Any, *, name: str = "", failed: bool = False) -> Entry:
        return Entry(
            role="tool error" if failed else "tool result",
            tool=name or self.tools.get(_text(call_id), ""),
            text="\n".join(map(_content, self.listed(content))),
        )

    def listed(self, value: Any) -> list[Any]:
        blocks = [] if value is None else value if isinstance(value, list) else [value]
        self.blocks += len(blocks)
        if self.blocks > MAX_BLOCKS:
            detail = f"The transcript has over {MAX_BLOCKS:,} blocks. Send its start and its end."
            raise Refusal("too_large", detail)
        return blocks


def as_json(value: Any) -> str:
    try:
        return orjson.dumps(value).decode()
    except orjson.JSONEncodeError:
        return "[nested too deeply to keep]"


@dataclass(frozen=True, slots=True)
class Reading:
    entries: list[Entry]
    warning: str = ""


def read_transcript(records: Sequence[Message]) -> Reading:
    """Return the entries to keep. An unknown message is kept as JSON if real text leaves room."""
    reader = Reader()
    entries = [entry for message in _messages_in(records) for entry in reader.message(message)]
    known = [entry for entry in entries if entry["role"] != UNKNOWN]
    kept, left_out = _ends(entries)
    if len(known) == len(entries):
        return Reading(kept)
    fate = "kept as JSON"
    if left_out and known:
        kept, fate = _ends(known)[0], "left out"
    return Reading(
        kept,
        f"Messages of a shape that was not understood ({len(entries) - len(known):,}) were {fate}. "
        "Give each a role and a content, as OpenAI's or Anthropic's messages have.",
    )


def continued(earlier: list[Entry], entries: list[Entry]) -> list[Entry]:
    """Return a run's entries after as much of the end of an earlier run's as fits."""
    room = MAX_BYTES - sum(map(_size, entries))
    return [*reversed(_fitting(reversed(earlier), room)), *entries]


def as_lines(entries: Iterable[Entry]) -> str:
    """Return one JSON array a line, so that no entry's text can pass for another entry."""
    return "".join(as_json([each["role"], each["tool"], each["text"]]) + "\n" for each in entries)


def delete_old_transcripts() -> None:
    Transcript.objects.filter(created_at__lt=timezone.now() - timedelta(days=KEPT_DAYS)).delete()


def _messages_in(records: Sequence[Message]) -> Iterator[Message]:
    """Yield the messages in a host's records, passing on any record of no known kind as it is."""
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
    """Return the role for a LangChain type or class, such as `ai` or `AIMessageChunk`."""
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


def _holds_results(content: Any) -> bool:
    match content:
        case [{"type": "tool-result"} | {"functionResponse": _}, *_]:
            return True
    return False


def _content(block: Any) -> str:
    match block:
        case {"type": kind} | {"part_kind": kind} if kind in _UNREAD:
            return ""
        case {"thought": True}:
            return ""
        case {"type": "text" | "input_text" | "output_text", "text": text}:
            return _text(text)
        case {"type": kind} if kind in _MEDIA:
            return f"[{kind} left out]"
        case {"part_kind": _, "content": text} | {"functionResponse": {"response": text}}:
            return _text(text)
        case {"text": str(text), **others} if others.keys() <= {"thoughtSignature"}:
            return text
        case {} if not block:
            return ""
        case _:
            return _text(block)


def _text(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else as_json(value)


def _ends(entries: list[Entry]) -> tuple[list[Entry], int]:
    """The first and last entries that fit, and how many lay between."""
    # Only what is kept is masked, which bounds the work for a run of any length.
    head = _fitting(entries, MAX_BYTES // 2)
    rest = entries[len(head) :]
    tail = _fitting(reversed(rest), MAX_BYTES - _GAP_BYTES - len(as_lines(head).encode()))
    left_out = len(rest) - len(tail)
    gap = [Entry(role="gap", tool="", text=f"{left_out:,} entries left out")] if left_out else []
    return [*head, *gap, *reversed(tail)], left_out


def _fitting(entries: Iterable[Entry], room: int) -> list[Entry]:
    kept = []
    for entry in map(_cleaned, entries):
        room -= _size(entry)
        if room < 0:
            break
        kept.append(entry)
    return kept


def _cleaned(entry: Entry) -> Entry:
    role, tool = excerpt(entry["role"], MAX_LABEL), excerpt(entry["tool"], MAX_LABEL)
    readable = _ENCODED.sub("[encoded data left out]", entry["text"])
    text, most = excerpt(readable, MAX_ENTRY_BYTES), MAX_ENTRY_BYTES
    while _size(clean := Entry(role=role, tool=tool, text=cut(text, most))) > MAX_ENTRY_BYTES:
        most = most * 3 // 4
    return clean


def _size(entry: Entry) -> int:
    return len(as_lines([entry]).encode())
