"""Import, approval and archive leave an open session's catalog and hash alone."""

from tests.world import ok, refused


def test_catalog_pinned(world, transactional_db, settings):
    world.add_skill("refunds", "First.")
    world.add_agent_skill("returns", "First.")
    world.enable("refunds", "returns")
    old = world.runtime.open()

    world.add_skill("refunds", "Second.", description="Changed.")
    world.add_agent_skill("returns", "Second.")
    world.add_agent_skill("exchanges")
    world.archive("refunds@1")
    world.enable("exchanges", "returns", "refunds", load_tokens=50)
    settings.SKILLS_AUTHORING = False

    assert old.read() == old.reply
    assert "First." in ok(old.load("refunds"))["text"]
    assert ok(old.load("returns"))["revision"] == 1
    assert refused(old.load("exchanges"), 404, "not_in_catalog")["catalog"] == list(old.pins)

    new = world.runtime.open()
    assert new.pins == {"exchanges": 1, "returns": 2, "refunds": 2}
    assert new.catalog["sha256"] != old.catalog["sha256"]
