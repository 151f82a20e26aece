import pytest
from django.conf import settings

from skills.agents.versions import find_agent
from skills.store import archive_key
from tests.world import ok, skill_md


@pytest.fixture
def skill(world, command):
    return lambda verb, *rest, **options: command("skill", verb, "--tenant=acme", *rest, **options)


def write_skill(folder, text=None):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "SKILL.md").write_text(text or skill_md(folder.name))
    return folder


def statuses(outcome):
    return [(row["name"], row["status"], row["revision"]) for row in outcome.json()]


def test_an_import_reports_created_unchanged_and_updated(skill, tmp_path):
    folder = write_skill(tmp_path / "refunds")
    report = skill("import", "--json", folder).json()
    assert list(report[0]) == ["path", "name", "status", "revision", "warnings", "error"]
    assert statuses(skill("import", "--json", folder)) == [("refunds", "unchanged", 1)]

    write_skill(folder, skill_md("refunds", "Ask first.", version="1.10"))

    assert skill("import", folder).out == "updated   refunds@2\n1 updated.\n"
    assert skill("list", "--json").json() == [
        {
            "name": "refunds",
            "source": "operator",
            "revision": 2,
            "version": "1.10",
            "description": "How to handle refunds.",
        }
    ]


def test_a_broken_skill_or_a_wrong_path_fails_alone(skill, tmp_path):
    write_skill(tmp_path / "tree/refunds")
    write_skill(tmp_path / "tree/broken", "---\nname: broken\n---\nNo description.\n")
    (tmp_path / "empty").mkdir()
    paths = [tmp_path / name for name in ("absent", "tree", "empty")]

    outcome = skill("import", "--json", *paths, fails=f"Refused {tmp_path}/tree/broken: SKILL.md")

    assert [(row["path"], row["status"]) for row in outcome.json()] == [
        (f"{tmp_path}/absent", "refused"),
        (f"{tmp_path}/tree/broken", "refused"),
        (f"{tmp_path}/tree/refunds", "created"),
        (f"{tmp_path}/empty", "refused"),
    ]
    assert "no such file or folder" in outcome.failure
    assert "No SKILL.md was found" in outcome.failure


def test_an_empty_path_does_not_mean_the_working_folder(skill, tmp_path, monkeypatch):
    monkeypatch.chdir(write_skill(tmp_path / "refunds"))

    skill("import", "", fails="is empty")

    assert skill("list", "--json").json() == []


def test_a_dry_run_writes_nothing(skill, tmp_path):
    assert "dry run" in skill("import", "--dry-run", write_skill(tmp_path / "refunds")).out
    assert skill("list", "--json").json() == []


def test_archived_content_comes_back_only_by_force(skill, tmp_path):
    folder = write_skill(tmp_path / "refunds")
    skill("import", folder)
    skill("archive", "refunds", fails="exact revision, such as refunds@1")
    skill("archive", "refunds@1")

    skill("import", folder, fails="which is archived")
    assert statuses(skill("import", "--json", "--force", folder)) == [("refunds", "updated", 2)]


@pytest.mark.parametrize(
    "name", ["folder", "it.zip", "it.skill", "it.tar", "it.tar.gz", "it.tar.zst"]
)
def test_an_export_imports_as_the_same_content(world, skill, tmp_path, name):
    world.add_skill("refunds", files={"logo.png": b"\x89PNG\x00"})

    skill("export", "refunds@1", "--output", tmp_path / name)

    assert statuses(skill("import", "--json", tmp_path / name)) == [("refunds", "unchanged", 1)]
    assert (tmp_path / name).is_dir() == (name == "folder")
    skill("export", "refunds", "--output", tmp_path / name, fails="already there")


def test_a_quarantine_names_the_agents_it_stops_and_a_release_ends_it(world, skill):
    world.add_skill("refunds")
    world.enable("refunds")
    session = world.runtime.open()

    stopped = skill("quarantine", "refunds@1", "--reason", "It pays twice.")

    assert stopped.out == "refunds@1 is quarantined. No revision is live.\n"
    assert "The agent support cannot open sessions" in stopped.err
    assert session.load("refunds").status_code == 410
    assert skill("release", "refunds@1").err == ""
    ok(session.load("refunds"))


def test_a_listing_cannot_drive_the_terminal(world, skill):
    world.add_skill("refunds", description="Plain \u202e reversed.")

    assert r"Plain \u202e reversed." in skill("list").out


def test_agent_set_replaces_skills_carries_the_rest_and_names_what_is_dropped(world, command):
    for name in ("one", "two", "three"):
        world.add_skill(name)
    agent_set = ("agent", "set", "--tenant=acme", "bot")
    command(*agent_set, "--skill=one", "--model-policy=small", "--catalog-entries=1")

    written = command(*agent_set, "--skill=three@1", "--skill=two")

    assert "Wrote bot version 2" in written.out
    assert "dropped from the catalog: two." in written.err
    version = find_agent(world.tenant, "bot").version
    assert version.references() == ["three@1", "two"]
    assert (version.model_policy, version.policy_profile) == ("small", "default")
    command(*agent_set, "--skill=four", fails="four does not exist")
    command(*agent_set, "--load-tokens=0", fails="whole number from 1")
    assert "No longer enabled" not in command(*agent_set, "--load-tokens=7000").err
    assert "No longer enabled: three@1, two." in command(*agent_set, "--no-skills").err
    assert find_agent(world.tenant, "bot").version.references() == []


def test_agent_set_carries_includes_over_and_names_the_includers_that_follow(world, command):
    world.add_skill("one")
    agent_set = ("agent", "set", "--tenant=acme")
    command(*agent_set, "bot", "--include=support")
    command(*agent_set, "bot", "--load-tokens=7000")

    assert "new versions too: bot." in command(*agent_set, "support", "--skill=one").out
    assert "+support" in command("agent", "list", "--tenant=acme").out
    assert "No longer enabled: one." in command(*agent_set, "bot", "--no-includes").err


def test_naming_the_built_in_guide_installs_it(world, command):
    command("agent", "set", "--tenant=acme", "bot", "--skill=skill-authoring-guide")

    assert world.revision("skill-authoring-guide").source == "builtin"


def test_verify_names_each_missing_or_corrupt_archive(world, command):
    store = settings.SKILLS_DATA_DIR / "packages"
    _, lost, damaged = (store / archive_key(world.add_skill(n)) for n in ("fine", "lost", "bad"))
    assert "checked: 3. All match" in command("verify").out

    lost.unlink()
    damaged.write_bytes(b"not an archive")

    faults = command("verify", fails="Missing or corrupt: 2").err
    assert "acme: The archive of lost@1 is missing" in faults
    assert "acme: The archive of bad@1 cannot be unpacked" in faults


def test_exporting_an_agents_skill_warns_that_the_files_lose_their_origin(world, command, tmp_path):
    world.add_agent_skill("learnt")
    world.add_skill("ours")

    def export(name):
        return command("skill", "export", "--tenant", "acme", name, "--output", tmp_path / name)

    assert "an agent wrote learnt@1" in export("learnt").err
    assert export("ours").err == ""


def test_a_quarantine_can_keep_agents_working_and_a_release_can_undo_that(world, skill):
    world.add_skill("refunds")
    world.enable("refunds")

    assert "Saved support" in skill("quarantine", "refunds@1", "--reason", "Bad.", "--take-off").out
    assert world.runtime.open().pins == {}
    skill("release", "refunds@1", "--put-back")
    assert world.runtime.open().pins == {"refunds": 1}
