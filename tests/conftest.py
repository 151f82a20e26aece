import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

pytest_plugins = ["tests.servers", "tests.approvals.reviews.fixtures"]
pytest.register_assert_rewrite("tests.world", "tests.openapi", "tests.approvals.reviews.reviewer")

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture
def world(db):
    """An evaluation tenant. Ask for `transactional_db` too when other threads must see it."""
    from tests.world import World

    return World()


@pytest.fixture
def other_world(db):
    from tests.world import World

    return World("globex")


@pytest.fixture(scope="session")
def corpus():
    """A folder of folders of public skills. They are other people's work, so not kept here."""
    folder = os.environ.get("TEST_CORPUS")
    if not folder:
        pytest.skip("set TEST_CORPUS to a folder of public skill collections")
    return Path(folder)


@pytest.fixture(scope="session", autouse=True)
def _flush_past_the_triggers():
    """Django empties SQLite between tests with DELETE, which the triggers exist to refuse."""
    from django.db.backends.sqlite3.base import DatabaseOperations

    flush = DatabaseOperations.execute_sql_flush

    def flush_without_triggers(self, statements):
        with self.connection.cursor() as cursor:
            cursor.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
            triggers = dict(cursor.fetchall())
        drops = [f"DROP TRIGGER {name}" for name in triggers]
        flush(self, [*drops, *statements, *triggers.values()])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(DatabaseOperations, "execute_sql_flush", flush_without_triggers)
        yield
