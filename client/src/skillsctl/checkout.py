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
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path
from typing import Any

from skillsctl.errors import Failure
from skillsplatform_client._credentials import is_credentials_file, is_credentials_name
from skillsplatform_client._packages import File, content_sha256

MAX_ANCESTORS = 200
_SUBMODULE_MODE, _LINK_MODE, _EXECUTABLE_MODE, _SKIPPED_TAG = "160000", "120000", "100755", "S"
_SSH_HOST = re.compile(r"^(ssh://|)([\w.-]+)(?=:(?!//)|/)")
_ADDRESS = re.compile(r"(?!file://)[^/]{2,}:.+", re.DOTALL)

LEFT_OUT = "This was left out and not sent, since such a file holds credentials."
INSTALLED = "This was left out, since it holds installed packages."

# Past this no upload could hold the skill, so reading on would only fill memory.
MAX_SKILL_BYTES = 100 * 1024 * 1024
MAX_LOOSE = 200
# What the server drops from a package. If the two ever differ, the skill is only sent needlessly.
_is_debris = re.compile(
    r"\.git|__MACOSX|\.DS_Store|Thumbs\.db|__pycache__|node_modules|\._.*|Icon\r", re.IGNORECASE
).fullmatch
_LOOSE_BYTES = 8192
_LIKE_A_SKILL = re.compile(r"skill.*\.(md|mdx|markdown|txt)\Z", re.IGNORECASE)
_NAME_LINE = re.compile(rb"""(?m)^["']?name["']?\s*:\s*["']?([a-z0-9-]{1,64})["']?\s*(#.*)?$""")
_BESIDES_SKILLS = {"agents.toml", "agents", "commands", "hooks", "hooks.json", ".mcp.json"}
_PACKED = re.compile(r"\.(skill|zip|tgz|7z|rar|tar(\.(gz|zst|bz2|xz))?)\Z", re.IGNORECASE)


@dataclass
class Checkout:
    """A folder in a working tree, and what git says of it and of the repositories inside it.

    Paths start at `top`, which outside git is the folder's parent.
    """

    top: Path
    folder: str
    in_git: bool = False
    changed: set[str] = field(default_factory=set)
    """Each path that git names as not being as the last commit has it."""
    ignored: set[str] = field(default_factory=set)
    absent: set[str] = field(default_factory=set)
    """Each submodule that was not fetched, and each file that a sparse checkout left out."""
    modes: dict[str, str] = field(default_factory=dict)
    """Git's mode of each file, where the file system's cannot be trusted."""
    crlf: set[str] = field(default_factory=set)
    """The files whose lines end in CRLF on disk, and in LF in git."""

    @cached_property
    def _above_changed(self) -> set[str]:
        return _with_parents(self.changed)

    def is_uncommitted(self, folder: str) -> bool:
        """Return whether a folder has changes. Git names an inner repository, and not its files."""
        return folder in self._above_changed or not self.changed.isdisjoint(_with_parents([folder]))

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
        if re.match(r"[\w-]{2,}:(?!//)", url):  # A shorthand that `insteadOf` may spell out.
            url = self._text("remote", "get-url", str(name))
        if _ADDRESS.fullmatch(url):
            return _SSH_HOST.sub(
                lambda found: found[1] + _real_host(found[2]), address_argument(url)
            )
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
    installed: list[str] = field(default_factory=list)

    @property
    def warnings(self) -> list[str]:
        secret = [f"{path}: {LEFT_OUT}" for path in self.credentials]
        return sorted([*secret, *(f"{path}/: {INSTALLED}" for path in self.installed)])


@dataclass
class Scan:
    skills: dict[str, str] = field(default_factory=dict)
    """Each outermost folder with a SKILL.md, and its content hash."""
    loose: dict[str, str] = field(default_factory=dict)
    warnings: dict[str, list[str]] = field(default_factory=dict)
    """For each skill's folder, what was left out."""
    names: dict[str, str] = field(default_factory=dict)
    """The names in front matter that differ from their folders'."""
    others: list[str] = field(default_factory=list)
    """Agents, commands, hooks and servers that lie in no skill. Only their paths are read."""


def address_argument(text: str) -> str:
    """Return a repository's address without the user, password or query that may hold a token."""
    return re.split("[?#]", re.sub(r"(?s)^(\w[\w+]*://)?.*@", r"\1", text))[0]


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
    seen = _survey(top, folder)
    if seen.ignored & _with_parents([folder]):
        return _outside_git(path)  # A build's output, of which git knows nothing.
    return seen


