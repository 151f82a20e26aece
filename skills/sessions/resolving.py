"""Which revisions an agent's references stand for.

A process remembers its last answer for each agent. That is only a guess, and whoever acts on it
must have the database check `still_holds` in the same statement.
"""

from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import Exists, Func, OuterRef, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Concat

from accounts.models import Tenant
from core.statements import Condition, select
from skills.agents.canary_rules import takes_sessions
from skills.agents.models import Agent, AgentVersion, Canary, EnabledSkill
from skills.agents.versions import no_such_agent
from skills.references import Reference, require_resolved
from skills.sessions.catalogs import remembered

MAX_GUESSES, MAX_GUESSED_SKILLS = 4096, 100_000


@dataclass(frozen=True, slots=True)
class Resolution:
    version: AgentVersion
    revision_ids: list[UUID]
    still_holds: Condition
    canary: Canary | None
    """The version's canary, if it takes sessions now."""

    def with_candidate(self) -> list[UUID]:
        assert self.canary is not None
        baseline, candidate = self.canary.baseline_id, self.canary.candidate_id
        return [candidate if each == baseline else each for each in self.revision_ids]


_guesses: dict[tuple[UUID, str, UUID | None], Resolution] = {}


def resolve_agent(tenant: Tenant, name: str, team_id: UUID | None = None) -> Resolution:
    """Return the agent's version and its revisions, read in one statement so that they agree.

    With `team_id`, the resolution holds only while that team owns the agent.
    """
    _guesses.pop((tenant.id, name, team_id), None)
    rows = select(_enabled_rows, tenant_id=tenant.id, name=name, team_id=team_id)
    if not rows:
        raise no_such_agent(name)
    outcomes = [
        Reference(skill, number).stands_for(live=live, pinned=pinned, status=status)
        for *_, skill, number, live, pinned, status in rows
        if skill is not None  # An agent with no skills has one row, from the outer join.
    ]
    revision_ids: list[UUID] = require_resolved(outcomes)
    version = _read_version(rows[0][0])
    facts = "".join(sorted(row[1] for row in rows)) if revision_ids else ""
    splits = bool(rows[0][2]) if version.canary else None
    still_holds = partial(
        _unchanged, version_id=version.id, facts=facts, splits=splits, team_id=team_id
    )
    resolution = Resolution(version, revision_ids, still_holds, version.canary if splits else None)
    held = sum(len(each.revision_ids) for each in list(_guesses.values()))
    if len(_guesses) >= MAX_GUESSES or held > MAX_GUESSED_SKILLS:
        _guesses.clear()
    if not connection.in_atomic_block:  # What a transaction reads may be rolled back.
        _guesses[tenant.id, name, team_id] = resolution
    return resolution


def guess_resolution(tenant: Tenant, name: str, team_id: UUID | None = None) -> Resolution | None:
    return _guesses.get((tenant.id, name, team_id))


def _agents_of(team_id: UUID | None) -> QuerySet[Agent]:
    return Agent.objects.all() if team_id is None else Agent.objects.filter(owner=team_id)


def _facts(enabled: str = "") -> Concat:
    """Return all that can change what one reference stands for, as text to compare."""
    columns = (f"{enabled}{name}" for name in ("skill", "skill__live", "revision__status"))
    return Concat(*columns, Value(";"), output_field=TextField())


class _Joined(Func):
    """The texts of all rows as one, in a column's order. Another order only spoils a guess."""

    template = "COALESCE(STRING_AGG(%(expressions)s), '')"
    arg_joiner = ", '' ORDER BY "

    def as_sqlite(self, compiler: Any, connection: Any, **_: Any) -> Any:
        """SQLite may not know this ORDER BY, and reads the rows by an index in that order."""
        sql, parameters = compiler.compile(self.get_source_expressions()[0])
        return f"COALESCE(GROUP_CONCAT({sql}, ''), '')", parameters


def _unchanged(
    version_id: UUID, facts: str, splits: bool | None, team_id: UUID | None
) -> QuerySet[Agent, Any]:
    """Return a query that has a row if the version is current and its references have `facts`.

    `splits` is whether its canary took sessions. With no canary it is None, and costs nothing.
    """
    enabled = EnabledSkill.objects.filter(version=version_id)
    now = enabled.order_by().values(all=_Joined(_facts(), "skill", output_field=TextField()))
    agents = _agents_of(team_id).alias(now=Subquery(now)).filter(current=version_id, now=facts)
    if splits is not None:
        agents = agents.filter(_splits() if splits else ~_splits())
    return agents.values_list("id")


def _splits() -> Exists:
    return Exists(Canary.objects.filter(takes_sessions(), agent=OuterRef("id"), ended_at=None))


def _enabled_rows(tenant_id: UUID, name: str, team_id: UUID | None) -> QuerySet[Agent, Any]:
    columns = ("skill__name", "revision__number", "skill__live", "revision", "revision__status")
    enabled = "current__enabled__"
    return (
        _agents_of(team_id)
        .filter(tenant=tenant_id, name=name)
        .order_by(f"{enabled}position")
        .values_list(
            "current", _facts(enabled), _splits(), *(enabled + column for column in columns)
        )
    )


@remembered(1024)
def _read_version(version_id: UUID) -> AgentVersion:
    return AgentVersion.objects.select_related("canary").get(pk=version_id)
