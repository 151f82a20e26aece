import pytest

from skills.package import PackageFile, advice, build_package
from tests.skills.package.samples import build, skill_md


def on_links(body):
    return advice(build(skill_md(body=f"Read on.\n\n{body}\n"), {"references/a b.md": ""}))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("See [it](references/missing.md#top).", "names no file"),
        ('![It](logo.png "Logo")', "names no file"),
        ("[`list`](../../references/list.md)", "leaves the skill"),
        ("[it]: ../other/SKILL.md", "leaves the skill"),
    ],
)
def test_a_link_that_agents_cannot_follow_warns_with_its_line(body, cause):
    [warning] = on_links(body)
    assert warning.startswith("SKILL.md:7: ")
    assert cause in warning


def test_sound_links_addresses_blanks_and_examples_do_not_warn():
    sound = "[a](./references/a%20b.md#x) [b](<references/a b.md>) [c](references/) [d](#top)"
    others = "[e](https://h.test/x.md) [f](mailto:a@h.test) [g](url) [h]({folder}/x.md) [i](...)"
    assert on_links(f"{sound} {others} `[j](x.md)`\n\n- Write:\n  ```\n  [k](x.md)\n  ```") == []


def test_many_warnings_of_a_kind_are_counted():
    warnings = on_links(" ".join(f"[a]({number}.md)" for number in range(25)))
    assert len(warnings) == 10
    assert warnings[-1].endswith("There are 15 more like this.")


@pytest.mark.parametrize(
    ("content", "executable", "causes"),
    [
        (b"#!/bin/sh\r\nls\r\n", False, ["CRLF", "not executable"]),
        (b"ls\r\n", False, ["CRLF"]),
        (b"\xef\xbb\xbf#!/bin/sh\nls\n", True, ["byte order mark"]),
        (b"#!/bin/sh\nls\n", True, []),
    ],
)
def test_a_script_that_will_not_run_says_why(content, executable, causes):
    files = [
        PackageFile("SKILL.md", skill_md().encode()),
        PackageFile("go.sh", content, executable),
    ]
    said = " ".join(advice(build_package(files)))
    assert [c for c in ("CRLF", "byte order mark", "not executable") if c in said] == causes


def test_names_that_windows_cannot_hold_warn():
    bad = ["aux.md", "ends./a.md", "logs/COM1", "why?.md"]
    package = build(skill_md(), dict.fromkeys([*bad, "auxiliary.md", "icon.png", ".env"], ""))
    assert [warning.split(": ")[0] for warning in advice(package)] == bad


def test_in_a_body_too_intricate_to_parse_an_example_warns_too():
    [warning] = on_links("```\n[a](x.md)\n```\n" + ">>>>>>>>>>\n\n" * 2000)
    assert "names no file" in warning
