import pytest

from actions.guide import GUIDE, install_guide, upgrade_guides
from actions.importing import import_skills
from core.refusals import Refusal
from skills.models import Source
from skills.package import Found, PackageFile, build_package
from tests.world import ok, refused, skill_md


def install_an_older_release(world):
    package = build_package([PackageFile("SKILL.md", skill_md(GUIDE, "Older.").encode())])
    found = [Found(GUIDE, GUIDE, package, None)]
    list(import_skills(actor=world.admin, found=found, source=Source.BUILTIN))


def test_an_agent_reads_the_guide_and_may_still_propose(world):
    install_guide(actor=world.admin)
    world.enable(GUIDE)
    session = world.runtime.open()

    assert session.catalog["entries"][0]["source"] == "builtin"
    assert world.revision(GUIDE).warnings == []
    assert "# Writing a skill" in ok(session.load(GUIDE))["text"]
    ok(session.create("refunds"), 202)
    refused(session.patch(GUIDE, 1, "Propose everything."), 403, "source_not_agent")


def test_a_release_upgrades_it_once_and_only_where_it_was_added(world, other_world):
    install_an_older_release(world)
    upgrade_guides()
    upgrade_guides()
    assert world.revision(GUIDE).number == 2
    assert not other_world.tenant.skills.exists()


def test_an_upgrade_does_not_bring_back_a_withdrawn_guide(world):
    install_an_older_release(world)
    world.archive(GUIDE)
    upgrade_guides()
    assert world.tenant.skills.get().live is None


def test_it_does_not_replace_a_persons_skill_of_that_name(world):
    world.add_skill(GUIDE)
    with pytest.raises(Refusal, match="source is operator"):
        install_guide(actor=world.admin)
