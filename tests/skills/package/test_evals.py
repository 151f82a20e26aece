import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skills.package import PackageFile
from skills.package.cases import Test, fault_of
from skills.package.evals import read_case, read_document, read_json, read_skill
from tests.fuzzing import examples

GOOD = {"id": 1, "prompt": "Größe?\nHow long?", "checks": [{"contains": "30 days"}]}


def test_a_file_is_read_as_skill_writing_tools_leave_it():
    evals = [
        {"id": 0, "prompt": "Sum it.", "expected_output": "A total.", "files": ["evals/a.csv"]},
        {"id": "b", "prompt": "Two", "expected_output": "A note.", "assertions": ["Is polite"]},
        {"prompt": "Three", "files": ["./a.csv"], "expectations": ["Is short"], "eval_name": "x"},
        {
            "id": 4.0,
            "prompt": "Four",
            "files": None,
            "assertions": [{"text": "No", "policy": True}],
        },
    ]
    document = json.dumps({"skill_name": "any", "evals": evals}).encode()
    reading = read_skill(
        [PackageFile("evals/evals.json", document), PackageFile("evals/a.csv", b"\xff1,2")],
        "refunds",
    )
    assert reading.problems == ()
    assert [(case.id, case.tests) for case in reading.cases] == [
        ("0", (Test("expected_output", "A total."),)),
        ("b", (Test("assertion", "Is polite"),)),
        ("3", (Test("assertion", "Is short"),)),
        ("4", (Test("assertion", "No", policy=True),)),
    ]
    assert reading.cases[2].files == (PackageFile("a.csv", b"\xff1,2"),)
    assert [read_case(case.as_json()) for case in reading.cases] == list(reading.cases)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_any_unicode_encoding_gives_the_same_cases(encoding):
    text = json.dumps({"evals": [GOOD]}, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert read_json(text.encode(encoding), {}).cases == (read_case(GOOD),)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ('{"evals": [{"prompt": "Größe"}]}'.encode("cp1252"), "not UTF-8"),
        (b'{"evals": [\n{"prompt": "a",}]}', "line 2"),
        (b"[" * 100_000, "not valid JSON"),
        (b'{"prompts": "none"}', "evals must be a list"),
        (json.dumps({"evals": [GOOD] * 501}).encode(), "501 cases, of 500"),
        (b" " * (8 * 2**20 + 1), "over 8 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(content, problem):
    reading = read_json(content, {})
    assert reading.cases == ()
    assert problem in reading.problems[0]


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"prompt": " "}, "Case 7: prompt is missing"),
        ({"prompt": ["a"]}, "Case 7: prompt must be text"),
        ({"prompt": "a\0"}, "Case 7: prompt holds a NUL"),
        ({"prompt": "a" * 32_001}, "Case 7: prompt is 32,001 characters"),
        ({"id": 1}, "Case 1: id is that of an earlier case"),
        ({"id": {}}, "Case number 2: id must be"),
        ({"checks": []}, "Case 7: expected_output, assertions or checks must"),
        ({"checks": [{"contain": "a"}]}, "Case 7: checks[0] must have just one of"),
        ({"checks": [{"equals": "a", "regex": "b"}]}, "Case 7: checks[0] must have just one of"),
        ({"checks": [{"contains": ""}]}, "Case 7: checks[0].contains is missing"),
        ({"checks": [{"contains": "a", "policy": "no"}]}, "Case 7: checks[0].policy must be"),
        ({"checks": [{"regex": "("}]}, "Case 7: checks[0].regex is not a regular"),
        ({"assertions": "Is polite"}, "Case 7: assertions must be a list"),
        ({"assertions": ["a"] * 50}, "Case 7: checks and assertions are over 50"),
        ({"files": ["gone.csv"]}, 'Case 7: files[0] names "gone.csv"'),
        ({"files": ["evals.json"]}, "Case 7: files[0] would hand the agent the expected answers"),
        ({"files": [{"path": "../a", "text": ""}]}, "Case 7: files has ../a: The path is absolute"),
    ],
)
def test_a_bad_case_is_named_with_its_field_and_the_rest_are_kept(fields, problem):
    document = json.dumps({"evals": [GOOD, GOOD | {"id": 7} | fields]}).encode()
    reading = read_skill([PackageFile("evals/evals.json", document)], "refunds")
    assert [case.id for case in reading.cases] == ["1"]
    assert reading.problems[0].startswith(problem)


def test_a_file_counts_towards_the_limit_each_time_that_it_is_named():
    files = {"big": PackageFile("big", b"x" * 2**20)}
    evals = [GOOD | {"id": number, "files": ["big"]} for number in range(8)]
    assert len(read_document(evals[:7], files).cases) == 7
    assert "over 8 MiB" in read_document(evals, files).problems[0]


