"""A proposal's files: their diffs, and the comments on their lines."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from approvals.diffs import MAX_BYTES, FileDiff, Line, diff_files
from approvals.models import Proposal
from core.refusals import Refusal, require_text
from skills.drafts import all_files, own_files
from skills.models import Draft
from skills.package import PackageFile
from skills.package.errors import quoted

MAX_COMMENTS = 50
MAX_COMMENT = 1000


def diffs_of(proposal: Proposal) -> list[FileDiff]:
    return diff_files(_replaced_files(proposal), changed_files(proposal))


def changed_files(proposal: Proposal) -> Sequence[PackageFile]:
    """Return the files that a proposal adds or changes. This needs no package store."""
    try:
        return own_files(proposal.draft) if proposal.draft else ()
    except Draft.DoesNotExist:  # It was erased after the proposal was read.
        return ()


def proposed_files(proposal: Proposal) -> list[PackageFile]:
    """Return the whole package that would be live after the proposal."""
    try:
        return list(all_files(proposal.draft)) if proposal.draft else []
    except Draft.DoesNotExist:
        raise Refusal("not_found", "The text of this proposal has been erased.") from None


def changed_since(earlier: Proposal, later: Proposal) -> list[FileDiff]:
    """Return the diff from what one round would have made to what the next would."""
    if earlier.base_id != later.base_id:
        return diff_files(proposed_files(earlier), proposed_files(later))

    def result(own: Proposal, other: Proposal) -> list[PackageFile]:
        untouched = [file for file in _replaced_files(other) if file.path not in own.text.before]
        return [*untouched, *changed_files(own)]

    return diff_files(result(earlier, later), result(later, earlier))


def files_as_json(files: Iterable[PackageFile | None]) -> dict[str, Any]:
    """Return the files by path: short plain text as itself, and anything else as base64."""
    return {
        file.path: {"base64": b64encode(file.content).decode(), "executable": file.executable}
        if file.executable or len(file.content) > MAX_BYTES or file.text is None
        else file.content.decode()
        for file in files
        if file
    }


@dataclass(frozen=True, slots=True, kw_only=True)
class Comment:
    path: str
    line: int
    removed: bool = False
    """Whether `line` counts in the old file."""
    text: str

    def line_in(self, diffs: Sequence[FileDiff]) -> Line | None:
        lines = (line for diff in diffs if diff.path == self.path for line in diff.lines)
        side = "old_number" if self.removed else "new_number"
        return next((line for line in lines if getattr(line, side) == self.line), None)


def checked_comments(proposal: Proposal, comments: Sequence[Comment]) -> list[Comment]:
    if len(comments) > MAX_COMMENTS:
        raise Refusal("invalid_request", f"A request holds at most {MAX_COMMENTS} comments.")
    diffs = diffs_of(proposal) if comments and hasattr(proposal, "text") else []
    for comment in comments:
        if comment.line_in(diffs) is None:
            raise Refusal(
                "invalid_request",
                f"A comment is on line {comment.line} of {quoted(comment.path)}, and the files "
                "that this proposal changes have no such line.",
            )
    return [replace(c, text=require_text("A comment", c.text, most=MAX_COMMENT)) for c in comments]


def comments_on(proposal: Proposal) -> list[Comment]:
    kept = proposal.text.comments if hasattr(proposal, "text") else []
    return [Comment(**comment) for comment in kept]


def _replaced_files(proposal: Proposal) -> list[PackageFile]:
    return [
        PackageFile(path, held.encode())
        if isinstance(held, str)
        else PackageFile(path, b64decode(held["base64"]), held["executable"])
        for path, held in sorted(proposal.text.before.items())
    ]
