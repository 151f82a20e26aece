"""Small helpers for both databases: primary keys, a shared row lock, and recognising an outage."""

from typing import Any
from uuid import UUID

from django.db import Error, InterfaceError, OperationalError, connection
from django.db.models import QuerySet
from uuid6 import uuid7

_STATES = {
    "25006": "The database takes no writes now, as during a failover.",
    "53100": "The database's disk is full.",
    "SQLITE_FULL": "The database's disk is full.",
}


def new_id() -> UUID:
    """Unguessable, and ordered by time so that inserts stay at the end of an index."""
    return UUID(int=uuid7().int)


def hold(rows: QuerySet[Any]) -> None:
    """Until commit, make a delete or a plain `select_for_update` of the rows wait.

    Holders wait neither for each other nor for an update. SQLite has one writer at a time.
    """
    if connection.vendor == "postgresql":
        sql, parameters = rows.values("pk").query.sql_with_params()
        with connection.cursor() as cursor:
            cursor.execute(f"{sql} FOR KEY SHARE", parameters)


def outage_in(error: BaseException | None) -> str | None:
    if not isinstance(error, Error):
        return None
    cause = error.__cause__
    state = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")
    away = isinstance(error, OperationalError | InterfaceError)
    return _STATES.get(state) or ("The database is unavailable." if away else None)
