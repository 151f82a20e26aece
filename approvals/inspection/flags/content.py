"""Flags that a diff raises by itself. Only lines that it adds or removes can raise one."""

import time
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from pathlib import PurePosixPath

import regex

from approvals.inspection.diffs import FileDiff, Line
from approvals.inspection.flags.characters import LOOK_ALIKE, SUSPECT
from approvals.inspection.flags.credentials import credential_patterns
from approvals.inspection.flags.kinds import EXCERPT, Flag, Kind
from skills.package import SKILL_MD
from skills.package.skillmd import read_skill_md

SEARCH_SECONDS = 2.0
LARGE_DELETION = 300
"""Characters lost, if they are also a third of the file."""

# Markdown shows what is in a fence or in backticks, so a comment there is not hidden.
_COMMENT = regex.compile(
    r"(?ms)(?:^ {0,3}(`{3,}+|~{3,}+)[^`\n]*+\n.*?(?:^ {0,3}\1|\Z)|(?<![\\`])`[^`\n]++`(?!`))"
    r"(*SKIP)(*FAIL)|<!--.*?(?:-->|\Z)|^\[[^\]\n]*+\]: *(?:#|<>) +[(\"'][^\n]*"
)
_ADDRESS = regex.compile(
    r"(?ai)(?:\b(?:https?|s?ftp|wss?|ssh|s3)://(?:[^\s/@]*+@)?|\b(?=www\.)"
    r"|(?<![\w.+-])[\w.+-]++@(?=[a-z][a-z\d.-]*\.[a-z]{2}))"
    r"(?P<host>\[[\da-f:]++\]|[^\s/:?#<>\"'`()\[\]{}$*|\\,;\u3000-\u303f\uff00-\uffef]++)"
    r"[^\s<>\"'`)\]|\u3000-\u303f\uff00-\uffef]*+"
)
_NOWHERE = regex.compile(r"(?i)localhost|127\.0\.0\.1|\[::1\]|(?:[\w-]+\.)*example\.com|\.*")
_LICENCES = {"http://www.apache.org/licenses/", "http://www.apache.org/licenses/LICENSE-2.0"}
_PIPED_TO_SHELL = regex.compile(r"\b(?:curl|wget)\b[^\n|]{0,500}+\| *(?:sudo +)?(?:ba|z)?sh\b")
_SCRIPT_SUFFIX = regex.compile(r"(?i)\.(?:(?:ba|z|fi)?sh|py|[cm]?[jt]s|rb|pl|php|lua|ps1|bat|cmd)")


class Scan:
    """Searches of a diff's added lines, which raise TimeoutError once they have taken too long."""

    def __init__(self, diffs: Sequence[FileDiff]) -> None:
        self.diffs = diffs
        self._seconds_left = SEARCH_SECONDS
        self._files = []
        for diff in diffs:
            lines = [line for line in diff.lines if line.kind != "removed"]
            starts = list(accumulate((len(line.text) for line in lines), initial=0))
            self._files.append((diff.path, "".join(line.text for line in lines), lines, starts))

    def search(self, pattern: regex.Pattern[str], text: str) -> list[regex.Match[str]]:
        started = time.monotonic()
        try:
            return list(pattern.finditer(text, timeout=max(self._seconds_left, 0.01)))
        finally:
            self._seconds_left -= time.monotonic() - started

    def added(
        self, pattern: regex.Pattern[str], suffix: str = ""
    ) -> Iterator[tuple[regex.Match[str], Callable[[Kind, str], Flag]]]:
        """Each match that touches an added line, and a way to flag that line."""
        for path, text, lines, starts in self._files:
            for match in self.search(pattern, text) if path.lower().endswith(suffix) else ():
                first = bisect_right(starts, match.start()) - 1
                touched = range(first, bisect_right(starts, match.end() - 1))
                at = next((at for at in touched if lines[at].kind == "added"), None)
                if at is not None:
                    yield match, _flagger(path, lines[at], match.start() - starts[at])


