import pytest

from skills.package import PackageFile, build_package, renamed
from tests.skills.package.samples import build, refusal, skill_md

CLEAN = skill_md(extra="metadata:\n  notes: |\n    one\n    two\n", body="# Steps\n\nCheck.\n")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Set up: hooks", "Set up: hooks"),
        ("Use it when:", "Use it when:"),
        ("[a] [b]", "[a] [b]"),
        ('"Refund" means: this', '"Refund" means: this'),
        ("`git` things", "`git` things"),
        ("**Always** use this", "**Always** use this"),
        ("!important notes", "!important notes"),
        ("Paths: C:\\new # too", "Paths: C:\\new # too"),
        ("Set up hooks.\n  Triggers: commit", "Set up hooks. Triggers: commit"),
        ("\n  Set up: hooks: now", "Set up: hooks: now"),
    ],
)
def test_a_value_that_only_lacks_quotes_is_read_with_a_warning(written, read):
    package = build(skill_md(description=written, extra="version: 2\n"))
    assert (package.description, package.version) == (read, "2")
    [warning] = package.warnings
    assert warning.startswith("SKILL.md:3: ")


def test_forgiving_one_value_leaves_the_others_alone():
    extra = "tags: [a, b]\nmetadata:\n  hint: {{id}}\n  text: |\n    a: b: c\n  n: '1'\n"
    package = build(skill_md(extra=extra))
    assert package.manifest["tags"] == ["a", "b"]
    assert package.manifest["metadata"] == {"hint": "{{id}}", "text": "a: b: c\n", "n": "1"}


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n \n" + CLEAN,
        CLEAN.replace("---", "--- \t"),
        CLEAN.replace("name: ", "name:\t"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    package, clean = build(saved), build(CLEAN)
    assert (package.manifest, package.body, package.warnings) == (clean.manifest, clean.body, ())
    assert package.files[0].content == saved.encode()


def test_scalars_stay_as_typed():
    package = build(skill_md("2048", "yes", "version: 1.10\nday: 2024-01-01\nnothing: null\n"))
    assert (package.name, package.description, package.version) == ("2048", "yes", "1.10")
    assert (package.manifest["day"], package.manifest["nothing"]) == ("2024-01-01", "null")


def test_dashes_inside_the_description_or_body_do_not_end_the_front_matter():
    package = build(skill_md(description="|\n  a --- b\n  ---\n  c", body="one\n---\ntwo\n"))
    assert (package.description, package.body) == ("a --- b --- c", "one\n---\ntwo\n")


@pytest.mark.parametrize("description", ["Fix bug #12", "修正 🐛 bug #12"])
def test_a_comment_that_cuts_the_description_warns(description):
    package = build(skill_md(description=description))
    assert package.description == description.removesuffix(" #12")
    assert "cuts the description short" in package.warnings[0]
    assert build(skill_md(description=f'"{description}" # a comment')).warnings == ()


def test_a_long_description_warns():
    assert build(skill_md(description="a" * 1024)).warnings == ()
    assert "4,096 characters" in build(skill_md(description="a" * 4096)).warnings[0]


@pytest.mark.parametrize(
    "extra",
    [
        "required_tools: [search, read]\n",
        "required_tools: search, read, search\n",
        "required_tools:\n- search\n- read\n",
        "metadata:\n  required_tools: search read\n",
        'metadata:\n  required_tools: "[search, read]"\n',
        """metadata:\n  required_tools: '["search", "read"]'\n""",
    ],
)
def test_required_tools_in_every_spelling(extra):
    package = build(skill_md(extra=extra + "allowed-tools: Bash\n"))
    assert package.required_tools == ("search", "read")
    assert package.manifest["allowed-tools"] == "Bash"


@pytest.mark.parametrize(
    ("written", "folder", "name"),
    [
        ("PDF Tools", "pdf-tools", "pdf-tools"),
        ("PDF Tools", "pdf", "pdf"),
        ("Café  Tools!", "My Folder", "cafe-tools"),
        ("返金", "My Folder", "my-folder"),
        ("", "pdf", "pdf"),
        ("[a]", "pdf", "pdf"),
        ("a" * 63 + "-b", "", "a" * 63),
        ("refunds", "other", "refunds"),
    ],
)
def test_a_doubtful_name_is_settled_with_a_warning(written, folder, name):
    package = build(skill_md(written), folder=folder)
    assert package.name == name
    assert len(package.warnings) == 1


REFUSED = [
    ("# Refunds\n", "front_matter_missing", 1),
    ("", "front_matter_missing", 1),
    ("\n---\nname: a\n", "front_matter_unclosed", 2),
    ("---\n- a\n---\nbody", "front_matter_invalid", 2),
    (skill_md(extra="a: " + "b" * 70_000 + "\n"), "front_matter_too_large", 2),
    ("---\n---\nbody", "description_missing", 1),
    (skill_md(description=""), "description_missing", 3),
    (skill_md(description="[draft]"), "description_invalid", 3),
    (skill_md(description="a" * 4097), "description_too_long", 3),
    (skill_md(description='"never closed', extra="a: b\n"), "yaml_invalid", 3),
    (skill_md(description='"a\\0b"'), "yaml_invalid", 3),
    (skill_md(description='"a\\ud800"'), "yaml_invalid", 3),
    (skill_md(description="é\x07"), "yaml_invalid", 3),
    (skill_md(extra="  version: 1\n"), "yaml_invalid", 4),
    (skill_md(extra="required_tools: [a, b\n"), "yaml_invalid", 4),
    (skill_md(extra="a: &x [1]\nb: *x\n"), "yaml_alias", 4),
    (skill_md(description="a: b\n  c", extra="name: again\n"), "yaml_repeated_key", 5),
    (skill_md(extra="a: " + "[" * 16 + "]" * 16 + "\n"), "yaml_too_deep", 4),
    (skill_md(extra="version: [1]\n"), "version_invalid", 4),
    (skill_md(extra="metadata:\n  version: " + "1" * 65 + "\n"), "version_too_long", 5),
    (skill_md(extra="required_tools: {a: b}\n"), "required_tools_invalid", 4),
    (skill_md(extra="required_tools: " + "a" * 129 + "\n"), "required_tools_invalid", 4),
    (skill_md("返金"), "name_invalid", 2),
    (skill_md(body=" \n"), "body_empty", 5),
    (skill_md(body="a" * 2**20), "skill_md_too_large", None),
    (skill_md().encode("utf-16"), "not_utf8", 1),
    (skill_md(body="one\ncafé").encode("cp1252"), "not_utf8", 6),
    (skill_md(body="\0"), "not_utf8", 5),
]


@pytest.mark.parametrize(("text", "rule", "line"), REFUSED, ids=[case[1] for case in REFUSED])
def test_a_refusal_names_its_rule_file_and_line(text, rule, line):
    error = refusal(build, text)
    assert (error.rule, error.path, error.line) == (rule, "SKILL.md", line)
    assert str(error) == f"SKILL.md{f':{line}' if line else ''}: {error.message}"


@pytest.mark.parametrize("extra", ["a: b\nversion:\xa01\n", "metadata:\n\xa0\xa0version: 1\n"])
def test_a_no_break_space_in_place_of_a_space_is_named(extra):
    error = refusal(build, skill_md(extra=extra))
    assert error.line == 5
    assert "no-break spaces" in error.message


def test_endless_nesting_is_refused():
    # Some versions of libyaml stop it themselves, before the depth is counted.
    error = refusal(build, skill_md(extra="a: " + "[" * 50_000 + "\n"))
    assert error.rule in ("yaml_too_deep", "yaml_invalid")


def test_renaming_changes_only_the_name():
    text = skill_md(description="Set up: hooks", extra="# why\n", body="name: refunds\n")
    text = text.replace("\n", "\r\n")
    script = PackageFile("run.sh", b"true", executable=True)
    copy = renamed([PackageFile("SKILL.md", text.encode()), script], "returns")
    expected = PackageFile("SKILL.md", text.replace("refunds", "returns", 1).encode())
    assert copy == build_package([expected, script])


@pytest.mark.parametrize(
    "front_matter",
    [
        "description: d",
        "{name: a, description: d}",
        '"name": a\ndescription: d',
        "name: >\n  a\n\ndescription: d",
        '{name: a, description: d, other: "x\\Ny\\Lz"}',
    ],
)
def test_any_front_matter_can_be_renamed(front_matter):
    package = build(f"---\n{front_matter}\n---\nbody", folder="a")
    copy = renamed(package.files, "007")
    assert (copy.name, copy.manifest) == ("007", package.manifest | {"name": "007"})
    assert refusal(renamed, package.files, "Not valid").rule == "name_invalid"


@pytest.mark.parametrize("nothing", ["", "null", "~", "[]", '"[]"'])
def test_no_required_tools_in_every_spelling(nothing):
    assert build(skill_md(extra=f"required_tools: {nothing}\n")).required_tools == ()


@pytest.mark.parametrize("extra", ["a: b\nrequired-tools: x\n", "metadata:\n  requiredTools: x\n"])
def test_a_misspelt_required_tools_warns(extra):
    [warning] = build(skill_md(extra=extra)).warnings
    assert warning.startswith("SKILL.md:5: ")
    assert warning.endswith("Write required_tools.")


@pytest.mark.parametrize("indent", ["", "  "])
def test_list_items_that_only_lack_quotes_are_read_with_a_warning(indent):
    items = ["src/*.py", "**/*.md", "@team", "`git` things"]
    listing = "".join(f"{indent}- {item}\n" for item in items)
    package = build(skill_md(extra=f"paths:\n{listing}version: 2\n"))
    assert (package.manifest["paths"], package.version) == (items, "2")
    assert [warning.split(":")[1] for warning in package.warnings] == ["6", "7", "8"]


@pytest.mark.parametrize(
    ("description", "remedy"),
    [
        (r'"Reads C:\Users"', "write each backslash twice"),
        (r'"Matches \d+"', "write each backslash twice"),
        ("'It's quoted'", "other kind"),
        ('"Say "hi" first"', "other kind"),
    ],
)
def test_a_broken_quoted_value_is_not_told_to_add_quotes(description, remedy):
    error = refusal(build, skill_md(description=description))
    assert (error.rule, error.line) == ("yaml_invalid", 3)
    assert remedy in error.message
