"""The tool's own folder and the small files in it. Hooks import this, so it is light."""

import json
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def state_path(*parts: str) -> str:
    return os.path.join(os.path.expanduser("~"), ".skillsctl", *parts)


def read_json(path: "str | os.PathLike[str]") -> "Any":
    """None if there is no such file. One that does not parse raises `ValueError`."""
    try:
        with open(path, "rb") as stream:
            return json.load(stream)
    except (FileNotFoundError, NotADirectoryError):
        return None


def write_json(path: "str | os.PathLike[str]", value: object) -> None:
    """Whole or not at all, and readable by its owner alone."""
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
