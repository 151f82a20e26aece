"""Installed packages, LFS pointers, and paths that lead out of a skill."""

import pytest

from skills.package import advice, find_skills
from tests.skills.package.samples import build, refusal, skill_md, upload, write_tree, zip_of

POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'a' * 64}\nsize 12345\n"


@pytest.mark.parametrize("packed", [False, True])
def test_installed_packages_are_left_out_and_named(tmp_path, packed):
    files = {f"refunds/tools/env/lib/{number}.py": "" for number in range(600)} | {
        "refunds/SKILL.md": skill_md(),
        "refunds/tools/env/pyvenv.cfg": "home = /usr/bin",
        "refunds/tools/envelope.py": "",
        "refunds/node_modules/a/node_modules/b/index.js": "",
        "venv/pyvenv.cfg": "",
        "venv/lib/theirs/SKILL.md": skill_md("theirs"),
    }

    [found] = upload(zip_of(files)) if packed else find_skills(write_tree(tmp_path, files))

    assert [file.path for file in found.package.files] == ["SKILL.md", "tools/envelope.py"]
    assert [w.partition(":")[0] for w in found.package.warnings] == ["node_modules/", "tools/env/"]


@pytest.mark.parametrize("pointer", [POINTER, POINTER.replace("\n", "\r\n")])
def test_an_lfs_pointer_is_refused(pointer):
    assert "git lfs pull" in refusal(build, skill_md(), {"logo.png": pointer}).message
    assert refusal(upload, pointer.encode()).rule == "lfs_pointer"
    assert len(build(skill_md(), {"lfs.md": f"A pointer:\n{pointer}"}).files) == 2


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("Run `${CLAUDE_PLUGIN_ROOT}/run.sh`.", 1),
        ("```sh\npython ../shared/run.py\ncat $CLAUDE_PLUGIN_ROOT/a.md\n```", 2),
        ("Read `../other/SKILL.md`.", 1),
        ("Read [`../other/a.md`](../other/a.md).", 1),
        ("```js\nimport a from '../../a'\n```\nSee src/.../b.", 0),
    ],
)
def test_a_path_outside_the_skill_warns(body, count):
    assert len(advice(build(skill_md(body=body)))) == count
