"""Telling the server of a tree by its hashes, and sending the skills that it then asks for."""

import io
import json
import sys
import tarfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import zstandard

from skillsctl.applying.credentials import LEFT_OUT, is_credentials_file
from skillsctl.applying.git import Checkout
from skillsctl.applying.scanning import read_folder, scan
from skillsctl.errors import Failure, Refused
from skillsctl.server import Server

ROUNDS = 6
TICK_SECONDS = 5
_MOST_OF_AGENTS_TOML = 2 * 1024 * 1024
_RACES = {"revision_conflict", "version_conflict"}


def apply(server: Server, checkout: Checkout, flags: Mapping[str, bool]) -> dict[str, Any]:
    """The server's last reply. One request does if it has every skill already."""
    if flags["prune"]:
        checkout.require_present(checkout.folder, "--prune could retire skills that still exist")
    found = scan(checkout)
    for folder in found.skills:
        checkout.require_present(folder, "a skill would lose files")
    tree = {
        "remote": checkout.remote(),
        "folder": checkout.folder,
        "skills": found.skills,
        "loose": found.loose,
        "uncommitted": list(filter(checkout.is_uncommitted, found.skills)),
        **checkout.commit(),
    }
    parts: dict[str, Any] = {name: (None, json.dumps(on)) for name, on in flags.items()}
    agents = checkout.top / checkout.folder / "agents.toml"
    if agents.exists() or agents.is_symlink():
        with agents.open("rb") as stream:
            parts["agents"] = (agents.name, stream.read(_MOST_OF_AGENTS_TOML))
        if is_credentials_file(agents.resolve().name, parts["agents"][1]):
            raise Failure(f"{agents} leads to a file that holds credentials. Replace it.")
    sent: list[str] = []
    for _ in range(ROUNDS):
        parts["tree"] = (None, json.dumps(tree | {"sent": sent}), "application/json")
        try:
            with _ticking():
                reply: dict[str, Any] = server.form("apply", parts)
        except Refused as refusal:
            if refusal.code not in _RACES:
                raise
            _say(f"{refusal.detail} Planning again.")
            continue
        if not reply["missing"]:
            for step in reply["steps"]:
                held = found.credentials.get(step["path"], ()) if step["kind"] == "skill" else ()
                step["warnings"] += [f"{path}: {LEFT_OUT}" for path in held]
            return reply
        sent = sorted({*sent, *reply["missing"]} & found.skills.keys())
        archive = _packed(checkout, sent)
        parts["file"] = ("skills.tar.zst", archive)
        _say(
            f"Sending {len(sent):,} of {len(found.skills):,} skills ({len(archive) / 1e3:,.0f} kB)."
        )
    raise Failure("The tenant kept changing, so nothing was applied. Try again.")


def _packed(checkout: Checkout, folders: Sequence[str]) -> bytes:
    buffer = io.BytesIO()
    with (
        zstandard.ZstdCompressor().stream_writer(buffer, closefd=False) as stream,
        tarfile.open(fileobj=stream, mode="w|", encoding="utf-8") as tar,
    ):
        for index, path in enumerate(folders):
            folder, name = read_folder(checkout, path), (checkout.top / path).name
            for within, file in folder.files.items():
                member = tarfile.TarInfo(f"{index}/{name}/{within}")
                member.size, member.mode = len(file.content), 0o755 if file.executable else 0o644
                tar.addfile(member, io.BytesIO(file.content))
            for within in folder.left_out:
                member = tarfile.TarInfo(f"{index}/{name}/{within}")
                member.type = tarfile.FIFOTYPE  # No file, so that the server warns of it.
                tar.addfile(member)
    return buffer.getvalue()


@contextmanager
def _ticking() -> Iterator[None]:
    """In whole lines, since a pipeline's log is no terminal."""
    done, started = threading.Event(), time.monotonic()

    def tick() -> None:
        while not done.wait(TICK_SECONDS):
            _say(f"The server is at work ({time.monotonic() - started:.0f} s).")

    threading.Thread(target=tick, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
