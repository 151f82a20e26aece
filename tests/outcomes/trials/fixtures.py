import pytest

from tests.model_servers import KEY


@pytest.fixture
def bench(world):
    from tests.outcomes.trials.bench import Bench

    return Bench(world)


@pytest.fixture
def trial_model(settings, model_server):
    """The built-in runner's model, which also judges. Until scripted, it recites the skill."""
    from tests.outcomes.trials.bench import reciting_model

    settings.SKILLS_TRIAL_MODEL = "openai:scripted"
    settings.SKILLS_TRIAL_BASE_URL = model_server.base_url("openai")
    settings.SKILLS_TRIAL_API_KEY = KEY
    model_server.script(reciting_model)
    return model_server


@pytest.fixture
def searches(world, model_server, settings):
    from tests.learning.searches import Searches

    return Searches(world, model_server, settings)
