"""Reading a sheet as spreadsheets save it: any usual separator, a title, and empty rows."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import islice

from core.refusals import Refusal

MAX_ROW = 4_000_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls.
_LINES_ABOVE_HEADER = 50
_DELIMITERS = ",;\t|"
_YES = ["true", "yes", "y", "pass", "passed", "1", "1.0", "1.00", "1,0", "1,00"]
_NO = ["false", "no", "n", "fail", "failed", "0", "0.0", "0.00", "0,0", "0,00"]
YES_OR_NO = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
"""What a cell means, once it is stripped and in lower case."""

ColumnNamed = Callable[[str], str | None]
"""Returns the column that a heading names, or None for one that is not read."""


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


class Sheet:
    """A sheet's header, and then its rows, numbered as a spreadsheet shows them. Read it once.

    The header is the first line that names a column from each of the `required` choices. `hint`
    follows the refusal of a file that has none.
    """

    def __init__(
        self,
        data: bytes,
        column_named: ColumnNamed,
        required: Sequence[Sequence[str]],
        *,
        hint: str = "",
    ) -> None:
        self._source = Lines(data)
        self._lines = iter(self._source)
        missing, nearest = required, 0
        for number, line in enumerate(islice(self._lines, _LINES_ABOVE_HEADER), 1):
            for delimiter in _DELIMITERS:
                try:
                    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
                except csv.Error:
                    continue
                named = set(map(column_named, set(cells)))
                lacking = [choices for choices in required if named.isdisjoint(choices)]
                if not lacking:
                    self.header, self.header_row, self._delimiter = cells, number, delimiter
                    return
                if len(lacking) < len(missing):
                    missing, nearest = lacking, number
        names = ", ".join(" or ".join(choices) for choices in missing)
        if nearest:
            raise _unreadable(
                f"The header has no column {names}. Add it to row {nearest}, or rename one."
            )
        raise _unreadable(f"The file has no header with the columns {names}.{hint}")

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        number, width, delimiter = self.header_row, len(self.header), self._delimiter
        self._source.end_row()
        rows = csv.reader(self._lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in rows:
                number += 1
                self._source.end_row()
                if cells == self.header or not any(map(str.strip, cells)):
                    continue
                if len(cells) > width and "".join(cells[width:]).strip():
                    raise _unreadable(
                        f"Row {number} has more cells than the header. "
                        f"Put quotes around any cell that holds {delimiter!r}."
                    )
                yield number, cells
        except csv.Error as error:
            raise _unreadable(
                f"Row {number + 1} is not valid CSV ({error}). Check its quotes."
            ) from None


def letters_of(heading: str) -> str:
    """Return a heading without its capitals, spaces and marks, which do not tell columns apart."""
    return re.sub(r"[\s_.?:\ufeff-]", "", heading).lower()


def positions_of(
    headings: Sequence[str], row: int, column_named: ColumnNamed, may_repeat: Collection[str] = ()
) -> list[tuple[str, int]]:
    """Return each column that the headings name, with its position."""
    first: dict[str, int] = {}
    found = [(name, at) for at, heading in enumerate(headings) if (name := column_named(heading))]
    for name, at in found:
        if first.setdefault(name, at) != at and name not in may_repeat:
            raise _unreadable(f"Row {row} names the column {name} twice. Keep one of them.")
    return found


def _not_text(fault: str) -> Refusal:
    return _unreadable(f'The file {fault}. Save it as "CSV UTF-8", or as JSON in UTF-8.')


def _unreadable(detail: str) -> Refusal:
    return Refusal("invalid_request", detail)
