"""A session's record of loads: read in one statement, and added to without a lock.

Each load takes the session's next sequence number. Two loads that checked the budgets against
the same state ask for the same number, the database gives it to one, and the other checks again.
"""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import FilteredRelation, OuterRef, Q, QuerySet, Subquery

from accounts.actors import Actor
from accounts.sql.statements import insert_if_new, select
from skills.models import Revision
from skills.sessions.access import no_such_session, reach_of, sessions_in_reach
from skills.sessions.models import Load, Pin, Session
from skills.sessions.pins import PinnedCatalog, PinnedEntry, read_catalog


@dataclass(frozen=True, slots=True)
class Ledger:
    session_id: UUID
    catalog: PinnedCatalog
    available_tools: list[str] | None
    quarantined: bool
    last_sequence: int
    in_context: dict[tuple[str, str], int]
    """Tokens by skill name and path."""
    downloaded: set[str]


def read_ledger(actor: Actor, session_id: UUID, name: str) -> Ledger:
    """What the session holds, and whether its pin of `name` is quarantined at this moment."""
    rows = select(_ledger_rows, session_id=session_id, name=name, **reach_of(actor))
    if not rows:
        raise no_such_session()
    catalog_id, available_tools, status, last_sequence = rows[-1][:4]
    loads = [row[4:] for row in rows]
    return Ledger(
        session_id=session_id,
        catalog=read_catalog(catalog_id),
        available_tools=available_tools,
        quarantined=status == Revision.Status.QUARANTINED,
        last_sequence=last_sequence or 0,
        in_context={
            (skill, path): tokens
            for kind, skill, path, tokens in loads
            if kind == Load.Kind.CONTEXT
        },
        downloaded={skill for kind, skill, *_ in loads if kind == Load.Kind.DOWNLOAD},
    )


def append(
    ledger: Ledger, entry: PinnedEntry, kind: Load.Kind, *, path: str = "", tokens: int = 0
) -> bool:
    """False if another load came first, in which case `ledger` is out of date."""
    return insert_if_new(
        Load,
        session_id=ledger.session_id,
        sequence=ledger.last_sequence + 1,
        kind=kind,
        name=entry.name,
        revision_id=entry.revision_id,
        trust=entry.trust,
        path=path,
        tokens=tokens,
    )


def _ledger_rows(session_id: UUID, name: str, **reach: Any) -> QuerySet[Session, Any]:
    status = Pin.objects.filter(catalog=OuterRef("catalog"), name=name).values("revision__status")
    last = Load.objects.filter(session=OuterRef("id")).order_by("-sequence").values("sequence")
    return (
        sessions_in_reach(**reach)
        .filter(pk=session_id)
        .alias(held=FilteredRelation("loads", condition=Q(loads__unloaded_at=None)))
        .values_list(
            "catalog",
            "available_tools",
            Subquery(status.order_by()),
            Subquery(last[:1]),
            "held__kind",
            "held__name",
            "held__path",
            "held__tokens",
        )
        .order_by("held__id")
    )
