"""The database of in-process tests: a copy of a migrated one, which is quick to empty."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from django.db import connection
from django.db.models.signals import post_migrate

from tests.backends import fresh_database, on_postgresql
from tests.migrated import copy_sqlite


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    """In place of pytest-django's, which would run every migration in every process."""
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        if on_postgresql():
            url = stack.enter_context(fresh_database(os.environ["DATABASE_URL"], migrated=True))
            name = url.partition("?")[0].rpartition("/")[2]
        else:
            # A file, not memory, so that threads race as they do in a deployment.
            name = str(Path(os.environ["SKILLS_DATA_DIR"], "test.sqlite3"))
            copy_sqlite(Path(name))
            _flush_past_the_triggers(patch)
        connection.settings_dict["NAME"] = name
        _stop_refilling_permissions()
        yield
        with django_db_blocker.unblock():
            connection.close()


def _stop_refilling_permissions():
    """Django would write its permissions and content types after each flush. Nothing reads them."""
    from django.contrib.contenttypes.management import create_contenttypes

    post_migrate.disconnect(create_contenttypes)
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")


def _flush_past_the_triggers(patch):
    """Django empties SQLite between tests with DELETE, which the triggers exist to refuse."""
    from django.db.backends.sqlite3.base import DatabaseOperations

    flush = DatabaseOperations.execute_sql_flush

    def flush_without_triggers(self, statements):
        with self.connection.cursor() as cursor:
            cursor.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
            triggers = dict(cursor.fetchall())
        drops = [f"DROP TRIGGER {name}" for name in triggers]
        flush(self, [*drops, *statements, *triggers.values()])

    patch.setattr(DatabaseOperations, "execute_sql_flush", flush_without_triggers)
