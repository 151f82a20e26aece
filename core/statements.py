"""Statements that are compiled once, for the calls that every agent turn waits on.

Building and compiling a queryset costs several times more than running it. Here a query is
still written with the ORM, but its SQL is kept, and PostgreSQL keeps the plan. The INSERT and
the UPDATE below are the only SQL that the services write by hand.
"""

import threading
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, partial
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from django.utils import timezone

Query = Callable[..., models.QuerySet[Any, Any]]
Condition = partial[models.QuerySet[Any, Any]]
Convert = Callable[[list[Any]], list[Any]]

_SLOT_FIELDS: dict[type, "models.Field[Any, Any]"] = {
    UUID: models.UUIDField(),
    str: models.TextField(),
    datetime: models.DateTimeField(),
}
_kept = threading.local()


def select(
    query: Query, /, **arguments: UUID | str | datetime | bool | None
) -> list[Sequence[Any]]:
    """Return the rows of `query(**arguments)`, which must end in `values_list`.

    `query` runs once, with stand-ins for ids, strings and times, so it may only filter by those.
    It may branch on a boolean or a None: each combination is compiled separately.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    sql, values, convert = _bind(connection, query, arguments)
    return convert(_execute(connection, sql, values).fetchall())


def insert_if_new(
    model: type[models.Model], only_if: Condition | None = None, /, **row: object
) -> bool:
    """Insert a row, unless a unique constraint says that its like is there already.

    `only_if` is a query as for `select`, with its arguments. It must also find a row.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    condition, its_values = _condition(connection, only_if)
    sql, fields = _insert_statement(model, condition)
    given = (row[each.attname] if each.attname in row else each.get_default() for each in fields)
    values = [
        None if value is None else field.get_db_prep_save(value, connection)
        for field, value in zip(fields, given, strict=True)
    ]
    return bool(_execute(connection, sql, values + its_values).rowcount)


def touch(
    model: type[models.Model], column: str, keys: Condition, only_if: Condition | None = None
) -> bool:
    """Set a column to the present time in the rows whose primary `keys` a query gives.

    `only_if` is as for `insert_if_new`. Return whether there was such a row.
    """
    connection, meta = connections[DEFAULT_DB_ALIAS], model._meta
    found, values, _ = _bind(connection, keys.func, keys.keywords)
    condition, its_values = _condition(connection, only_if)
    sql = (
        f'UPDATE "{meta.db_table}" SET "{column}" = %s '
        f'WHERE "{meta.pk.column}" IN ({found}) AND EXISTS ({condition})'
    )
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    return bool(_execute(connection, sql, [now, *values, *its_values]).rowcount)


def _condition(connection: BaseDatabaseWrapper, query: Condition | None) -> tuple[str, list[Any]]:
    return ("SELECT 1", []) if query is None else _bind(connection, query.func, query.keywords)[:2]


def _bind(
    connection: BaseDatabaseWrapper, query: Query, arguments: dict[str, Any]
) -> tuple[str, list[Any], Convert]:
    shape: tuple[Any, ...] = tuple(
        (name, value if value is None or isinstance(value, bool) else type(value))
        for name, value in arguments.items()
    )
    sql, parameters, convert = _compile(query, shape)
    values = [
        each.output_field.get_db_prep_value(arguments[each.name], connection)
        if isinstance(each, _Slot)
        else each
        for each in parameters
    ]
    return sql, values, convert


class _Slot(models.Expression):
    def __init__(self, name: str, kind: type) -> None:
        super().__init__(output_field=_SLOT_FIELDS[kind])
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


@cache
def _compile(
    query: Query, shape: tuple[tuple[str, type | bool | None], ...]
) -> tuple[str, Sequence[Any], Convert]:
    stand_ins = {
        name: _Slot(name, kind) if isinstance(kind, type) else kind for name, kind in shape
    }
    compiler = query(**stand_ins).query.get_compiler(DEFAULT_DB_ALIAS)
    sql, parameters = compiler.as_sql()
    converters = compiler.get_converters([column for column, *_ in compiler.select])

    def convert(rows: list[Any]) -> list[Any]:
        return list(compiler.apply_converters(rows, converters)) if converters else rows

    return sql, parameters, convert


@cache
def _insert_statement(
    model: type[models.Model], condition: str
) -> tuple[str, list["models.Field[Any, Any]"]]:
    quote = connections[DEFAULT_DB_ALIAS].ops.quote_name
    fields = [field for field in model._meta.fields if field is not model._meta.auto_field]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    table = quote(model._meta.db_table)
    source = f"SELECT {marks} WHERE EXISTS ({condition})"
    return f"INSERT INTO {table} ({columns}) {source} ON CONFLICT DO NOTHING", fields


def _execute(connection: BaseDatabaseWrapper, sql: str, values: list[Any]) -> CursorWrapper:
    if connection.vendor == "sqlite":
        cursor = connection.cursor()
        cursor.execute(sql, values)
        return cursor
    cursor, driver = _kept_cursor(connection, sql), connection.connection
    # Left on, psycopg would remember the last 100 of Django's statements, with all their values.
    driver.prepare_threshold = 2
    try:
        cursor.execute(sql, values)
    finally:
        driver.prepare_threshold = None
    return cursor


def _kept_cursor(connection: BaseDatabaseWrapper, sql: str) -> CursorWrapper:
    """Django's PostgreSQL cursor writes values into the SQL text, so no statement ever repeats.

    psycopg's own sends them apart and prepares a statement that does repeat. Kept for one
    statement, it also remembers how to convert that statement's values.
    """
    if connection.connection is None:
        connection.ensure_connection()
    if getattr(_kept, "connection", None) is not connection.connection:
        _kept.connection, _kept.cursors = connection.connection, {}
    if sql not in _kept.cursors:
        from django.db.backends.postgresql import base

        with connection.wrap_database_errors:
            _kept.cursors[sql] = base.ServerBindingCursor(connection.connection)  # type: ignore[attr-defined]
    wrap = connection.make_debug_cursor if connection.queries_logged else connection.make_cursor
    return wrap(_kept.cursors[sql])
