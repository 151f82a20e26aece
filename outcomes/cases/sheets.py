"""Cases from a sheet: a row for each case, and a column for each test."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from core.refusals import Refusal
from core.sheets import YES_OR_NO, Sheet, letters_of, positions_of
from skills.package.cases import CHECKS, Case
from skills.package.errors import printable
from skills.package.evals import CaseError, Reading, read_case
from skills.package.limits import MAX_CASES, MIB

MAX_BYTES = 4 * MIB  # In base64 it must still fit in the form that confirms it.
MAX_COLUMNS = 200

_MAY_REPEAT = [*CHECKS, "assertion"]
_TESTS = [*_MAY_REPEAT, "expected_output", "should_trigger"]
_COLUMNS = {letters_of(column): column for column in ["id", "prompt", *_TESTS]} | {
    "prompts": "prompt",
    "query": "prompt",
    "assertions": "assertion",
    "doesnotcontain": "not_contains",
}


@dataclass(frozen=True)
class SheetReading(Reading):
    read: tuple[tuple[str, str], ...] = ()
    """Each heading that is read, and the column that it is read as."""
    ignored: tuple[str, ...] = ()


def read_sheet(data: bytes, name: str) -> SheetReading:
    """Read a sheet of cases for the skill `name`. Each problem names its row and column."""
    if len(data) > MAX_BYTES:
        raise Refusal(
            "too_large",
            f"A sheet of cases may be {MAX_BYTES // MIB} MiB at most. "
            "Leave out the columns that are not needed.",
        )
    sheet = Sheet(data, _column_named, [["prompt"], _TESTS], hint=" Name them in row 1.")
    if len(sheet.header) > MAX_COLUMNS and "".join(sheet.header[MAX_COLUMNS:]).strip():
        raise Refusal("too_large", f"A sheet of cases may have {MAX_COLUMNS} columns at most.")
    positions = positions_of(sheet.header, sheet.header_row, _column_named, _MAY_REPEAT)
    rows = list(islice(sheet, MAX_CASES + 1))
    if len(rows) > MAX_CASES:
        raise Refusal("too_large", f"A sheet may hold {MAX_CASES} cases at most.")
    if not rows:
        raise Refusal("invalid_request", "The sheet has a header but no cases. Add a row for each.")
    headings = [printable(heading.strip()[:80]) for heading in sheet.header]
    cases: dict[str, Case] = {}
    problems = []
    for count, (number, cells) in enumerate(rows, 1):
        row = [
            (column, headings[at], "".join(cells[at : at + 1]).strip()) for column, at in positions
        ]
        try:
            case = _case_in(row, name, str(count))
            if cases.setdefault(case.id, case) is not case:
                raise CaseError("id:", "an earlier row has the same id")
        except CaseError as error:
            problems.append(f"Row {number}, column {error}")
    taken = {at for _, at in positions}
    filled = {at for _, cells in rows for at, cell in enumerate(cells) if cell.strip()}
    ignored = (
        heading or f"Column {at + 1}"
        for at, heading in enumerate(headings[:MAX_COLUMNS])
        if at not in taken and (heading or at in filled)
    )
    read = tuple((headings[at], column) for column, at in positions)
    return SheetReading(tuple(cases.values()), tuple(problems), not problems, read, tuple(ignored))


def _column_named(heading: str) -> str | None:
    """Return the column that a heading names. A test's may be numbered, as in `Contains 2`."""
    letters = letters_of(heading)
    numbered = _COLUMNS.get(letters.rstrip("0123456789"))
    return numbered if numbered in _MAY_REPEAT else _COLUMNS.get(letters)


def _case_in(row: list[tuple[str, str, str]], name: str, default_id: str) -> Case:
    """Return the case in a row of columns, headings and cells. An error starts with a heading."""
    item: dict[str, Any] = {"checks": [], "assertions": []}
    heading_of = {column: heading for column, heading, _ in row}
    if not any(cell for column, _, cell in row if column in _TESTS):
        tests = dict.fromkeys(heading for column, heading, _ in row if column in _TESTS)
        raise CaseError(
            f"{' or '.join(tests)}:", "the row has no test. Fill one in, or remove the row"
        )
    for column, heading, cell in row:
        if cell and column in _MAY_REPEAT:
            field = "assertions" if column == "assertion" else "checks"
            heading_of[f"{field}[{len(item[field])}]"] = heading
            item[field].append({"text" if column == "assertion" else column: cell})
        elif cell:
            item[column] = YES_OR_NO.get(cell.lower(), cell) if column == "should_trigger" else cell
    try:
        return read_case(item, default_id=default_id, name=name)
    except CaseError as error:
        heading = heading_of.get(error.field.partition(".")[0], "")
        fault = f"the cell {error.fault}" if heading else str(error).removesuffix(".")
        raise CaseError(f"{heading or heading_of['prompt']}:", fault) from None
