"""Comments on lines, as the review page's form carries them."""

import re
from collections.abc import Mapping, Sequence

from accounts.errors import Refusal
from approvals.inspection.diffs import FileDiff
from approvals.proposals.comments import Comment

ROWS = ("1", "2", "3")
"""Of the list under the diff, which needs neither a script nor a pointer."""
_INLINE = "comment-"
_ANCHOR = re.compile(r"f([0-9]{1,4})([no])([0-9]{1,9})")


def typed_inline(fields: Mapping[str, str]) -> dict[str, str]:
    """By the anchor of their line."""
    return {
        name.removeprefix(_INLINE): text
        for name, text in fields.items()
        if name.startswith(_INLINE) and text.strip()
    }


def typed_rows(fields: Mapping[str, str]) -> list[dict[str, str]]:
    parts = ("file", "line", "note")
    return [{"id": row} | {part: fields.get(part + row, "") for part in parts} for row in ROWS]


def read_comments(fields: Mapping[str, str], diffs: Sequence[FileDiff]) -> list[Comment]:
    listed = [(f"f{row['file']}n{row['line']}", row["note"]) for row in typed_rows(fields)]
    comments = []
    for anchor, text in [*typed_inline(fields).items(), *listed]:
        if not text.strip():
            continue
        at = _ANCHOR.fullmatch(anchor)
        if at is None or int(at[1]) >= len(diffs):
            raise Refusal("invalid_request", "Give each comment its file and its line's number.")
        path, text = diffs[int(at[1])].path, text.replace("\r\n", "\n")
        comments.append(Comment(path=path, line=int(at[3]), removed=at[2] == "o", text=text))
    return comments
