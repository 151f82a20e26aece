import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from approvals.rollout import pairs
from approvals.rollout.verdict import Pair
from core.refusals import Refusal
from tests.approvals.rollout.evidence import HEADER, pairs_csv

CLEAN = f"{HEADER}\ncafé,false,true,0,0\nrefund,true,false,2,1\n"
PAIRS = [Pair("café", "", False, True, 0, 0), Pair("refund", "", True, False, 2, 1)]


def json_lines(**changes):
    rows = [("café", False, True, 0, 0), ("refund", True, False, 2, 1)]
    objects = [dict(zip(HEADER.split(","), row, strict=True)) for row in rows]
    return "\n".join(map(json.dumps, [objects[0], objects[1] | changes]))


def each_line(change):
    return "".join(f"{change(line)}\n" for line in CLEAN.splitlines())


SAVED_AS = {
    "clean": CLEAN,
    "bom": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "spaces": CLEAN.replace(",", " , "),
    "quoted": each_line(lambda line: ",".join(f'"{cell}"' for cell in line.split(","))),
    "column order": each_line(lambda line: ",".join(reversed(line.split(",")))),
    "header case": CLEAN.replace(HEADER, HEADER.replace("_", " ").title()),
    "extra columns": each_line(lambda line: f",{line},notes,"),
    "blank rows": CLEAN.replace("\n", "\n\n,,,,\n  \n"),
    "title": f'Results; by task, "March\nTask,list\n\n{CLEAN}',
    "two files joined": CLEAN.replace("refund", f"{HEADER}\nrefund"),
    "yes and no": CLEAN.replace("true", "Yes").replace("false", "NO"),
    "pass and fail": CLEAN.replace("true", "pass").replace("false", "Fail"),
    "1 and 0": CLEAN.replace("true", "1").replace("false", "0"),
    "floats": CLEAN.replace("true", "1.0").replace("false", "0.0").replace(",2,", ",2.0,"),
    "decomposed": CLEAN.replace("é", "e\u0301"),
    "json lines": json_lines(),
    "json lines from windows": "\ufeff\r\n" + json_lines().replace("\n", "\r\n\r\n"),
    "json lines with more": json_lines(notes={"text": "a\u2028b"}, sample=None),
    "json lines of strings": json_lines(baseline_completed="yes", authored_policy_failures="1"),
    "json lines of numbers": json_lines(baseline_completed=1, baseline_policy_failures=2.0),
}


def read_pairs(data):
    return list(pairs.read_pairs(data))


@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_as_people_save_it_gives_the_clean_files_pairs(text):
    assert read_pairs(text.encode()) == PAIRS


def test_a_quoted_task_may_hold_the_delimiter_and_a_line_break():
    [pair] = read_pairs(f'{HEADER}\n"Refund, then\nclose",0,1,0,0'.encode())

    assert pair.task == "Refund, then close"


def test_samples_tell_one_tasks_pairs_apart():
    text = f"{HEADER},sample\na,0,1,0,0,1\na,0,1,0,0,2\n"

    assert [pair.sample for pair in read_pairs(text.encode())] == ["1", "2"]
    with pytest.raises(Refusal, match="Row 4 repeats the task and sample of row 2"):
        read_pairs(f"{text}a\xa0,1,1,0,0,1".encode())
    with pytest.raises(Refusal, match="Row 4, column sample: the cell is empty"):
        read_pairs(f"{text}a,1,1,0,0,".encode())


