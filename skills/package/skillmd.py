"""Reading SKILL.md: its front matter, the fields that the platform uses, and its body."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from skills.package import limits, yamltext
from skills.package.errors import PackageError, quoted
from skills.package.files import SKILL_MD, PackageFile
from skills.package.limits import MAX_NAME_LENGTH

_OPENING = re.compile(r"[\s\ufeff]*---[^\S\n]*(?:\n|\Z)")
_CLOSING = re.compile(r"^---[^\S\n]*(?:\n|\Z)", re.MULTILINE)
_TOOLS_KEY = re.compile(r"required[-_ ]?tools", re.IGNORECASE | re.ASCII)

NAME_RULE = f"1 to {MAX_NAME_LENGTH} of a-z, 0-9 and single inner hyphens"


@dataclass(frozen=True)
class SkillMd:
    manifest: dict[str, Any]
    body: str
    body_line: int
    key_lines: dict[tuple[str, ...], int]
    warnings: tuple[str, ...]

    @property
    def name(self) -> str:
        """The name as written, valid or not."""
        name = self.manifest.get("name")
        return name.strip() if isinstance(name, str) else ""

    def description(self) -> str:
        description = self._line_of_text(("description",), limits.MAX_DESCRIPTION_LENGTH)
        if not description:
            message = (
                'The description is missing. Add "description:" to the front matter, '
                "saying what the skill does and when to use it."
            )
            raise self.refusal("description_missing", message, "description")
        return description

    def version(self) -> str:
        return self._line_of_text(self._locate("version"), limits.MAX_VERSION_LENGTH)

    def required_tools(self) -> tuple[str, ...]:
        key = self._locate("required_tools")
        value = self._value(key)
        listed = _names_in(value) if isinstance(value, str) else value
        if not isinstance(listed, list) or not all(isinstance(tool, str) for tool in listed):
            message = "required_tools must be a list of tool names, like [search, read_file]."
            raise self.refusal("required_tools_invalid", message, *key)
        tools = tuple(dict.fromkeys(" ".join(tool.split()) for tool in listed if tool.strip()))
        if len(tools) > limits.MAX_TOOLS or any(len(t) > limits.MAX_TOOL_LENGTH for t in tools):
            message = (
                f"required_tools takes at most {limits.MAX_TOOLS} names of at most "
                f"{limits.MAX_TOOL_LENGTH} characters. Shorten it."
            )
            raise self.refusal("required_tools_invalid", message, *key)
        return tools

    def refusal(self, rule: str, message: str, *key: str) -> PackageError:
        return PackageError(rule, message, SKILL_MD, self.key_lines.get(key, 1))

    def warning(self, message: str, *key: str) -> str:
        return f"{SKILL_MD}:{self.key_lines.get(key, 1)}: {message}"

    def _locate(self, name: str) -> tuple[str, ...]:
        return (name,) if self.manifest.get(name) else ("metadata", name)

    def _value(self, key: tuple[str, ...]) -> Any:
        value: Any = self.manifest
        for part in key:
            value = value.get(part, "") if isinstance(value, dict) else ""
        return value

    def _line_of_text(self, key: tuple[str, ...], limit: int) -> str:
        name, value = key[-1], self._value(key)
        if not isinstance(value, str):
            message = f"The {name} must be text, not a list or a mapping. Put it in quotes."
            raise self.refusal(f"{name}_invalid", message, *key)
        text = " ".join(value.split())
        if len(text) > limit:
            message = f"The {name} has {len(text):,} characters. Shorten it to {limit:,}."
            raise self.refusal(f"{name}_too_long", message, *key)
        return text


def read_skill_md(file: PackageFile) -> SkillMd:
    text = normalised_text(file)
    opening, closing = find_fences(text)
    first_line = text.count("\n", 0, opening.end()) + 1
    front_matter = text[opening.end() : closing.start()]
    if len(front_matter) > limits.MAX_FRONT_MATTER_LENGTH:
        message = (
            f"The front matter is over {limits.MAX_FRONT_MATTER_LENGTH:,} characters. "
            "Move the long parts into the body or another file."
        )
        raise PackageError("front_matter_too_large", message, SKILL_MD, first_line)
    parsed = yamltext.parse(front_matter, first_line=first_line)
    manifest = parsed.value or {}
    if not isinstance(manifest, dict):
        message = (
            'The front matter must be "key: value" lines, with a space after each colon, '
            f"but it starts {quoted(front_matter.strip())}."
        )
        raise PackageError("front_matter_invalid", message, SKILL_MD, first_line)
    body = text[closing.end() :].lstrip("\n")
    body_line = text.count("\n", 0, len(text) - len(body)) + 1
    warnings = (*parsed.warnings, *_misspelt_keys(parsed.lines))
    return SkillMd(manifest, body, body_line, parsed.lines, warnings)


def normalised_text(file: PackageFile) -> str:
    if len(file.content) > limits.MAX_SKILL_MD_BYTES:
        message = (
            f"The file is over {limits.MAX_SKILL_MD_BYTES // limits.MIB} MiB. "
            "Move reference material into other files of the skill."
        )
        raise PackageError("skill_md_too_large", message, SKILL_MD)
    text = file.text
    if text is None:
        raise not_text(file)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def not_text(file: PackageFile) -> PackageError:
    """Return the refusal of a file that had to be text, at the first line that is not."""
    lines = enumerate(file.content.splitlines(), start=1)
    line = next((n for n, part in lines if PackageFile(file.path, part).text is None), 1)
    message = "The file is not UTF-8 text, or holds a NUL character. Save it as UTF-8."
    return PackageError("not_utf8", message, file.path, line)


def find_fences(text: str) -> tuple[re.Match[str], re.Match[str]]:
    """Return the two "---" lines around the front matter."""
    opening = _OPENING.match(text)
    if not opening:
        message = (
            'The file has no front matter. Start it with a line "---", '
            'then "name:" and "description:" lines, then another "---".'
        )
        raise PackageError("front_matter_missing", message, SKILL_MD, 1)
    closing = _CLOSING.search(text, opening.end())
    if not closing:
        message = 'The front matter never ends. Put a line "---" between it and the body.'
        line = text.count("\n", 0, opening.end() - 1) + 1
        raise PackageError("front_matter_unclosed", message, SKILL_MD, line)
    return opening, closing


def is_internal(manifest: dict[str, Any]) -> bool:
    """Return whether the front matter has `metadata.internal: true`, which installers hide."""
    metadata = manifest.get("metadata")
    return isinstance(metadata, dict) and str(metadata.get("internal")).strip().lower() == "true"


def is_valid_name(name: str) -> bool:
    return len(name) <= MAX_NAME_LENGTH and bool(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name))


def check_name(name: str) -> None:
    if not is_valid_name(name):
        raise PackageError("name_invalid", f"{quoted(name)} is not a valid name. Use {NAME_RULE}.")


def slug(text: str) -> str:
    """Return the valid name nearest to `text`, or "" if it has no Latin letter or digit."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    unaccented = "".join(c for c in letters if not unicodedata.combining(c))
    return "-".join(re.findall(r"[a-z0-9]+", unaccented))[:MAX_NAME_LENGTH].rstrip("-")


def _names_in(text: str) -> list[str]:
    """Return the names listed in a string, since other tools allow only strings in `metadata`."""
    if text in {"null", "~"}:
        return []
    if text.startswith("[") and text.rstrip().endswith("]"):
        text = text.rstrip()[1:-1]
    return [name.strip("'\"") for name in re.split(r"[,\s]+", text)]


def _misspelt_keys(lines: dict[tuple[str, ...], int]) -> list[str]:
    return [
        f"{SKILL_MD}:{line}: {quoted(key)} is kept, but not read. Write required_tools."
        for (*above, key), line in lines.items()
        if above in ([], ["metadata"]) and key != "required_tools" and _TOOLS_KEY.fullmatch(key)
    ]
