import pytest

from tests.learning.searches import Searches


@pytest.fixture
def searches(world, model_server, settings):
    return Searches(world, model_server, settings)
