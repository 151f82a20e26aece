"""Writing a package to disk, all or nothing."""

import shutil
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

from .errors import PackageError
from .files import PackageFile, in_order
from .packing import ARCHIVE_SUFFIXES, archive_bytes
from .paths import check_paths


def export(files: Iterable[PackageFile], name: str, target: Path) -> None:
    """Write an archive if `target` is named like one, or else a folder of the files."""
    ordered = in_order(files)
    check_paths(file.path for file in ordered)
    suffix = next((s for s in ARCHIVE_SUFFIXES if target.name.lower().endswith(s)), None)
    try:
        if _is_taken(target, by_folder=suffix is None):
            message = "Something is already there. Choose a new path or an empty folder."
            raise PackageError("target_exists", message, str(target))
        if target.is_dir():
            _fill(target, ordered)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".export-") as staging:
            staged = Path(staging, "package")
            if suffix:
                staged.write_bytes(archive_bytes(ordered, name, suffix))
            else:
                _write(staged, ordered)
            staged.replace(target)
    except OSError as error:
        message = f"It cannot be written ({error.strerror}). Check the path and its permissions."
        raise PackageError("unwritable", message, str(target)) from error


def _is_taken(target: Path, *, by_folder: bool) -> bool:
    if by_folder and target.is_dir():
        return any(target.iterdir())
    if not by_folder and target.is_file():
        return target.stat().st_size > 0
    return target.exists() or target.is_symlink()


def _fill(folder: Path, files: Sequence[PackageFile]) -> None:
    # The folder itself must stay: it may be a mount point, or a shell's working directory.
    with tempfile.TemporaryDirectory(dir=folder, prefix=".export-") as staging, ExitStack() as undo:
        _write(Path(staging), files)
        for child in list(Path(staging).iterdir()):
            moved = child.rename(folder / child.name)
            undo.callback(shutil.move, moved, child)
        undo.pop_all()


def _write(folder: Path, files: Sequence[PackageFile]) -> None:
    for file in files:
        path = folder / file.path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
        path.chmod(file.mode)
