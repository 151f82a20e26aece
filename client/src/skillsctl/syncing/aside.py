"""People's edits to synced skills, kept where no host reads them."""

import shutil
import tempfile
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

from skillsctl.state import read_json, state_path, write_json
from skillsctl.syncing.entries import Entry


def set_aside(folder: Path, name: str, entry: Entry) -> Path:
    """Move the folder away, with a note of the revision that was edited."""
    _root().mkdir(mode=0o700, parents=True, exist_ok=True)
    place = Path(tempfile.mkdtemp(prefix=f"{datetime.now(UTC):%Y%m%d-%H%M%S}-", dir=_root()))
    write_json(place / "origin.json", asdict(entry))
    return Path(shutil.move(folder, place / name))


def all_aside() -> list[Path]:
    return sorted(path for path in _root().glob("*/*") if path.is_dir())


def origin_of(folder: Path) -> Entry | None:
    """The skill that was edited, if this is a folder that was set aside."""
    if folder.parent.parent != _root().resolve():
        return None
    try:
        return Entry(**read_json(folder.parent / "origin.json"))
    except (ValueError, TypeError):
        return None


def _root() -> Path:
    return Path(state_path("set-aside"))
