import pytest
from django.test import Client

from accounts.models import Role


def signed_in(user, **options):
    client = Client(**options)
    client.force_login(user)
    return client


@pytest.fixture
def as_viewer(world):
    return signed_in(world.members[Role.VIEWER].user)


@pytest.fixture
def as_operator(world):
    return signed_in(world.members[Role.OPERATOR].user)


@pytest.fixture
def as_admin(world):
    return signed_in(world.members[Role.ADMIN].user)


@pytest.fixture
def as_stranger(other_world):
    """The admin of another tenant."""
    return signed_in(other_world.members[Role.ADMIN].user)
