"""Reading a working tree: what git knows of it, and the skills that it holds."""

import os
import re
import shutil
import stat
import subprocess
import tarfile
import tempfile
import zipfile
import zlib
from argparse import ArgumentTypeError
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from skillsctl.errors import Failure
from skillsplatform_client._packages import File, content_sha256

MAX_ANCESTORS = 200
_SUBMODULE_MODE, _SKIPPED_TAG = "160000", "S"
_ADDRESS = re.compile(r"(?!file://)[^/]{2,}:.+", re.DOTALL)

LEFT_OUT = "This was left out and not sent, since such a file holds credentials."

# The server has the same rule for such files, and a test holds the two together.
_NAME = re.compile(
    r"\.env(rc)?([^a-z].*)?|.+\.env(\.(local|bak))?"
    r"|([._]netrc|\.npmrc|\.pypirc|\.pgpass|\.git-credentials)([^a-z].*)?"
    r"|id_(rsa|dsa|ecdsa|ed25519)(_sk)?|.+\.(p12|pfx|ppk)",
    re.DOTALL,
)
_EXAMPLE = re.compile(r"(?<![a-z])(example|sample|template)(?![a-z])")
_KEY_SUFFIXES = (".pem", ".key", ".p8")
_KEY_FILE_START = re.compile(rb"(\xef\xbb\xbf)?\s*(-----BEGIN |Bag Attributes)")
# The heading must lead to a line of base64, which a placeholder or a mention does not have.
_KEY = (
    rb"-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY( BLOCK)?-----(\s|\\[rn]){1,80}"
    rb"([\w-]{1,30}: [^\n]{0,200}\n\s{0,4}){0,4}[A-Za-z0-9+/]{60}"
)
_PEM_KEY = re.compile(_KEY)
_JSON_KEY = re.compile(rb'"private_?[kK]ey"\s*:\s*"' + _KEY)
# In DER, a private key starts with its version number, and a certificate or a public key does not.
_DER_KEY = re.compile(rb"\x30([\x00-\x7f]|\x81.|\x82..)\x02\x01[\x00\x01]", re.DOTALL)

# Past this no upload could hold the skill, so reading on would only fill memory.
MAX_SKILL_BYTES = 100 * 1024 * 1024
MAX_LOOSE = 200
# What the server drops from a package. If the two ever differ, the skill is only sent needlessly.
_is_debris = re.compile(
    r"\.git|__MACOSX|\.DS_Store|Thumbs\.db|__pycache__|node_modules|\._.*|Icon\r", re.IGNORECASE
).fullmatch
_LOOSE_BYTES = 8192
_LIKE_A_SKILL = re.compile(r"skill.*\.(md|mdx|markdown|txt)\Z", re.IGNORECASE)
_PACKED = re.compile(r"\.(skill|zip|tgz|7z|rar|tar(\.(gz|zst|bz2|xz))?)\Z", re.IGNORECASE)


@dataclass(frozen=True)
class Checkout:
    """A folder in a working tree.

    Paths start at `top`, which outside git is the folder's parent.
    """

    top: Path
    folder: str
    in_git: bool = False
    changed: frozenset[str] = frozenset()
    """Each path that git names as not being as the last commit has it."""
    above_changed: frozenset[str] = frozenset()
    ignored: frozenset[str] = frozenset()
    absent: frozenset[str] = frozenset()
    """Each submodule that was not fetched, and each file that a sparse checkout left out."""

    def is_uncommitted(self, folder: str) -> bool:
        """Return whether a folder has changes. Git names an inner repository, and not its files."""
        if not self.changed:
            return False
        return folder in self.above_changed or not self.changed.isdisjoint(_with_parents([folder]))

    def require_present(self, folder: str, otherwise: str) -> None:
        """Refuse a folder that is only partly checked out, since the rest would look deleted."""
        prefix = f"{folder}/" if folder else ""
        if absent := sorted(path for path in self.absent if f"{path}/".startswith(prefix)):
            more = f" and {len(absent) - 1:,} more" if absent[1:] else ""
            raise Failure(
                f"This clone lacks {absent[0]}{more}, so {otherwise}. Fetch submodules with "
                "`git submodule update --init --recursive`, or end a sparse checkout with "
                "`git sparse-checkout disable`."
            )

    def remote(self) -> str:
        """Return the repository's address, with no user, password or query to hold a token."""
        if not self.in_git:
            return "local:"
        remotes = self._text("remote").split()
        name = "origin" if "origin" in remotes else next(iter(remotes), None)
        url = self._text("config", "--get", f"remote.{name}.url") if name else ""
        if _ADDRESS.fullmatch(url):
            return re.split("[?#]", re.sub(r"(?s)^(\w[\w+]*://)?.*@", r"\1", url))[0]
        first = self._text("rev-list", "--max-parents=0", "--ignore-missing", "HEAD", "--").split()
        return f"local:{min(first, default='')}"

    def commit(self) -> dict[str, Any]:
        """Return the commit, and what tells the server whether another is older."""
        listing = ("rev-list", f"--max-count={MAX_ANCESTORS}", "--ignore-missing", "HEAD", "--")
        history = self._text(*listing).split() if self.in_git else []
        if not history:
            return {}
        # The object itself names its parents even in a shallow clone, which is what CI has.
        header = self._text("cat-file", "commit", history[0]).partition("\n\n")[0]
        parents = re.findall(r"^parent (\w+)$", header, re.MULTILINE)
        seconds = re.findall(r"^committer .* (\d+) \S+$", header, re.MULTILINE)[0]
        return {
            "commit": history[0],
            "committed_at": datetime.fromtimestamp(int(seconds), UTC).isoformat(),
            "ancestors": list(dict.fromkeys([*parents, *history[1:]]))[:MAX_ANCESTORS],
        }

    def _text(self, *arguments: str) -> str:
        return git(self.top, *arguments).decode(errors="replace").strip()


