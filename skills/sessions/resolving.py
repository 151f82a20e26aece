"""Which revisions an agent's references stand for.

A process remembers its last answer for each agent. That is only a guess, and whoever acts on it
must have the database check `still_holds` in the same statement.
"""

from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import Exists, Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Coalesce, Replace, StrIndex

from accounts.models import Tenant
from accounts.sql.statements import Condition, select
from skills.agents.models import Agent, AgentVersion, EnabledSkill
from skills.agents.versions import no_such_agent
from skills.models import Revision
from skills.references import Reference
from skills.sessions.immutable import remembered

MAX_GUESSES = 4096


@dataclass(frozen=True, slots=True)
class Resolution:
    version: AgentVersion
    revision_ids: list[UUID]
    still_holds: Condition


_guesses: dict[tuple[UUID, str], Resolution] = {}


def resolve_agent(tenant: Tenant, name: str) -> Resolution:
    """The current version and its revisions, in one statement and so from one consistent view."""
    _guesses.pop((tenant.id, name), None)
    rows = select(_enabled_rows, tenant_id=tenant.id, name=name)
    if not rows:
        raise no_such_agent(name)
    revision_ids = []
    for _, skill, live, pinned, number, status in rows:
        if skill is None:  # The outer join's one row for an agent with no skills.
            continue
        if (pinned or live) is None or status == Revision.Status.QUARANTINED:
            raise Reference(skill, number).withdrawn()
        revision_ids.append(pinned or live)
    version, listing = _read_version(rows[0][0]), " ".join(each.hex for each in revision_ids)
    still_holds = partial(_unchanged, version_id=version.id, listing=listing)
    resolution = Resolution(version, revision_ids, still_holds)
    if len(_guesses) >= MAX_GUESSES:
        _guesses.clear()
    if not connection.in_atomic_block:  # What a transaction reads may be rolled back.
        _guesses[tenant.id, name] = resolution
    return resolution


def guess_resolution(tenant: Tenant, name: str) -> Resolution | None:
    return _guesses.get((tenant.id, name))


def _unchanged(version_id: UUID, listing: str) -> QuerySet[Agent, Any]:
    """A row if the version is current, and each reference stands for a revision in `listing`."""
    # PostgreSQL writes a UUID with hyphens, and SQLite without.
    now = Replace(Cast(Coalesce("revision", "skill__live"), TextField()), Value("-"))
    moved = (
        EnabledSkill.objects.filter(version=version_id)
        .alias(place=Coalesce(StrIndex(listing, now), 0))
        .filter(Q(place=0) | Q(revision__status=Revision.Status.QUARANTINED))
    )
    return Agent.objects.filter(~Exists(moved), current=version_id).values_list("id")


def _enabled_rows(tenant_id: UUID, name: str) -> QuerySet[Agent, Any]:
    return (
        Agent.objects.filter(tenant=tenant_id, name=name)
        .order_by("current__enabled__position")
        .values_list(
            "current",
            "current__enabled__skill__name",
            "current__enabled__skill__live",
            "current__enabled__revision",
            "current__enabled__revision__number",
            "current__enabled__revision__status",
        )
    )


@remembered(1024)
def _read_version(version_id: UUID) -> AgentVersion:
    return AgentVersion.objects.get(pk=version_id)
