"""The files as the person has them so far. The page carries them, so the server keeps no draft."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from django.core.files.uploadedfile import UploadedFile

from approvals.proposals.edits import Edit, check_layout
from core.refusals import Refusal
from skills.package import SKILL_MD, PackageFile
from skills.package.credentials import credentials_in
from skills.package.limits import MAX_SKILL_MD_BYTES, MIB

# With the open file, the changed ones must fit in a form and in a browser's storage.
MAX_CHANGED_BYTES = 2 * MIB
MAX_TEXT_BYTES = MAX_SKILL_MD_BYTES


class Row(NamedTuple):
    path: str
    state: str
    """Empty for a file that is as it was."""


@dataclass
class WorkingCopy:
    """A step that is refused changes nothing."""

    start: Sequence[PackageFile]
    files: Sequence[PackageFile]
    open_path: str = SKILL_MD
    moves: dict[str, str] = field(default_factory=dict)
    """The first path of each file that was renamed, by its present one."""

    @classmethod
    def unpacked(cls, start: Sequence[PackageFile], packed: dict[str, Any]) -> Self:
        held = packed["files"]
        files = {path: None if held[path] is None else b64decode(held[path]) for path in held}
        edit = Edit(renames=packed["renames"], files=files, executable=packed["executable"])
        return cls(start, edit.applied_to(start), packed["open"], packed.get("moves", {}))

    def packed(self) -> dict[str, Any]:
        edit = self.edit
        return {
            "open": self.open_path,
            "moves": self.moves,
            "renames": edit.renames,
            "executable": edit.executable,
            "files": {
                path: b64encode(data).decode() if isinstance(data, bytes) else None
                for path, data in edit.files.items()
            },
        }

    @property
    def edit(self) -> Edit:
        return Edit.between(self.start, self.files)

    @property
    def renamed(self) -> dict[str, str]:
        """The starting path of each file that now has another, even if its text has changed."""
        gone = {file.path for file in self.start} - self.paths
        moves = {new: old for old, new in self.edit.renames.items()} | self.moves
        return {new: old for new, old in moves.items() if old in gone and new in self.paths}

    @property
    def is_untouched(self) -> bool:
        return set(self.start) == set(self.files)

    @property
    def paths(self) -> set[str]:
        return {file.path for file in self.files}

    @property
    def file(self) -> PackageFile:
        """The file that is open."""
        return next(file for file in self.files if file.path == self.open_path)

    @property
    def is_withheld(self) -> bool:
        """Whether the open file holds credentials that an earlier release stored."""
        stored = any(file.content == self.file.content for file in credentials_in(self.start))
        return stored and self.open_path != SKILL_MD

    @property
    def text(self) -> str | None:
        """The open file's text, or None if it cannot be typed in."""
        if self.is_withheld:
            return None
        return self.file.text if len(self.file.content) <= MAX_TEXT_BYTES else None

    @property
    def rows(self) -> list[Row]:
        start, edit = {file.path for file in self.start}, self.edit
        states = dict.fromkeys(self.paths, "")
        for path in (*edit.files, *edit.executable):
            held = "changed" if path in start else "new"
            states[path] = held if path in states else "removed"
        for new, old in self.renamed.items():
            states[new] = "renamed"
            states.pop(old, None)
        return sorted(map(Row._make, states.items()), key=lambda row: (row.path != SKILL_MD, row))

    def open(self, path: str) -> None:
        self.open_path = path if path in self.paths else SKILL_MD

    def write(self, text: str) -> None:
        # Lining it up with the file is costly, and at best makes each CRLF one byte.
        _require_typable(len(text) - text.count("\r\n"))
        edit = Edit(files={self.open_path: text}, typed=True)
        files = edit.applied_to(self.files)
        [written] = (file for file in files if file.path == self.open_path)
        _require_typable(len(written.content))
        self.take(files)

    def set_executable(self, on: bool) -> None:
        self.take(Edit(executable={self.open_path: on}).applied_to(self.files))

    def rename(self, path: str) -> None:
        was = self.open_path
        self.take(Edit(renames={was: path}).applied_to(self.files))
        self.moves[path] = self.moves.pop(was, was)
        self.open(path)

    def add(self, path: str) -> None:
        self.take([*self.files, PackageFile(path, b"")])
        self.open(path)

    def upload(self, path: str, upload: UploadedFile) -> None:
        """Add a file, replacing any at `path`, which may also be a folder or empty."""
        if not path or path.endswith("/"):
            path += upload.name or ""
        self.take(Edit(files={path: upload.read(MAX_CHANGED_BYTES + 1)}).applied_to(self.files))
        self.open(path)

    def remove(self) -> None:
        self.take(self._without(self.open_path))

    def restore(self, path: str) -> None:
        """Undo all that was done to a file that the skill started with."""
        was = self.renamed.get(path, path)
        if originals := [file for file in self.start if file.path == was]:
            self.take([*self._without(path), *originals])
            self.open(was)

    def take(self, files: Iterable[PackageFile]) -> None:
        copy = replace(self, files=list(files))
        check_layout(copy.files)
        if sum(len(data or b"") for data in copy.edit.files.values()) > MAX_CHANGED_BYTES:
            raise _too_large(
                f"The changed files would be over {MAX_CHANGED_BYTES // MIB} MiB. "
                "Send them in parts"
            )
        self.files = copy.files
        self.open(self.open_path)

    def _without(self, path: str) -> list[PackageFile]:
        return [file for file in self.files if file.path != path]


def _require_typable(size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise _too_large(f"The text is over {MAX_TEXT_BYTES // MIB} MiB. Shorten it")


def _too_large(detail: str) -> Refusal:
    return Refusal("too_large", f"{detail}, or have an admin import the skill's folder.")
