import os
import shutil
import stat
import zipfile

import pytest

from skills.package import find_skills
from tests.skills.package.samples import refusal, skill_md, upload, write_tree, zip_of


def test_a_lower_case_file_with_a_title_for_a_name_is_imported(tmp_path):
    write_tree(tmp_path, {"pdf-tools/skill.md": skill_md("PDF Tools")})
    [found] = find_skills(tmp_path / "pdf-tools")
    assert (found.path, found.name) == ("pdf-tools", "pdf-tools")
    assert [file.path for file in found.package.files] == ["SKILL.md"]
    assert len(found.package.warnings) == 2


def test_one_broken_skill_fails_alone(tmp_path):
    files = {f".curated/s{n:02}/SKILL.md": skill_md(f"s{n:02}") for n in range(35)}
    files[".curated/s07/SKILL.md"] = skill_md("s07", description="")
    findings = find_skills(write_tree(tmp_path, files))
    assert len(findings) == 35
    assert [found.name for found in findings] == [f"s{n:02}" for n in range(35)]
    [broken] = [found for found in findings if not found.package]
    assert broken.path == ".curated/s07"
    assert str(broken.error).startswith("SKILL.md:3: The description is missing. Add")


@pytest.mark.parametrize(
    ("path", "rule"),
    [(".", "no_skills"), ("absent", "source_missing"), ("notes.txt", "source_unsupported")],
)
def test_a_path_without_a_skill_is_an_error(tmp_path, path, rule):
    write_tree(tmp_path, {"notes.txt": "", "node_modules/a/SKILL.md": skill_md()})
    assert refusal(find_skills, tmp_path / path).rule == rule


def test_a_skill_below_another_is_one_of_its_files(tmp_path):
    write_tree(tmp_path, {"a/SKILL.md": skill_md("a"), "a/b/SKILL.md": skill_md("b")})
    [found] = find_skills(tmp_path)
    assert [file.path for file in found.package.files] == ["SKILL.md", "b/SKILL.md"]
    assert found.package.warnings[0].startswith("b/SKILL.md: This is kept as a file of a")


def test_one_file_is_imported_without_its_neighbours(tmp_path):
    write_tree(tmp_path, {"pdf/SKILL.md": skill_md(""), "pdf/private.txt": ""})
    [found] = find_skills(tmp_path / "pdf/SKILL.md")
    assert (found.name, len(found.package.files)) == ("pdf", 1)
    assert "without the other files" in found.package.warnings[-1]
    [found] = upload(skill_md().encode(), "SKILL (1).md")
    assert (found.name, found.package.warnings) == ("refunds", ())


def test_links_and_pipes_in_a_skill_are_left_out(tmp_path):
    write_tree(tmp_path, {"refunds/SKILL.md": skill_md(), "outside/note": "private"})
    (tmp_path / "refunds/file").symlink_to(tmp_path / "outside/note")
    (tmp_path / "refunds/folder").symlink_to(tmp_path / "outside")
    os.mkfifo(tmp_path / "refunds/pipe")
    [found] = find_skills(tmp_path / "refunds")
    assert len(found.package.files) == 1
    assert [w.split(":")[0] for w in found.package.warnings] == ["file", "folder", "pipe"]


def test_a_linked_skill_is_reported_unless_its_target_is_imported_too(tmp_path):
    write_tree(tmp_path, {"tree/a/SKILL.md": skill_md("a"), "outside/SKILL.md": skill_md()})
    tree = tmp_path / "tree"
    (tree / "alias").symlink_to(tree / "a")
    (tree / "loop").symlink_to(tree / "loop")
    (tree / "b").symlink_to(tmp_path / "outside")
    (tree / "c").mkdir()
    (tree / "c/SKILL.md").symlink_to(tmp_path / "outside/SKILL.md")
    report = [(found.path, found.error and found.error.rule) for found in find_skills(tree)]
    assert report == [("a", None), ("b", "symlink"), ("c", "symlink")]


