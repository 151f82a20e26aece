"""Bringing the database's tables up to date, one process at a time."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

_ADVISORY_LOCK = int.from_bytes(b"skills")


def prepare_database(*, upgrade: bool) -> None:
    """Set up an empty database, and upgrade an embedded one.

    Other servers may be using a shared database, so that is upgraded only when asked.
    """
    with migration_lock():
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        if executor.loader.applied_migrations and connection.vendor != "sqlite" and not upgrade:
            raise CommandError(
                "The database's tables are older than this version. "
                "Back it up, then run `skillsplatform migrate` or start `serve`."
            )
        if sys.stderr.isatty():
            print("Preparing the database's tables. This can take half a minute.", file=sys.stderr)
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def migration_lock() -> Iterator[None]:
    """Re-entrant. Both kinds of lock are let go when their process dies."""
    if connection.vendor == "sqlite":
        # Taken before connecting: a new file's switch to WAL fails, without waiting, in a race.
        with FileLock(f"{connection.settings_dict['NAME']}.lock", is_singleton=True):
            yield
        return
    with connection.cursor() as cursor:
        # Timeouts are set for requests. Waiting for an upgrade, or making one, takes longer.
        cursor.execute("SET statement_timeout = 0; SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
            cursor.execute("RESET statement_timeout; RESET lock_timeout")
