"""Turning a runtime's messages into the transcript that is kept: one shape, masked and cut."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from approvals.reviews.masking import cut, excerpt
from approvals.reviews.messages import UNKNOWN, Entry, Reader, as_json
from approvals.reviews.models import Transcript
from approvals.reviews.records import Message, messages_in

MAX_BYTES = 64 * 1024
KEPT_DAYS = 30
# One huge tool result must not push the rest of the run out.
MAX_ENTRY_BYTES = MAX_BYTES // 4
MAX_LABEL = 80
_GAP_BYTES = 100

# Screenshots, files and sealed search results, wherever they lie. No reviewer can read them.
_ENCODED = re.compile(r"(?<![A-Za-z0-9+/_-])[A-Za-z0-9+/_-]{400,}+={0,2}")


@dataclass(frozen=True, slots=True)
class Reading:
    entries: list[Entry]
    warning: str = ""


def read_transcript(records: Sequence[Message]) -> Reading:
    """A message of no known shape is kept as its JSON, unless that would push real text out."""
    reader = Reader()
    entries = [entry for message in messages_in(records) for entry in reader.message(message)]
    known = [entry for entry in entries if entry["role"] != UNKNOWN]
    kept, left_out = _ends(entries)
    if len(known) == len(entries):
        return Reading(kept)
    fate = "kept as JSON"
    if left_out and known:
        kept, fate = _ends(known)[0], "left out"
    return Reading(
        kept,
        f"Messages of a shape that was not understood ({len(entries) - len(known):,}) were {fate}. "
        "Give each a role and a content, as OpenAI's or Anthropic's messages have.",
    )


def as_lines(entries: Iterable[Entry]) -> str:
    """One JSON array a line, so that no entry's text can pass for another entry."""
    return "".join(as_json([each["role"], each["tool"], each["text"]]) + "\n" for each in entries)


def delete_old_transcripts() -> None:
    Transcript.objects.filter(created_at__lt=timezone.now() - timedelta(days=KEPT_DAYS)).delete()


def _ends(entries: list[Entry]) -> tuple[list[Entry], int]:
    """The first and last entries that fit, and how many lay between."""
    # Only what is kept is masked, which bounds the work for a run of any length.
    head = _fitting(entries, MAX_BYTES // 2)
    rest = entries[len(head) :]
    tail = _fitting(reversed(rest), MAX_BYTES - _GAP_BYTES - len(as_lines(head).encode()))
    left_out = len(rest) - len(tail)
    gap = [Entry(role="gap", tool="", text=f"{left_out:,} entries left out")] if left_out else []
    return [*head, *gap, *reversed(tail)], left_out


def _fitting(entries: Iterable[Entry], room: int) -> list[Entry]:
    kept = []
    for entry in map(_cleaned, entries):
        room -= _size(entry)
        if room < 0:
            break
        kept.append(entry)
    return kept


def _cleaned(entry: Entry) -> Entry:
    role, tool = excerpt(entry["role"], MAX_LABEL), excerpt(entry["tool"], MAX_LABEL)
    readable = _ENCODED.sub("[encoded data left out]", entry["text"])
    text, most = excerpt(readable, MAX_ENTRY_BYTES), MAX_ENTRY_BYTES
    while _size(clean := Entry(role=role, tool=tool, text=cut(text, most))) > MAX_ENTRY_BYTES:
        most = most * 3 // 4
    return clean


def _size(entry: Entry) -> int:
    return len(as_lines([entry]).encode())
