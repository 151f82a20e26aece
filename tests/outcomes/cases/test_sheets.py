import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import Role
from core.refusals import Refusal
from outcomes.cases.editing import cases_for
from outcomes.cases.sheets import read_sheet
from skills.package.evals import read_case
from tests.console.admin_pages import text_of
from tests.console.conftest import signed_in
from tests.console.forms import Form
from tests.outcomes.cases.test_cases import PAGE, TRIGGERS, evals, prompts
from tests.world import ok, refused

SHEET = b'Prompt,Contains,Notes,Contains 2\r\n"How\r\nlong?",30,mine,days\r\nWho pays?,We,,\r\n'
CELL = st.text('ab,;\t|"\n é<=', min_size=1, max_size=8).map(lambda text: f"x{text}y")


@pytest.fixture
def put(world):
    world.add_skill("refunds")
    ci = world.service("ci", "skill.install")
    return lambda body: ci.request("put", "/skills/refunds/cases", body, content_type="text/csv")


@pytest.fixture
def as_admin(world):
    return signed_in(world.members[Role.ADMIN].user)


@given(
    rows=st.lists(st.tuples(CELL, CELL, CELL), min_size=1, max_size=4),
    delimiter=st.sampled_from(",;\t"),
    ending=st.sampled_from(["\r\n", "\n"]),
    above=st.lists(st.sampled_from([[], ["", "", ""], ["Prompt"], ["Cases; v2", ""]]), max_size=3),
    gap=st.sampled_from([[], [[]], [["", "", ""]]]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig"]),
)
def test_any_way_of_saving_gives_the_same_cases(*, rows, delimiter, ending, above, gap, encoding):
    text = io.StringIO()
    spaced = [line for row in rows for line in (*gap, row)]
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(
        [*above, ["Prompt", "notes", "Not contains"], *spaced]
    )
    read = read_sheet(text.getvalue().encode(encoding), "refunds")
    assert read.cases == tuple(
        read_case({"id": number, "prompt": prompt, "checks": [{"not_contains": value}]})
        for number, (prompt, _, value) in enumerate(rows, 1)
    )
    assert (read.ignored, read.problems) == (("notes",), ())


@given(st.binary(max_size=20) | st.text(',"\r\n(x1', max_size=20).map(str.encode))
def test_any_rows_are_read_or_refused_in_words(rows):
    try:
        read = read_sheet(b"prompt,regex,id,loads,should_trigger\n" + rows, "refunds")
    except Refusal:
        return
    assert read.cases or read.problems
    assert all(problem.startswith("Row ") for problem in read.problems)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("Title\nquestion,contains\na,b", "no column prompt. Add it to row 2"),
        ("prompt,notes\na,b", "no column contains or"),
        ("prompt,contains\n", "no cases"),
        ("prompt;Equals\n\na;b\nc;", "Row 4, column Equals: the row has no test"),
        (
            'prompt,equals,Regex\n"a\nb",,x\nc,d,(30',
            "Row 3, column Regex: the cell is not a regular",
        ),
        ("prompt,contains\n,b", "Row 2, column prompt: the cell is missing"),
        ("id,prompt,contains\n1,a,b\n1,c,d", "Row 3, column id:"),
        ("query,should_trigger\na,maybe", "Row 2, column should_trigger: the cell must be true"),
        ("prompt,prompt,equals\na,b,c", "column prompt twice"),
    ],
)
def test_a_bad_sheet_is_named_by_row_and_column_and_changes_nothing(world, put, body, said):
    assert ok(put(SHEET))["problems"] == ["The column Notes is ignored."]
    assert said in refused(put(body), 400, "invalid_request")["detail"]
    assert prompts(world) == ["How\nlong?", "Who pays?"]


def test_trigger_cases_and_a_sheet_do_not_replace_each_other(world, put):
    ok(put(SHEET))
    ok(world.service("other", "skill.install").put("/skills/refunds/cases", TRIGGERS))
    assert len(prompts(world)) == 4
    assert ok(put("prompt,equals\nOnly,this"))["removed"] == 1
    assert prompts(world) == ["Only", "Money back?", "Where is my parcel?"]


def test_a_sheet_past_a_limit_is_refused(put):
    for body in ("prompt,equals\n" + "a,b\n" * 501, "x" * (4 * 2**20 + 1)):
        refused(put(body), 413, "too_large")


def test_the_console_shows_a_sheet_before_it_saves_it(world, as_admin):
    world.add_skill("refunds")
    form = Form(as_admin, f"{PAGE}/file")
    assert "Choose a file" in form.send().text
    preview = form.send(file=io.BytesIO(SHEET))
    assert "Contains 2 (as contains)" in text_of(preview)
    assert "Columns ignored: Notes" in text_of(preview)
    assert prompts(world) == []
    form.send(sheet=preview.context["encoded"])
    tests = cases_for(world.tenant, "refunds")[0].case.tests
    assert list(map(str, tests)) == ["Contains: 30", "Contains: days"]


def test_an_export_holds_every_case_and_its_mark(world, as_admin, put):
    world.add_skill("refunds", files={"evals/evals.json": json.dumps(evals("1"))})
    ci = world.service("other", "skill.install")
    ok(ci.put("/skills/refunds/cases", evals("drafted", model_written=True)))
    assert ok(put(SHEET))["removed"] == 0
    document = json.loads(as_admin.get(f"{PAGE}/evals.json").getvalue())
    ok(ci.put("/skills/copy/cases", document))
    before, after = (
        [(held.case.digest, held.case.model_written) for held in cases_for(world.tenant, name)]
        for name in ("refunds", "copy")
    )
    assert after == before
    assert [mark for _, mark in after] == [False, True, False, False]
