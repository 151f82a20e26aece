import pytest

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
