"""What syncs have written into a folder. Hooks import this, so it imports next to nothing.

The record lies in the folder, so that the two are copied, cached and deleted together.
"""

import os

from skillsctl.state import read_json

OWN_FOLDER = ".skillsctl"


def record_path(folder: "str | os.PathLike[str]") -> str:
    return os.path.join(folder, OWN_FOLDER, "record.json")


def held(folder: "str | os.PathLike[str]", agent: str) -> dict[str, int]:
    """The revision of each skill that the folder holds for `agent`. It never raises."""
    try:
        skills = read_json(record_path(folder))["skills"]
        return {
            name: skill["revision"]
            for name, skill in skills.items()
            if agent in skill["agents"] and os.path.isfile(os.path.join(folder, name, "SKILL.md"))
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}
