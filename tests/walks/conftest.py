import pytest
from django.core.cache import cache

from tests.console.conftest import as_admin, as_operator, as_stranger, as_viewer  # noqa: F401
from tests.integrations.receivers import mail_server
from tests.walks.calls import furnish_for_calls
from tests.walks.furnishing import furnish


@pytest.fixture
def values(world, reviewer, settings):
    cache.clear()
    settings.SKILLS_NOTICES_ALLOW_PRIVATE = True
    with mail_server() as mail:
        yield furnish(world, reviewer, mail.address)


@pytest.fixture
def call_values(world, values):
    return furnish_for_calls(world, values)