def scan(checkout: Checkout) -> Scan:
    found, pending = Scan(), [checkout.folder]
    while pending:
        folder = pending.pop()
        children = {p: c for p, c in _children(checkout, folder) if not is_installed(c)}
        if any(c.name.lower() == "skill.md" and not c.is_dir() for c in children.values()):
            read = read_folder(checkout, folder)
            found.skills[folder] = content_sha256(read.files)
            found.warnings[folder] = read.warnings
            if (name := _name_in(read)) not in {"", folder.rpartition("/")[2]}:
                found.names[folder] = name
            continue
        for path, child in children.items():
            if child.name in _BESIDES_SKILLS:
                found.others.append(path)
            if child.is_dir(follow_symlinks=False):
                pending.append(path)
            elif child.is_dir():
                _check_link(checkout, path)
            elif _PACKED.search(child.name) and _source(checkout, path, child):
                if _may_hold_a_skill(child):
                    found.loose[path] = ""
            elif _LIKE_A_SKILL.search(child.name) and _source(checkout, path, child):
                with Path(child).open("rb") as stream:
                    start = stream.read(_LOOSE_BYTES).decode(errors="replace")
                found.loose[path] = start.replace("\0", "")
    found.loose = dict(sorted(found.loose.items())[:MAX_LOOSE])
    found.others = sorted(set(found.others) - _with_parents(found.skills))[:MAX_LOOSE]
    return found


def _name_in(read: SkillFiles) -> str:
    root = next((f.content for path, f in read.files.items() if path.lower() == "skill.md"), b"")
    named = _NAME_LINE.search(root.lstrip().partition(b"\n---")[0])
    return named[1].decode() if named else ""


def read_folder(checkout: Checkout, folder: str) -> SkillFiles:
    read, pending, size = SkillFiles(), [folder], 0
    prefix = f"{folder}/" if folder else ""
    while pending:
        for path, child in _children(checkout, pending.pop()):
            if is_installed(child):
                read.installed.append(path.removeprefix(prefix))
            elif child.is_dir(follow_symlinks=False):
                pending.append(path)
            elif source := _source(checkout, path, child):
                status = os.stat(f"{checkout.top}/{source}")  # noqa: PTH116 (much the quicker)
                if (size := size + status.st_size) > MAX_SKILL_BYTES:
                    raise Failure(f"{folder or '.'} is far too large for a skill, with {path}.")
                file = _as_git_has_it(checkout, source, status.st_mode)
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


def _is_repository(folder: Path) -> bool:
    return (folder / ".git").is_file() or (folder / ".git/HEAD").exists()


def _outside_git(path: Path) -> Checkout:
    """Describe a folder in no repository. It may have a .gitignore, which an empty one reads."""
    ignored: set[str] = set()
    if shutil.which("git") and any(path.rglob(".gitignore")):
        with tempfile.TemporaryDirectory() as scratch:
            git(Path(scratch), "init", "--bare", ".")
            ignored = _survey(path, "", f"--git-dir={scratch}", "--work-tree=.").ignored
    return Checkout(path.parent, path.name, ignored={f"{path.name}/{each}" for each in ignored})


def _survey(top: Path, folder: str, *options: str) -> Checkout:
    """Ask git about a folder of the repository at `top`, and about the repositories inside it."""

    def lines(*arguments: str) -> list[str]:
        command = (*options, "--literal-pathspecs", *arguments, "-z", "--", folder or ".")
        return os.fsdecode(git(top, *command)).split("\0")[:-1]

    def setting(name: str) -> str:
        value = git(top, *options, "config", "--type=bool-or-str", name, fine=range(2))
        return value.decode(errors="replace").strip().lower()

    seen = Checkout(top, folder, in_git=True)
    changed, ignored, absent = seen.changed, seen.ignored, seen.absent
    has_modes, converts = (
        setting("core.filemode") != "false",
        setting("core.autocrlf") in {"true", "input"},
    )
    flags = ("--porcelain", "--no-renames", "--untracked-files=all", "--ignored=matching")
    for line in lines("status", *flags):
        (ignored if line.startswith("!!") else changed).add(line[3:].rstrip("/"))
    for line in lines("ls-files", "--eol", "--cached", "--others", "--exclude-standard"):
        facts, _, path = line.partition("\t")
        stored, on_disk, rules = facts.split(maxsplit=2)
        is_text = "-text" not in rules and (converts or "text" in rules or path not in changed)
        if is_text and on_disk in {"w/crlf", "w/mixed"} and stored in {"i/", "i/lf", "i/none"}:
            seen.crlf.add(path)
        if not has_modes:
            seen.modes[path] = ""  # Git adds a new file as not executable.
    inner = set(changed)
    for line in lines("ls-files", "-t", "--stage"):
        facts, _, path = line.partition("\t")
        tag, mode, *_ = facts.split()
        if not has_modes or mode == _LINK_MODE:
            seen.modes[path] = mode
        if mode == _SUBMODULE_MODE:
            fetched = any(each.name != ".git" for each in (top / path).glob("*"))
            (inner if fetched else absent).add(path)
        elif tag == _SKIPPED_TAG and not os.path.lexists(top / path):
            absent.add(path)
    for path in inner:
        if _is_repository(top / path) and not (top / path).is_symlink():
            there = _survey(top / path, "")
            ignored |= {f"{path}/{each}" for each in there.ignored}
            absent |= {f"{path}/{each}" for each in there.absent}
            seen.crlf |= {f"{path}/{each}" for each in there.crlf}
            seen.modes |= {f"{path}/{each}": mode for each, mode in there.modes.items()}
    return seen