def test_a_skill_is_read_when_iteration_reaches_it(tmp_path):
    write_tree(tmp_path, {"a/SKILL.md": skill_md("a"), "b/SKILL.md": skill_md("b")})
    findings = iter(find_skills(tmp_path))
    assert next(findings).package
    (tmp_path / "b").rename(tmp_path / "gone")
    assert next(findings).error.rule == "unreadable"


def test_a_huge_file_is_refused_unread(tmp_path):
    write_tree(tmp_path, {"SKILL.md": skill_md(), "huge": ""})
    os.truncate(tmp_path / "huge", 2**36)
    [found] = find_skills(tmp_path)
    assert found.error.rule == "package_too_large"


@pytest.mark.parametrize("zipped", [False, True])
def test_a_packed_or_misnamed_skill_in_a_tree_is_not_skipped_in_silence(tmp_path, zipped):
    packed = zip_of({"SKILL.md": skill_md()})
    files = {
        "a/SKILL.md": skill_md("a"),
        "a/examples/inner.skill": packed,
        "b/SKILL.md.txt": skill_md("b"),
        "dist/a.skill": packed,
        "dist/c.skill": packed,
        "dist/d.zip": packed,
        "dist/e.zip": packed[:40],
        "dist/photos.zip": zip_of({"a.png": ""}),
        "docs/skills.md": "---\ntitle: Skills\ndescription: Ours.\n---\n",
        "f/SKILLS.md": skill_md("f"),
        "g/SKILL (1).md": "\ufeff" + skill_md("g").replace("\n", "\r\n"),
        "SKILLS.md": "# An index\n",
    }
    findings = upload(zip_of(files)) if zipped else find_skills(write_tree(tmp_path, files))
    assert [(found.path, found.error and found.error.rule) for found in findings] == [
        ("a", None),
        ("b/SKILL.md.txt", "skill_md_missing"),
        ("dist/c.skill", "source_unsupported"),
        ("dist/d.zip", "source_unsupported"),
        ("dist/e.zip", "source_unsupported"),
        ("f/SKILLS.md", "skill_md_missing"),
        ("g/SKILL (1).md", "skill_md_missing"),
    ]


def test_a_mac_folder_icon_is_ignored(tmp_path):
    [found] = find_skills(
        write_tree(tmp_path, {"refunds/SKILL.md": skill_md(), "refunds/Icon\r": ""})
    )
    assert [file.path for file in found.package.files] == ["SKILL.md"]


@pytest.mark.parametrize("form", ["folder", "tar", "zip"])
def test_only_a_link_to_a_file_of_the_import_gives_its_content(tmp_path, form):
    files = {"a/SKILL.md": skill_md("a"), "shared/auth.md": "Sign in.", ".git/config": "Private."}
    links = {
        "a/auth.md": "../shared/auth.md",
        "a/chain.md": "auth.md",
        "a/config": "../.git/config",
        "a/folder": "../shared",
        "a/loop": "loop",
        "a/outside": "../../outside/note",
        "b": "../outside",
    }
    tree = write_tree(write_tree(tmp_path, {"outside/note": "Private."}) / "tree", files)
    for path, target in links.items():
        (tree / path).symlink_to(target)
        files[member := zipfile.ZipInfo(path)] = target
        member.external_attr = (stat.S_IFLNK | 0o777) << 16
    if form == "tar":
        tree = tmp_path / shutil.make_archive(tmp_path / "all", "tar", tree)

    found, linked = upload(zip_of(files)) if form == "zip" else find_skills(tree)

    contents = {file.path: file.text for file in found.package.files[1:]}
    assert contents == {"auth.md": "Sign in.", "chain.md": "Sign in."}
    left_out = [warning.split(":")[0] for warning in found.package.warnings]
    assert left_out == ["config", "folder", "loop", "outside"]
    assert (linked.path, linked.error.rule) == ("b", "symlink")
