"""Telling a database that is away, and will be back, from a fault of ours."""

from django.db import Error, InterfaceError, OperationalError

_STATES = {
    "25006": "The database takes no writes now, as during a failover.",
    "53100": "The database's disk is full.",
    "SQLITE_FULL": "The database's disk is full.",
}


def outage_in(error: BaseException | None) -> str | None:
    if not isinstance(error, Error):
        return None
    cause = error.__cause__
    state = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", "")
    away = isinstance(error, OperationalError | InterfaceError)
    return _STATES.get(state) or ("The database is unavailable." if away else None)
