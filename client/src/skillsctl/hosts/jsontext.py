"""Changing one value in a JSON text, with every other character and each comment left in place."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

Keys = Sequence[str | int]

_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*+"|(//[^\r\n]*|/\*(?s:.*?)\*/)')
_BETWEEN = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    start: int
    """Of its key, if it has one."""
    value: int
    end: int


@dataclass(frozen=True)
class JsonText:
    text: str

    @cached_property
    def value(self) -> Any:
        """It raises `ValueError` if the text is not JSON, comments apart."""
        return json.loads(self._bare)

    @property
    def comments(self) -> list[str]:
        return _comments_in(self.text)

    def with_value(self, keys: Keys, value: object) -> "JsonText":
        """In place of what is there, or at the end of its object or list."""
        *outer, key = keys
        holder, written = self._find(outer), json.dumps(value, indent=self._indent)
        members, margin = self._members(holder), self._newline + self._indent * len(keys)
        written = written.replace("\n", margin)
        if old := dict(members).get(key):
            return self._without(old.value, old.end, written)
        label = f"{json.dumps(key)}: " if isinstance(key, str) else ""
        # After any comment on the last member, whose comma must come before that comment.
        at = len(self.text[: holder.end - 1].rstrip())
        last = members[-1][1].end if members else at
        head = self.text[:last] + ("," if members else "") + self.text[last:at]
        closing = "" if "\n" in self.text[at : holder.end] else margin.removesuffix(self._indent)
        return JsonText(f"{head}{margin}{label}{written}{closing}{self.text[at:]}")

    def without(self, keys: Keys) -> "JsonText":
        *outer, key = keys
        members = self._members(self._find(outer))
        gone, text, bare = dict(members)[key], self.text, self._bare
        start, end = gone.start, gone.end
        if gone != members[-1][1]:
            comma = bare.index(",", end)
            text = text[:comma] + text[comma + 1 :]
        elif len(members) > 1:
            comma = bare.rindex(",", 0, start)
            text, start, end = text[:comma] + text[comma + 1 :], start - 1, end - 1
        if text[end] in "\r\n" and not _comments_in(text[start:end]):  # Its line goes with it.
            start = len(text[:start].rstrip())
        return JsonText(text)._without(start, end)

    def _without(self, start: int, end: int, instead: str = "") -> "JsonText":
        kept = "".join(each + self._newline for each in _comments_in(self.text[start:end]))
        return JsonText(self.text[:start] + kept + instead + self.text[end:])

    def _find(self, keys: Keys) -> _Member:
        start = self._next(0)
        found = _Member(start, start, len(self._bare.rstrip()))
        for key in keys:
            found = dict(self._members(found))[key]
        return found

    def _members(self, holder: _Member) -> list[tuple[str | int, _Member]]:
        members: list[tuple[str | int, _Member]] = []
        end = holder.value + 1
        while (start := self._next(end)) < holder.end - 1:
            key, value = len(members), start
            if self._bare[holder.value] == "{":
                key, end = _DECODER.raw_decode(self._bare, start)
                value = self._next(end)
            _, end = _DECODER.raw_decode(self._bare, value)
            members.append((key, _Member(start, value, end)))
        return members

    def _next(self, at: int) -> int:
        between = _BETWEEN.match(self._bare, at)
        assert between is not None
        return between.end()

    @cached_property
    def _bare(self) -> str:
        """With spaces for its comments, so that a place in it is the same place in the text."""
        return _STRING_OR_COMMENT.sub(
            lambda match: re.sub(r"[^\n]", " ", match[1]) if match[1] else match[0], self.text
        )

    @property
    def _indent(self) -> str:
        indent = re.search(r'\n([ \t]+)"', self.text)
        return indent[1] if indent else "  "

    @property
    def _newline(self) -> str:
        return "\r\n" if "\r\n" in self.text else "\n"


def _comments_in(text: str) -> list[str]:
    return list(filter(None, _STRING_OR_COMMENT.findall(text)))
