"""Syncing an agent's skills into folders, taking them out again, and remembering how it went."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

from skillsctl.errors import (
    EXPECTED,
    Failure,
    Refused,
    SkillsError,
    Unavailable,
    explain,
    printable,
)
from skillsctl.server import Login, Server, current_login, route
from skillsctl.state import OWN_FOLDER, read_saved, state_path, write_json
from skillsctl.syncing.folder import Entry, Folder, locked, named_lock, read_record, take_lock
from skillsctl.syncing.other_skills import other_skills
from skillsplatform_client._packages import require_name, unpack

MAKE_ROOM = "It is left alone. Rename or delete it to get the approved skill."
BATCH = 25
"""Skills moved into place at a time. Each batch writes the record twice."""


@contextmanager
def _sync_lock(wait: float) -> Iterator[None]:
    """Make syncs take turns, so that none loses a folder that another has just listed."""
    busy = "Another sync is still working on this computer. Try again."
    with take_lock(named_lock("syncs"), wait, busy):
        yield


@dataclass
class Outcome:
    written: set[str] = field(default_factory=set)
    removed: set[str] = field(default_factory=set)
    aside: list[Path] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """Why a skill of the agent's is not here."""
    faults: list[str] = field(default_factory=list)

    @property
    def changed(self) -> bool:
        return bool(self.written or self.removed)

    def lines(self) -> list[str]:
        lines = [
            *(f"Wrote {reference}." for reference in sorted(self.written)),
            *(f"Removed {reference}." for reference in sorted(self.removed)),
            *(f"Your edit of {path.name} is set aside in {path}" for path in self.aside),
            *self.remarks,
        ]
        return list(map(printable, lines))


def sync_agent(
    agent: str,
    folders: Sequence[Path],
    *,
    timeout: float = 30,
    retries: int = 2,
    hosts: Sequence[str] | None = None,
    login: Login | None = None,
    all_of_tenant: str | None = None,
) -> Outcome:
    """Sync an agent's skills into folders. A fault that does not stop the sync is in the outcome.

    With `all_of_tenant`, it also syncs every other folder that holds that tenant's agent.
    """
    outcome, wait = Outcome(), 10 * timeout
    # The offer is fetched under the locks, so that an older one never overwrites a newer.
    with Server(login, timeout=timeout, retries=retries) as server, ExitStack() as locks:
        locks.enter_context(_sync_lock(wait))
        last = last_sync(server.login, agent)
        paths = _distinct([*folders, *(last.folders_of(all_of_tenant) if all_of_tenant else ())])
        if not paths:
            return outcome
        try:
            held = locks.enter_context(_locked(paths, outcome, wait))
            last.folders = sorted({*last.folders, *(str(folder.path) for folder in held)})
            last.reply = _fetch_offer(server, last, hosts)
            _Update(agent, last.reply, outcome).carry_out(server, held)
            if outcome.faults:  # The server counts a download as held, written or not.
                last.reported = None
            _report_held(server, last)
            _report_others(server, last.reply)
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


@_sync_lock(wait=60)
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
    tenants = {source[1]} if source else {last.tenant for last in syncs if last.reply}
    with _locked([path for path in paths if (path / OWN_FOLDER).is_dir()], outcome, 60) as held:
        for folder in held:
            for name, entry in list(folder.record.skills.items()):
                if entry.tenant in tenants or not tenants:
                    _release_skill(folder, name, agent, outcome)
            _commit(folder, outcome)
    if outcome.faults:
        raise Failure("\n".join([*outcome.lines(), *outcome.faults]))
    with suppress(SkillsError), Server(login, timeout=2, retries=0) as server:
        last = last_sync(server.login, agent)
        last.reply = _fetch_offer(server, last, hosts)
        _report_held(server, last)
        _report_others(server, last.reply)
    for last in syncs:
        if last.reply and last.tenant not in tenants:
            continue
        last.folders, last.reported = sorted(set(last.folders) - set(map(str, paths))), None
        if last.folders:
            last.save()
        else:
            last.forget()
    return outcome


