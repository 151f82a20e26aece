"""Showing a diff, and any text that an agent wrote."""

from collections.abc import Sequence
from typing import Any

from django import template

from approvals.inspection.diffs import FileDiff
from skillsplatform.console.inbox import markup

register = template.Library()

register.filter("revealed", markup.revealed)


@register.inclusion_tag("inbox/diffs.html")
def file_diffs(diffs: Sequence[FileDiff]) -> dict[str, Any]:
    return {
        "files": [
            {"diff": diff, "anchor": markup.anchor(number), "html": markup.file_html(diff, number)}
            for number, diff in enumerate(diffs)
        ]
    }
