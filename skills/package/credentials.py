"""Files that hold credentials, which no new revision may have.

A revision is kept for ever, and reaches models and computers.
"""

from collections.abc import Iterable, Sequence

from core.credentials import is_credentials_file
from skills.package.errors import PackageError, printable
from skills.package.files import PackageFile


def credentials_in(files: Iterable[PackageFile]) -> list[PackageFile]:
    return [file for file in files if is_credentials_file(file.path, file.content)]


def left_out_warning(file: PackageFile) -> str:
    return (
        f"{printable(file.path)}: This was left out, since such a file holds credentials. "
        "To show what it needs, add a copy with no secrets, whose name ends in .example."
    )


def refuse_new_credentials(files: Iterable[PackageFile], before: Sequence[PackageFile]) -> None:
    """Refuse a credentials file that an author added. Those that `before` had are only left out."""
    inherited = {(file.path, file.content) for file in before}
    for file in credentials_in(files):
        if (file.path, file.content) not in inherited:
            message = (
                "Such a file holds credentials, so a skill cannot have it. Remove it, or take "
                "the secrets out and end its name in .example."
            )
            raise PackageError("credentials_file", message, file.path)