def _real_host(alias: str) -> str:
    """Return the host that ~/.ssh/config gives for an alias. An IP address is no better name."""
    config, applies = Path.home() / ".ssh/config", False
    text = config.read_text(errors="replace").lower() if config.is_file() else ""
    for key, value in re.findall(r"(?m)^\s*(host|hostname|match)[ \t=]+([^#\n]+)", text):
        words: list[str] = value.replace('"', "").split()
        if key != "hostname":
            applies = key == "host" and any(fnmatch(alias.lower(), word) for word in words)
        elif applies and words:
            host = words[0].replace("%h", alias)
            return (
                host
                if re.fullmatch(r"[\w.-]*[a-z]", host) and not host.endswith(f".{alias}")
                else alias
            )
    return alias


def _with_parents(paths: Iterable[str]) -> set[str]:
    split = (path.split("/") for path in paths)
    return {"/".join(parts[:depth]) for parts in split for depth in range(len(parts) + 1)}


def _children(checkout: Checkout, folder: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    with os.scandir(f"{checkout.top}/{folder}") as children:
        for child in children:
            path = f"{folder}/{child.name}" if folder else child.name
            if not (path in checkout.ignored or _is_debris(child.name)) or is_installed(child):
                if not path.isascii() and re.search("[\ud800-\udfff]", path):
                    raise Failure(f"The name of {path} is not UTF-8. Rename it.")
                yield path, child


def is_installed(child: os.DirEntry[str]) -> bool:
    """Return whether this is node_modules or a virtual environment."""
    if child.name.lower() in {"node_modules", ".venv"}:
        return True
    telling = ("pyvenv.cfg", "conda-meta/history") if child.is_dir(follow_symlinks=False) else ()
    is_environment = any(os.path.lexists(f"{child.path}/{name}") for name in telling)
    return is_environment and not os.path.lexists(f"{child.path}/SKILL.md")


def _as_git_has_it(checkout: Checkout, path: str, mode_on_disk: int) -> File:
    with open(f"{checkout.top}/{path}", "rb", buffering=0) as stream:  # noqa: PTH123
        content = stream.read()
    if path in checkout.crlf:
        content = content.replace(b"\r\n", b"\n")
    if path in checkout.modes:
        return File(content, checkout.modes[path] == _EXECUTABLE_MODE)
    return File(content, bool(mode_on_disk & stat.S_IXUSR))


def _source(checkout: Checkout, path: str, child: os.DirEntry[str]) -> str | None:
    """Return the file to send for a path. A link must not lead outside, into git or to a secret."""
    if child.is_symlink():
        target = Path(os.path.realpath(child))
    elif checkout.modes.get(path) == _LINK_MODE and path not in checkout.changed:
        # Where git cannot make a link, it writes the target's path into a file.
        named = Path(child).parent / os.fsdecode(Path(child).read_bytes())
        target = Path(os.path.realpath(named))
    else:
        return path if child.is_file() else None
    within = checkout.top if checkout.in_git else checkout.top / checkout.folder
    if not (target.is_relative_to(within) and target.is_file()) or is_credentials_name(target.name):
        return None
    parts = target.relative_to(checkout.top).parts
    source = "/".join(parts)
    is_hidden = checkout.ignored & _with_parents([source]) or any(map(_is_debris, parts))
    return None if is_hidden else source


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
