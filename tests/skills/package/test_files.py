import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from skills.package import PackageFile, build_package, content_sha256, is_valid_name
from tests.skills.package.samples import build, refusal, skill_md


def test_the_content_hash_follows_its_published_recipe():
    files = [PackageFile("é", b""), PackageFile("a/b", b"1", True), PackageFile("Z", b"2")]
    one, two, empty = (sha256(content).hexdigest() for content in (b"1", b"2", b""))
    listing = f"644 {two} Z\n755 {one} a/b\n644 {empty} é\n"
    assert content_sha256(files) == sha256(listing.encode()).hexdigest()


@pytest.mark.parametrize("name", ["", "A", "-a", "a-", "a--b", "a_b", "a\n", "٣", "a" * 65])
def test_invalid_names(name):
    assert not is_valid_name(name)


@pytest.mark.parametrize(
    "path",
    [
        "/a",
        "C:/a",
        "../a",
        "a/../b",
        "a//b",
        "./a",
        "",
        "a\\b",
        "a\n",
        "\u202e",
        "\ud800",
        "é" * 128,
    ],
    ids=ascii,
)
def test_an_unsafe_path_is_refused(path):
    error = refusal(build, skill_md(), {path: ""})
    assert error.rule == "path_invalid"
    assert str(error).isprintable()


@pytest.mark.parametrize(
    "paths", [["a", "A"], ["é", "e\u0301"], ["Doc/a", "doc/b"], ["a", "a/b"], ["skill.md"]]
)
def test_paths_that_would_collide_are_refused(paths):
    assert refusal(build, skill_md(), dict.fromkeys(paths, "")).rule == "path_clash"


def test_debris_is_ignored():
    debris = [".git/HEAD", "a/.DS_Store", "Thumbs.db", "__pycache__/a", "node_modules/a", "._a"]
    package = build(skill_md(), dict.fromkeys([*debris, ".gitignore"], ""))
    assert [file.path for file in package.files] == [".gitignore", "SKILL.md"]


def test_the_size_limits_are_exact():
    files = {str(number): "" for number in range(511)}
    assert len(build(skill_md(), files).files) == 512
    assert refusal(build, skill_md(), files | {"more": ""}).rule == "too_many_files"
    room = 16 * 2**20 - len(skill_md())
    assert len(build(skill_md(), {"big": bytes(room)}).files) == 2
    assert refusal(build, skill_md(), {"big": bytes(room + 1)}).rule == "package_too_large"


def test_a_package_needs_its_root_file():
    assert refusal(build_package, [PackageFile("a/SKILL.md", b"")]).rule == "skill_md_missing"


def test_building_loads_neither_django_nor_the_tokenizer():
    program = (
        "import sys, skills.package as p;"
        f"p.build_package([p.PackageFile('SKILL.md', {skill_md().encode()!r})]);"
        "print({'django', 'bpe_openai._bindings'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[3])
    assert output.strip() == b"set()"