@dataclass
class SkillFiles:
    """One skill's files, by their paths within it."""

    files: dict[str, File] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    """Whatever is neither a file, nor a link to a file of the repository."""
    credentials: list[str] = field(default_factory=list)
    """The files that were left out because they hold credentials."""


@dataclass
class Scan:
    skills: dict[str, str] = field(default_factory=dict)
    """Each outermost folder with a SKILL.md, and its content hash."""
    loose: dict[str, str] = field(default_factory=dict)
    credentials: dict[str, list[str]] = field(default_factory=dict)
    """For each skill's folder, the files that were left out because they hold credentials."""


def folder_argument(text: str) -> Path:
    """Parse a folder argument. An unset shell variable must not come to mean the working folder."""
    if not text:
        raise ArgumentTypeError("is empty. For the working folder, write a dot")
    return Path(text)


def checkout_of(path: Path) -> Checkout:
    if not path.is_dir():
        raise Failure(f"{path} is not a folder. Name the one that holds the skills.")
    path = path.resolve()
    top = next(filter(_is_repository, (path, *path.parents)), None)
    if top is None:
        return _outside_git(path)
    folder = "/".join(path.relative_to(top).parts)
    changed, ignored, absent = _survey(top, folder)
    if ignored & _with_parents([folder]):
        return _outside_git(path)  # A build's output, of which git knows nothing.
    above = _with_parents(changed)
    return Checkout(top, folder, True, *map(frozenset, (changed, above, ignored, absent)))


def scan(checkout: Checkout) -> Scan:
    found, pending = Scan(), [checkout.folder]
    while pending:
        folder = pending.pop()
        children = dict(_children(checkout, folder))
        if any(c.name.lower() == "skill.md" and not c.is_dir() for c in children.values()):
            read = read_folder(checkout, folder)
            found.skills[folder] = content_sha256(read.files)
            found.credentials[folder] = sorted(read.credentials)
            continue
        for path, child in children.items():
            if child.is_dir(follow_symlinks=False):
                pending.append(path)
            elif child.is_dir():
                _check_link(checkout, path)
            elif _PACKED.search(child.name) and _is_readable(checkout, child):
                if _may_hold_a_skill(child):
                    found.loose[path] = ""
            elif _LIKE_A_SKILL.search(child.name) and _is_readable(checkout, child):
                with Path(child).open("rb") as stream:
                    start = stream.read(_LOOSE_BYTES).decode(errors="replace")
                found.loose[path] = start.replace("\0", "")
    found.loose = dict(sorted(found.loose.items())[:MAX_LOOSE])
    return found


def read_folder(checkout: Checkout, folder: str) -> SkillFiles:
    read, pending, size = SkillFiles(), [folder], 0
    prefix = f"{folder}/" if folder else ""
    while pending:
        for path, child in _children(checkout, pending.pop()):
            if child.is_dir(follow_symlinks=False):
                pending.append(path)
            elif _is_readable(checkout, child):
                status = child.stat()
                if (size := size + status.st_size) > MAX_SKILL_BYTES:
                    raise Failure(f"{folder or '.'} is far too large for a skill, with {path}.")
                with open(child, "rb", buffering=0) as stream:  # noqa: PTH123 (much the quicker)
                    file = File(stream.read(), bool(status.st_mode & stat.S_IXUSR))
                if is_credentials_file(path, file.content):
                    read.credentials.append(path.removeprefix(prefix))
                else:
                    read.files[path.removeprefix(prefix)] = file
            else:
                read.left_out.append(path.removeprefix(prefix))
    return read


