"""A folder of skills, changed so that a kill at any point loses nothing and tears no skill.

A new skill is written under `work/`, the record says what is about to move, and the two folders
swap. `settle` then reads from the disk how far that got, so it also recovers from a kill.
"""

import ctypes
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from skillsctl.errors import Failure
from skillsctl.state import OWN_FOLDER, read_json, read_saved, record_path, state_path, write_json
from skillsplatform_client._packages import (
    MAX_BYTES,
    MAX_FILES,
    File,
    content_sha256,
    remove,
    require_name,
    write_files,
)

# What running a skill's script, or looking at its folder, leaves behind.
DEBRIS = {"__MACOSX", ".DS_Store", "Thumbs.db", "__pycache__", "node_modules"}
_NOT_TEXT = re.compile("[\ud800-\udfff]")
_AT_FDCWD, _EXCHANGE = -100, 2


@dataclass(frozen=True)
class Entry:
    """One skill that a sync wrote."""

    tenant: str
    agents: list[str]
    """The agents that want it here. The first decides its revision, and it goes with the last."""
    revision: int
    content_sha256: str
    fingerprint: str | None


@dataclass
class Record:
    skills: dict[str, Entry] = field(default_factory=dict)
    moving: dict[str, Entry | None] = field(default_factory=dict)
    """What each moving skill is about to become.

    It is written first, in case the sync is killed.
    """


class Folder:
    """A locked folder of skills, as `locked` yields it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.record = read_record(path)
        self.aside: list[Path] = []
        self._work = path / OWN_FOLDER / "work"
        self._planned: dict[str, Entry | None] = {}

    def is_intact(self, name: str) -> bool:
        return fingerprint(self.path / name) == self.record.skills[name].fingerprint

    def stage(self, name: str, entry: Entry, files: Mapping[str, File]) -> None:
        """Prepare a skill, for `commit` to move into place."""
        try:
            write_files(self._work / name, files, read_only=False)
        except OSError:
            remove(self._work / name)
            raise
        self._planned[name] = replace(entry, fingerprint=fingerprint(self._work / name))

    def drop(self, name: str) -> None:
        """Have `commit` remove a skill."""
        self._planned[name] = None

    def set_agents(self, name: str, agents: list[str]) -> None:
        self.record.skills[name] = replace(self.record.skills[name], agents=agents)
        _write_record(self.path, self.record)

    def commit(self) -> dict[str, OSError]:
        """Move the staged skills into place, and return the errors of those that had to stay."""
        stuck: dict[str, OSError] = {}
        if not self._planned:
            return stuck
        self.record.moving, self._planned = self._planned, {}
        _write_record(self.path, self.record)
        self._work.mkdir(exist_ok=True)
        try:
            for name, entry in self.record.moving.items():
                try:
                    self._move(name, arriving=entry is not None)
                except OSError as error:
                    stuck[name] = error
        finally:
            self.settle()
        return stuck

    def settle(self) -> None:
        for name, arriving in self.record.moving.items():
            self._settle(name, arriving)
        if self.record.moving:
            self.record.moving = {}
            _write_record(self.path, self.record)
        remove(self._work)
        # Whoever puts a link or a file in a skill's place has made that name their own.
        places = {name: self.path / name for name in self.record.skills}
        gone = [name for name, place in places.items() if place.is_symlink() or not place.is_dir()]
        for name in gone:
            del self.record.skills[name]
        if gone:
            _write_record(self.path, self.record)

    def _move(self, name: str, *, arriving: bool) -> None:
        place, staged = self.path / name, self._work / name
        if name in self.record.skills and os.path.lexists(place):
            if arriving and exchange(staged, place):
                return
            place.rename(self._work / f"{name}.old")
        if arriving and not os.path.lexists(place):
            staged.rename(place)

    def _settle(self, name: str, arriving: Entry | None) -> None:
        place, staged, old = self.path / name, self._work / name, self._work / f"{name}.old"
        before = self.record.skills.get(name)
        unmoved = arriving is not None and fingerprint(staged) == arriving.fingerprint
        if unmoved and old.exists() and not os.path.lexists(place):
            staged.rename(place)
            unmoved = False
        # Two revisions may have the same content, and then either folder will do.
        if arriving and (not unmoved or (before and fingerprint(place) == arriving.fingerprint)):
            self.record.skills[name] = arriving
        elif arriving is None and old.exists():
            self.record.skills.pop(name, None)
        # What was displaced is judged only now, when nobody can be editing it.
        for displaced in [old] if unmoved else [old, staged]:
            if before and displaced.exists() and self._is_edited(displaced, before, place):
                self.aside.append(_set_aside(displaced, name, before))

    @staticmethod
    def _is_edited(displaced: Path, before: Entry, place: Path) -> bool:
        """Return whether a person edited a folder. One that has only lost files was not edited."""
        if fingerprint(displaced) == before.fingerprint:
            return False
        files = files_in(displaced)
        return files is None or not files.items() <= (files_in(place) or {}).items()


@contextmanager
def locked(path: Path, *, wait: float) -> Iterator[Folder]:
    own = path / OWN_FOLDER
    own.mkdir(parents=True, exist_ok=True)
    if own.is_symlink():
        raise Failure(f"{own} is a link, and must be a folder. Remove it.")
    busy = f"Another sync is still working in {path}. Try again."
    with take_lock(FileLock(own / "lock"), wait, busy):
        if not os.path.lexists(own / ".gitignore"):
            (own / ".gitignore").write_text("*\n")
        folder = Folder(path)
        folder.settle()
        yield folder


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


def all_aside() -> list[Path]:
    return sorted(path for path in _aside_root().glob("*/*") if path.is_dir())


def origin_of(folder: Path) -> Entry | None:
    """Return the skill that was edited, if this is a folder that was set aside."""
    if folder.parent.parent != _aside_root().resolve():
        return None
    return read_saved(Entry, folder.parent / "origin.json")


def files_in(folder: Path) -> dict[str, File] | None:
    """Return a skill's files by path, or None if the folder holds what no sync could have left."""
    files: dict[str, File] = {}
    room, waiting = MAX_BYTES, [folder]
    try:
        while waiting:
            for entry in list(os.scandir(waiting.pop())):
                path = Path(entry.path)
                if entry.name in DEBRIS or entry.name.startswith("._"):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(path)
                    continue
                relative = path.relative_to(folder).as_posix()
                if not entry.is_file(follow_symlinks=False) or _NOT_TEXT.search(relative):
                    return None
                facts = entry.stat()
                room -= facts.st_size
                if room < 0 or len(files) == MAX_FILES:
                    return None
                executable = os.name != "nt" and bool(facts.st_mode & 0o100)
                files[relative] = File(path.read_bytes(), executable)
    except OSError:
        return None
    return files


