"""A sync from end to end, and its undoing."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from skillsctl.credentials import Login, current_login
from skillsctl.errors import EXPECTED, Failure, Refused, SkillsError, explain
from skillsctl.server import Server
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
) -> Outcome:
    """It raises if it has to stop. A fault that it can work around is in the outcome."""
    outcome, paths = Outcome(), _distinct(folders)
    # The offer is fetched under the locks, so that an older one never overwrites a newer.
    locks = _locked(paths, outcome, wait=10 * timeout)
    with Server(login, timeout=timeout, retries=retries) as server, locks as held:
        last = last_sync(server.login, agent)
        last.folders = sorted({*last.folders, *map(str, paths)})
        try:
            last.reply = _ask(server, last, hosts)
            Match(agent, last.reply, outcome).carry_out(server, held)
            _report(server, last)
        except EXPECTED as error:
            last.failure = explain(error)
            # An agent's name that was mistyped once must not stay in `status` for good.
            if last.reply or not (isinstance(error, Refused) and error.status in (400, 404)):
                last.save()
            else:
                last.forget()
            raise
        last.failure, last.remarks = " ".join(outcome.faults) or None, outcome.remarks
        if not last.failure:
            last.succeeded_at = f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
        last.save()
    return outcome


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
    with ExitStack() as stack:
        folders = [stack.enter_context(locked(path, wait=wait)) for path in paths]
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
