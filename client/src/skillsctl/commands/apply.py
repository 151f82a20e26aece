"""`skillsctl apply`: describe a tree by its hashes, send the skills that the server lacks."""

import io
import json
import sys
import tarfile
import threading
import time
from argparse import ArgumentTypeError
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import zstandard

from skillsctl.checkout import (
    Checkout,
    address_argument,
    checkout_of,
    folder_argument,
    read_folder,
    scan,
)
from skillsctl.cli import parser_for
from skillsctl.errors import Failure, Refused, printable, say
from skillsctl.server import Json, Server
from skillsplatform_client._credentials import is_credentials_file

MOST_NAMED = 10
_INDENT = " " * 11

ROUNDS = 6
TICK_SECONDS = 5
_MOST_OF_AGENTS_TOML = 2 * 1024 * 1024
_RACES = {"revision_conflict", "version_conflict"}

# The server checks and writes a whole library in one request.
TIMEOUT = 900
FLAGS = {
    "plan": "say what would be done, and do none of it",
    "prune": "retire the skills that this repository brought, and no longer has",
    "force": "override drift, a newer commit, a doubtful prune, a denial or archived content",
}


def apply(arguments: list[str]) -> int:
    parser = parser_for("apply")
    parser.add_argument("path", metavar="PATH", type=folder_argument)
    for flag, meaning in FLAGS.items():
        parser.add_argument(f"--{flag}", action="store_true", help=meaning)
    parser.add_argument("--json", action="store_true", help="report as JSON")
    parser.add_argument(
        "--repository", metavar="ADDRESS", type=address_argument, help="in place of git's remote"
    )
    parser.add_argument(
        "--third-party", action="store_true", help="from now on, its changes wait for approval"
    )
    for flag, name, meaning in (("--only", "only", "take only"), ("--except", "exclude", "leave")):
        meaning += " the skills whose name or folder matches"
        parser.add_argument(
            flag, dest=name, metavar="GLOB", action="append", default=[], help=meaning
        )
    parser.add_argument(
        "--rename",
        metavar="OLD=NEW",
        type=_rename_argument,
        action="append",
        default=[],
        help="take a third party's skill under another name",
    )
    options = parser.parse_args(arguments)
    selection = {"only": options.only, "exclude": options.exclude, "renames": dict(options.rename)}
    with Server(timeout=TIMEOUT) as server:
        flags = {flag: getattr(options, flag) for flag in FLAGS}
        checkout = checkout_of(options.path)
        told = {
            "remote": options.repository or checkout.remote(),
            "third_party": options.third_party,
            "selection": selection,
        }
        reply = _exchange(server, checkout, told, flags)
        url = server.login.url
    for note in reply["notes"]:
        print(printable(note), file=sys.stderr if options.json else sys.stdout)
    if options.json:
        print(json.dumps(reply["steps"]))
    else:
        print(printable("\n".join(_plan_lines(reply, url))), flush=True)
    if refusals := "\n".join(_refusal_lines(reply["steps"])):
        say(refusals)
    return 1 if refusals else 0


def _rename_argument(text: str) -> tuple[str, str]:
    old, _, new = text.partition("=")
    if not (old and new):
        raise ArgumentTypeError("takes two names, as in pdf=vendor-pdf")
    return old, new


