"""What an apply is sent: a hash for each skill, and the files of those that changed."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from fnmatch import fnmatchcase
from functools import partial
from typing import NamedTuple, Self

from approvals.repositories.models import MAX_ADDRESS, Repository
from core.refusals import Refusal
from skills.package import Found, PackageError
from skills.package.errors import printable
from skills.package.files import basename
from skills.package.folders import Strays

_LOCAL = re.compile(r"local:[0-9a-f]{0,64}")
# Everything up to the last @ is dropped, since a password may hold any character.
_REMOTE = re.compile(
    r"(?:(?P<scheme>[a-z+]+)://)?(?:.*@)?(?P<host>[\w.-]+|\[[0-9a-f:]+\])"
    r"(?(scheme)(?P<port>:\d+)?/|[:/])/*+(?P<path>[^?#@]*?)(?:\.git)?/*+(?:[?#][^@]*)?",
    re.IGNORECASE | re.ASCII,
)

# Other spellings of an address, each with the one that is kept. They are tried in turn.
_SPELLINGS = (
    (r"^(?:ssh\.dev\.azure|vs-ssh\.visualstudio)\.com/v3/(.+)/", r"dev.azure.com/\1/_git/"),
    (r"^([\w-]+)\.visualstudio\.com/(?:defaultcollection/)?", r"dev.azure.com/\1/"),
    (r"^(dev\.azure\.com/[^/]+)/_git/([^/]+)$", r"\1/\2/_git/\2"),
    (r"^(?:ssh|altssh|www)\.(github\.com|gitlab\.com|bitbucket\.org)/", r"\1/"),
    # Bitbucket Server has /scm/ over HTTPS, perhaps after a context path.
    (r"^(?!gitlab\.com/)([^/]+)/(?:[^/]+/)?scm/([^/]+/[^/]+)$", r"\1/\2"),
)

MAX_SKILLS = 10_000
MAX_ANCESTORS = 200
MAX_LOOSE = 200
_NOT_SENT = PackageError("skill_md_missing", "The upload holds no SKILL.md for this folder.")


class Remote(NamedTuple):
    address: str
    web: str = ""


def usual_spelling(address: str) -> str:
    """Return the one spelling of a host and path that its SSH and HTTPS addresses share."""
    address = address.replace("%20", " ")
    for pattern, usual in _SPELLINGS:
        address = re.sub(pattern, usual, address)
    return address


def read_remote(text: str) -> Remote:
    """Return a git remote's address. With no remote, the text is `local:` and the first commit."""
    if _LOCAL.fullmatch(text):
        return Remote(text)
    found = _REMOTE.fullmatch(text)
    address = f"{found['host']}/{found['path']}".lower() if found and found["path"] else ""
    address, given = usual_spelling(address), address
    if not (found and 0 < len(address) <= MAX_ADDRESS and address.isprintable()):
        raise Refusal(
            "invalid_request",
            "The repository's remote is not an address such as https://example.com/team/skills.git "
            f"of up to {MAX_ADDRESS} characters. Check `git remote -v`.",
        )
    scheme, port = (found["scheme"] or "").lower(), found["port"] or ""
    if scheme not in {"http", "https"}:
        if address != given:
            return Remote(address, f"https://{address.replace(' ', '%20')}")
        scheme, port = "https", ""
    return Remote(address, f"{scheme}://{found['host']}{port}/{found['path']}")


def usual_address(text: str) -> str:
    """Return the address of a repository that is named by a git remote, or by that address."""
    for remote in (text, f"https://{text}"):
        with suppress(Refusal):
            return read_remote(remote).address
    return text


@dataclass(frozen=True, slots=True)
class Selection:
    """Which of a tree's skills are taken, and under which names."""

    only: Sequence[str] = ()
    exclude: Sequence[str] = ()
    renames: Mapping[str, str] = field(default_factory=dict)

    def over(self, earlier: Self) -> "Selection":
        """Return this with what it leaves unsaid. Renames add up, and OLD=OLD ends one."""
        renames = {**earlier.renames, **self.renames}
        return Selection(
            self.only or earlier.only,
            [glob for glob in self.exclude or earlier.exclude if glob],
            {old: new for old, new in renames.items() if old != new},
        )

    @property
    def flags(self) -> list[str]:
        return [
            *(f"--only {glob}" for glob in self.only),
            *(f"--except {glob}" for glob in self.exclude),
            *(f"--rename {old}={new}" for old, new in self.renames.items()),
        ]


@dataclass(frozen=True, slots=True, kw_only=True)
class Tree:
    """The folder to apply. Every path starts at the top of the repository."""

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
    names: Mapping[str, str] = field(default_factory=dict)
    """The names that differ from their folders', so that what is left out need not be sent."""
    others: Sequence[str] = ()
    """What it has besides skills, such as commands and hooks."""
    third_party: bool = False
    selection: Selection = field(default_factory=Selection)

    def name_at(self, path: str) -> str:
        return self.names.get(path) or basename(path)

    def matches(self, glob: str, name: str, path: str) -> bool:
        """Say whether a glob matches a skill's name, old or new, or its folder."""
        renames = self.selection.renames
        names = [name, renames.get(name, name), *(old for old in renames if renames[old] == name)]
        folders = [path, path.removeprefix(f"{self.folder}/"), basename(path)]
        glob = glob.removeprefix("./").rstrip("/")
        return any(fnmatchcase(each, glob) for each in [*names, *folders])

    def takes(self, name: str, path: str) -> bool:
        only, exclude = self.selection.only, self.selection.exclude
        if any(self.matches(glob, name, path) for glob in exclude):
            return False
        return not only or any(self.matches(glob, name, path) for glob in only)

    def findings(self) -> Iterator[Found]:
        """Yield one for each folder that was sent, under its own path, and one for each stray."""
        paths = {str(index): path for index, path in enumerate(self.sent)}
        for item in self.found:
            if (path := paths.pop(item.path.partition("/")[0], None)) is not None:
                yield replace(item, path=path, alone=False, in_tree=path != self.folder)
        for path in paths.values():
            yield Found(path, "", None, _NOT_SENT)
        strays = Strays({basename(path) for path in self.skills})
        for path, start in self.loose.items():
            if error := strays.error(basename(path), partial(io.BytesIO, start.encode())):
                yield Found(printable(path), "", None, error)

    def is_older_than(self, last: Repository) -> bool:
        """Compare two commits by history if either checkout had enough, and otherwise by time."""
        if self.commit == last.commit or last.commit in self.ancestors:
            return False
        if self.commit in last.ancestors:
            return True
        return bool(
            self.committed_at and last.committed_at and self.committed_at < last.committed_at
        )
