"""Putting hooks into a host's JSON settings, and taking them out, with all else left as it is."""

import codecs
import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from skillsctl.errors import Failure

Keys = Sequence[str | int]

_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*+"|(//[^\r\n]*|/\*(?s:.*?)\*/)')
_BETWEEN = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()

Handler = dict[str, Any]
Settings = dict[str, Any]

# Windows PowerShell saves files as UTF-16.
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_OURS = re.compile(r" -m skillsctl hook [\w -]+(?:\|\| true|; exit 0)?$")


class _Member(NamedTuple):
    start: int
    """Where the member starts, which is at its key if it has one."""
    value: int
    end: int


@dataclass(frozen=True)
class JsonText:
    text: str

    @cached_property
    def value(self) -> Any:
        """The parsed text, without its comments. Bad JSON raises `ValueError`."""
        return json.loads(self._bare)

    @property
    def comments(self) -> list[str]:
        return _comments_in(self.text)

    def with_value(self, keys: Keys, value: object) -> "JsonText":
        """Return the text with the value set, in place or at the end of its object or list."""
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
        """The text with spaces for its comments, so that all else keeps its position."""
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


def content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def parse(path: Path, content: bytes | None, *, comments: bool) -> JsonText:
    content = content or b""
    try:
        text = content.decode("utf-16" if content.startswith(_UTF16_MARKS) else "utf-8-sig")
        settings = JsonText(text if text.strip() else "{}\n")
        value = settings.value if comments else json.loads(settings.text)
    except (ValueError, RecursionError) as error:
        raise Failure(
            f"{path} is not {'' if comments else 'plain '}JSON ({error}), so it was left alone. "
            "Mend it, and try again."
        ) from None
    if not (isinstance(value, dict) and isinstance(value.get("hooks", {}), dict)):
        raise Failure(f"{path} is not an object with an object under `hooks`. It was left alone.")
    return settings


def own_hooks(settings: Settings) -> dict[str, tuple[int, int, Handler]]:
    """Return our hooks by event: the group's index, the index in that group, and the handler."""
    return {
        event: (outer, inner, handler)
        for event, groups in settings.get("hooks", {}).items()
        for outer, group in enumerate(groups if isinstance(groups, list) else [])
        if isinstance(group, dict) and isinstance(group.get("hooks"), list)
        for inner, handler in enumerate(group["hooks"])
        if _is_ours(handler)
    }


def with_hooks(path: Path, settings: JsonText, handlers: Mapping[str, Handler]) -> JsonText:
    """Add our hooks, replacing old ones in place, since Codex knows a trusted hook by its place."""
    present = own_hooks(settings.value)
    if "hooks" not in settings.value:
        settings = settings.with_value(["hooks"], {})
    for event, handler in handlers.items():
        if event not in settings.value["hooks"]:
            settings = settings.with_value(["hooks", event], [])
        if not isinstance(groups := settings.value["hooks"][event], list):
            raise Failure(f"In {path}, `hooks.{event}` is not a list. The file was left alone.")
        if event not in present:
            settings = settings.with_value(["hooks", event, len(groups)], {"hooks": [handler]})
        elif present[event][2] != handler:
            outer, inner, _ = present[event]
            settings = settings.with_value(["hooks", event, outer, "hooks", inner], handler)
    return settings


def without_hooks(settings: JsonText, original: Settings) -> JsonText:
    """Remove our hooks, and any list or object left empty that the original did not have."""
    while present := own_hooks(settings.value):
        event, (outer, inner, _) = present.popitem()
        hooks = settings.value["hooks"]
        keys: list[str | int] = ["hooks", event, outer, "hooks", inner]
        if len(hooks[event][outer]["hooks"]) == 1:
            keys = ["hooks", event, outer]
            if len(hooks[event]) == 1 and event not in original.get("hooks", {}):
                keys = ["hooks", event] if len(hooks) > 1 or "hooks" in original else ["hooks"]
        settings = settings.without(keys)
    return settings


def require_writable(path: Path) -> None:
    nearest = next(each for each in (path.resolve(), *path.resolve().parents) if each.exists())
    if not os.access(nearest, os.W_OK):
        raise Failure(f"{nearest} is read-only, so the hooks in {path} cannot be changed.")


def replace(path: Path, content: bytes | None) -> None:
    """Replace a file atomically, through any link and with its mode. None removes the file."""
    target = path.resolve()
    if content == content_of(target):
        return
    require_writable(path)
    if content is None:
        target.unlink()
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".skillsctl-") as scratch:
        draft = Path(scratch, "draft")
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)


def _comments_in(text: str) -> list[str]:
    return list(filter(None, _STRING_OR_COMMENT.findall(text)))


def _is_ours(handler: object) -> bool:
    match handler:
        case {"command": str(), "args": list(words)}:
            return bool(_OURS.search(" ".join(map(str, words))))
        case {"command": str(command)}:
            return bool(_OURS.search(command))
    return False
