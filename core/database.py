"""Small helpers for both databases: keys, locks, fast inserts, and recognising an outage."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import Any
from uuid import UUID

from django.db import Error, InterfaceError, OperationalError, connection
from django.db.models import Model, QuerySet
from uuid6 import uuid7

_STATES = {
    "25006": "The database takes no writes now, as during a failover.",
    "53100": "The database's disk is full.",
    "SQLITE_FULL": "The database's disk is full.",
}


def new_id() -> UUID:
    """Return an unguessable id. Ids are ordered by time, so inserts stay at an index's end."""
    return UUID(int=uuid7().int)


def hold(rows: QuerySet[Any]) -> None:
    """Until commit, make a delete or a plain `select_for_update` of the rows wait.

    Holders wait neither for each other nor for an update. SQLite has one writer at a time.
    """
    if connection.vendor == "postgresql":
        sql, parameters = rows.values("pk").query.sql_with_params()
        with connection.cursor() as cursor:
            cursor.execute(f"{sql} FOR KEY SHARE", parameters)


def take_turn(key: UUID) -> None:
    """Until commit, make others who ask with this key wait. SQLite has one writer at a time."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [key.int % 2**63])


def insert_rows(model: type[Model], rows: Iterable[Mapping[str, object]]) -> None:
    """Insert rows of plain values, by field name, in one statement.

    A field that a row leaves out gets its default, which is worked out once. For tens of thousands
    of rows this is several times as fast as `bulk_create`.
    """
    fields = [field for field in model._meta.concrete_fields if field != model._meta.auto_field]
    defaults = {f.name: f.get_db_prep_save(f.get_default(), connection) for f in fields}
    stored = {f.name: cache(partial(f.get_db_prep_save, connection=connection)) for f in fields}
    values = [
        [store(row[name]) if name in row else defaults[name] for name, store in stored.items()]
        for row in rows
    ]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    table = f"{model._meta.db_table} ({columns})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in values:
                    copy.write_row(row)
        else:
            marks = ", ".join(["%s"] * len(fields))
            cursor.executemany(f"INSERT INTO {table} VALUES ({marks})", values)


def outage_in(error: BaseException | None) -> str | None:
    """Return a sentence about the database's outage, or None if the error shows none."""
    if not isinstance(error, Error):
        return None
    cause = error.__cause__
    state = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")
    away = isinstance(error, OperationalError | InterfaceError)
    return _STATES.get(state) or ("The database is unavailable." if away else None)
