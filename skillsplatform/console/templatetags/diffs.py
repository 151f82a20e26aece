"""Showing a diff, comments on its lines, and any text that an agent wrote."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import template
from django.template.loader import render_to_string

from approvals.inspection.diffs import FileDiff
from approvals.models import Proposal
from approvals.proposals.comments import comments_on
from approvals.proposals.drafts import diffs_of
from approvals.proposals.suggestions import runs_behind
from skillsplatform.console.inbox import comments, markup

register = template.Library()

register.filter("revealed", markup.revealed)
register.filter("runs_behind", runs_behind)
register.filter("typed_inline", comments.typed_inline)
register.filter("typed_rows", comments.typed_rows)


@register.inclusion_tag("inbox/diffs.html")
def file_diffs(
    diffs: Sequence[FileDiff], *, first: int = 0, typed: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """A page's second diff numbers its files from `first`. `typed` is a refused form's fields."""
    boxes = {
        anchor: render_to_string("inbox/comment_box.html", {"anchor": anchor, "text": text})
        for anchor, text in comments.typed_inline(typed or {}).items()
    }
    return {
        "files": [
            {"diff": diff, "anchor": markup.anchor(n), "html": markup.file_html(diff, n, boxes)}
            for n, diff in enumerate(diffs, first)
        ]
    }


@register.inclusion_tag("inbox/comments.html")
def line_comments(proposal: Proposal) -> dict[str, Any]:
    kept = comments_on(proposal)
    diffs = diffs_of(proposal.draft) if kept else []
    return {"comments": [(comment, comment.line_in(diffs)) for comment in kept]}
