"""A folder of skills, changed so that a kill at any point loses nothing and tears no skill.

A new skill is written in a work folder, the record says what is about to move, and the two folders
swap. `settle` then reads from the disk how far that got, so it also recovers from a kill.
Files that no revision put in the old folder then move over to the new one.
"""

import ctypes
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from hashlib import file_digest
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
NESTED = ".nested"
"""Added to the name of a SKILL.md below a skill's top, which hosts would take for a skill."""
_NESTED_SKILL = re.compile(rf"(?is).+/skill\.md(?:{re.escape(NESTED)})*")
_LOADED_BY_HOSTS = re.compile(r"(?i)(?:^|/)skill\.md\Z|^\.\w+-plugin(?:/|\Z)")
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
    files: dict[str, str] | None = None
    """The digest of each file that the revision put there. Older records have none."""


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
        self._work = _work_folder(path)
        self._planned: dict[str, Entry | None] = {}

    def is_intact(self, name: str) -> bool:
        return is_intact(self.path / name, self.record.skills[name])

    def stage(self, name: str, entry: Entry, files: Mapping[str, File]) -> None:
        """Prepare a skill, for `commit` to move into place."""
        staged = self._work / name
        files = {path + NESTED * bool(_NESTED_SKILL.fullmatch(path)): files[path] for path in files}
        try:
            write_files(staged, files, read_only=False)
        except OSError:
            remove(staged)
            raise
        self._planned[name] = replace(
            entry, fingerprint=fingerprint(staged), files=_digests(staged)
        )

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
        older = [name for name, entry in self.record.skills.items() if entry.files is None]
        for name in older:
            if fingerprint(places[name]) == (entry := self.record.skills[name]).fingerprint:
                self.record.skills[name] = replace(entry, files=_digests(places[name]))
        if gone or older:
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
        successor = place if arriving and self.record.skills.get(name) == arriving else None
        for displaced, entry in [(old, before), (staged, arriving if unmoved else before)]:
            if entry and displaced.exists() and not _empty_into(successor, displaced, entry):
                self.aside.append(kept := _set_aside(displaced, name, entry))
                for path in _staying(kept, entry, successor):
                    with suppress(OSError):  # It is safe where it was set aside.
                        (place / path).parent.mkdir(parents=True, exist_ok=True)
                        shutil.copy2(kept / path, place / path, follow_symlinks=False)


def is_intact(folder: Path, entry: Entry) -> bool:
    """Return whether a revision's files are unchanged, with nothing added that a host loads."""
    return (
        entry.files is not None
        and all(_digest(folder / path) == digest for path, digest in entry.files.items())
        and not any(
            _LOADED_BY_HOSTS.search(path)
            for path in _paths_in(folder)
            if path not in entry.files or _NESTED_SKILL.fullmatch(path)
        )
    )


def as_packaged(files: Mapping[str, File]) -> dict[str, File]:
    """Return a synced skill's files under the names that they have in its package."""
    return {
        path.removesuffix(NESTED) if _NESTED_SKILL.fullmatch(path) else path: file
        for path, file in files.items()
    }


def _empty_into(successor: Path | None, displaced: Path, entry: Entry) -> bool:
    """Move a person's files to the new folder. Return whether the old one can now be deleted.

    If it cannot, their files stay in it too, so that what is set aside is whole.
    """

    def at_stake() -> set[str]:
        return {
            path
            for path in _paths_in(displaced)
            if (_LOADED_BY_HOSTS.search(path) or not _is_debris(path))
            and (digest := _digest(displaced / path)) not in (None, (entry.files or {}).get(path))
            and not (successor and digest == _digest(successor / path))
        }

    staying = _staying(displaced, entry, successor)
    edited = bool(at_stake().difference(staying))
    for path in staying:
        if successor and (not edited or _is_debris(path) or not (displaced / path).is_file()):
            with suppress(OSError):  # It is then still at stake.
                (successor / path).parent.mkdir(parents=True, exist_ok=True)
                (displaced / path).rename(successor / path)
    return not at_stake()


def _staying(folder: Path, entry: Entry, successor: Path | None) -> list[str]:
    """Return the paths that no revision put in the folder, and that its successor may take."""
    if successor is None or entry.files is None:
        return []
    return [
        path
        for path in _paths_in(folder)
        if path not in entry.files
        and not _LOADED_BY_HOSTS.search(path)
        and not os.path.lexists(successor / path)
    ]


def _paths_in(folder: Path) -> Iterator[str]:
    """Yield the path of each file, link, and empty or unreadable folder. No link is followed."""
    waiting = [""]
    while waiting:
        prefix, entries = waiting.pop(), []
        with suppress(OSError):
            entries = list(os.scandir(folder / prefix))
        if prefix and not entries:
            yield prefix[:-1]
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                waiting.append(f"{prefix}{entry.name}/")
            else:
                yield prefix + entry.name


def _is_debris(path: str) -> bool:
    return any(part in DEBRIS or part.startswith("._") for part in path.split("/"))


def _digest(path: Path) -> str | None:
    """Return a digest of a file or a link, or None for a missing path or an empty folder."""
    try:
        if path.is_symlink():
            return f"link {path.readlink()}"
        if not path.is_file():
            return "folder" if path.is_dir() and any(path.iterdir()) else None
        with path.open("rb") as stream:
            digest = file_digest(stream, "sha256").hexdigest()[:32]
        return digest + "x" * (os.name != "nt" and bool(path.stat().st_mode & 0o100))
    except OSError:
        return "unreadable"


def _digests(folder: Path) -> dict[str, str]:
    found = {path: _digest(folder / path) for path in _paths_in(folder) if not _is_debris(path)}
    return {path: digest for path, digest in found.items() if digest}


def _work_folder(folder: Path) -> Path:
    """Return where skills are staged: beside the folder, since hosts search all that is in it.

    A rename cannot leave a mount, so a folder that is one, or has a read-only parent, stages
    inside itself.
    """
    inside, beside = folder / OWN_FOLDER / "work", folder.parent / f"{OWN_FOLDER}-{folder.name}"
    if not inside.exists():
        with suppress(OSError):
            beside.mkdir(exist_ok=True)
            (probe := beside / ".probe").touch()
            probe.replace(inside.with_name("probe"))
            inside.with_name("probe").unlink()
            return beside
        with suppress(OSError):
            (beside / ".probe").unlink()
            beside.rmdir()
    return inside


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
                if _is_debris(entry.name):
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
    """Move the folder away, with a note of its revision, unless the same is there already."""
    digests = _digests(folder)
    if "unreadable" not in digests.values():
        for earlier in _aside_root().glob(f"*/{name}"):
            if origin_of(earlier.resolve()) == entry and _digests(earlier) == digests:
                return earlier
    _aside_root().mkdir(mode=0o700, parents=True, exist_ok=True)
    place = Path(tempfile.mkdtemp(prefix=f"{datetime.now(UTC):%Y%m%d-%H%M%S}-", dir=_aside_root()))
    write_json(place / "origin.json", asdict(entry))
    return Path(shutil.move(folder, place / name))


def _aside_root() -> Path:
    return Path(state_path("set-aside"))
