"""Making folders match an offer, while leaving alone all that is not this agent's."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from skillsctl.errors import Refused, SkillsError, Unavailable, explain, printable
from skillsctl.server import Server, route
from skillsctl.syncing.entries import Entry
from skillsctl.syncing.folder import Folder
from skillsplatform_client._packages import require_name, unpack

MAKE_ROOM = "It is left alone. Rename or delete it to get the approved skill."
BATCH = 25
"""Skills moved into place at a time. Each batch writes the record twice."""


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


class Match:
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
        """What must go goes first, so that no failed download keeps it."""
        for folder in folders:
            self._drop_unwanted(folder)
        lacking = {name: [f for f in folders if self._needs(f, name)] for name in self.offered}
        names = [name for name, where in lacking.items() if where]
        try:
            for start in range(0, len(names), BATCH):
                for name in names[start : start + BATCH]:
                    self._fetch(server, name, lacking[name])
                for folder in folders:
                    commit(folder, self.outcome)
        finally:
            for folder in folders:
                commit(folder, self.outcome)

    def _drop_unwanted(self, folder: Folder) -> None:
        for name, entry in list(folder.record.skills.items()):
            if entry.tenant != self.tenant:
                continue
            if f"{name}@{entry.revision}" in self.withdrawn:
                folder.drop(name)
                self.outcome.removed.add(f"{name}@{entry.revision}")
            elif name not in self.offered and not self.problem:
                give_up(folder, name, self.agent, self.outcome)
        commit(folder, self.outcome)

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
        """One skill's fault keeps no other out."""
        revision, sha256 = self.offered[name]["revision"], self.offered[name]["content_sha256"]
        try:
            archive = server.send("GET", route("sync", "packages", name, revision)).content
            files = unpack(archive, sha256)
            for folder in folders:
                held = folder.record.skills.get(name)
                agents = held.agents if held else [self.agent]
                folder.stage(name, Entry(self.tenant, agents, revision, sha256, None), files)
        except (SkillsError, OSError) as error:
            if isinstance(error, Unavailable) or (
                isinstance(error, Refused) and error.status == 401
            ):
                raise
            self.outcome.faults.append(f"Could not write {name}@{revision}: {explain(error)}")
        else:
            self.outcome.written.add(f"{name}@{revision}")


def commit(folder: Folder, outcome: Outcome) -> None:
    for name, error in folder.commit().items():
        for claimed in (outcome.written, outcome.removed):
            claimed -= {each for each in claimed if each.startswith(f"{name}@")}
        fault = printable(f"Could not change {folder.path / name}: {error.strerror}.")
        if fault not in outcome.faults:
            outcome.faults.append(fault)


def give_up(folder: Folder, name: str, agent: str, outcome: Outcome) -> None:
    """The skill stays if another agent wants it too."""
    entry = folder.record.skills[name]
    if entry.agents == [agent]:
        folder.drop(name)
        outcome.removed.add(f"{name}@{entry.revision}")
    elif agent in entry.agents:
        folder.set_agents(name, [other for other in entry.agents if other != agent])
