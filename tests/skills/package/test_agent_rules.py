import pytest

from skills.package import build_agent_package
from skills.package.tokens import count_tokens
from tests.skills.package.samples import build, refusal, skill_md


def words(count):
    return "word" + " word" * (count - 1)


def test_an_agent_gets_the_package_that_a_person_would():
    package = build_agent_package("refunds", {"SKILL.md": skill_md(), "run.sh": "true"})
    assert package == build(skill_md(), {"run.sh": "true"})


@pytest.mark.parametrize(
    ("files", "rule"),
    [
        ({"SKILL.md": skill_md("Refunds")}, "name_mismatch"),
        ({"SKILL.md": skill_md("other")}, "name_mismatch"),
        ({"SKILL.md": skill_md("")}, "name_mismatch"),
        ({"a.txt": "\0"}, "not_utf8"),
        ({"a.txt": "\ud800"}, "not_utf8"),
        ({".git/config": ""}, "path_invalid"),
        ({"../a": ""}, "path_invalid"),
        ({"skill.md": ""}, "path_clash"),
        ({"examples/old/SKILL.md": ""}, "path_invalid"),
        ({"a": "", "a/b": ""}, "path_clash"),
    ],
)
def test_what_an_import_forgives_is_refused(files, rule):
    assert refusal(build_agent_package, "refunds", {"SKILL.md": skill_md()} | files).rule == rule


@pytest.mark.parametrize(
    ("limit", "files_of", "rule"),
    [
        (1024, lambda n: {"SKILL.md": skill_md(description="a" * n)}, "description_too_long"),
        (3000, lambda n: {"SKILL.md": skill_md(body=words(n))}, "body_too_long"),
        (64, lambda n: dict.fromkeys(map(str, range(n - 1)), ""), "too_many_files"),
        (2**20, lambda n: {"big": "a" * (n - len(skill_md()))}, "package_too_large"),
    ],
)
def test_a_stricter_limit_blocks_only_growth(limit, files_of, rule):
    def write(size, previous=()):
        files = {"SKILL.md": skill_md()} | files_of(size)
        return build_agent_package("refunds", files, previous=previous)

    assert refusal(write, limit + 1, write(limit).files).rule == rule
    assert refusal(write, limit + 1).rule == rule
    oversized = build(skill_md(), files_of(limit + 5)).files
    assert write(limit + 5, oversized).files == oversized
    assert refusal(write, limit + 6, oversized).rule == rule


def test_sending_back_the_text_of_a_file_with_a_bom_changes_nothing():
    live = build(skill_md(), {"a.csv": "\ufeffa,b"})
    texts = {file.path: file.text for file in live.files}
    assert build_agent_package("refunds", texts, previous=live.files) == live


def test_any_text_can_be_counted():
    assert count_tokens("") == 0
    assert count_tokens("<|endoftext|>") == 7
    assert count_tokens("\ud800") == 1
    assert count_tokens(words(300_000)) == 300_000
    assert count_tokens("a" * 2**21) == 2**18
