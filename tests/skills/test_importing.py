import pytest

from actions import importing
from core.refusals import Refusal
from skills.agents.catalog import PREAMBLE_TOKENS
from skills.models import Revision
from skills.package import find_skills
from tests.world import skill_md, words


@pytest.fixture
def sync(world, tmp_path):
    def sync(skills, actor=world.admin, **options):
        for folder, text in skills.items():
            (tmp_path / folder).mkdir(parents=True, exist_ok=True)
            (tmp_path / folder / "SKILL.md").write_text(text)
        return list(importing.import_skills(actor=actor, found=find_skills(tmp_path), **options))

    return sync


def outcomes(report):
    return [(result.status, result.revision) for result in report]


def test_only_changed_content_gets_a_revision(world, sync):
    assert outcomes(sync({"a": skill_md("a")})) == [("created", 1)]
    events = world.tenant.events.count()
    assert outcomes(sync({})) == [("unchanged", 1)]
    assert world.tenant.events.count() == events
    assert outcomes(sync({"a": skill_md("a", "New.")})) == [("updated", 2)]


def test_one_broken_skill_in_a_tree_fails_alone(sync):
    skills = {name: skill_md(name) for name in "abc"}

    report = sync({**skills, "b": "---\nname: b\nname: again\n---\nBody."})

    [broken] = [result for result in report if result.status == "refused"]
    assert "SKILL.md:3" in broken.error
    assert Revision.objects.count() == 2


def test_a_dry_run_gives_the_report_and_writes_nothing(world, sync):
    skills = {"a": skill_md("a", words(6001)), "b": "Broken."}

    preview = sync(skills, dry_run=True)

    assert not world.tenant.skills.exists()
    assert preview == sync(skills)
    assert "over the default load budget" in preview[0].warnings[0]


def test_two_skills_of_one_name_are_one_skill_or_a_refusal(sync):
    report = sync({"1/a": skill_md("a"), "2/a": skill_md("a"), "3/a": skill_md("a", "Other.")})

    assert outcomes(report) == [("created", 1), ("unchanged", 1), ("refused", None)]
    assert "1/a" in report[2].error


@pytest.mark.parametrize("withdraw", ["archive", "quarantine"])
def test_a_sync_cannot_bring_withdrawn_content_back_unless_forced(world, sync, withdraw):
    sync({"a": skill_md("a")})
    getattr(world, withdraw)("a@1")

    assert f"a@1, which is {withdraw}d" in sync({})[0].error
    assert outcomes(sync({}, force=True)) == [("updated", 2)]
    assert outcomes(sync({})) == [("unchanged", 2)]


def test_a_name_held_by_another_source_is_refused(world, sync):
    world.add_agent_skill("a")

    assert "source is agent" in sync({"a": skill_md("a", "Mine.")})[0].error


def test_only_an_admin_imports(world, sync):
    with pytest.raises(Refusal, match="admin role"):
        sync({"a": skill_md("a")}, actor=world.operator)


def test_an_agents_skill_is_adopted_under_a_new_name(world):
    original = world.add_agent_skill("returns", "Take it back.", files={"notes.md": "Notes."})

    copy = importing.copy_as_operator_skill(
        actor=world.admin, revision=original, name="our-returns"
    )

    assert (str(copy), copy.trust) == ("our-returns@1", "trusted_configuration")
    assert (copy.manifest["name"], copy.body) == ("our-returns", original.body)
    assert [file["path"] for file in copy.files] == ["SKILL.md", "notes.md"]
    with pytest.raises(Refusal, match="is taken"):
        importing.copy_as_operator_skill(actor=world.admin, revision=original, name="returns")


def test_a_skill_md_alone_again_is_unchanged_and_never_buries_newer_files(world, tmp_path):
    world.add_skill("a", files={"notes.md": "Old."})
    file = tmp_path / "SKILL.md"
    file.write_text(skill_md("a"))
    [same] = importing.import_skills(actor=world.admin, found=find_skills(file))
    assert same.status == "unchanged"

    file.write_text(skill_md("a", "New."))
    [plan] = importing.plan_imports(actor=world.admin, found=find_skills(file))
    world.add_skill("a", files={"notes.md": "Newer."})
    assert "left alone" in importing.write_import(actor=world.admin, plan=plan).error


def test_updates_name_what_they_would_together_push_out_of_a_catalog(world, sync):
    sync({name: skill_md(name, description=words(10)) for name in "abc"})
    room = PREAMBLE_TOKENS + sum(world.revision(name).entry_tokens for name in "abc") + 5
    world.enable(*"abc", catalog_tokens=room)
    world.enable("a@1", "b@1", "c", agent="pinned", catalog_tokens=room)
    longer = {name: skill_md(name, description=words(14)) for name in "ab"}

    preview = sync(longer, dry_run=True)

    dropped = "Agent support: Its catalog would no longer fit c."
    assert [result.warnings for result in preview] == [[], [dropped], []]
    assert sync({}) == preview
    assert world.runtime.open().catalog["dropped"] == ["c"]


def test_an_agents_or_a_quarantined_text_is_recognised_under_another_name(world, other_world, sync):
    world.add_agent_skill("learnt", "Take it back.")
    other_world.add_agent_skill("theirs", "Send it on.")
    world.add_skill("harmful", "Pay it all.")
    world.quarantine("harmful@1")
    bodies = {"a": "Take it back.\n\n", "b": "Pay it all.", "c": "Send it on."}

    a, b, c = sync({name: skill_md(name, body) for name, body in bodies.items()})

    assert "learnt@1, which an agent wrote" in a.warnings[0]
    assert world.revision("a").warnings == a.warnings
    assert "harmful@1, whose quarantine" in b.warnings[0]
    assert c.warnings == []


def test_a_link_left_out_of_an_unchanged_skill_is_reported(sync, tmp_path):
    sync({"a": skill_md("a")})
    (tmp_path / "a/notes.md").symlink_to(tmp_path.parent / "elsewhere.md")

    [result] = sync({})

    assert result.status == "unchanged"
    assert result.warnings[0].startswith("notes.md: This was left out")


def test_a_different_skill_of_the_same_name_needs_force(sync):
    sync({"a": skill_md("a", "Look the order up, and refund it.", "Give money back.")})
    other = {"a": skill_md("a", "Tag a commit before you deploy.", "Ship new releases.")}

    assert "a different skill from a@1" in sync(other)[0].error
    assert outcomes(sync(other, force=True)) == [("updated", 2)]
    reworded = skill_md("a", "Tag a commit before you deploy.", "Publish a version.")
    assert outcomes(sync({"a": reworded})) == [("updated", 3)]


def test_an_internal_skill_is_taken_only_by_its_path(world, sync, tmp_path):
    text = "---\nname: a\ndescription: Ours.\nmetadata:\n  internal: true\n---\nBody."
    assert outcomes(sync({"a": text})) == [("skipped", None)]

    by_path = importing.import_skills(actor=world.admin, found=find_skills(tmp_path / "a"))

    assert outcomes(by_path) == [("created", 1)]
    assert outcomes(sync({"a": f"{text} More."})) == [("updated", 2)]
