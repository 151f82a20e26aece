"""Reading an evidence file, CSV or JSON Lines, as spreadsheets and scripts write it."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache, partial
from hashlib import blake2b
from itertools import islice

from approvals.rollout.verdict import Pair
from core.refusals import Refusal, require_text

MAX_ROW = 4_000_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls.

MAX_BYTES = 50 * 2**20
MAX_PAIRS = 500_000
MAX_TASK = 10_000
COLUMNS = [field.name for field in fields(Pair)]
REQUIRED = [column for column in COLUMNS if column != "sample"]

_LINES_ABOVE_HEADER = 50
_JSON_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(\[\s*+)?\{")
_DELIMITERS = ",;\t|"
_YES = ["true", "yes", "y", "pass", "passed", "1", "1.0", "1.00", "1,0", "1,00"]
_NO = ["false", "no", "n", "fail", "failed", "0", "0.0", "0.00", "0,0", "0,00"]
_ANSWERS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
# Three zeros after the mark could be a thousand, so they are not taken as decimals.
_COUNT = re.compile(r"([0-9]{1,9})(?:[.,]00?)?")


def read_pairs(data: bytes) -> Iterator[Pair]:
    """Every pair in the file, or a refusal that names the first row and column in doubt.

    They are read as they are asked for, since a large file's would fill a worker.
    """
    if len(data) > MAX_BYTES:
        raise Refusal(
            "too_large",
            f"An evidence file may be {MAX_BYTES // 2**20} MiB at most. "
            "Leave out the columns that are not needed.",
        )
    is_json = bool(_JSON_START.match(data))
    # Counting is several times quicker than reading.
    if data.count(b"\n") + data.count(b"\r") >= MAX_PAIRS:
        records = _json_lines(data) if is_json else _csv_records(data)
        if next(islice(records, MAX_PAIRS, None), None):
            raise Refusal("too_large", f"An evidence file may hold {MAX_PAIRS:,} pairs at most.")
    seen = _Seen()
    for row in _json_rows(data) if is_json else _csv_rows(data):
        pair = row.pair()
        seen.require_new(pair, row.number)
        yield pair
    if not seen.rows:
        raise _unreadable("The file has a header but no pairs. Add one row for each pair.")


class Lines:
    """A file's lines, with a limit on each row. A row may span lines, so call `end_row`."""

    def __init__(self, data: bytes) -> None:
        if data.startswith(_WORKBOOKS):
            raise _not_text("is a spreadsheet's workbook, or a zip")
        if b"\0" in data:
            line = data.count(b"\n", 0, data.index(b"\0")) + 1
            raise _not_text(f"is not UTF-8 text: line {line} holds a NUL")
        self._data = data
        self._in_row = 0

    def end_row(self) -> None:
        self._in_row = 0

    def __iter__(self) -> Iterator[str]:
        stream = io.BytesIO(self._data)
        text = io.TextIOWrapper(stream, "utf-8-sig", newline="")
        try:
            for number, line in enumerate(iter(partial(text.readline, MAX_ROW + 1), ""), 1):
                self._in_row += len(line)
                if self._in_row > MAX_ROW:
                    raise Refusal(
                        "too_large",
                        f"The row at line {number} has over {MAX_ROW:,} characters. "
                        "Leave out the columns that are not needed.",
                    )
                yield line
        except UnicodeDecodeError as error:
            number = self._data.count(b"\n", 0, stream.tell() - len(error.object) + error.start) + 1
            raise _not_text(f"is not UTF-8 text (line {number})") from None


def _column(heading: str) -> str | None:
    """`Baseline completed`, `baselineCompleted` and `BASELINE_COMPLETED` are one column."""
    letters = re.sub(r"[\s_.?\ufeff-]", "", heading).lower()
    return next((column for column in COLUMNS if column.replace("_", "") == letters), None)


_cached_column = lru_cache(maxsize=256)(_column)


def _not_text(fault: str) -> Refusal:
    remedy = 'Save it as "CSV UTF-8", or as JSON Lines in UTF-8.'
    return Refusal("invalid_request", f"The file {fault}. {remedy}")


@dataclass(slots=True)
class _Row:
    number: int
    cells: dict[str, str]

    def pair(self) -> Pair:
        return Pair(
            task=self._name("task"),
            sample=self._name("sample") if self.cells.get("sample", "").strip() else "",
            baseline_completed=self._answer("baseline_completed"),
            authored_completed=self._answer("authored_completed"),
            baseline_policy_failures=self._count("baseline_policy_failures"),
            authored_policy_failures=self._count("authored_policy_failures"),
        )

    def _name(self, column: str) -> str:
        try:
            name = require_text(column, self.cells.get(column, ""), most=MAX_TASK)
        except Refusal:
            raise self._unclear(column, f"a name of up to {MAX_TASK:,} characters") from None
        # Names that look the same are the same, so that a repeat cannot pass as a new task.
        return unicodedata.normalize("NFC", " ".join(name.split()))

    def _answer(self, column: str) -> bool:
        answer = _ANSWERS.get(self.cells.get(column, "").strip().lower())
        if answer is None:
            raise self._unclear(column, "true or false, yes or no, pass or fail, or 1 or 0")
        return answer

    def _count(self, column: str) -> int:
        count = _COUNT.fullmatch(self.cells.get(column, "").strip())
        if count is None:
            raise self._unclear(column, "a whole number, 0 for none")
        return int(count[1])

    def _unclear(self, column: str, wanted: str) -> Refusal:
        cell = self.cells.get(column, "").strip()
        fault = f"{_quoted(cell)} is unclear" if cell else "the cell is empty"
        return _unreadable(f"Row {self.number}, column {column}: {fault}. Write {wanted}.")


