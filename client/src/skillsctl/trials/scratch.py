"""The folder in which a command answers one case."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from skillsctl.errors import Failure
from skillsplatform_client import Session, TrialCase

SKILL_FOLDERS = (".claude/skills", ".agents/skills")
# Where Claude Code, Codex, Gemini CLI and opencode also look: at home, or above their folder.
_OTHER_FOLDERS = (".codex/skills", ".gemini/skills", ".opencode/skills", ".config/opencode/skills")


def furnish(folder: Path, case: TrialCase[Session], downloads: Path) -> None:
    for path, content in case.files.items():
        file = (folder / path).resolve()
        if not file.is_relative_to(folder.resolve()):
            raise Failure(f"The case's file {path!a} would be outside its folder.")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    for place in SKILL_FOLDERS:
        (folder / place).mkdir(parents=True, exist_ok=True)
    for entry in [*case.session.catalog.entries, *case.session.manual_only]:
        skill = case.session.extract(entry.name, downloads)
        for place in SKILL_FOLDERS:
            shutil.copytree(skill, folder / place / entry.name)


def stray_copies(names: Iterable[str], folder: Path) -> list[Path]:
    """Copies of the tried skills that a coding agent would find on both sides."""
    roots = dict.fromkeys([Path.home(), *folder.parents])
    places = [root / place for root in roots for place in (*SKILL_FOLDERS, *_OTHER_FOLDERS)]
    return [place / name for name in names for place in places if (place / name).exists()]
