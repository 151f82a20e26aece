"""`skillsctl pull`: merge the console's changes into a working tree, losing neither side's."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from skillsctl.checkout import (
    Checkout,
    Scan,
    address_argument,
    checkout_of,
    folder_argument,
    git,
    read_folder,
    scan,
)
from skillsctl.cli import parser_for
from skillsctl.errors import Failure, Refused, printable, say
from skillsctl.server import Json, Server, route
from skillsplatform_client._credentials import is_credentials_file, is_credentials_name
from skillsplatform_client._packages import File, is_safe_path

# A file's hash and whether it is executable, or None where there is no such file.
Mark = tuple[str, bool] | None


def pull(arguments: list[str]) -> int:
    parser = parser_for("pull")
    parser.add_argument(
        "path", metavar="PATH", type=folder_argument, help="the folder that you apply"
    )
    parser.add_argument(
        "--repository", metavar="ADDRESS", type=address_argument, help="as you apply it"
    )
    options = parser.parse_args(arguments)
    checkout = checkout_of(options.path)
    remote = options.repository or checkout.remote()
    written, problems = 0, []
    with Server() as server:
        for each in chain(
            _pull_each(server, checkout, remote), _pull_agents(server, checkout, remote)
        ):
            where = each.path or "."
            if each.written:
                written += 1
                by = f", by {each.writer}," if each.writer else ""
                print(printable(f"Wrote {each.revision}{by} into {where}."))
            if each.refusal:
                problems.append(f"Left {where} without {each.revision}: {each.refusal}")
            problems += [
                f"Both sides changed {where}/{path}. Settle it, with `git diff`, before you commit."
                for path in each.conflicts
            ]
    if problems:
        say("\n".join(problems))
        return 1
    print("Commit this, and open a pull request." if written else "There is nothing to pull.")
    return 0


@dataclass
class Pulled:
    revision: str
    path: str
    writer: str
    written: bool = False
    conflicts: list[str] = field(default_factory=list)
    refusal: str = ""


def _pull_each(server: Server, checkout: Checkout, remote: str) -> Iterator[Pulled]:
    """Pull each skill that drifted, and yield how it went. One refusal stops no other."""
    found = scan(checkout)
    for drift in _drift(server, "drift", remote):
        live = drift["live"]
        pulled = Pulled(
            f"{live['name']}@{live['revision']}", _place(drift, found), live["principal"]
        )
        try:
            if found.skills.get(pulled.path) != live["content_sha256"]:
                _pull_one(server, checkout, drift, pulled)
        except (Failure, Refused) as refusal:
            pulled.refusal = str(refusal)
        yield pulled


def _pull_agents(server: Server, checkout: Checkout, remote: str) -> Iterator[Pulled]:
    """Write the edits of agents into agents.toml, keeping its comments and its own changes."""
    path = f"{checkout.folder}/agents.toml".lstrip("/")
    file, drifts = checkout.top / path, _drift(server, "drift/agents", remote)
    if not (drifts and file.is_file()):
        return
    pulled = Pulled("the agents' edits", path, "")
    try:
        text = file.read_bytes().decode("utf-8-sig")
        document: Any = tomlkit.parse(text)
        for drift in drifts:
            if table := document.get("agents", {}).get(drift["name"]):
                _merge_agent(table, drift["applied"], drift["live"])
    except (TOMLKitError, ValueError, LookupError, AttributeError, TypeError) as error:
        pulled.refusal = f"It cannot be read ({error}). Mend it, and pull again."
    else:
        if (merged := tomlkit.dumps(document)) == text:
            return
        if path in checkout.changed:
            pulled.refusal = "It has uncommitted changes. Commit or stash them, and pull again."
        else:
            file.write_bytes(merged.encode())
            pulled.written = True
    yield pulled


def _merge_agent(table: Any, applied: Json, live: Json) -> None:
    for key, value in live.items():
        if isinstance(value, list) and key in table:
            _merge_list(table[key], applied[key], value)
        elif applied[key] != value != table.get(key):
            table[key] = value


def _merge_list(listed: Any, applied: list[str], live: list[str]) -> None:
    was, now, ours = (
        {str(each).partition("@")[0]: str(each) for each in names}
        for names in (applied, live, listed)
    )
    merged = ours | {name: each for name, each in now.items() if was.get(name) != each}
    names = [name for name in merged if name in now or name not in was]
    # The names that the server has take its order, unless the repository has reordered them.
    if [name for name in ours if name in was] == [name for name in was if name in ours]:
        in_order = (name for name in now if name in merged)
        names = [next(in_order) if name in now else name for name in names]
    wanted = [merged[name] for name in names]
    for index, each in enumerate(wanted):
        if each in listed[index:]:
            while listed[index] != each:
                del listed[index]
        else:
            listed.insert(index, each)
    del listed[len(wanted) :]


def _drift(server: Server, path: str, remote: str) -> list[Json]:
    return [each for page in server.pages(path, {"remote": remote}) for each in page["results"]]


def _place(drift: Json, found: Scan) -> str:
    """Return where a skill was last applied from, unless it has been moved since."""
    hashes = {drift["applied"]["content_sha256"], drift["live"]["content_sha256"]}
    moved = (
        path
        for path, content in sorted(found.skills.items())
        if content in hashes or path.rpartition("/")[2] == drift["live"]["name"]
    )
    last: str = drift["path"]
    return last if last in found.skills else next(moved, last)


def _pull_one(server: Server, checkout: Checkout, drift: Json, pulled: Pulled) -> None:
    folder = checkout.top / pulled.path
    if not folder.resolve().is_relative_to(checkout.top / checkout.folder):
        raise Failure("It lies outside this folder. Pull into the folder that you apply.")
    local = read_folder(checkout, pulled.path).files if folder.is_dir() else {}
    ours = {path: (sha256(f.content).hexdigest(), f.executable) for path, f in local.items()}
    base, live = _marks(drift["applied"]), _marks(drift["live"])
    # A folder that was deleted comes back whole.
    changed = (path for path in base | live if not local or base.get(path) != live.get(path))
    paths = sorted(path for path in changed if ours.get(path) != live.get(path))
    at_risk = checkout.is_uncommitted(pulled.path) if checkout.in_git else ours not in ({}, base)
    if paths and at_risk:
        raise Failure("The folder has uncommitted changes. Commit or stash them, and pull again.")
    wanted: dict[str, File | None] = {}
    for path in paths:
        _require_free(folder, path, replacing=set(paths) & local.keys())
        theirs = _download(server, drift["live"], path)
        if theirs and is_credentials_file(path, theirs.content):
            continue
        if local and ours.get(path) != base.get(path):
            before = _download(server, drift["applied"], path)
            theirs = _merged(local.get(path), before, theirs, path, pulled)
        if theirs != local.get(path):
            wanted[path] = theirs
    _write(folder, wanted)
    for path, file in wanted.items():
        # Where git ignores the file system's modes, only its index can hold one.
        if (
            file
            and checkout.modes
            and file.executable != (path in local and local[path].executable)
        ):
            target, sign = folder / path, "+" if file.executable else "-"
            git(target.parent, "update-index", "--add", f"--chmod={sign}x", "--", target.name)
    pulled.written = bool(wanted)


def _marks(revision: Json) -> dict[str, Mark]:
    """Return each file's hash and mode, leaving out credentials that an earlier release stored."""
    files = (file for file in revision["files"] if not is_credentials_name(file["path"]))
    return {file["path"]: (file["sha256"], file["executable"]) for file in files}


