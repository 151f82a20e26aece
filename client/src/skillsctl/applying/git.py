"""What git knows of a folder."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from skillsctl.errors import Failure

MAX_ANCESTORS = 200
_SUBMODULE_MODE, _SKIPPED_TAG = "160000", "S"
_ADDRESS = re.compile(r"(?!file://)[^/]{2,}:.+", re.DOTALL)


@dataclass(frozen=True)
class Checkout:
    """Its paths start at `top`. For a folder in no repository, that is the folder's parent."""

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
        """Git names a repository inside this one as a whole, and not the files in it."""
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
        """With no user, password or query, any of which may be a token."""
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
        """The commit, and what tells the server whether another is older."""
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


def _is_repository(folder: Path) -> bool:
    return (folder / ".git").is_file() or (folder / ".git/HEAD").exists()


def _outside_git(path: Path) -> Checkout:
    """A folder in no repository may still have a .gitignore, which an empty repository reads."""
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


def git(folder: Path, *arguments: str, fine: range = range(1)) -> bytes:
    """Its standard output, if its exit status is `fine`."""
    try:
        command = ["git", "--no-optional-locks", *arguments]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    except FileNotFoundError:
        raise Failure(f"{folder} is in a git repository, and git is not installed.") from None
    if done.returncode not in fine:
        name = next(each for each in arguments if not each.startswith("-"))
        raise Failure(f"git {name} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def _with_parents(paths: Iterable[str]) -> set[str]:
    split = (path.split("/") for path in paths)
    return {"/".join(parts[:depth]) for parts in split for depth in range(len(parts) + 1)}
