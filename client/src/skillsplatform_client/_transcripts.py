"""A host's messages, as JSON that the server will take."""

import dataclasses
import json
import math
from collections.abc import Iterable, Mapping
from itertools import accumulate, takewhile
from typing import Any

# A review reads only a transcript's head and tail, far less than these.
LONGEST_TEXT = 32 * 1024
MOST_BYTES = 1024 * 1024
# Each message counts as at least this, which keeps their number within the server's limit.
LEAST_BYTES = 100


def as_transcript(messages: Iterable[object]) -> list[Any]:
    plain = [
        item if isinstance(item, dict) else {"content": item} for item in map(_plain, messages)
    ]
    sizes = [max(len(json.dumps(message)), LEAST_BYTES) for message in plain]
    if sum(sizes) <= MOST_BYTES:
        return plain
    head, tail = _fitting(sizes), len(plain) - _fitting(reversed(sizes))
    gap = {"role": "system", "content": f"[{tail - head} messages left out]"}
    return [*plain[:head], gap, *plain[tail:]]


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