@dataclass
class LastSync:
    url: str
    agent: str
    token_sha256: str = ""
    folders: list[str] = field(default_factory=list)
    """Every folder that was synced and not since released."""
    reply: dict[str, Any] | None = None
    reported: list[str] | None = None
    """What the server was last told that this computer holds."""
    succeeded_at: str | None = None
    failure: str | None = None
    remarks: list[str] = field(default_factory=list)

    @property
    def tenant(self) -> str:
        """The id of the tenant that last replied, or "" if none has."""
        return self.reply["tenant_id"] if self.reply else ""

    def folders_of(self, tenant: str) -> list[Path]:
        """Return the folders that still exist, and in which the agent is this tenant's.

        Two tenants may each have an agent of this name, so a folder's own record decides.
        """
        found = []
        for folder in filter(os.path.isdir, map(Path, self.folders)):
            tenants = set()
            with suppress(*EXPECTED):  # A sync says what is wrong with the record.
                entries = read_record(folder).skills.values()
                tenants = {entry.tenant for entry in entries if self.agent in entry.agents}
            if tenant in (tenants or {self.tenant}):
                found.append(folder)
        return found

    def save(self) -> None:
        write_json(_last_sync_path(self.url, self.agent), asdict(self))

    def forget(self) -> None:
        _last_sync_path(self.url, self.agent).unlink(missing_ok=True)


def last_sync(login: Login, agent: str) -> LastSync:
    last = read_saved(LastSync, _last_sync_path(login.url, agent)) or LastSync(login.url, agent)
    if last.token_sha256 != (token := _digest(login.token)):
        last.token_sha256, last.reported = token, None
    return last


def all_syncs() -> list[LastSync]:
    found = (read_saved(LastSync, path) for path in Path(state_path("syncs")).glob("*.json"))
    return sorted(filter(None, found), key=lambda last: (last.url, last.agent))


def tenants_of(login: Login) -> set[str]:
    """Return the id of this token's tenant, if it has ever synced here."""
    own = [last for last in all_syncs() if last.token_sha256 == _digest(login.token)]
    return {last.tenant for last in own if last.reply}


class _Update:
    def __init__(self, agent: str, reply: Mapping[str, Any], outcome: Outcome) -> None:
        offer = reply["offer"]
        self.agent, self.tenant, self.outcome = agent, reply["tenant_id"], outcome
        self.problem, self.withdrawn = offer["problem"], set(offer["withdrawn"])
        self.offered = {require_name(skill["name"]): skill for skill in offer["skills"]}
        outcome.remarks += [
            f"Left out {each['name']}: {each['reason']}" for each in offer["left_out"]
        ]
        if self.problem:
            outcome.faults.append(
                f"The agent {agent} cannot open, so its skills stay as they were, but for any "
                f"that were withdrawn. {self.problem}"
            )

    def carry_out(self, server: Server, folders: Sequence[Folder]) -> None:
        """Make the folders match the offer.

        Removals come first, so no failed download stops one.
        """
        for folder in folders:
            self._drop_unwanted(folder)
        lacking = {name: [f for f in folders if self._needs(f, name)] for name in self.offered}
        names = [name for name, where in lacking.items() if where]
        try:
            for start in range(0, len(names), BATCH):
                for name in names[start : start + BATCH]:
                    self._fetch(server, name, lacking[name])
                for folder in folders:
                    _commit(folder, self.outcome)
        finally:
            for folder in folders:
                _commit(folder, self.outcome)

    def _drop_unwanted(self, folder: Folder) -> None:
        for name, entry in list(folder.record.skills.items()):
            if entry.tenant != self.tenant:
                continue
            if f"{name}@{entry.revision}" in self.withdrawn:
                folder.drop(name)
                self.outcome.removed.add(f"{name}@{entry.revision}")
            elif name not in self.offered and not self.problem:
                _release_skill(folder, name, self.agent, self.outcome)
        _commit(folder, self.outcome)

    def _needs(self, folder: Folder, name: str) -> bool:
        place, entry = folder.path / name, folder.record.skills.get(name)
        if entry is None:
            return not os.path.lexists(place) or self._clash(
                place, f"is not one that a sync wrote. {MAKE_ROOM}"
            )
        if entry.tenant != self.tenant:
            return self._clash(place, f"was synced from another tenant. {MAKE_ROOM}")
        if self.agent not in entry.agents:
            folder.set_agents(name, [*entry.agents, self.agent])
        offered = self.offered[name]
        if (entry.revision, entry.content_sha256) == (
            offered["revision"],
            offered["content_sha256"],
        ):
            return not folder.is_intact(name)
        first = entry.agents[0]
        return first == self.agent or self._clash(place, f"follows the agent {first}.")

    def _clash(self, place: Path, why: str) -> bool:
        reference = f"{place.name}@{self.offered[place.name]['revision']}"
        self.outcome.remarks.append(f"Left out {reference}: {place} {why}")
        return False

    def _fetch(self, server: Server, name: str, folders: Sequence[Folder]) -> None:
        """Download a skill and stage it in the folders. Its fault keeps no other skill out."""
        revision, sha256 = self.offered[name]["revision"], self.offered[name]["content_sha256"]
        try:
            archive = server.send("GET", route("sync", "packages", name, revision)).content
            files = unpack(archive, sha256)
            for folder in folders:
                held = folder.record.skills.get(name)
                agents = held.agents if held else [self.agent]
                folder.stage(name, Entry(self.tenant, agents, revision, sha256, None), files)
        except EXPECTED as error:
            status = error.status if isinstance(error, Refused) else None
            if isinstance(error, Unavailable) or status == 401:
                raise
            self.outcome.faults.append(f"Could not write {name}@{revision}: {explain(error)}")
        else:
            self.outcome.written.add(f"{name}@{revision}")


