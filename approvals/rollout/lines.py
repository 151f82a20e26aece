"""An evidence file as lines of text. Decoded whole, it could take four times its size."""

import io
from collections.abc import Iterator
from functools import partial

from accounts.errors import Refusal

MAX_ROW = 4_000_000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls.


class Lines:
    """A row may span lines, so whoever reads them says where one ends."""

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


def _not_text(fault: str) -> Refusal:
    remedy = 'Save it as "CSV UTF-8", or as JSON Lines in UTF-8.'
    return Refusal("invalid_request", f"The file {fault}. {remedy}")
