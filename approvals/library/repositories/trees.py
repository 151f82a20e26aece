"""What an apply is sent: a hash for each skill, and the files of those that changed."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from approvals.library.repositories.models import Repository
from approvals.library.repositories.remotes import Remote
from skills.package import Found, PackageError
from skills.package.errors import printable
from skills.package.paths import basename
from skills.package.strays import Strays

MAX_SKILLS = 10_000
MAX_ANCESTORS = 200
MAX_LOOSE = 200
_NOT_SENT = PackageError("skill_md_missing", "The upload holds no SKILL.md for this folder.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Tree:
    """Every path starts at the top of the repository."""

    remote: Remote
    skills: Mapping[str, str]
    """Each skill's folder, and its content hash."""
    sent: Sequence[str] = ()
    """The folders whose files came. In `found`, each lies in a folder named for its index here."""
    found: Iterable[Found] = ()
    agents_toml: bytes | None = None
    loose: Mapping[str, str] = field(default_factory=dict)
    """How files start that lie in no skill, and may have been meant as one."""
    folder: str = ""
    commit: str = ""
    committed_at: datetime | None = None
    ancestors: Sequence[str] = ()
    uncommitted: Sequence[str] = ()

    def findings(self) -> Iterator[Found]:
        """One for each folder that was sent, under its own path, and one for each stray."""
        paths = {str(index): path for index, path in enumerate(self.sent)}
        for item in self.found:
            if (path := paths.pop(item.path.partition("/")[0], None)) is not None:
                yield replace(item, path=path, alone=False)
        for path in paths.values():
            yield Found(path, "", None, _NOT_SENT)
        strays = Strays({basename(path) for path in self.skills})
        for path, start in self.loose.items():
            if error := strays.error(basename(path), partial(io.BytesIO, start.encode())):
                yield Found(printable(path), "", None, error)

    def is_older_than(self, last: Repository) -> bool:
        """By history where either checkout had enough of it, and otherwise by their times."""
        if self.commit == last.commit or last.commit in self.ancestors:
            return False
        if self.commit in last.ancestors:
            return True
        return bool(
            self.committed_at and last.committed_at and self.committed_at < last.committed_at
        )