def _commit(folder: Folder, outcome: Outcome) -> None:
    for name, error in folder.commit().items():
        for claimed in (outcome.written, outcome.removed):
            claimed -= {each for each in claimed if each.startswith(f"{name}@")}
        fault = printable(f"Could not change {folder.path / name}: {error.strerror}.")
        if fault not in outcome.faults:
            outcome.faults.append(fault)


def _release_skill(folder: Folder, name: str, agent: str, outcome: Outcome) -> None:
    """Take the agent's claim off a skill, which stays if another agent wants it too."""
    entry = folder.record.skills[name]
    if entry.agents == [agent]:
        folder.drop(name)
        outcome.removed.add(f"{name}@{entry.revision}")
    elif agent in entry.agents:
        folder.set_agents(name, [other for other in entry.agents if other != agent])


def _digest(text: str) -> str:
    return sha256(ascii(text).encode()).hexdigest()


def _last_sync_path(url: str, agent: str) -> Path:
    return Path(state_path("syncs", _digest(f"{url} {agent}")[:16] + ".json"))


def _distinct(folders: Iterable[Path]) -> list[Path]:
    """Resolve links and drop repeats. The folders are sorted, so locks are taken in one order."""
    return sorted({folder.expanduser().resolve() for folder in folders})


@contextmanager
def _locked(paths: Sequence[Path], outcome: Outcome, wait: float) -> Iterator[list[Folder]]:
    """Lock the folders. One that cannot be opened is a fault, and keeps no other from syncing."""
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


def _fetch_offer(server: Server, last: LastSync, hosts: Sequence[str] | None) -> dict[str, Any]:
    known = last.reply and last.reply["digest"]
    body = {"agent": last.agent, "known": known, "hosts": hosts and list(hosts)}
    if others := other_skills(server.login.url, last.reply):
        body["other_skills"] = others["digest"]
    reply: dict[str, Any] = server.json("POST", "sync", body)
    if not {"tenant_id", "workstation", "digest", "offer"} <= reply.keys():
        raise Failure(f"{server.login.url} gave a reply that is not a sync's. Check the address.")
    if reply["offer"] is None and last.reply:
        return reply | {"offer": last.reply["offer"]}
    last.reported = None
    return reply


def _report_others(server: Server, reply: Mapping[str, Any]) -> None:
    if reply.get("other_skills") == "wanted" and (report := other_skills(server.login.url, reply)):
        with suppress(Refused):  # The tenant has just stopped asking.
            server.no_content("PUT", "sync/other-skills", report)


def _report_held(server: Server, last: LastSync) -> None:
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
                if entry.tenant == last.tenant and (folder / name).is_dir()
            }
    if sorted(held) != last.reported:
        server.no_content("PUT", "sync/held", {"skills": sorted(held)})
        last.reported = sorted(held)
