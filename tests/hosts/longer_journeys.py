"""The same loop with Gemini CLI and opencode. They take minutes, so this runs only when named."""

import pytest

from tests.hosts.programs import Gemini, Opencode
from tests.hosts.test_journeys import test_a_lesson_comes_back_as_the_next_revision  # noqa: F401

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(params=[Gemini(), Opencode()], ids=lambda program: program.name)
def program(request):
    return request.param
