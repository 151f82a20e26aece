"""What git knows of a folder."""

import os
import re
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from skillsctl.errors import Failure

MAX_ANCESTORS = 200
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

    def is_uncommitted(self, folder: str) -> bool:
        """Git names a repository inside this one as a whole, and not the files in it."""
        if not self.changed:
            return False
        return folder in self.above_changed or not self.changed.isdisjoint(_with_parents([folder]))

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
    top = next((each for each in (path, *path.parents) if (each / ".git").exists()), None)
    if top is None:
        return Checkout(path.parent, path.name)
    folder = "/".join(path.relative_to(top).parts)
    flags = ("--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored=matching")
    lines = os.fsdecode(git(path, "status", *flags, "--", ".")).split("\0")[:-1]
    ignored = {line[3:].rstrip("/") for line in lines if line.startswith("!!")}
    if ignored & {*_with_parents([folder])}:
        return Checkout(path.parent, path.name)  # A build's output, of which git knows nothing.
    changed = frozenset(line[3:].rstrip("/") for line in lines if not line.startswith("!!"))
    above = frozenset(_with_parents(changed))
    return Checkout(top, folder, True, changed, above, frozenset(ignored))


def git(folder: Path, *arguments: str, fine: range = range(1)) -> bytes:
    """Its standard output, if its exit status is `fine`."""
    try:
        command = ["git", "--no-optional-locks", *arguments]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    except FileNotFoundError:
        raise Failure(f"{folder} is in a git repository, and git is not installed.") from None
    if done.returncode not in fine:
        raise Failure(f"git {arguments[0]} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def _with_parents(paths: Iterable[str]) -> set[str]:
    split = (path.split("/") for path in paths)
    return {"/".join(parts[:depth]) for parts in split for depth in range(len(parts) + 1)}
