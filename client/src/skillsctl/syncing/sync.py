"""A sync from end to end, and its undoing."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from skillsctl.credentials import Login, current_login
from skillsctl.errors import EXPECTED, Failure, Refused, SkillsError, explain
from skillsctl.server import Server
from skillsctl.state import state_path
from skillsctl.syncing.entries import read_record
from skillsctl.syncing.folder import Folder, locked
from skillsctl.syncing.matching import Match, Outcome, commit, give_up
from skillsctl.syncing.offers import LastSync, all_syncs, last_sync
from skillsctl.syncing.record import OWN_FOLDER

__all__ = ["Outcome", "default_folders", "release", "sync"]


def default_folders() -> list[Path]:
    return [Path.home() / ".claude/skills", Path.home() / ".agents/skills"]


def sync(
    agent: str,
    folders: Sequence[Path],
    *,
    timeout: float = 30,
    retries: int = 2,
    hosts: Sequence[str] | None = None,
    login: Login | None = None,
    all_of_tenant: str | None = None,
) -> Outcome:
    """It raises if it has to stop. A fault that it can work around is in the outcome.

    With `all_of_tenant`, it also syncs every other folder that holds that tenant's agent.
    """
    outcome, wait = Outcome(), 10 * timeout
    # The offer is fetched under the locks, so that an older one never overwrites a newer.
    with Server(login, timeout=timeout, retries=retries) as server, ExitStack() as locks:
        locks.enter_context(_turn(wait))
        last = last_sync(server.login, agent)
        paths = _distinct([*folders, *(last.folders_of(all_of_tenant) if all_of_tenant else ())])
        if not paths:
            return outcome
        try:
            held = locks.enter_context(_locked(paths, outcome, wait))
            last.folders = sorted({*last.folders, *(str(folder.path) for folder in held)})
            last.reply = _ask(server, last, hosts)
            Match(agent, last.reply, outcome).carry_out(server, held)
            _report(server, last)
        except EXPECTED as error:
            last.failure = explain(error)
            # An agent's name that was mistyped once must not stay in `status` for good.
            mistyped = isinstance(error, Refused) and error.status in (400, 404)
            if last.reply or (last.folders and not mistyped):
                last.save()
            else:
                last.forget()
            raise
        last.failure, last.remarks = " ".join(outcome.faults) or None, outcome.remarks
        if not last.failure:
            last.succeeded_at = f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
        last.save()
    return outcome


@contextmanager
def _turn(wait: float) -> Iterator[None]:
    """Syncs take turns, so that none loses a folder that another has just added to the list."""
    Path(state_path()).mkdir(0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(state_path("syncs.lock"), timeout=wait).acquire()
    except Timeout:
        raise Failure("Another sync is still working on this computer. Try again.") from None
    with lock:
        yield


@_turn(wait=60)
def release(
    agent: str,
    folders: Sequence[Path],
    *,
    hosts: Sequence[str] | None = None,
    login: Login | None = None,
    source: tuple[str, str] | None = None,
) -> Outcome:
    """Take the agent's skills out of the folders. The server is told if it can be reached.

    `source` is the address and the tenant that they came from, if the login may be another's.
    """
    outcome, paths = Outcome(), _distinct(folders)
    syncs = [last for last in all_syncs() if last.agent == agent]
    with suppress(Failure):
        url = source[0] if source else (login or current_login()).url
        syncs = [last for last in syncs if last.url == url] or ([] if source else syncs)
    tenants = {source[1]} if source else {last.reply["tenant_id"] for last in syncs if last.reply}
    with _locked([path for path in paths if (path / OWN_FOLDER).is_dir()], outcome, 60) as held:
        for folder in held:
            for name, entry in list(folder.record.skills.items()):
                if entry.tenant in tenants or not tenants:
                    give_up(folder, name, agent, outcome)
            commit(folder, outcome)
    if outcome.faults:
        raise Failure("\n".join([*outcome.lines(), *outcome.faults]))
    with suppress(SkillsError), Server(login, timeout=2, retries=0) as server:
        last = last_sync(server.login, agent)
        last.reply = _ask(server, last, hosts)
        _report(server, last)
    for last in syncs:
        if last.reply and last.reply["tenant_id"] not in tenants:
            continue
        last.folders, last.reported = sorted(set(last.folders) - set(map(str, paths))), None
        if last.folders:
            last.save()
        else:
            last.forget()
    return outcome


def _distinct(folders: Iterable[Path]) -> list[Path]:
    """One folder is often a link to another. They are sorted, so locks are taken in one order."""
    return sorted({folder.expanduser().resolve() for folder in folders})


@contextmanager
def _locked(paths: Sequence[Path], outcome: Outcome, wait: float) -> Iterator[list[Folder]]:
    """A folder that cannot be opened is a fault, and keeps no other from being synced."""
    with ExitStack() as stack:
        folders = []
        for path in paths:
            try:
                folders.append(stack.enter_context(locked(path, wait=wait)))
            except EXPECTED as error:
                outcome.faults.append(explain(error))
        if paths and not folders:
            raise Failure("\n".join(outcome.faults))
        yield folders
        outcome.aside = [path for folder in folders for path in folder.aside]


def _ask(server: Server, last: LastSync, hosts: Sequence[str] | None) -> dict[str, Any]:
    known = last.reply and last.reply["digest"]
    body = {"agent": last.agent, "known": known, "hosts": hosts and list(hosts)}
    reply: dict[str, Any] = server.json("POST", "sync", body)
    if not {"tenant_id", "workstation", "digest", "offer"} <= reply.keys():
        raise Failure(f"{server.login.url} gave a reply that is not a sync's. Check the address.")
    if reply["offer"] is None and last.reply:
        return reply | {"offer": last.reply["offer"]}
    last.reported = None
    return reply


def _report(server: Server, last: LastSync) -> None:
    """Tell the server what all of this computer's folders hold, unless it knows."""
    assert last.reply is not None
    if not last.reply["workstation"]:
        return
    held: set[str] = set()
    for folder in {Path(path) for each in (last, *all_syncs()) for path in each.folders}:
        with suppress(*EXPECTED):  # That folder's own sync says what is wrong with it.
            held |= {
                f"{name}@{entry.revision}"
                for name, entry in read_record(folder).skills.items()
                if entry.tenant == last.reply["tenant_id"] and (folder / name).is_dir()
            }
    if sorted(held) != last.reported:
        server.no_content("PUT", "sync/held", {"skills": sorted(held)})
        last.reported = sorted(held)