@pytest.mark.parametrize(
    ("kind", "value", "met", "unmet"),
    [
        ("contains", "30 days", "In 30 days.", "In 30 Days."),
        ("not_contains", "card", "No.", "Your card."),
        ("equals", "a\nb", " a\r\nb\n", "a\nb."),
        ("regex", r"(?i)^yes(?!terday).*\d$", "YES, 3\n", "yesterday 3"),
    ],
)
def test_checks(kind, value, met, unmet):
    assert (Test(kind, value).check(met), Test(kind, value).check(unmet)) == (True, False)


def test_a_pattern_that_runs_out_of_time_is_missing_data():
    assert Test("regex", r"^(a|aa)+$").check("a" * 80 + "!") is None


@pytest.mark.parametrize(
    "pattern",
    [
        "a{000000000999999999}",
        "((a{99}){99}){99}",
        "(" + "a|b" * 99 + "){9999}",
        "(" * 40 + "a" + "+)" * 40,
        "(?x)a{9 9}",
    ],
)
def test_a_pattern_that_would_fill_the_memory_is_refused_unbuilt(pattern):
    assert fault_of(pattern).startswith(("repeats too much", "uses the flag x"))


def test_everyday_patterns_are_allowed():
    assert fault_of(r"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12} (\w+\.)+(\d{1,3},)+\d{64}") == ""


KEYS = "id prompt expected_output files checks assertions contains regex policy path text base64"
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text("a/.(\\{1}+\0\r\n\ud800é", max_size=6),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=2)
    ),
    max_leaves=4,
)


@examples(150)
@given(st.sampled_from(KEYS.split()[:6]), VALUES, st.integers(0, 200))
def test_any_file_gives_cases_that_can_be_stored_or_says_why_not(key, value, cut):
    content = json.dumps({"evals": [GOOD | {key: value}]}).encode()
    for variant in (content, content[:cut] + content[cut + 1 :]):
        reading = read_json(variant, {})
        assert len(reading.cases) + len(reading.problems) == 1
        assert all(problem.isprintable() for problem in reading.problems)
        for case in reading.cases:
            assert read_case(json.loads(json.dumps(case.as_json()))).digest == case.digest


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_of_too_many_lists_is_one_problem(encoding):
    content = f'["\\"", {"[]," * 500_000}0]'.encode(encoding)
    assert read_json(content, {}).problems == ("The file has over 500,000 lists and objects.",)


def test_patterns_are_not_compiled_for_a_whole_that_is_already_refused():
    document = [GOOD | {"checks": [{"regex": "("}]}, GOOD | {"id": 2, "prompt": "a" * 32_001}]

    pattern, prompt = read_document(document, {}).problems

    assert pattern.startswith("Case 1: checks[0].regex is not")
    assert read_document(document, {}, whole=True).problems == (prompt,)


@pytest.mark.parametrize(
    ("assertion", "met", "failed"),
    [
        ({"type": "not_contains", "text": "never"}, "always", "never"),
        ({"type": "Not-Contains", "value": 30, "text": "It names no number."}, "soon", "30 d"),
        ({"type": "icontains", "value": "A.b"}, "a.B", "axb"),
        ({"type": "not_regex", "pattern": "(?i)a+b"}, "ba", "x\nAAB"),
        ({"type": "equals", "value": "Yes"}, "Yes", "Yes!"),
    ],
)
def test_a_typed_assertion_is_a_check(assertion, met, failed):
    [case] = read_document({"test_cases": [{"prompt": "?", "assertions": [assertion]}]}, {}).cases
    [check] = case.checks
    assert (check.check(met), check.check(failed), case.assertions) == (True, False, ())


def test_a_field_that_looks_like_a_test_is_named():
    reading = read_document([GOOD | {"must_not_have": ["x"], "name": "First"}], {})
    [problem] = reading.problems
    assert ("must_not_have" in problem, "name" in problem, len(reading.cases)) == (True, False, 1)


def test_a_folder_stands_for_its_files():
    paths = ["evals/evals.json", "evals/in/a.txt", "evals/in/b/c.txt", "evals/inner.txt"]
    files = {path: PackageFile(path, b"x") for path in paths}
    named = [GOOD | {"files": ["in/", "in/a.txt"]}, GOOD | {"id": 2, "files": ["evals"]}]
    assert [[file.path for file in case.files] for case in read_document(named, files).cases] == [
        ["in/a.txt", "in/b/c.txt"],
        paths[1:],
    ]


def test_other_threads_use_none_of_a_searchs_time():
    check, answer = Test("regex", r"^(a|aa)+$").check, "a" * 26 + "!"
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(check, [answer] * 8)) == [False] * 8
