"""The arguments of `skill.manage`: what the model asks for, apart from what the runtime attests.

The tool's schema, the API's request and a reviewer's call all take their shape from `Arguments`.
"""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import MISSING, dataclass, field, fields, replace
from typing import Annotated, Any

import orjson
from pydantic import ConfigDict, Field, StringConstraints, with_config

from approvals.models import Operation
from core.refusals import Refusal, require_text
from skills.package import SKILL_MD, PackageFile
from skills.package.errors import quoted

MAX_NAME = 200
MAX_SUMMARY = 1000
MAX_REPLACEMENTS = 50
MAX_REPLACING = 1_000_000
"""Characters in them all, since each replacement goes through what the others added."""

Text = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]
RevisionNumber = Annotated[int, Field(ge=0, lt=2**31)]

_REQUIRED: dict[Operation, set[str]] = {
    Operation.CREATE: {"skill_md"},
    Operation.EDIT: {"expected_revision", "skill_md", "files"},
    Operation.PATCH: {"expected_revision", "skill_md"},
    Operation.ARCHIVE: {"expected_revision"},
}


_REPLACEMENT = {
    "type": "object",
    "properties": {
        "old": {"type": "string", "description": "Exact text that the file holds just once."},
        "new": {"type": "string", "description": "What takes its place."},
        "path": {"type": "string", "description": "The file. Leave out for SKILL.md."},
    },
    "required": ["old", "new"],
    "additionalProperties": False,
}

_LINE_END = re.compile(r"\r?\n")


def _told(type: str, description: str, *, most: int | None = None, **schema: Any) -> dict[str, Any]:
    """Return what a model is told of an argument. Changing it needs a new authoring version."""
    return {"schema": {"type": type, **schema, "description": description}, "most": most}


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True, kw_only=True)
class Replacement:
    old: Text
    new: Text
    path: Text | None = None


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True, kw_only=True)
class Arguments:
    operation: Operation = field(
        metadata=_told(
            "string",
            "create: a new skill. patch: make replacements, and keep the rest. "
            "edit: replace the whole package. archive: withdraw the live revision.",
            enum=Operation.values,
        )
    )
    name: Annotated[Text, Field(max_length=MAX_NAME)] = field(
        metadata=_told("string", "The skill's name: a-z, 0-9 and single hyphens.", most=MAX_NAME)
    )
    summary: Text = field(
        metadata=_told(
            "string",
            "Why you propose this, for the approver. At most 1,000 characters.",
            most=MAX_SUMMARY,
        )
    )
    expected_revision: RevisionNumber | None = field(
        default=None,
        metadata=_told("integer", "The revision that you loaded. Required except for create."),
    )
    skill_md: Text | None = field(
        default=None,
        metadata=_told(
            "string",
            "The whole SKILL.md: YAML front matter between --- lines, with name and "
            "description, then a body of at most 3,000 tokens. Not for archive.",
        ),
    )
    files: dict[Text, Text] | None = field(
        default=None,
        metadata=_told(
            "object",
            "All other files, path to text. Optional for create. Required for edit, "
            "where a file left out is removed. Not for patch or archive.",
            additionalProperties={"type": "string"},
        ),
    )
    replacements: list[Replacement] | None = field(
        default=None,
        metadata=_told(
            "array",
            "For a patch, in place of skill_md, and better than it: exact replacements, made "
            "in order. All other text stays as it is.",
            items=_REPLACEMENT,
        ),
    )

    @classmethod
    def schema(cls) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {each.name: each.metadata["schema"] for each in fields(cls)},
            "required": [each.name for each in fields(cls) if each.default is MISSING],
            "additionalProperties": False,
        }

    def check_shape(self) -> None:
        require_text("summary", self.summary, most=MAX_SUMMARY)
        required = _REQUIRED[self.operation]
        if self.operation == Operation.PATCH and self.replacements is not None:
            _check_replacements(self.replacements, self.skill_md)
            required = {"expected_revision", "replacements"}
        allowed = required | {"files"} if self.operation == Operation.CREATE else required
        for name in (each.name for each in fields(self) if each.default is None):
            given = getattr(self, name) is not None
            if name in required and not given:
                raise Refusal("invalid_request", f"{self.operation} needs {name}.")
            if given and name not in allowed:
                raise Refusal("invalid_request", f"{self.operation} takes no {name}. Leave it out.")

    @property
    def sha256(self) -> str:
        """The arguments' hash, which is the same however their JSON was ordered or spaced."""
        values = [self.operation, self.name, self.summary, self.expected_revision, self.skill_md]
        # Absent ones add nothing, so a call that was stored without any still matches.
        replacements = [[each.old, each.new, each.path] for each in self.replacements or ()]
        return canonical_sha256([*values, self.files or {}, *replacements])


def canonical_sha256(value: object) -> str:
    return hashlib.sha256(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)).hexdigest()


def replaced(
    files: Sequence[PackageFile], replacements: Sequence[Replacement]
) -> list[PackageFile]:
    """Return the files after each replacement in turn. A refusal quotes nothing of the files."""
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


def _check_replacements(replacements: list[Replacement], skill_md: str | None) -> None:
    if skill_md is not None:
        raise Refusal("invalid_request", "A patch takes skill_md or replacements, not both.")
    if not 0 < len(replacements) <= MAX_REPLACEMENTS or not all(e.old for e in replacements):
        raise Refusal(
            "invalid_request",
            f"Give 1 to {MAX_REPLACEMENTS} replacements, each with some `old` text. To add a "
            "line, replace the one before it with both.",
        )
    if sum(len(each.old) + len(each.new) for each in replacements) > MAX_REPLACING:
        raise Refusal(
            "invalid_request",
            f"The replacements are over {MAX_REPLACING:,} characters in all. Change less at once.",
        )


def _place_in(text: str, beginning: str) -> int:
    """Return where `beginning`, a start of the text with its CRLFs made LFs, ends in the text."""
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
