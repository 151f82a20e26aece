"""Reading an evidence file, CSV or JSON Lines, as spreadsheets and scripts write it."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import lru_cache
from hashlib import blake2b
from itertools import islice

from approvals.rollout.verdict import Pair
from core.refusals import Refusal, require_text
from core.sheets import YES_OR_NO, Lines, Sheet, letters_of, positions_of

MAX_BYTES = 50 * 2**20
MAX_PAIRS = 500_000
MAX_TASK = 10_000
COLUMNS = [field.name for field in fields(Pair)]
REQUIRED = [column for column in COLUMNS if column != "sample"]

_JSON_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(\[\s*+)?\{")
# Three zeros after the mark could be a thousand, so they are not taken as decimals.
_COUNT = re.compile(r"([0-9]{1,9})(?:[.,]00?)?")


def read_pairs(data: bytes) -> Iterator[Pair]:
    """Yield the file's pairs, or refuse it, naming the first row and column in doubt.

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
        records = _json_lines(data) if is_json else _sheet(data)
        if next(islice(records, MAX_PAIRS, None), None):
            raise Refusal("too_large", f"An evidence file may hold {MAX_PAIRS:,} pairs at most.")
    seen = _Seen()
    for row in _json_rows(data) if is_json else _csv_rows(data):
        pair = row.pair()
        seen.require_new(pair, row.number)
        yield pair
    if not seen.rows:
        raise _unreadable("The file has a header but no pairs. Add one row for each pair.")


def _column(heading: str) -> str | None:
    """Return the column that a heading names, such as `Baseline completed`, in any spelling."""
    letters = letters_of(heading)
    return next((column for column in COLUMNS if column.replace("_", "") == letters), None)


_cached_column = lru_cache(maxsize=256)(_column)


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
        answer = YES_OR_NO.get(self.cells.get(column, "").strip().lower())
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


def _sheet(data: bytes) -> Sheet:
    hint = " Nor is it JSON Lines, which has an object on every line from the first."
    return Sheet(data, _column_named, [[column] for column in REQUIRED], hint=hint)


def _csv_rows(data: bytes) -> Iterator[_Row]:
    sheet = _sheet(data)
    positions = positions_of(sheet.header, sheet.header_row, _column_named)
    for number, cells in sheet:
        yield _Row(number, {name: cells[at] for name, at in positions if at < len(cells)})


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
        positions = positions_of([key for key, _ in items], number, _column_named)
        yield _Row(number, {name: _as_cell(items[at][1], number, name) for name, at in positions})


def _as_cell(value: object, number: int, column: str) -> str:
    if isinstance(value, str | bool):
        return str(value)
    if value is None:
        return ""
    raise _unreadable(
        f"Row {number}, column {column}: the value is unclear. Write text, a number, true or false."
    )


def _column_named(heading: str) -> str | None:
    """Look a heading up. A long one stays out of the cache, which outlives the file."""
    return _cached_column(heading) if len(heading) < 200 else _column(heading)


def _quoted(cell: str) -> str:
    return repr(cell[:60])


def _unreadable(detail: str) -> Refusal:
    return Refusal("invalid_request", detail)
