"""A proposal's files: how its draft holds them, and reading them back."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from approvals.diffs import MAX_BYTES, FileDiff, Line, diff_files
from approvals.models import Draft, Proposal
from core.refusals import Refusal, require_text
from skills import store
from skills.package import PackageFile
from skills.package.errors import quoted

MAX_COMMENTS = 50
MAX_COMMENT = 1000


def as_side(files: Iterable[PackageFile | None]) -> dict[str, Any]:
    """Plain text is held as itself, unless it is so long that its escapes could fill a worker."""
    return {
        file.path: {"base64": b64encode(file.content).decode(), "executable": file.executable}
        if file.executable or len(file.content) > MAX_BYTES or file.text is None
        else file.content.decode()
        for file in files
        if file
    }


def as_files(side: Mapping[str, Any]) -> list[PackageFile]:
    return [
        PackageFile(path, held.encode())
        if isinstance(held, str)
        else PackageFile(path, b64decode(held["base64"]), held["executable"])
        for path, held in sorted(side.items())
    ]


def diffs_of(draft: Draft) -> list[FileDiff]:
    return diff_files(as_files(draft.before), as_files(draft.after))


def proposed_files(proposal: Proposal) -> list[PackageFile]:
    """The whole package that it would make. Files that it leaves alone come from the store."""
    draft, base = proposal.draft, proposal.base
    files = as_files(draft.after)
    if base and any(facts["path"] not in draft.before for facts in base.files):
        files += [file for file in store.read_files(base) if file.path not in draft.before]
    return sorted(files, key=lambda file: file.path)


def changed_since(earlier: Proposal, later: Proposal) -> list[FileDiff]:
    """From what one round would have made to what the next would."""
    if earlier.base_id != later.base_id:
        return diff_files(proposed_files(earlier), proposed_files(later))
    first, second = earlier.draft, later.draft

    def result(own: Draft, other: Draft) -> list[PackageFile]:
        untouched = {path: held for path, held in other.before.items() if path not in own.before}
        return as_files(untouched | own.after)

    return diff_files(result(first, second), result(second, first))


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
