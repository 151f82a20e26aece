"""`skillsctl status`: check the login, each synced folder and each connected host."""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from skillsctl.cli import parser_for
from skillsctl.errors import EXPECTED, Failure, Refused, explain, printable
from skillsctl.hosts.connecting import findings
from skillsctl.hosts.connections import connections
from skillsctl.server import Server, current_login, environment_login
from skillsctl.syncing.folder import all_aside, is_intact, read_record
from skillsctl.syncing.sync import LastSync, all_syncs

Finding = tuple[bool, str]
"""Whether all is well, and a line for the person."""


def status(arguments: list[str]) -> int:
    parser_for("status").parse_args(arguments)
    found = [_login(), *_syncs(), *findings()]
    advice = "Propose it with `skillsctl propose`, or delete it."
    found += [(True, f"Your edit is set aside in {path}. {advice}") for path in all_aside()]
    for fine, line in found:
        print(f"{'ok' if fine else 'PROBLEM':<9}{printable(line)}")
    return 0 if all(fine for fine, _ in found) else 1


def _login() -> Finding:
    try:
        url = current_login().url
        with Server(timeout=3, retries=0) as server:
            reply = server.json("GET", "workstation")
    except Refused as refusal:
        if refusal.code == "scope_missing":
            return True, f"{url} accepts the token, which is not a workstation's."
        if refusal.code == "unauthenticated" and not environment_login():
            return False, f"This computer's token no longer works. Run `skillsctl login {url}`."
        return False, f"{url} refuses the token: {explain(refusal)}"
    except EXPECTED as error:
        return False, explain(error)
    return True, f"Signed in to {reply.get('tenant')} at {url} as {reply.get('owner')}."


def _syncs() -> Iterator[Finding]:
    syncs, url = all_syncs(), None
    with suppress(Failure):
        url = current_login().url
    if not syncs:
        yield True, "Nothing is synced yet. Run `skillsctl connect HOST --agent NAME`."
    for last in syncs:
        if last.url != url:
            yield (
                True,
                f"{last.agent} was synced from {last.url}, which is not the server now in use.",
            )
        elif last.failure:
            yield False, f"The last sync of {last.agent} failed: {last.failure}"
        for folder in last.folders:
            try:
                yield from _folder(last, Path(folder))
            except EXPECTED as error:
                yield False, explain(error)
        for remark in last.remarks:
            yield False, f"{last.agent}: {remark}"


def _folder(last: LastSync, folder: Path) -> Iterator[Finding]:
    again = f"skillsctl sync --agent {last.agent} --dir {shlex.quote(str(folder))}"
    hooked = [each for each in connections() if each.server == last.url]
    restored = any(
        (each.agent, Path(each.folder).resolve()) == (last.agent, folder) for each in hooked
    )
    if not (restored or folder.is_dir()):
        yield False, f"{folder} is gone. Run `{again}` to restore it, or add --remove to forget it."
        return
    kept = restored or any(folder in last.folders_of(each.tenant) for each in hooked)
    own = {
        name: entry
        for name, entry in read_record(folder).skills.items()
        if last.agent in entry.agents and entry.tenant == last.tenant
    }
    there = {name: entry for name, entry in own.items() if (folder / name).is_dir()}
    count = f"{len(there)} skill{'' if len(there) == 1 else 's'}"
    yield True, f"{last.agent}: {count} in {folder}, last synced {last.succeeded_at or 'never'}."
    if kept:
        yield True, f"Hooks keep {folder} current."
    else:
        # Without any connected host, as in CI, syncing by hand is the intended way.
        yield not connections(), f"No hook keeps {folder} current. Only `{again}` updates it."
    withdrawn = set(last.reply["offer"]["withdrawn"]) if last.reply else set()
    for name in sorted(own.keys() - there.keys()):
        yield False, f"{folder / name} was deleted. The next sync restores it."
    for name, entry in there.items():
        if f"{name}@{entry.revision}" in withdrawn:
            yield (
                False,
                f"{folder} still holds {name}@{entry.revision}, which is withdrawn. Run `{again}`.",
            )
        if entry.files is not None and not is_intact(folder / name, entry):
            yield (
                False,
                f"{folder / name} differs from revision {entry.revision}. The next sync sets "
                "your edit aside and restores it. `skillsctl propose` offers the edit to everyone.",
            )
