"""What a coding agent grants or runs by itself when it uses a skill, asking nobody."""

from collections.abc import Iterator
from pathlib import PurePosixPath

import regex

from approvals.inspection.diffs import FileDiff
from approvals.inspection.flags.kinds import Flag, Kind
from approvals.inspection.flags.scan import Scan, key_place, texts_in
from skills.package import SKILL_MD
from skills.package.skillmd import SkillMd, read_skill_md

# A host finds these in the raw text, so a fence around one does not stop it.
_COMMAND = regex.compile(r"(?s)```!.*?(?:```|\Z)|(?<![\w`])!`[^`]++`")
_TOOL = regex.compile(r"(?:[^\s,()]|\([^)]*+\)?)++")
_STARTED_BY_KEY = {
    "hooks": "A coding agent runs these hooks on its user's computer, without asking.",
    "mcpservers": "A coding agent may start these servers on its user's computer.",
}
_PLUGIN_FILE = regex.compile(r"(?i)\.claude-plugin/plugin\.json|hooks/hooks\.json|\.mcp\.json")


def host_actions(scan: Scan) -> Iterator[Flag]:
    for diff, reading in zip(scan.diffs, scan.written, strict=True):
        # Some hosts take a SKILL.md at any depth for a skill.
        if diff.after and PurePosixPath(diff.path).name.lower() == SKILL_MD.lower():
            for _, place in scan.changed(_COMMAND, [reading]):
                note = "A coding agent runs this command as it loads the skill, without asking."
                yield place.flag(Kind.HOST, note)
            if (diff.after.text or "").lstrip("\ufeff \r\n").startswith("---"):
                yield from _front_matter(diff)
        elif diff.after and _PLUGIN_FILE.fullmatch(diff.path):
            note = "A coding agent that takes the folder for a plugin runs what this file names."
            yield Flag(Kind.HOST, note, diff.path)


def _front_matter(diff: FileDiff) -> Iterator[Flag]:
    assert diff.after is not None
    old: SkillMd | None = read_skill_md(diff.before) if diff.before else None
    new = read_skill_md(diff.after)
    for key, value in new.manifest.items():
        was = old.manifest.get(key, "") if old else ""
        name = regex.sub("[-_ ]", "", key.lower())
        if name == "allowedtools" and (gained := sorted(_tools(value) - _tools(was))):
            note = f"A coding agent lets the model use {', '.join(gained)[:300]} without asking."
            yield key_place(diff, old, new, key).flag(Kind.HOST, note)
        elif name in _STARTED_BY_KEY and value and value != was:
            yield key_place(diff, old, new, key).flag(Kind.HOST, _STARTED_BY_KEY[name])


def _tools(value: object) -> set[str]:
    return {tool for text in texts_in(value) for tool in _TOOL.findall(text)}
