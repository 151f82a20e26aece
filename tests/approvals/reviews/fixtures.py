import os
from urllib.parse import urlsplit

import pytest
from django.db import connection

from tests.model_servers import ModelServer


@pytest.fixture
def vendor():
    return "openai"


@pytest.fixture
def model_server():
    with ModelServer() as server:
        yield server


@pytest.fixture
def reviewer(world, settings, model_server, vendor):
    """Reviews switched on in `world`, with `model_server` as the model."""
    from tests.approvals.reviews.reviewer import Reviewer

    for name, value in model_server.review_settings(vendor).items():
        setattr(settings, name, True if value == "true" else value)
    return Reviewer(world, model_server)


@pytest.fixture
def shared(embedded, reviewer, transactional_db, settings):
    """A deployment whose processes use this test's database, packages and model."""
    name = connection.settings_dict["NAME"]
    embedded.environment |= reviewer.server.review_settings() | {
        "SKILLS_DATA_DIR": str(settings.SKILLS_DATA_DIR),
        "DATABASE_URL": (
            f"sqlite:///{name}"
            if connection.vendor == "sqlite"
            else urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()
        ),
    }
    yield embedded
    reviewer.server.closing.set()
    embedded.close()
