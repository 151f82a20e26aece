"""Which repository manages a skill, and what has been written since it was last applied."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, OuterRef, Q, QuerySet, Subquery

from accounts.models import Tenant
from approvals.repositories.models import Placement
from core.credentials import is_credentials_file
from skills import store
from skills.agents.models import AgentVersion
from skills.agents.specs import Difference, Spec, differences
from skills.models import Revision, Skill
from skills.package import PackageFile
from skills.references import Reference


class Place(NamedTuple):
    address: str
    path: str
    number: int
    """The revision that the repository has."""
    id: int
    third_party: bool
    sha256: str
    upstream_id: UUID | None


class Drift(NamedTuple):
    repository: str
    path: str
    applied: Revision
    live: Revision


def places_in(tenant: Tenant, **only: str) -> dict[str, Place]:
    more = ("id", "repository__third_party", "sha256", "upstream")
    current = _current(tenant, **only)
    rows = current.values_list("name", "repository__address", "path", F("number"), *more)
    return {name: Place(*place) for name, *place in rows}


def place_of(skill: Skill) -> Placement | None:
    return _current(skill.tenant, name=skill.name).select_related("repository").first()


def origin_of(revision: Revision) -> Placement | None:
    """Return where an apply first found this revision."""
    proposals = revision.skill.tenant.proposals.filter(revision=revision)
    found = Placement.objects.filter(Q(revision=revision) | Q(proposal__in=proposals))
    return found.select_related("repository").order_by("id").first()


def drifted(tenant: Tenant, address: str | None) -> QuerySet[Skill]:
    """Return the skills whose live revision is newer than the one that their own repository has."""
    places = places_in(tenant)
    ours = {
        name: place.number
        for name, place in places.items()
        if address in (None, place.address) and not place.third_party
    }
    live = tenant.skills.exclude(live=None).values_list("name", "live__number")
    return tenant.skills.filter(name__in=[n for n, number in live if number > ours.get(n, number)])


def drift_of(skill: Skill) -> Drift:
    place = places_in(skill.tenant, name=skill.name)[skill.name]
    assert skill.live is not None
    return Drift(place.address, place.path, skill.revisions.get(number=place.number), skill.live)


def is_kept(drift: Drift, files: Iterable[PackageFile]) -> bool:
    """Say whether `files` have every change of the drift, as when a pull was edited further."""
    base, live = (_by_path(store.read_files(each)) for each in (drift.applied, drift.live))
    new = _by_path(files)
    return all(_keeps(base.get(path), live.get(path), new.get(path)) for path in base | live)


def last_edit(agent: str = "pk") -> Subquery:
    """Return the number of an agent's newest version that did not merely follow an include."""
    edits = AgentVersion.objects.filter(agent=OuterRef(agent), follows="").order_by("-number")
    return Subquery(edits.values("number")[:1])


def as_written(version: AgentVersion) -> Spec:
    """Return a version as agents.toml would have it, without a pin that only a canary needs."""
    spec, canary = Spec.of(version), version.canary
    floating = canary.skill.name if canary and canary.floated else None
    return replace(
        spec, skills=tuple(Reference(s.name) if s.name == floating else s for s in spec.skills)
    )


def undone(applied: AgentVersion, live: AgentVersion, new: Spec) -> list[Difference]:
    """Return the edits from an agent's applied version to its live one that `new` would undo."""
    opposite = {"added": "removed", "removed": "added"}
    coming = list(differences(Spec.of(live), new))

    def key(kind: str, subject: str) -> tuple[str, str]:
        # A swap can be told as either skill's move.
        return kind, "" if kind == "moved" else subject.partition("@")[0]

    reversing = {key(opposite.get(each.kind, each.kind), each.subject) for each in coming}
    edits = differences(as_written(applied), as_written(live))
    return [each for each in edits if key(each.kind, each.subject) in reversing]


def _current(tenant: Tenant, **only: str) -> QuerySet[Placement]:
    return Placement.objects.filter(repository__tenant=tenant, **only).current()


def _by_path(files: Iterable[PackageFile]) -> dict[str, PackageFile]:
    """Return the files by path, without credentials files, which no apply could keep."""
    return {file.path: file for file in files if not is_credentials_file(file.path, file.content)}


def _keeps(base: PackageFile | None, live: PackageFile | None, new: PackageFile | None) -> bool:
    if live in (base, new):
        return True
    if live is None or new is None or live.text is None:
        return False
    if base and base.executable == new.executable != live.executable:
        return False
    was, now, then = (Counter(f.content.splitlines() if f else ()) for f in (base, live, new))
    if now == was:
        return new.content == live.content  # Lines that only moved leave no count to check.
    return now - was <= then - was and was - now <= was - then
