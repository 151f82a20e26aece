import pytest

from tests.world import World


@pytest.fixture
def shop(db):
    """A production tenant."""
    return World("shop", evaluation=False)
