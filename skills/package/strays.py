"""Files in a tree that were plainly meant as skills, but that an import cannot take as they lie."""

from .errors import PackageError
from .files import SKILL_MD

_PACKED = ".skill"


def stray_error(filename: str) -> PackageError | None:
    if filename.lower() == f"{SKILL_MD}.txt".lower():
        message = f'An editor has added ".txt" to this name. Rename the file to {SKILL_MD}.'
        return PackageError("skill_md_missing", message)
    if filename.lower().endswith(_PACKED):
        message = "This skill is packed, and is not opened here. Import the file by itself."
        return PackageError("source_unsupported", message)
    return None


def is_packed_copy(filename: str, skill_folders: set[str]) -> bool:
    """Repositories often keep a skill's folder and its packed form. The folder is imported."""
    return filename.lower().endswith(_PACKED) and filename[: -len(_PACKED)] in skill_folders
