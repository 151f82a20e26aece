"""Whatever comes in gives a package that can be stored, or a documented error."""

import json
import re
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from skills.package import PackageError, build_agent_package, is_valid_name, pack, renamed, unpack
from tests.fuzzing import examples
from tests.skills.package.samples import build, skill_md, tar_of, upload, zip_of

MANUAL = (Path(__file__).parents[3] / "docs/reference/package-format.md").read_text("utf-8")
RULES = set(re.findall(r"^\| `(\w+)` \|", MANUAL.partition("## Errors")[2], re.MULTILINE))

PIECES = [*"\n\r\t :#-[]{}\"'&*!|>?,\\a\x85\u2028\ufeff", "\\0", "\\ud800", ": ", "\n  ", "---"]
values = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6).map("".join)
keys = st.sampled_from(["version", "metadata", "required_tools", "other", "  inner"])
texts = st.builds(
    skill_md,
    name=st.just("refunds") | values,
    description=st.just("Handle refunds.") | values,
    extra=st.lists(st.builds("{}: {}\n".format, keys, values), max_size=2).map("".join),
)
paths = st.text("aA./\\é\0\ud800", max_size=4) | st.sampled_from(["a/b", "skill.md", ".git/a"])


def assert_storable(package):
    assert is_valid_name(package.name)
    fields = [package.manifest, package.body, package.warnings]
    assert b"\\u0000" not in json.dumps(fields, ensure_ascii=False).encode()
    assert unpack(pack(package.files)) == package.files


def assert_documented(error):
    assert error.rule in RULES
    assert str(error).isprintable()


@examples(300)
@given(texts)
def test_any_front_matter(text):
    try:
        package = build(text, folder="refunds")
    except PackageError as error:
        assert_documented(error)
    else:
        assert_storable(package)
        assert renamed(package.files, "copy").manifest == package.manifest | {"name": "copy"}


@given(st.dictionaries(paths, st.text("a\0\ud800", max_size=1), max_size=3))
def test_any_files_from_an_agent(files):
    try:
        assert_storable(build_agent_package("refunds", files | {"SKILL.md": skill_md()}))
    except PackageError as error:
        assert_documented(error)


@examples(300)
@given(st.sampled_from([zip_of, tar_of]), st.integers(0, 2000), st.binary(min_size=1, max_size=4))
def test_any_damage_to_an_archive(archive_of, position, noise):
    data = bytearray(archive_of({"refunds/SKILL.md": skill_md(), "refunds/a": "a"}))
    position %= len(data)
    data[position : position + len(noise)] = noise
    try:
        findings = upload(data)
    except PackageError as error:
        assert_documented(error)
        return
    for found in findings:
        if found.error:
            assert_documented(found.error)
        else:
            assert_storable(found.package)