class _Seen:
    """The tasks and samples so far, as digests, which are small however long the names are."""

    def __init__(self) -> None:
        self.rows: dict[bytes, int] = {}
        self._sampled: set[bytes] = set()

    def require_new(self, pair: Pair, number: int) -> None:
        task = _digest(pair.task)
        first = self.rows.setdefault(task + _digest(pair.sample) if pair.sample else task, number)
        if first != number:
            raise _unreadable(
                f"Row {number} repeats the task and sample of row {first} ({_quoted(pair.task)}). "
                "Remove it, or number a task's pairs in a sample column."
            )
        if pair.sample:
            self._sampled.add(task)
        if task in self._sampled and task in self.rows:
            raise _unreadable(
                f"Row {self.rows[task]}, column sample: the cell is empty, but "
                f"{_quoted(pair.task)} has other samples. Number each of them."
            )


def _digest(name: str) -> bytes:
    return blake2b(name.encode(), digest_size=12).digest()


def _csv_rows(data: bytes) -> Iterator[_Row]:
    for number, cells, positions in _csv_records(data):
        yield _Row(number, {name: cells[at] for name, at in positions if at < len(cells)})


def _csv_records(data: bytes) -> Iterator[tuple[int, list[str], list[tuple[str, int]]]]:
    """Each row's number and cells, and where the columns are among them."""
    source = Lines(data)
    lines = iter(source)
    number, delimiter, header = _find_header(islice(lines, _LINES_ABOVE_HEADER))
    positions, width = _positions(header, number), len(header)
    source.end_row()
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True):
            number += 1
            source.end_row()
            if cells == header or not any(map(str.strip, cells)):
                continue
            if len(cells) > width and "".join(cells[width:]).strip():
                raise _unreadable(
                    f"Row {number} has more cells than the header. "
                    f"Put quotes around any cell that holds {delimiter!r}."
                )
            yield number, cells, positions
    except csv.Error as error:
        raise _unreadable(
            f"Row {number + 1} is not valid CSV ({error}). Check its quotes."
        ) from None


def _find_header(lines: Iterable[str]) -> tuple[int, str, list[str]]:
    """The first line that names every column, with its number and its delimiter."""
    missing = REQUIRED
    for number, line in enumerate(lines, 1):
        for delimiter in _DELIMITERS:
            try:
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            except csv.Error:
                continue
            named = {_column_named(cell) for cell in cells}
            missing = min(missing, [column for column in REQUIRED if column not in named], key=len)
            if not missing:
                return number, delimiter, cells
    if missing == REQUIRED:
        raise _unreadable(
            f"The file has no header with the columns {', '.join(REQUIRED)}. "
            "Nor is it JSON Lines, which has an object on every line from the first."
        )
    raise _unreadable(f"The header has no column {', '.join(missing)}. Add or rename it.")


def _json_lines(data: bytes) -> Iterator[tuple[int, str]]:
    source = Lines(data)
    for number, line in enumerate(source, 1):
        source.end_row()
        if not line.isspace():
            yield number, line


def _json_rows(data: bytes) -> Iterator[_Row]:
    # Numbers stay as written, and objects as their items, so that a repeated key shows.
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str)
    for number, line in _json_lines(data):
        try:
            items = decoder.decode(line)
        except (ValueError, RecursionError):
            items = None
        if not isinstance(items, tuple):
            raise _unreadable(
                f"Row {number} is not a JSON object. JSON Lines has one whole object on each "
                "line, with no commas between lines and no [ ] around them."
            )
        positions = _positions([key for key, _ in items], number)
        yield _Row(number, {name: _as_cell(items[at][1], number, name) for name, at in positions})


def _as_cell(value: object, number: int, column: str) -> str:
    if isinstance(value, str | bool):
        return str(value)
    if value is None:
        return ""
    raise _unreadable(
        f"Row {number}, column {column}: the value is unclear. Write text, a number, true or false."
    )


def _positions(headings: Sequence[str], number: int) -> list[tuple[str, int]]:
    positions: dict[str, int] = {}
    for at, heading in enumerate(headings):
        if (column := _column_named(heading)) and positions.setdefault(column, at) != at:
            raise _unreadable(f"Row {number} names the column {column} twice. Keep one of them.")
    return list(positions.items())


def _column_named(heading: str) -> str | None:
    """Long headings stay out of the cache, which outlives the file."""
    return _cached_column(heading) if len(heading) < 200 else _column(heading)


def _quoted(cell: str) -> str:
    return repr(cell[:60])


def _unreadable(detail: str) -> Refusal:
    return Refusal("invalid_request", detail)
