"""The smaller checks of a diff. Only what it adds or removes can raise a flag."""

from collections.abc import Iterator
from pathlib import PurePosixPath

import regex

from approvals.credentials import find_credentials
from approvals.inspection.flags.characters import LOOK_ALIKE, SUSPECT
from approvals.inspection.flags.kinds import Flag, Kind
from approvals.inspection.flags.scan import Place, Scan, key_place
from skills.entries import MANUAL_ONLY, WHEN_TO_USE
from skills.package import SKILL_MD
from skills.package.skillmd import read_skill_md

LARGE_DELETION = 300
"""Characters lost, if they are also a third of the file."""

_ESCAPED_LETTER = regex.compile(r"(?i)\\(?:x|u00|U000000)(?:[46][1-9a-f]|[57][0-9a])")
_PIPED_TO_SHELL = regex.compile(
    r"(?i)\b(?:curl|wget|iwr|irm)\b(?:\\\r?\n|[^\n|]){0,500}+\|\s*+(?:sudo +(?:-\w+ +)?)?"
    r"(?:[\w/]*/)?(?:(?:ba|z|da)?sh\b|iex\b|(?:python3?|node|perl|ruby)(?: +-)? *(?=[\r\n`]|\Z))"
    r"|\b(?:(?:ba|z)?sh(?: +-c)?|eval|source) +[\"']?[$<]\((?:curl|wget)\b"
)
_SCRIPT_SUFFIX = regex.compile(r"(?i)\.(?:(?:ba|z|fi)?sh|py|[cm]?[jt]s|rb|pl|php|lua|ps1|bat|cmd)")
_IN_PROMPT = "It is in every session's prompt, and decides when the skill is loaded."
_CATALOG_KEYS = {
    WHEN_TO_USE: _IN_PROMPT,
    MANUAL_ONLY: "It decides whether a model may load the skill by itself.",
}


def omissions(scan: Scan) -> Iterator[Flag]:
    for diff in scan.diffs:
        if diff.omitted:
            note = "The diff has no room for this file. Read it where it came from."
            yield Flag(Kind.UNCHECKED, note, diff.path)


def hidden_characters(scan: Scan) -> Iterator[Flag]:
    for diff in scan.diffs:
        if not diff.before and (SUSPECT.search(diff.path) or LOOK_ALIKE.search(diff.path)):
            yield Flag(Kind.HIDDEN, "The file's name is not what it seems.", diff.path)
    for _, place in scan.changed(SUSPECT):
        yield place.flag(Kind.HIDDEN, "A model reads characters here that an editor does not show.")
    for _, place in scan.changed(LOOK_ALIKE):
        yield place.flag(Kind.HIDDEN, "One word mixes letters of two alphabets, which look alike.")
    for value in scan.front_matter:
        if _ESCAPED_LETTER.search(value.source):
            place = Place(value.path, value.lines[0], decoded=True)
            yield place.flag(Kind.HIDDEN, "Plain letters are written as escapes.")


def credentials(scan: Scan) -> Iterator[Flag]:
    for reading in scan.readings:
        for found in find_credentials(reading.text):
            if found.likely and (place := reading.changed(found.start, found.end)):
                note = f"{found.name}. If it is real, deny this and revoke it."
                yield place.flag(Kind.CREDENTIAL, note)


def scripts(scan: Scan) -> Iterator[Flag]:
    for diff in scan.diffs:
        path = PurePosixPath(diff.path)
        named = path.parts[0] == "scripts" or _SCRIPT_SUFFIX.fullmatch(path.suffix)
        if diff.after and (named or diff.executable or diff.after.content.startswith(b"#!")):
            note = f"A script is {diff.change}, and agents may run it."
            line = next((line for line in diff.lines if line.kind != "context"), None)
            yield (
                Place(diff.path, line).flag(Kind.SCRIPT, note)
                if line
                else Flag(Kind.SCRIPT, note, diff.path)
            )
    for _, place in scan.changed(_PIPED_TO_SHELL):
        yield place.flag(Kind.SCRIPT, "This runs whatever the download holds.")


def deletions(scan: Scan) -> Iterator[Flag]:
    for diff in scan.diffs:
        removed = [line for line in diff.lines if line.kind == "removed"]
        old = sum(len(line.text) for line in diff.lines if line.kind != "added")
        lost = old - sum(len(line.text) for line in diff.lines if line.kind != "removed")
        if lost >= max(LARGE_DELETION, old / 3):
            note = f"The file loses {lost / old:.0%} of its text. Lines removed: {len(removed):,}."
            yield Place(diff.path, removed[0]).flag(Kind.DELETION, note)


def front_matter(scan: Scan) -> Iterator[Flag]:
    diff = next((diff for diff in scan.diffs if diff.path == SKILL_MD), None)
    if not (diff and diff.before and diff.after):
        return
    old, new = read_skill_md(diff.before), read_skill_md(diff.after)
    decoded = {value.lines[0].new_number: value.lines[0] for value in scan.front_matter}

    def flag(kind: Kind, key: str, note: str) -> Flag:
        place = key_place(diff, old, new, key)
        if line := decoded.get(place.line.new_number):
            place = Place(SKILL_MD, line, decoded=True)
        return place.flag(kind, note)

    if old.description() != new.description():
        yield flag(Kind.DESCRIPTION, "description", _IN_PROMPT)
    for spellings, note in _CATALOG_KEYS.items():
        for key in spellings:
            if old.manifest.get(key) != new.manifest.get(key):
                yield flag(Kind.DESCRIPTION, key, note)
    if set(old.required_tools()) != set(new.required_tools()):
        was, now = (", ".join(side.required_tools()) or "none" for side in (old, new))
        yield flag(Kind.TOOLS, "required_tools", f"From {was} to {now}.")