REFUSED = [
    (CLEAN.replace("true,false", "true,"), "Row 3, column authored_completed: the cell is empty"),
    (
        CLEAN.replace("true,false", "maybe,0"),
        "Row 3, column baseline_completed: 'maybe' is unclear",
    ),
    (CLEAN.replace("true,false", "2,0"), "Row 3, column baseline_completed: '2' is unclear"),
    (CLEAN.replace(",2,1", ",2"), "Row 3, column authored_policy_failures: the cell is empty"),
    (CLEAN.replace(",2,", ",-1,"), "Row 3, column baseline_policy_failures: '-1'"),
    (CLEAN.replace(",2,", ",1.000,"), "Row 3, column baseline_policy_failures: '1.000'"),
    (CLEAN.replace(",2,", f",{'9' * 5000},"), "Row 3, column baseline_policy_failures: '999"),
    ("Title\n\n" + CLEAN.replace("café", ""), "Row 4, column task: the cell is empty"),
    (CLEAN.replace("refund", "café"), "Row 3 repeats the task and sample of row 2"),
    (CLEAN.replace("refund", "refund,1"), "Row 3 has more cells than the header"),
    (CLEAN.replace("café", '"café'), "Row 2 is not valid CSV"),
    (CLEAN.replace("authored_completed", "done"), "The header has no column authored_completed."),
    (CLEAN.replace("task,", "task,Task,"), "Row 1 names the column task twice"),
    (CLEAN.replace("refund", "re\0fund"), "line 3 holds a NUL"),
    (CLEAN.encode("cp1252"), 'not UTF-8 text (line 2). Save it as "CSV UTF-8"'),
    (CLEAN.encode("utf-16"), "not UTF-8 text"),
    ("", "The file has no header"),
    (HEADER, "a header but no pairs"),
    (json_lines(authored_completed=None), "Row 2, column authored_completed: the cell is empty"),
    (json_lines(authored_completed=0.5), "Row 2, column authored_completed: '0.5' is unclear"),
    (json_lines(authored_completed=[]), "Row 2, column authored_completed: the value is unclear"),
    (json_lines(authored_policy_failures=True), "Row 2, column authored_policy_failures"),
    (json_lines(authored_policy_failures=float("nan")), "Row 2, column authored_policy_failures"),
    (json_lines(task="\ud800"), "Row 2, column task"),
    (json_lines(Task="other"), "Row 2 names the column task twice"),
    (json_lines()[:-5], "Row 2 is not a JSON object"),
    (f"[{json_lines()}]".replace("\n", ","), "no [ ] around them"),
    ('{"task":' + "[" * 100_000, "Row 1 is not a JSON object"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_what_is_unclear_is_refused_with_its_place(text, cause):
    with pytest.raises(Refusal) as refusal:
        read_pairs(text if isinstance(text, bytes) else text.encode())

    assert cause in refusal.value.detail
    assert len(refusal.value.detail.encode()) < 300


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_PAIRS"])
def test_a_file_past_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(pairs, limit, 29)

    with pytest.raises(Refusal, match="at most"):
        read_pairs(pairs_csv(pairs=30))


@given(st.sampled_from([CLEAN, json_lines()]), st.integers(0, 400), st.text('",;\n\r{}[]\\:01a'))
def test_any_damage_gives_pairs_or_a_refusal(text, at, damage):
    try:
        outcome = read_pairs((text[:at] + damage + text[at + 1 :]).encode())
    except Refusal as refusal:
        outcome = refusal.detail

    assert outcome


@pytest.mark.parametrize("start", [b"PK\x03\x04\x14\x00", b"\xd0\xcf\x11\xe0\xa1\xb1"])
def test_a_workbook_is_named_as_one(start):
    with pytest.raises(Refusal, match=r"workbook.*CSV UTF-8"):
        read_pairs(start + bytes(100))


@pytest.mark.parametrize("text", [f"\n{CLEAN}\n,,\n{HEADER}\n", f"{json_lines()}\n \n"])
def test_only_pairs_count_against_their_limit(monkeypatch, text):
    monkeypatch.setattr(pairs, "MAX_PAIRS", len(PAIRS))
    assert read_pairs(text.encode()) == PAIRS

    monkeypatch.setattr(pairs, "MAX_PAIRS", len(PAIRS) - 1)
    with pytest.raises(Refusal, match="pairs at most"):
        next(pairs.read_pairs(text.encode()))


@pytest.mark.parametrize(
    "text",
    [
        json_lines(log="é" * 4_000_000),
        f"{HEADER}\n{',' * 2**22}\n",
        f"{HEADER}\n" + f'"{"a" * 2**16}\n",' * 64,
    ],
    ids=["JSON", "CSV", "CSV on many lines"],
)
def test_a_row_past_its_limit_is_refused_by_its_line(text):
    with pytest.raises(Refusal, match=r"The row at line \d+ has over 4,000,000 characters"):
        read_pairs(text.encode())


def test_long_rows_of_wide_characters_do_not_add_up():
    rows = "".join(f"{number},0,1,0,0,{'語' * 40_000}\n" for number in range(40))

    assert len(read_pairs(f"{HEADER},log\n{rows}".encode())) == 40
    with pytest.raises(Refusal, match=r"not UTF-8 text \(line 42\)"):
        read_pairs(f"{HEADER},log\n{rows}語".encode()[:-1])
