"""Reading and writing a folder's whole record."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from skillsctl.errors import Failure
from skillsctl.state import read_json, write_json
from skillsctl.syncing.record import record_path
from skillsplatform_client._packages import require_name


@dataclass(frozen=True)
class Entry:
    """One skill that a sync wrote."""

    tenant: str
    agents: list[str]
    """Those that want it here. The first decides its revision, and it goes with the last."""
    revision: int
    content_sha256: str
    fingerprint: str | None


@dataclass
class Record:
    skills: dict[str, Entry] = field(default_factory=dict)
    moving: dict[str, Entry | None] = field(default_factory=dict)
    """What each of these is about to become. It is written first, in case the sync is killed."""


def read_record(folder: Path) -> Record:
    try:
        if (stored := read_json(record_path(folder))) is None:
            return Record()
        return Record(
            {require_name(name): Entry(**each) for name, each in stored["skills"].items()},
            {require_name(name): each and Entry(**each) for name, each in stored["moving"].items()},
        )
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Failure(
            f"{record_path(folder)} is damaged, so nothing there is changed. Delete it and the "
            "skills that were synced beside it, and sync again."
        ) from None


def write_record(folder: Path, record: Record) -> None:
    write_json(record_path(folder), asdict(record))
