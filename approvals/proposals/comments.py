"""Comments on the lines of a diff, which go with a request for changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from accounts.errors import Refusal, require_text
from approvals.inspection.diffs import FileDiff, Line
from approvals.models import Proposal
from approvals.proposals.drafts import diffs_of
from skills.package.errors import quoted

MAX_COMMENTS = 50
MAX_COMMENT = 1000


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


def checked(proposal: Proposal, comments: Sequence[Comment]) -> list[Comment]:
    if len(comments) > MAX_COMMENTS:
        raise Refusal("invalid_request", f"A request holds at most {MAX_COMMENTS} comments.")
    diffs = diffs_of(proposal.draft) if comments and hasattr(proposal, "draft") else []
    for comment in comments:
        if comment.line_in(diffs) is None:
            raise Refusal(
                "invalid_request",
                f"A comment is on line {comment.line} of {quoted(comment.path)}, and the files "
                "that this proposal changes have no such line.",
            )
    return [replace(c, text=require_text("A comment", c.text, most=MAX_COMMENT)) for c in comments]


def comments_on(proposal: Proposal) -> list[Comment]:
    kept = proposal.draft.comments if hasattr(proposal, "draft") else []
    return [Comment(**comment) for comment in kept]
