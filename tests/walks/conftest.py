"""One furnished tenant for all the walks. Each test's own changes are rolled back as usual."""

import pytest
from django.core.cache import cache
from django.db import transaction
from django.test import override_settings

from tests.approvals.reviews.reviewer import Reviewer
from tests.console.conftest import as_admin, as_operator, as_stranger, as_viewer  # noqa: F401
from tests.integrations.receivers import mail_server
from tests.model_servers import ModelServer
from tests.walks.calls import furnish_for_calls
from tests.walks.furnishing import furnish
from tests.world import World


@pytest.fixture(scope="package")
def furnished(django_db_setup, django_db_blocker):
    with ModelServer() as model, mail_server() as mail:
        given = model.review_settings("openai") | {"SKILLS_NOTICES_ALLOW_PRIVATE": "true"}
        values = {name: True if value == "true" else value for name, value in given.items()}
        with override_settings(**values), django_db_blocker.unblock(), transaction.atomic():
            world = World()
            yield world, furnish(world, Reviewer(world, model), mail.address)
            transaction.set_rollback(True)


@pytest.fixture
def world(furnished, db):
    return furnished[0]


@pytest.fixture
def values(furnished, db):
    cache.clear()
    return furnished[1]


@pytest.fixture
def call_values(world, values):
    return furnish_for_calls(world, values)
