"""A folder of skills, changed so that a kill at any point loses nothing and tears no skill.

A new skill is written under `work/`, the record says what is about to move, and the two folders
swap. `settle` then reads from the disk how far that got, so it also recovers from a kill.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from skillsctl.errors import Failure
from skillsctl.syncing.aside import set_aside
from skillsctl.syncing.disk import exchange, files_in, fingerprint
from skillsctl.syncing.entries import Entry, read_record, write_record
from skillsctl.syncing.record import OWN_FOLDER
from skillsplatform_client._packages import File
from skillsplatform_client._workspace import remove, write_files


class Folder:
    """Get one from `locked`."""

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
        write_record(self.path, self.record)

    def commit(self) -> dict[str, OSError]:
        """Gives those that could not be moved, such as a folder in use on Windows. They stay."""
        stuck: dict[str, OSError] = {}
        if not self._planned:
            return stuck
        self.record.moving, self._planned = self._planned, {}
        write_record(self.path, self.record)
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
            write_record(self.path, self.record)
        remove(self._work)
        # Whoever puts a link or a file in a skill's place has made that name their own.
        places = {name: self.path / name for name in self.record.skills}
        gone = [name for name, place in places.items() if place.is_symlink() or not place.is_dir()]
        for name in gone:
            del self.record.skills[name]
        if gone:
            write_record(self.path, self.record)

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
                self.aside.append(set_aside(displaced, name, before))

    @staticmethod
    def _is_edited(displaced: Path, before: Entry, place: Path) -> bool:
        """A folder that has only lost files holds nothing of a person's."""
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
    try:
        lock = FileLock(own / "lock", timeout=wait).acquire()
    except Timeout:
        raise Failure(f"Another sync is still working in {path}. Try again.") from None
    with lock:
        if not os.path.lexists(own / ".gitignore"):
            (own / ".gitignore").write_text("*\n")
        folder = Folder(path)
        folder.settle()
        yield folder
