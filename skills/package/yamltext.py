"""Front matter YAML as people write it: scalars stay text, and missing quotes are forgiven."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import yaml

from skills.package.errors import PackageError, quoted
from skills.package.files import SKILL_MD
from skills.package.limits import MAX_FRONT_MATTER_DEPTH

_ENTRY = re.compile(r"(?P<indent> *)(?P<key>\w[\w.-]*) *:(?:[ \t]+(?P<value>.*))?")
_ITEM = re.compile(r"(?P<dash> *- +)(?P<value>\S.*)")
_MISPLACED_KEY = re.compile(r"[a-z][a-z_-]*:(?:\s|\Z)")
_INNER_QUOTE = re.compile(r""" *[\w.-]+: +(?:"[^"]*".*"|'[^']*'.*') *""")
_COMMENT = re.compile(r"[ \t]+#")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f]")
_NO_BREAK_SPACE = "\xa0"
_CLOSERS = {'"': '"', "'": "'", "[": "]", "{": "}"}


@dataclass
class Parsed:
    value: Any = None
    # The line in SKILL.md of each key, by its path from the top.
    lines: dict[tuple[str, ...], int] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


def parse(text: str, *, first_line: int) -> Parsed:
    """Read `text`, which starts on `first_line` of SKILL.md, into strings, lists and dicts."""
    try:
        return _Reader(text, first_line).read()
    except yaml.YAMLError:
        lines = text.split("\n")
    warnings = [
        f"{SKILL_MD}:{first_line + index}: The value of {quoted(key)} is not valid YAML without "
        "quotes. It was read as text; put it in quotes so that other tools can read it."
        for index, key in _add_quotes(lines, 0, len(lines), first_line)
    ]
    text = "\n".join(lines)
    try:
        parsed = _Reader(text, first_line).read()
    except yaml.YAMLError as error:
        raise _explain(error, text, first_line) from error
    parsed.warnings[:0] = warnings
    return parsed


class _Reader:
    """A reader of parser events, since a YAML loader expands aliases and drops repeated keys."""

    def __init__(self, text: str, first_line: int) -> None:
        self.text = text
        self.first_line = first_line
        self.parsed = Parsed()
        self.events = iter(list(self._scan()))

    def read(self) -> Parsed:
        if first := next(self.events, None):
            self.parsed.value = self._node(first, ())
        if extra := next(self.events, None):
            raise _invalid("found a second document", extra)
        return self.parsed

    def _scan(self) -> Iterator[Any]:
        depth = 0
        for event in yaml.parse(self.text, Loader=yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_FRONT_MATTER_DEPTH:
                message = f"The front matter nests over {MAX_FRONT_MATTER_DEPTH} deep. Flatten it."
                raise self._refusal("yaml_too_deep", message, event)
            if isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent):
                yield event

    def _node(self, event: Any, path: tuple[str, ...]) -> Any:
        if event.anchor:
            message = (
                "YAML anchors and aliases (&name, *name) are not allowed. "
                "Write the value out, in quotes if it starts with & or *."
            )
            raise self._refusal("yaml_alias", message, event)
        if event.tag and not event.tag.startswith("tag:yaml.org,"):
            raise _invalid("found a value that starts with !", event)
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(path)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._node(item, (*path, "-")) for item in self._children()]
        if "\0" in event.value:
            message = "An escape in this value stands for the NUL character. Remove it."
            raise self._refusal("yaml_invalid", message, event)
        is_plain_description = path == ("description",) and not event.style
        if is_plain_description and _COMMENT.match(self.text, event.end_mark.index):
            self.parsed.warnings.append(
                f'{SKILL_MD}:{self._line(event)}: " #" starts a YAML comment, which cuts the '
                "description short. Put the description in quotes to keep all of it."
            )
        return event.value

    def _mapping(self, path: tuple[str, ...]) -> dict[str, Any]:
        mapping = {}
        for event in self._children():
            key = self._node(event, ())
            if not isinstance(key, str):
                raise _invalid("found a key that is not text", event)
            if key.startswith(_NO_BREAK_SPACE):
                raise _invalid("found a key that is wrongly indented", event)
            if key in mapping:
                message = f"The key {quoted(key)} appears twice. Keep one."
                raise self._refusal("yaml_repeated_key", message, event)
            self.parsed.lines[*path, key] = self._line(event)
            mapping[key] = self._node(next(self.events), (*path, key))
        return mapping

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _line(self, event: Any) -> int:
        return self.first_line + int(event.start_mark.line)

    def _refusal(self, rule: str, message: str, event: Any) -> PackageError:
        return PackageError(rule, message, SKILL_MD, self._line(event))


def _invalid(problem: str, event: Any) -> yaml.YAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


def _explain(error: yaml.YAMLError, text: str, first_line: int) -> PackageError:
    remedy = "Check the indentation (spaces, not tabs), and put the value in quotes."
    if isinstance(error, yaml.MarkedYAMLError):
        problem = error.problem
        # For a quote or bracket left open, the problem is noticed far from where it began.
        in_block = "block" in (error.context or "")
        mark = error.problem_mark if in_block else error.context_mark or error.problem_mark
        index = mark.line if mark else 0
        if _NO_BREAK_SPACE in "".join(text.split("\n")[index : index + 1]):
            remedy = "Replace the no-break spaces (U+00A0) on this line with ordinary ones."
        elif "quoted scalar" in (error.context or "") and re.search("escape|hexd", str(problem)):
            remedy = "Between double quotes, write each backslash twice."
        elif _INNER_QUOTE.fullmatch("".join(text.split("\n")[index : index + 1])):
            remedy = "A quote inside the value ends it early. Use the other kind around the value."
    else:
        problem, remedy = "it holds a control character", "Remove it."
        index = text.encode().count(b"\n", 0, getattr(error, "position", 0))
    message = f"The front matter is not valid YAML: {problem}. {remedy}"
    return PackageError("yaml_invalid", message, SKILL_MD, first_line + index)


def _add_quotes(
    lines: list[str], start: int, stop: int, first_line: int, depth: int = 0
) -> Iterator[tuple[int, str]]:
    """Quote each value in lines[start:stop] that fails to parse. Lines keep their numbers."""
    filled = [i for i in range(start, stop) if lines[i].strip()[:1] not in ("", "#")]
    if not filled or depth > MAX_FRONT_MATTER_DEPTH:
        return
    # A list's items may stand at the indentation of its key.
    heads = [
        i
        for i in filled
        if _indent(lines[i]) <= _indent(lines[filled[0]]) and not _ITEM.match(lines[i])
    ]
    for head, end in pairwise([*heads, stop]):
        entry = _ENTRY.fullmatch(lines[head])
        if not entry or _parses(lines[head:end], first_line + head):
            continue
        value = (entry["value"] or "").strip()
        below = [line.strip() for line in lines[head + 1 : end]]
        below = [line for line in below if line[:1] not in ("", "#")]
        if not value and below and _ENTRY.fullmatch(below[0]) and entry["key"] != "description":
            yield from _add_quotes(lines, head + 1, end, first_line, depth + 1)
        elif not value and all(map(_ITEM.match, below)):
            for index in _quote_items(lines, head + 1, end, first_line):
                yield index, entry["key"]
        elif _wants_quotes(text := " ".join([value, *below]).strip(), below):
            lines[head:end] = [""] * (end - head)
            lines[head] = f"{entry['indent']}{entry['key']}: {json.dumps(text, ensure_ascii=False)}"
            yield head, entry["key"]


def _quote_items(lines: list[str], start: int, stop: int, first_line: int) -> Iterator[int]:
    for index in range(start, stop):
        item = _ITEM.fullmatch(lines[index].rstrip())
        if item and _wants_quotes(item["value"], []) and not _parses([item[0]], first_line + index):
            lines[index] = item["dash"] + json.dumps(item["value"], ensure_ascii=False)
            yield index


def _wants_quotes(text: str, below: list[str]) -> bool:
    """Return whether quotes would mend a value. They cannot mend a broken block, list or key."""
    if not text or text[0] in "|>#" or text.startswith("- ") or _CONTROL.search(text):
        return False
    if closer := _CLOSERS.get(text[0]):
        # Quoting a quoted value again would make its own quotes part of the text.
        is_quoted = closer == text[0] == text[-1]
        if is_quoted or closer not in text[1:]:
            return False
    return not any(_MISPLACED_KEY.match(line) for line in below)


def _parses(lines: list[str], first_line: int) -> bool:
    try:
        _Reader("\n".join(lines), first_line).read()
    except yaml.YAMLError:
        return False
    return True


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
