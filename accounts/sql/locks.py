"""The one row lock that the ORM cannot ask for."""

from typing import Any

from django.db import connection
from django.db.models import QuerySet


def hold(rows: QuerySet[Any]) -> None:
    """Until commit, make a delete or a plain `select_for_update` of the rows wait.

    Holders wait neither for each other nor for an update. SQLite has one writer at a time.
    """
    if connection.vendor == "postgresql":
        sql, parameters = rows.values("pk").query.sql_with_params()
        with connection.cursor() as cursor:
            cursor.execute(f"{sql} FOR KEY SHARE", parameters)
