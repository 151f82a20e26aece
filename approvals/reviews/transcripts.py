"""Turning a runtime's messages into the transcript that is kept: one shape, masked and cut."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import timedelta
from typing import Any, TypedDict

import orjson
from django.utils import timezone

from approvals.reviews.masking import cut, excerpt
from approvals.reviews.models import Transcript

MAX_BYTES = 64 * 1024
KEPT_DAYS = 30
# One huge tool result must not push the rest of the run out.
MAX_ENTRY_BYTES = MAX_BYTES // 4
MAX_LABEL = 80
_GAP_BYTES = 100

_THOUGHTS = ("thinking", "redacted_thinking", "reasoning")
_MEDIA = ("image", "image_url", "input_image", "input_audio", "file", "input_file", "document")
_SPEECH = {"content", "tool_calls", "function_call"}
_ITEM_IDS = ("type", "id", "call_id", "status")
_OUTCOMES = ("output", "outputs", "result", "results", "error")
# Screenshots, files and sealed search results, wherever they lie. No reviewer can read them.
_ENCODED = re.compile(r"(?<![A-Za-z0-9+/_-])[A-Za-z0-9+/_-]{400,}+={0,2}")


class Entry(TypedDict):
    role: str
    tool: str
    text: str


def read_messages(messages: Sequence[Mapping[str, Any]]) -> list[Entry]:
    """Takes OpenAI's and Anthropic's messages. What has another shape is kept as its JSON."""
    reader = _Reader()
    entries = [entry for message in messages for entry in reader.message(message)]
    # Only what is kept is masked, which bounds the work for a run of any length.
    head = _fitting(entries, MAX_BYTES // 2)
    rest = entries[len(head) :]
    tail = _fitting(reversed(rest), MAX_BYTES - _GAP_BYTES - len(as_lines(head).encode()))
    left_out = len(rest) - len(tail)
    gap = [Entry(role="gap", tool="", text=f"{left_out:,} entries left out")] if left_out else []
    return [*head, *gap, *reversed(tail)]


def as_lines(entries: Iterable[Entry]) -> str:
    """One JSON array a line, so that no entry's text can pass for another entry."""
    return "".join(f"{_json([entry['role'], entry['tool'], entry['text']])}\n" for entry in entries)


def delete_old_transcripts() -> None:
    Transcript.objects.filter(created_at__lt=timezone.now() - timedelta(days=KEPT_DAYS)).delete()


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


class _Reader:
    def __init__(self) -> None:
        self.tools: dict[str, str] = {}
        """Names by call id, since a result gives only the id."""

    def message(self, message: Mapping[str, Any]) -> Iterator[Entry]:
        role = _text(message.get("role")) or "unknown"
        if role in {"tool", "function"}:
            name = _text(message.get("name"))
            yield self.result(message.get("tool_call_id"), message.get("content"), name=name)
        elif "role" not in message or not message.keys() & _SPEECH:
            yield from self.block(role, message)
        else:
            for block in _listed(message.get("content")):
                yield from self.block(role, block)
            for call in _listed(message.get("tool_calls") or message.get("function_call")):
                yield self.call(call)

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
            case _:
                if (text := _content(block)).strip():
                    yield Entry(role=role, tool="", text=text)

    def item(self, kind: str, item: Mapping[str, Any]) -> Iterator[Entry]:
        """A Responses call. One that the vendor ran holds its own result."""
        name = _text(item.get("name")) or kind
        asked = {key: value for key, value in item.items() if key not in {*_ITEM_IDS, *_OUTCOMES}}
        yield self.call({"args": asked, **item, "name": name})
        for key in _OUTCOMES:
            if item.get(key):
                yield self.result(None, item[key], name=name, failed=key == "error")

    def call(self, call: Any) -> Entry:
        match call:
            case (
                {"function": {"name": str(name)} as holder}
                | {"custom": {"name": str(name)} as holder}
                | ({"name": str(name)} as holder)
            ):
                self.tools[_text(call.get("call_id") or call.get("id"))] = name
                arguments = holder.get("arguments", holder.get("input", holder.get("args")))
                return Entry(role="tool call", tool=name, text=_text(arguments))
            case _:
                return Entry(role="tool call", tool="", text=_text(call))

    def result(self, call_id: Any, content: Any, *, name: str = "", failed: bool = False) -> Entry:
        return Entry(
            role="tool error" if failed else "tool result",
            tool=name or self.tools.get(_text(call_id), ""),
            text="\n".join(map(_content, _listed(content))),
        )


def _content(block: Any) -> str:
    match block:
        case {"type": "text" | "input_text" | "output_text", "text": text}:
            return _text(text)
        case {"type": kind} if kind in _MEDIA:
            return f"[{kind} left out]"
        case {"type": kind} if kind in _THOUGHTS:
            return ""
        case {} if not block:
            return ""
        case _:
            return _text(block)


def _listed(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def _text(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else _json(value)


def _json(value: Any) -> str:
    try:
        return orjson.dumps(value).decode()
    except orjson.JSONEncodeError:
        return "[nested too deeply to keep]"