def git(folder: Path, *arguments: str, fine: range = range(1)) -> bytes:
    """Run git and return its standard output, if its exit status is `fine`."""
    try:
        command = ["git", "--no-optional-locks", *arguments]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    except FileNotFoundError:
        raise Failure(f"{folder} is in a git repository, and git is not installed.") from None
    if done.returncode not in fine:
        name = next(each for each in arguments if not each.startswith("-"))
        raise Failure(f"git {name} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def is_credentials_name(path: str) -> bool:
    """Return whether a file's name alone says that it holds credentials."""
    name = path.rpartition("/")[2].lower()
    return bool(_NAME.fullmatch(name)) and not _EXAMPLE.search(name)


def is_credentials_file(path: str, content: bytes) -> bool:
    """Return whether a file has such a name, or is a private key under any name."""
    if is_credentials_name(path):
        return True
    name = path.lower()
    if name.endswith((*_KEY_SUFFIXES, ".der")) and _DER_KEY.match(content):
        return True
    if name.endswith(_KEY_SUFFIXES) or _KEY_FILE_START.match(content):
        return bool(_PEM_KEY.search(content))
    return name.endswith(".json") and bool(_JSON_KEY.search(content))


def _is_repository(folder: Path) -> bool:
    return (folder / ".git").is_file() or (folder / ".git/HEAD").exists()


def _outside_git(path: Path) -> Checkout:
    """Describe a folder in no repository. It may have a .gitignore, which an empty one reads."""
    ignored: set[str] = set()
    if shutil.which("git") and any(path.rglob(".gitignore")):
        with tempfile.TemporaryDirectory() as scratch:
            git(Path(scratch), "init", "--bare", ".")
            _, ignored, _ = _survey(path, "", f"--git-dir={scratch}", "--work-tree=.")
    return Checkout(path.parent, path.name, ignored=frozenset(f"{path.name}/{p}" for p in ignored))


def _survey(top: Path, folder: str, *options: str) -> tuple[set[str], set[str], set[str]]:
    """Return the changed, ignored and absent paths in a folder, and in repositories inside it."""

    def lines(*arguments: str) -> list[str]:
        command = (*options, "--literal-pathspecs", *arguments, "-z", "--", folder or ".")
        return os.fsdecode(git(top, *command)).split("\0")[:-1]

    changed, ignored, absent = set[str](), set[str](), set[str]()
    flags = ("--porcelain", "--no-renames", "--untracked-files=all", "--ignored=matching")
    for line in lines("status", *flags):
        (ignored if line.startswith("!!") else changed).add(line[3:].rstrip("/"))
    inner = set(changed)
    for line in lines("ls-files", "-t", "--stage"):
        facts, _, path = line.partition("\t")
        tag, mode, *_ = facts.split()
        if mode == _SUBMODULE_MODE:
            fetched = any(each.name != ".git" for each in (top / path).glob("*"))
            (inner if fetched else absent).add(path)
        elif tag == _SKIPPED_TAG and not os.path.lexists(top / path):
            absent.add(path)
    for path in inner:
        if _is_repository(top / path) and not (top / path).is_symlink():
            _, ignored_there, absent_there = _survey(top / path, "")
            ignored |= {f"{path}/{each}" for each in ignored_there}
            absent |= {f"{path}/{each}" for each in absent_there}
    return changed, ignored, absent


def _with_parents(paths: Iterable[str]) -> set[str]:
    split = (path.split("/") for path in paths)
    return {"/".join(parts[:depth]) for parts in split for depth in range(len(parts) + 1)}


def _children(checkout: Checkout, folder: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    with os.scandir(f"{checkout.top}/{folder}") as children:
        for child in children:
            path = f"{folder}/{child.name}" if folder else child.name
            if not (path in checkout.ignored or _is_debris(child.name)):
                if not path.isascii() and re.search("[\ud800-\udfff]", path):
                    raise Failure(f"The name of {path} is not UTF-8. Rename it.")
                yield path, child


def _is_readable(checkout: Checkout, child: os.DirEntry[str]) -> bool:
    """Return whether a file may be sent. A link must not lead outside, into git or to a secret."""
    if not child.is_symlink():
        return child.is_file()
    target = Path(os.path.realpath(child))
    within = checkout.top if checkout.in_git else checkout.top / checkout.folder
    if not (target.is_relative_to(within) and target.is_file()) or is_credentials_name(target.name):
        return False
    parts = target.relative_to(checkout.top).parts
    above = {"/".join(parts[: depth + 1]) for depth in range(len(parts))}
    return not (above & checkout.ignored or any(map(_is_debris, parts)))


def _may_hold_a_skill(archive: os.DirEntry[str]) -> bool:
    """Return whether an archive may hold a skill, as one that cannot be opened may."""
    try:
        if zipfile.is_zipfile(archive):
            with zipfile.ZipFile(archive) as zipped:
                names = zipped.namelist()
        else:
            with tarfile.open(archive) as tar:
                names = tar.getnames()
    except (OSError, EOFError, ValueError, zlib.error, zipfile.BadZipFile, tarfile.TarError):
        return True
    return any(name.lower().endswith("skill.md") or _PACKED.search(name) for name in names)


def _check_link(checkout: Checkout, path: str) -> None:
    """Refuse a link to an outside folder, since skipping it would have --prune retire its skill."""
    target = (checkout.top / path).resolve()
    if not target.is_relative_to(checkout.top / checkout.folder):
        raise Failure(
            f"{path} links to a folder outside what is applied, and is not followed. "
            "Put a copy in its place, or apply a folder that holds both."
        )