def fingerprint(folder: Path) -> str | None:
    """Return the content hash of what this file system kept of a skill's names and modes."""
    files = files_in(folder)
    return None if files is None else content_sha256(files)


def exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step. False if this system or file system cannot."""
    first, second = os.fsencode(one), os.fsencode(other)
    if sys.platform == "darwin":
        return bool(ctypes.CDLL(None).renamex_np(first, second, _EXCHANGE) == 0)
    if sys.platform == "linux" and (rename := getattr(ctypes.CDLL(None), "renameat2", None)):
        return bool(rename(_AT_FDCWD, first, _AT_FDCWD, second, _EXCHANGE) == 0)
    return False


def named_lock(name: str) -> FileLock:
    """Return the lock of that name in skillsctl's own folder."""
    Path(state_path()).mkdir(0o700, parents=True, exist_ok=True)
    return FileLock(state_path(f"{name}.lock"))


def take_lock(lock: FileLock, wait: float, busy: str) -> AbstractContextManager[object]:
    """Take a lock, for use in `with`. After `wait` seconds, fail with the message `busy`."""
    try:
        return lock.acquire(timeout=wait)
    except Timeout:
        raise Failure(busy) from None


def _write_record(folder: Path, record: Record) -> None:
    write_json(record_path(folder), asdict(record))


def _set_aside(folder: Path, name: str, entry: Entry) -> Path:
    """Move the folder away, with a note of the revision that was edited."""
    _aside_root().mkdir(mode=0o700, parents=True, exist_ok=True)
    place = Path(tempfile.mkdtemp(prefix=f"{datetime.now(UTC):%Y%m%d-%H%M%S}-", dir=_aside_root()))
    write_json(place / "origin.json", asdict(entry))
    return Path(shutil.move(folder, place / name))


def _aside_root() -> Path:
    return Path(state_path("set-aside"))
