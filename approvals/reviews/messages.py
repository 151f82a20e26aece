"""Reading each vendor's messages into entries of one shape: a role, a tool and a text."""

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

import orjson

from accounts.errors import Refusal
from approvals.reviews.records import Message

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
