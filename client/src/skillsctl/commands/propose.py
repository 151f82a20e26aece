"""`skillsctl propose`: send a skill's folder as a change that waits for approval."""

import os
from base64 import b64encode
from pathlib import Path
from typing import Any

from skillsctl.checkout import checkout_of, read_folder
from skillsctl.cli import parser_for
from skillsctl.errors import Failure, Refused, printable, say
from skillsctl.server import Server, route
from skillsctl.syncing.folder import (
    Entry,
    all_aside,
    as_packaged,
    fingerprint,
    origin_of,
    read_record,
)
from skillsctl.syncing.sync import all_syncs, tenants_of
from skillsplatform_client._packages import MAX_BYTES, MAX_FILES, File


def propose(arguments: list[str]) -> int:
    parser = parser_for("propose")
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument("--summary", required=True, metavar="TEXT", help="Why, for the approver.")
    parser.add_argument(
        "--replace",
        type=int,
        metavar="REVISION",
        help="The live revision, if the folder was made from another, or never synced.",
    )
    options = parser.parse_args(arguments)
    folder = options.folder.expanduser().resolve()
    if not (folder / "SKILL.md").is_file():
        raise Failure(f"{options.folder} is not a skill's folder: it has no SKILL.md.")
    body = _as_fields(_files_to_send(folder)) | {"summary": options.summary}
    with Server() as server:
        body["expected_revision"] = options.replace
        if options.replace is None and (base := _base_of(folder)):
            if (tenants := tenants_of(server.login)) and base.tenant not in tenants:
                raise Failure(f"{folder.name} was synced from another tenant than this login's.")
            body["expected_revision"] = base.revision
        approval = _send(server, folder.name, body)
    print(printable(f"Proposed a change to {folder.name}. Its review page:\n{approval.get('url')}"))
    return 0


def _files_to_send(folder: Path) -> dict[str, File]:
    """Read the folder as an apply would, and name what stays on this computer."""
    checkout = checkout_of(folder)
    checkout.require_present(checkout.folder, "the skill would lose files")
    read = read_folder(checkout, checkout.folder)
    if odd := read.left_out or [path for path in read.files if (folder / path).is_symlink()]:
        raise Failure(f"{folder / odd[0]} is a link or a special file, which a skill cannot hold.")
    if len(read.files) > MAX_FILES or sum(len(f.content) for f in read.files.values()) > MAX_BYTES:
        raise Failure(f"{folder} is over a skill's {MAX_FILES} files or 16 MiB.")
    ignored = ((checkout.top / path).relative_to(folder).as_posix() for path in checkout.ignored)
    notes = [
        f"{path}: This was left out, since git ignores it."
        for path in ignored
        if path not in read.installed
    ]
    for note in sorted([*notes, *read.warnings]):
        say(note)
    return as_packaged(read.files)


def _base_of(folder: Path) -> Entry | None:
    """Return the synced skill that the folder was made from, even if the folder is a copy."""
    if entry := origin_of(folder):
        return entry
    places = [folder.parent, *(Path(path) for last in all_syncs() for path in last.folders)]
    entries = {place / folder.name: read_record(place).skills.get(folder.name) for place in places}
    if not (entry := next(filter(None, entries.values()), None)):
        return None
    if fingerprint(folder) == entry.fingerprint:
        aside = [path for path in all_aside() if path.name == folder.name]
        hint = f" A sync set your edit aside. Propose {aside[-1]}" if aside else ""
        raise Failure(f"{folder} is revision {entry.revision}, unchanged.{hint}")
    # A copy does not say what it was made from, and its file times prove nothing.
    if entry.revision > 1 and entries[folder] is None:
        raise Failure(
            f"{folder} is a copy, and may lack a change that revision {entry.revision} has. "
            f"Compare it with the synced folder, and add --replace {entry.revision}."
        )
    return entry


def _as_fields(files: dict[str, File]) -> dict[str, Any]:
    texts, others = {}, {}
    for path, file in files.items():
        if (text := file.text) is None:
            others[path] = b64encode(file.content).decode()
        else:
            texts[path] = text
    # Windows keeps no executable bit, so there each file keeps the one that it has on the server.
    modes = {} if os.name == "nt" else {path: file.executable for path, file in files.items()}
    return {"files": texts, "binary_files": others, "executable": modes, "whole": True}


def _send(server: Server, name: str, body: dict[str, Any]) -> Any:
    try:
        return server.json("POST", route("skills", name, "proposals"), body)
    except Refused as refusal:
        if refusal.code not in {"revision_conflict", "name_taken"}:
            raise
        live = refusal.extra.get("current_revision", "REVISION")
        raise Failure(
            f"{refusal.detail} If your folder should take the live revision's place, add "
            f"--replace {live}."
        ) from None
