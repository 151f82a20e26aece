import pytest

from tests.skillsctl.computer import Computer


@pytest.fixture
def skillsctl(live_server, world, tmp_path):
    """A computer that is not yet signed in to the live server."""
    return Computer(tmp_path / "home", live_server.url)
