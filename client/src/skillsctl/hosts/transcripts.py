"""The part of a transcript that may leave the computer: its two ends, with credentials masked."""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from skillsplatform_client._credentials import mask_credentials

LONGEST_RECORD = 4 * 1024 * 1024
# A review reads less than this, so more would leave the computer for nothing.
EACH_END = 128 * 1024
LONGEST_TEXT = 16 * 1024
# Longer than any credential, so that one which a cut splits is not left in part.
_MARGIN = 8 * 1024
_EDGE = LONGEST_TEXT // 2 + _MARGIN
_LONGEST_NAME = 200


@dataclass(frozen=True)
class Entry:
    kind: Literal["user", "assistant", "call", "result", "error", "failure"]
    """A `failure` is an error that ended a turn, and is not sent."""
    text: str
    call_id: str = ""
    tool: str = ""


class NotUnderstood(Exception):
    """A record, or a part of one, of a kind that the reader does not know."""


@dataclass
class Excerpt:
    messages: list[dict[str, Any]]
    skipped: int
    failed: bool
    """Whether an error ended the last turn."""


def excerpt(
    records: Iterable[Any],
    entries_in: Callable[[Any], Iterable[Entry]],
    time_of: Callable[[Any], float | None],
    period: tuple[float, float],
) -> Excerpt:
    """Return the records made in `period` as chat messages, reading one record at a time."""
    ends, skipped, failed = _Ends(), 0, False
    for record in records:
        try:
            made = time_of(record)
            if made is not None and not period[0] < made <= period[1]:
                continue
            for entry in entries_in(record):
                if made is None:  # It may be another run's, or from before the opt-in.
                    raise NotUnderstood
                failed = entry.kind == "failure" or (failed and entry.kind != "assistant")
                if entry.kind != "failure":
                    ends.add(entry)
        except (NotUnderstood, LookupError, TypeError, ValueError, AttributeError, RecursionError):
            skipped += 1
    messages = [*map(_message, ends.head), *_remark(ends.left_out, "entries left out")]
    messages += map(_message, ends.tail)
    if messages:
        messages += _remark(skipped, "records not understood")
    return Excerpt(messages, skipped, failed)


def json_lines(path: Path) -> Iterator[Any]:
    """Yield each line's JSON, or None for a line that is too long or is not JSON."""
    with path.open("rb") as stream:
        while line := stream.readline(LONGEST_RECORD):
            if len(line) == LONGEST_RECORD:
                while line and not line.endswith(b"\n"):
                    line = stream.readline(LONGEST_RECORD)
                yield None
            elif line.strip():
                yield parsed(line)


def parsed(text: str | bytes | None) -> Any:
    try:
        return None if text is None else json.loads(text)
    except (ValueError, RecursionError):
        return None


def text_of(content: Any) -> str:
    """Return a string, or the text among a list of blocks. Images and the like stay behind."""
    if isinstance(content, str):
        return content
    return "\n".join(block["text"] for block in content or [] if "text" in block)


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


class _Ends:
    def __init__(self) -> None:
        self.head: list[Entry] = []
        self.tail: deque[Entry] = deque()
        self.left_out = 0
        self._head_size = self._tail_size = 0

    def add(self, entry: Entry) -> None:
        text = entry.text
        if entry.kind in ("user", "assistant") and not text.strip():
            return
        entry = replace(
            entry,
            text=text if len(text) < 2 * _EDGE else text[:_EDGE] + text[-_EDGE:],
            call_id=str(entry.call_id)[:_LONGEST_NAME],
            tool=str(entry.tool)[:_LONGEST_NAME],
        )
        if self._head_size < EACH_END:
            self.head.append(entry)
            self._head_size += _size(entry)
            return
        self.tail.append(entry)
        self._tail_size += _size(entry)
        while self._tail_size > EACH_END:
            self._tail_size -= _size(self.tail.popleft())
            self.left_out += 1


def _size(entry: Entry) -> int:
    return 100 + len(entry.call_id) + len(entry.tool) + min(len(entry.text), LONGEST_TEXT)


def _message(entry: Entry) -> dict[str, Any]:
    text = _masked(entry.text)
    if entry.kind == "call":
        call = {"id": entry.call_id, "function": {"name": entry.tool, "arguments": text}}
        return {"role": "assistant", "tool_calls": [call]}
    if entry.kind in ("result", "error"):
        status = "error" if entry.kind == "error" else "success"
        return {"role": "tool", "tool_call_id": entry.call_id, "content": text, "status": status}
    return {"role": entry.kind, "content": text}


def _masked(text: str) -> str:
    if len(text) < 2 * _EDGE:
        whole = mask_credentials(text)
        if len(whole) <= LONGEST_TEXT:
            return whole
        head, tail = whole[: LONGEST_TEXT // 2], whole[-LONGEST_TEXT // 2 :]
    else:
        head = mask_credentials(text[:_EDGE])[:-_MARGIN]
        tail = mask_credentials(text[_EDGE:])[_MARGIN:]
    return f"{head}\n[text left out]\n{tail}"


def _remark(count: int, what: str) -> list[dict[str, Any]]:
    return [{"role": "system", "content": f"[{count} {what}]"}] if count else []
