"""The small files that skillsctl keeps. Hooks import this module, so it imports very little.

A record of what syncs wrote lies in each synced folder, so that the two are copied, cached and
deleted together.
"""

import json
import os

OWN_FOLDER = ".skillsctl"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    T = TypeVar("T")


def state_path(*parts: str) -> str:
    return os.path.join(os.path.expanduser("~"), ".skillsctl", *parts)


def read_json(path: "str | os.PathLike[str]") -> "Any":
    """Return a file's JSON, or None if there is no such file. Bad JSON raises `ValueError`."""
    try:
        with open(path, "rb") as stream:
            return json.load(stream)
    except (FileNotFoundError, NotADirectoryError):
        return None


def read_saved(shape: "type[T]", path: "str | os.PathLike[str]") -> "T | None":
    """Return a dataclass that was saved as JSON, or None if its file is missing or damaged."""
    try:
        return shape(**read_json(path))
    except (ValueError, TypeError):
        return None


def write_json(path: "str | os.PathLike[str]", value: object) -> None:
    """Write JSON whole or not at all, readable by its owner alone."""
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    draft = f"{path}.{os.urandom(4).hex()}.tmp"
    try:
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as stream:
            json.dump(value, stream, indent=1)
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def record_path(folder: "str | os.PathLike[str]") -> str:
    return os.path.join(folder, OWN_FOLDER, "record.json")


def held(folder: "str | os.PathLike[str]", agent: str = "", tenant: str = "") -> dict[str, int]:
    """Return the revision of each synced skill in a folder, for any agent and tenant unless named.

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
