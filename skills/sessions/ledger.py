"""A session's record of loads: read in one statement, and added to without a lock.

Each load takes the session's next sequence number. Two loads that checked the budgets against
the same state ask for the same number, the database gives it to one, and the other checks again.
"""

from contextlib import nullcontext
from dataclasses import dataclass
from uuid import UUID

from django.db import IntegrityError, connection, transaction
from django.db.models import Exists, OuterRef

from accounts.actors import Actor
from skills.models import Revision
from skills.sessions.access import no_such_session, own_sessions
from skills.sessions.models import Load, Pin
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
    """The session's loads, and whether its pin of `name` is quarantined at this moment."""
    stopped = Pin.objects.filter(
        catalog=OuterRef("catalog"), name=name, revision__status=Revision.Status.QUARANTINED
    )
    rows = list(
        own_sessions(actor)
        .filter(pk=session_id)
        .annotate(quarantined=Exists(stopped))
        .order_by("loads__sequence")
        .values_list(
            "catalog",
            "available_tools",
            "quarantined",
            "loads__sequence",
            "loads__kind",
            "loads__name",
            "loads__path",
            "loads__tokens",
            "loads__unloaded_at",
        )
    )
    if not rows:
        raise no_such_session()
    catalog_id, available_tools, quarantined, last_sequence = rows[-1][:4]
    loads = [row[4:] for row in rows]
    return Ledger(
        session_id=session_id,
        catalog=read_catalog(catalog_id),
        available_tools=available_tools,
        quarantined=quarantined,
        last_sequence=last_sequence or 0,
        in_context={
            (skill, path): tokens
            for kind, skill, path, tokens, unloaded_at in loads
            if kind == Load.Kind.CONTEXT and unloaded_at is None
        },
        downloaded={skill for kind, skill, *_ in loads if kind == Load.Kind.DOWNLOAD},
    )


def append(
    ledger: Ledger, entry: PinnedEntry, kind: Load.Kind, *, path: str = "", tokens: int = 0
) -> bool:
    """False if another load came first, in which case `ledger` is out of date."""
    sequence = ledger.last_sequence + 1
    try:
        # Alone, the insert commits itself. In a caller's transaction it needs a savepoint.
        with transaction.atomic() if connection.in_atomic_block else nullcontext():
            Load.objects.create(
                session_id=ledger.session_id,
                sequence=sequence,
                kind=kind,
                name=entry.name,
                revision_id=entry.revision_id,
                trust=entry.trust,
                path=path,
                tokens=tokens,
            )
    except IntegrityError:
        if not Load.objects.filter(session=ledger.session_id, sequence=sequence).exists():
            raise
        return False
    return True