def _exchange(
    server: Server, checkout: Checkout, told: Mapping[str, Any], flags: Mapping[str, bool]
) -> Json:
    """Send the tree and then any skills that the server lacks, and return its last reply."""
    if flags["prune"]:
        checkout.require_present(checkout.folder, "--prune could retire skills that still exist")
    found = scan(checkout)
    for folder in found.skills:
        checkout.require_present(folder, "a skill would lose files")
    tree = {
        **told,
        "folder": checkout.folder,
        "skills": found.skills,
        "names": found.names,
        "others": found.others,
        "loose": found.loose,
        "uncommitted": list(filter(checkout.is_uncommitted, found.skills)),
        **checkout.commit(),
    }
    parts: dict[str, Any] = {name: (None, json.dumps(on)) for name, on in flags.items()}
    agents = checkout.top / checkout.folder / "agents.toml"
    if not told["third_party"] and (agents.exists() or agents.is_symlink()):
        with agents.open("rb") as stream:
            parts["agents"] = (agents.name, stream.read(_MOST_OF_AGENTS_TOML))
        if is_credentials_file(agents.resolve().name, parts["agents"][1]):
            raise Failure(f"{agents} leads to a file that holds credentials. Replace it.")
    sent: list[str] = []
    for _ in range(ROUNDS):
        parts["tree"] = (None, json.dumps(tree | {"sent": sent}), "application/json")
        try:
            with _ticking():
                reply: Json = server.form("apply", parts)
        except Refused as refusal:
            if refusal.code not in _RACES:
                raise
            say(f"{refusal.detail} Planning again.")
            continue
        if not reply["missing"]:
            for step in reply["steps"]:
                if step["kind"] == "skill":
                    step["warnings"] += found.warnings.get(step["path"], ())
            return reply
        sent = sorted({*sent, *reply["missing"]} & found.skills.keys())
        archive = packed(checkout, sent)
        parts["file"] = ("skills.tar.zst", archive)
        say(
            f"Sending {len(sent):,} of {len(found.skills):,} skills ({len(archive) / 1e3:,.0f} kB)."
        )
    raise Failure("The tenant kept changing, so nothing was applied. Try again.")


def _plan_lines(reply: Json, url: str) -> Iterator[str]:
    steps: list[Json] = reply["steps"]
    for step in steps:
        if step["action"] != "unchanged" or step["waiting"] or step["warnings"] or step["notes"]:
            yield from _step_lines(step, f"{url}/t/{reply['tenant']}")
    counts = Counter("wait" if step["waiting"] else step["action"] for step in steps)
    summary = ", ".join(f"{action} {count:,}" for action, count in counts.items()) or "nothing"
    if reply["applied"]:
        yield f"Applied to {reply['tenant']}: {summary}."
    else:
        yield f"Plan for {reply['tenant']}: {summary}. Nothing was changed."
    if unexamined := sum(step["new_facts"] is None for step in steps):
        yield f"The facts of {unexamined:,} skills are not shown. --plan always shows them."
    if counts["propose"]:
        yield "Each proposal waits for a decision, in the inbox."
    if counts["wait"]:
        yield "Apply again once the skills are approved, to make the changes that wait."


def _refusal_lines(steps: Sequence[Json]) -> Iterator[str]:
    """Yield each reason once, since one may stop a thousand steps."""
    by_error = defaultdict(list)
    for step in steps:
        if step["error"]:
            by_error[step["error"]].append(step["path"] or step["name"])
    for error, names in by_error.items():
        more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
        subject = (
            "" if error.startswith("agents.toml") else f"{', '.join(names[:MOST_NAMED])}{more}: "
        )
        yield f"Refused {subject}{error}"


def _step_lines(step: Json, console: str) -> Iterator[str]:
    number = step["number"] and (
        f"@{step['number']}" if step["kind"] == "skill" else f", version {step['number']}"
    )
    path = f" ({step['path']})" if step["path"] not in (None, "", step["name"]) else ""
    action = "wait" if step["waiting"] else step["action"]
    yield f"{action:<{len(_INDENT)}}{step['kind']} {step['name']}{number or ''}{path}"
    details = [f"A later apply will {step['waiting']} it."] if step["waiting"] else []
    if step["agents"]:
        leaves = "retire" in (step["action"], step["waiting"])
        details.append(f"{'Leaves' if leaves else 'Reaches'} {', '.join(step['agents'])}.")
    if step["approval"]:
        state = "Decided" if action == "denied" else "Waits"
        details.append(f"{state} at {console}/proposals/{step['approval']}")
    details += [f"new {fact['kind']}: {fact['subject']}" for fact in step["new_facts"] or ()]
    details += [*step["notes"], *(f"warning: {each}" for each in step["warnings"])]
    yield from (_INDENT + each for each in details)


def packed(checkout: Checkout, folders: Sequence[str]) -> bytes:
    """Return an archive of the skills, in which the first lies in 0/ and the next in 1/."""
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
    """Report progress in whole lines, since a pipeline's log is no terminal."""
    done, started = threading.Event(), time.monotonic()

    def tick() -> None:
        while not done.wait(TICK_SECONDS):
            say(f"The server is at work ({time.monotonic() - started:.0f} s).")

    threading.Thread(target=tick, daemon=True).start()
    try:
        yield
    finally:
        done.set()