def _require_free(folder: Path, path: str, replacing: set[str]) -> None:
    """Refuse to write over a link or an ignored file, which no commit could restore."""
    target = folder / path
    if not is_safe_path(path) or target.resolve() != target:
        raise Failure(f"{path} is, or lies behind, a link. Make the change there by hand.")
    for each in (target, *target.parents):
        within = each.relative_to(folder).as_posix() if each.is_relative_to(folder) else None
        if within not in replacing and (each.exists() if each == target else each.is_file()):
            raise Failure(f"{each} is in the way. Move it, and pull again.")


def _download(server: Server, revision: Json, path: str) -> File | None:
    if (mark := _marks(revision).get(path)) is None:
        return None
    parts = ("skills", revision["name"], "revisions", revision["revision"], "files")
    content = server.send("GET", route(*parts, *path.split("/"))).content
    if sha256(content).hexdigest() != mark[0]:
        raise Failure(f"{path} did not arrive as the server listed it. Pull again.")
    return File(content, mark[1])


def _merged(
    ours: File | None, base: File | None, theirs: File | None, path: str, pulled: Pulled
) -> File | None:
    """Merge a file that both sides changed. Where git cannot, ours is still in the last commit."""
    sides = [side.content if side else b"" for side in (ours, base, theirs)]
    if ours is None or theirs is None or any(b"\0" in side for side in sides):
        pulled.conflicts.append(path)
        return theirs
    names = ("repository", "applied", "console")
    with tempfile.TemporaryDirectory() as scratch:
        for name, side in zip(names, sides, strict=True):
            Path(scratch, name).write_bytes(side)
        content = git(Path(scratch), "merge-file", "--stdout", *names, fine=range(128))
    if b"<<<<<<< repository" in content:
        pulled.conflicts.append(path)
    same_mode = base and base.executable == theirs.executable
    return File(content, ours.executable if same_mode else theirs.executable)


def _write(folder: Path, files: dict[str, File | None]) -> None:
    for path in [path for path, file in files.items() if file is None]:
        (folder / path).unlink()
    for path, file in files.items():
        if file:
            target = folder / path
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(file.content)
            target.chmod(0o755 if file.executable else 0o644)