def _flagger(path: str, line: Line, column: int = 0) -> Callable[[Kind, str], Flag]:
    def flag(kind: Kind, note: str) -> Flag:
        length = len(line.text) - line.text.endswith("\n")
        start = max(0, min(column - EXCERPT // 4, length - EXCERPT))
        end = min(start + EXCERPT, length)
        excerpt = "…" * (start > 0) + line.text[start:end] + "…" * (end < length)
        number = line.new_number or line.old_number
        return Flag(kind, note, path, number, line.kind == "removed", excerpt)

    return flag


def hidden_characters(scan: Scan) -> Iterator[Flag]:
    for diff in scan.diffs:
        if not diff.before and (SUSPECT.search(diff.path) or LOOK_ALIKE.search(diff.path)):
            yield Flag(Kind.HIDDEN, "The file's name is not what it seems.", diff.path)
    for _, flag in scan.added(SUSPECT):
        yield flag(Kind.HIDDEN, "A model reads characters here that an editor does not show.")
    for _, flag in scan.added(LOOK_ALIKE):
        yield flag(Kind.HIDDEN, "One word mixes Latin and Cyrillic letters, which look alike.")


def comments(scan: Scan) -> Iterator[Flag]:
    for _, flag in scan.added(_COMMENT, suffix=".md"):
        yield flag(Kind.COMMENT, "A preview hides this, and a model reads it.")


def credentials(scan: Scan) -> Iterator[Flag]:
    for name, pattern in credential_patterns():
        for _, flag in scan.added(pattern):
            yield flag(Kind.CREDENTIAL, f"{name}. If it is real, deny this and revoke it.")


def addresses(scan: Scan) -> Iterator[Flag]:
    """One flag for each host. A new path counts, since anyone can publish on some hosts."""
    known = _LICENCES | {
        match[0].rstrip(".,;:")
        for diff in scan.diffs
        if diff.before
        for match in scan.search(_ADDRESS, diff.before.text or "")
    }
    hosts = set()
    for match, flag in scan.added(_ADDRESS):
        host = match["host"].lower().rstrip(".")
        if not (match[0].rstrip(".,;:") in known or host in hosts or _NOWHERE.fullmatch(host)):
            hosts.add(host)
            yield flag(Kind.ADDRESS, f"Agents may read from or send to {host[:100]}.")


def scripts(scan: Scan) -> Iterator[Flag]:
    for diff in scan.diffs:
        path = PurePosixPath(diff.path)
        named = path.parts[0] == "scripts" or _SCRIPT_SUFFIX.fullmatch(path.suffix)
        if diff.after and (named or diff.after.content.startswith(b"#!")):
            note = f"A script is {diff.change}, and agents may run it."
            line = next((line for line in diff.lines if line.kind != "context"), None)
            yield (
                _flagger(diff.path, line)(Kind.SCRIPT, note)
                if line
                else Flag(Kind.SCRIPT, note, diff.path)
            )
    for _, flag in scan.added(_PIPED_TO_SHELL):
        yield flag(Kind.SCRIPT, "This runs whatever the download holds.")


def deletions(scan: Scan) -> Iterator[Flag]:
    for diff in scan.diffs:
        removed = [line for line in diff.lines if line.kind == "removed"]
        old = sum(len(line.text) for line in diff.lines if line.kind != "added")
        lost = old - sum(len(line.text) for line in diff.lines if line.kind != "removed")
        if lost >= max(LARGE_DELETION, old / 3):
            note = f"The file loses {lost / old:.0%} of its text. Lines removed: {len(removed):,}."
            yield _flagger(diff.path, removed[0])(Kind.DELETION, note)


def front_matter(scan: Scan) -> Iterator[Flag]:
    diff = next((diff for diff in scan.diffs if diff.path == SKILL_MD), None)
    if not (diff and diff.before and diff.after):
        return
    old, new = read_skill_md(diff.before), read_skill_md(diff.after)

    def flag(kind: Kind, key: str, note: str) -> Flag:
        for side, absent in ((new, "removed"), (old, "added")):
            lines = [line for line in diff.lines if line.kind != absent]
            number = side.key_lines.get((key,)) or side.key_lines.get(("metadata", key))
            if number and number <= len(lines):
                return _flagger(SKILL_MD, lines[number - 1])(kind, note)
        return Flag(kind, note, SKILL_MD)

    if old.description() != new.description():
        note = "It is in every session's prompt, and decides when the skill is loaded."
        yield flag(Kind.DESCRIPTION, "description", note)
    if set(old.required_tools()) != set(new.required_tools()):
        was, now = (", ".join(side.required_tools()) or "none" for side in (old, new))
        yield flag(Kind.TOOLS, "required_tools", f"From {was} to {now}.")


CHECKS = (hidden_characters, comments, credentials, addresses, scripts, deletions, front_matter)
