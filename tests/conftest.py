import gc
import importlib
import os
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from django.core.servers.basehttp import WSGIRequestHandler

from tests.migrated import outside_environment

pytest_plugins = [
    "tests.databases",
    "tests.fuzzing",
    "tests.statements",
    "tests.bodies",
    "tests.markers",
    "tests.servers",
    "tests.approvals.reviews.fixtures",
    "tests.outcomes.trials.fixtures",
]
pytest.register_assert_rewrite("tests.world", "tests.openapi", "tests.approvals.reviews.reviewer")
pytest.register_assert_rewrite("tests.faults")


def pytest_configure():
    gc.set_threshold(50_000)
    # Otherwise the body of each reply from `live_server` waits 40 ms behind its headers.
    WSGIRequestHandler.disable_nagle_algorithm = True


def pytest_collection_finish():
    """Spare the garbage collector from walking, again and again, all that the tests import."""
    gc.freeze()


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


@pytest.fixture
def read_settings(tmp_path):
    """Reads the settings afresh, as a process started with these variables would."""

    def read(**environment):
        environment = outside_environment() | {"SKILLS_DATA_DIR": str(tmp_path)} | environment
        with (
            patch.dict(os.environ, environment, clear=True),
            patch.dict(sys.modules),
            patch("skillsplatform.settings"),
        ):
            for name in list(sys.modules):
                if name.startswith("skillsplatform.settings"):
                    del sys.modules[name]
            return importlib.import_module("skillsplatform.settings")

    return read
