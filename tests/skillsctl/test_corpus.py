import pytest

from actions.importing import import_skills
from skills.agents.catalog import with_preset
from skills.package import find_skills
from tests.commands.test_corpus import files_in
from tests.workstations import Station


@pytest.fixture
def sources(corpus, world):
    """The folder of each public skill that one tenant takes. Collections share a few names."""
    results = import_skills(actor=world.admin, found=find_skills(corpus))
    return {each.name: corpus / each.path for each in results if each.status == "created"}


def test_the_coding_preset_brings_every_public_skill_byte_for_byte(
    sources, skillsctl, world, folder, requests
):
    world.enable(*sources, **with_preset("coding", {}))
    sync = ("sync", "--agent", "support", "--dir", folder)

    assert "Left out" not in skillsctl.sign_in(Station(world))(*sync).out

    assert len(sources) > 90
    for name, source in sources.items():
        # A host would take a SKILL.md further down for another skill, so it gets another name.
        wanted = {
            path.with_name("SKILL.md.nested") if path.match("*/SKILL.md") else path: file
            for path, file in files_in(source).items()
        }
        assert files_in(folder / name) == wanted, name
    requests.clear()
    skillsctl(*sync)
    assert requests == ["/api/v1/sync"]
