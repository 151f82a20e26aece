"""Patches as exact replacements, so that a model never retypes, and so never drops, the rest."""

import re
from collections.abc import Sequence
from dataclasses import replace

from accounts.errors import Refusal
from approvals.proposals.arguments import Replacement
from skills.package import SKILL_MD, PackageFile
from skills.package.errors import quoted

_LINE_END = re.compile(r"\r?\n")


def replaced(
    files: Sequence[PackageFile], replacements: Sequence[Replacement]
) -> list[PackageFile]:
    """Each applies to what those before it left. A refusal quotes nothing of the files."""
    by_path = {file.path: file for file in files}
    for number, each in enumerate(replacements, 1):
        path = each.path or SKILL_MD
        file = by_path.get(path)
        if file is None or file.text is None:
            raise _unmatched(number, f"names {quoted(path)}, which is no text file of the skill.")
        text = file.content.decode()
        # A model cannot tell how a line ends, so either ending matches and the file's is kept.
        plain, old = text.replace("\r\n", "\n"), each.old.replace("\r\n", "\n")
        found = plain.find(old)
        if found < 0:
            raise _unmatched(
                number,
                f"matches nothing in {path}. Load that file, and copy `old` from it exactly, "
                "spaces and line breaks included.",
            )
        if plain.find(old, found + 1) >= 0:
            raise _unmatched(
                number,
                f"matches more than once in {path}. Add the text around it to `old` and `new`, "
                "until it matches one place.",
            )
        start, end = _place_in(text, plain[:found]), _place_in(text, plain[:found] + old)
        ending = _LINE_END.search(text, start) or _LINE_END.search(text)
        new = each.new.replace("\r\n", "\n").replace("\n", ending[0] if ending else "\n")
        text = text[:start] + new + text[end:]
        by_path[path] = replace(file, content=text.encode())
    return list(by_path.values())


def _place_in(text: str, beginning: str) -> int:
    """Where a `beginning` of the text ends in it, given that its CRLFs were made LFs."""
    if "\r\n" not in text:
        return len(beginning)
    rest = text.split("\n", beginning.count("\n"))[-1]
    return len(text) - len(rest) + len(beginning.rpartition("\n")[2])


def _unmatched(number: int, fault: str) -> Refusal:
    return Refusal(
        "replacement_unmatched",
        f"Nothing was proposed: replacement {number} {fault}",
        replacement=number,
    )
