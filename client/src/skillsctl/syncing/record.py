"""What syncs have written into a folder. Hooks import this, so it imports next to nothing.

The record lies in the folder, so that the two are copied, cached and deleted together.
"""

import os

from skillsctl.state import read_json

OWN_FOLDER = ".skillsctl"


def record_path(folder: "str | os.PathLike[str]") -> str:
    return os.path.join(folder, OWN_FOLDER, "record.json")


def held(folder: "str | os.PathLike[str]", agent: str = "", tenant: str = "") -> dict[str, int]:
    """The revision of each skill that the folder holds, for any agent and tenant unless named.

    It never raises.
    """
    try:
        record = read_json(record_path(folder))
        return {
            name: skill["revision"]
            for name, skill in record["skills"].items()
            if (not agent or agent in skill["agents"])
            and tenant in ("", skill["tenant"])
            and name not in record["moving"]
            and os.path.isfile(os.path.join(folder, name, "SKILL.md"))
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}
