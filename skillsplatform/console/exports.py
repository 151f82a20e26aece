"""Downloads for spreadsheets, in which every cell stays text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from django.forms import Form
from django.http import StreamingHttpResponse

from core.refusals import Refusal

CHUNK = 64 * 1024

# Before a formula, or a whole cell that would turn into a number or a date. Where the list
# separator is a semicolon, a spreadsheet starts a cell after each one.
_NOT_TEXT = re.compile(r"(?:^|(?<=;))(?=\s*[-=+@\uff0d\uff1d\uff0b\uff20])|^(?=\d[\d.eE-]*$)")


def csv_download(
    filename: str, filters: Form, columns: Sequence[str], rows: Iterable[Iterable[object]]
) -> StreamingHttpResponse:
    """Stream the rows, unless the `filters` that chose them are wrong."""
    if not filters.is_valid():
        raise Refusal("invalid_request", f"Correct these filters: {', '.join(filters.errors)}.")
    return StreamingHttpResponse(
        _chunks(columns, rows),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{filename}"'},
    )


def as_text(cell: object) -> str:
    return _NOT_TEXT.sub("'", str(cell or ""))


def _chunks(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    buffer = io.StringIO()
    # Excel reads a file as UTF-8 only if it starts with this mark.
    buffer.write("\ufeff")
    writer = csv.writer(buffer, quoting=csv.QUOTE_ALL)
    writer.writerow(columns)
    for row in rows:
        writer.writerow(map(as_text, row))
        if buffer.tell() > CHUNK:
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()
