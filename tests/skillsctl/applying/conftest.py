import pytest

from tests.skillsctl.applying.repository import Repo


@pytest.fixture
def pipeline(world):
    return world.service("pipeline", "skill.install", "agent.write", "library.read")


@pytest.fixture
def repo(skillsctl, pipeline, tmp_path):
    """Three committed skills, two of them on `support`. Nothing has been applied."""
    repo = Repo(tmp_path / "repo", skillsctl.use(pipeline)).init()
    for name in ("refunds", "returns", "escalation"):
        repo.skill(name)
    repo.agents(support=["refunds", "returns"])
    repo.commit()
    return repo


@pytest.fixture
def applied(repo):
    repo.apply()
    return repo
