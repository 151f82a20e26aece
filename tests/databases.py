"""The database of in-process tests: a copy of a migrated one, which is quick to empty."""

import os
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.db.models.signals import post_migrate

from tests.backends import fresh_database, on_postgresql
from tests.migrated import copy_sqlite


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    """In place of pytest-django's, which would run every migration in every process."""
    _stop_refilling_permissions()
    flushing = _deleting_on_postgresql() if on_postgresql() else _flushing_past_the_triggers()
    with flushing, another_database(django_db_blocker, migrated=True):
        yield


@contextmanager
def another_database(blocker, *, migrated=False):
    """Points this process at a new database. Gives its URL on PostgreSQL, and else its path."""
    with ExitStack() as stack:
        if on_postgresql():
            database = fresh_database(os.environ["DATABASE_URL"], migrated=migrated)
            address = stack.enter_context(database)
            name = urlsplit(address).path.removeprefix("/")
        else:
            # A file, not memory, so that threads race as they do in a deployment.
            address = Path(stack.enter_context(tempfile.TemporaryDirectory()), "test.sqlite3")
            name = str(address)
            if migrated:
                copy_sqlite(address)
        _disconnect(blocker)
        stack.callback(connection.settings_dict.update, NAME=connection.settings_dict["NAME"])
        stack.callback(_disconnect, blocker)
        connection.settings_dict["NAME"] = name
        yield address


def _disconnect(blocker):
    with blocker.unblock():
        connection.close()


def _stop_refilling_permissions():
    """Django would write its permissions and content types after each flush. Nothing reads them."""
    from django.contrib.contenttypes.management import create_contenttypes

    post_migrate.disconnect(create_contenttypes)
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")


def _deleting_on_postgresql():
    """Django would TRUNCATE, which makes every table and index anew. A replica runs no triggers."""

    def delete_all(style, tables, **options):
        deletes = "; ".join(f'DELETE FROM "{table}"' for table in tables)
        return ["SET LOCAL session_replication_role = replica", deletes]

    from django.db.backends.postgresql.operations import DatabaseOperations

    return patch.object(DatabaseOperations, "sql_flush", staticmethod(delete_all))


def _flushing_past_the_triggers():
    """Django empties SQLite between tests with DELETE, which the triggers exist to refuse."""
    from django.db.backends.sqlite3.base import DatabaseOperations

    flush = DatabaseOperations.execute_sql_flush

    def flush_without_triggers(self, statements):
        with self.connection.cursor() as cursor:
            cursor.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
            triggers = dict(cursor.fetchall())
        drops = [f"DROP TRIGGER {name}" for name in triggers]
        flush(self, [*drops, *statements, *triggers.values()])

    return patch.object(DatabaseOperations, "execute_sql_flush", flush_without_triggers)
