"""What the server offered at each agent's last sync, and how that sync went."""

import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from skillsctl.credentials import Login
from skillsctl.errors import EXPECTED
from skillsctl.state import read_json, state_path, write_json
from skillsctl.syncing.entries import read_record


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

    def folders_of(self, tenant: str) -> list[Path]:
        """Return the folders that still exist, and in which the agent is this tenant's.

        Two tenants may each have an agent of this name, so a folder's own record decides.
        """
        latest = {self.reply["tenant_id"]} if self.reply else set()
        found = []
        for folder in filter(os.path.isdir, map(Path, self.folders)):
            tenants = set()
            with suppress(*EXPECTED):  # A sync says what is wrong with the record.
                entries = read_record(folder).skills.values()
                tenants = {entry.tenant for entry in entries if self.agent in entry.agents}
            if tenant in (tenants or latest):
                found.append(folder)
        return found

    def save(self) -> None:
        write_json(_path(self.url, self.agent), asdict(self))

    def forget(self) -> None:
        _path(self.url, self.agent).unlink(missing_ok=True)


def last_sync(login: Login, agent: str) -> LastSync:
    last = _read(_path(login.url, agent)) or LastSync(login.url, agent)
    if last.token_sha256 != (token := _digest(login.token)):
        last.token_sha256, last.reported = token, None
    return last


def all_syncs() -> list[LastSync]:
    found = filter(None, map(_read, Path(state_path("syncs")).glob("*.json")))
    return sorted(found, key=lambda last: (last.url, last.agent))


def tenants_of(login: Login) -> set[str]:
    """The id of this token's tenant, if it has ever synced here."""
    own = [last for last in all_syncs() if last.token_sha256 == _digest(login.token)]
    return {last.reply["tenant_id"] for last in own if last.reply}


def _digest(text: str) -> str:
    return sha256(ascii(text).encode()).hexdigest()


def _read(path: Path) -> LastSync | None:
    """The next sync writes all of this again, so a damaged file is like none."""
    try:
        return LastSync(**read_json(path))
    except (ValueError, TypeError):
        return None


def _path(url: str, agent: str) -> Path:
    return Path(state_path("syncs", _digest(f"{url} {agent}")[:16] + ".json"))
