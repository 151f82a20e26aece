"""The cases that judge a name: those in an operator's live revision, and those added to it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from accounts.models import Tenant
from outcomes.cases.models import AddedCase
from skills import store
from skills.models import Revision, Source
from skills.package import PackageFile
from skills.package.evals import EVALS_JSON, Case, Reading, read_skill


@dataclass(frozen=True, slots=True)
class Held:
    """A case, and where it is held."""

    name: str
    case: Case
    added: AddedCase | None = field(default=None, compare=False)

    @property
    def origin(self) -> str:
        return "run" if self.run_id else "added" if self.added else "skill"

    @property
    def run_id(self) -> int | None:
        """The key of the run that it was kept from. Any copy of it must be erased with that run."""
        return self.added.run_id if self.added else None


def cases_for(tenant: Tenant, *names: str) -> tuple[Held, ...]:
    """What a trial runs. A case that is held twice is one observation, so it comes once."""
    distinct: dict[str, Held] = {}
    for name in names:
        for each in held_for(tenant, name, read_live(tenant, name)):
            distinct.setdefault(each.case.digest, each)
    return tuple(distinct.values())


def digest_of(cases: Iterable[Held]) -> str:
    return hashlib.sha256("".join(sorted(each.case.digest for each in cases)).encode()).hexdigest()


def held_for(tenant: Tenant, name: str, live: Reading) -> list[Held]:
    added = tenant.cases.filter(name=name)
    return [*(Held(name, case) for case in live.cases), *(Held(name, r.case, r) for r in added)]


def read_live(tenant: Tenant, name: str) -> Reading:
    revision = _persons_revision(tenant, name)
    if revision is None or all(file["path"] != EVALS_JSON for file in revision.files):
        return Reading()
    return read_skill(store.read_files(revision))


def persons_files(tenant: Tenant, name: str) -> dict[str, PackageFile]:
    """Those that an added case may name by their path."""
    revision = _persons_revision(tenant, name)
    return {file.path: file for file in store.read_files(revision)} if revision else {}


def _persons_revision(tenant: Tenant, name: str) -> Revision | None:
    """An agent's skill gives no cases and no files for them, or a model would set its own test."""
    skill = tenant.skills.select_related("live").filter(name=name, source=Source.OPERATOR).first()
    return skill.live if skill else None
