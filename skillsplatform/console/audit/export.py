"""Events as CSV whose cells a spreadsheet leaves as text."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator

from accounts.models import AuditEvent

COLUMNS = ["time", "action", "subject", "actor", "via", "session", "request", "details"]
CHUNK = 64 * 1024

# Before a formula, or a whole cell that would turn into a number or a date. Where the list
# separator is a semicolon, a spreadsheet starts a cell after each one.
_NOT_TEXT = re.compile(r"(?:^|(?<=;))(?=\s*[-=+@\uff0d\uff1d\uff0b\uff20])|^(?=\d[\d.eE-]*$)")


def as_text(cell: object) -> str:
    return _NOT_TEXT.sub("'", str(cell or ""))


def csv_chunks(events: Iterable[AuditEvent]) -> Iterator[str]:
    buffer = io.StringIO()
    # Excel reads a file as UTF-8 only if it starts with this mark.
    buffer.write("\ufeff")
    writer = csv.writer(buffer, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    for event in events:
        writer.writerow(map(as_text, _cells(event)))
        if buffer.tell() > CHUNK:
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()


def _cells(event: AuditEvent) -> list[object]:
    return [
        event.at.isoformat(),
        event.action,
        event.subject,
        event.actor_name,
        event.via,
        event.session_id,
        event.request_id,
        json.dumps(event.data, ensure_ascii=False, sort_keys=True),
    ]
