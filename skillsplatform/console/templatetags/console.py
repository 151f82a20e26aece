"""The console's components. They are built in, so no template has to load them."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import Any
from urllib.parse import urlencode

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from lucide.templatetags.lucide import lucide

from accounts.permissions import Thing
from approvals.diffs import FileDiff, renames_in
from approvals.models import Proposal
from approvals.proposals.files import comments_on, diffs_of
from approvals.proposals.suggestions import runs_behind
from skills.search import Match
from skillsplatform.console import markup, navigation
from skillsplatform.console.inbox import review

register = template.Library()

_TONE_ICONS = {
    "info": "info",
    "success": "circle-check",
    "warning": "triangle-alert",
    "danger": "octagon-alert",
}
_UNITS = [("year", 365 * 86400), ("month", 30 * 86400), ("day", 86400), ("hour", 3600)]


@register.simple_tag
@cache
def icon(name: str, size: int = 16) -> str:
    """Return an icon that screen readers skip, since the text beside it carries its meaning."""
    return lucide(name, size=size, aria_hidden="true", **{"class": "icon"})


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context, *, harmless: bool = False) -> SafeString:
    """Return Django's token field, with a guard against submitting the form by accident.

    Enter in a field presses a form's first button, so the guard is a disabled one. The stylesheet
    also makes a guarded form's buttons wait. A form that decides nothing may be `harmless`.
    """
    token = CsrfTokenNode().render(context)
    return format_html(
        "{}" if harmless else '{}<button class="guard" disabled hidden></button>', token
    )


@register.simple_block_tag
def callout(content: SafeString, tone: str = "info", title: str = "") -> SafeString:
    return format_html(
        '<div class="callout {}">{}<div>{}{}</div></div>',
        tone,
        icon(_TONE_ICONS[tone]),
        title and format_html('<strong class="callout-title">{}</strong>', title),
        content,
    )


@register.simple_block_tag
def empty(content: SafeString, title: str, symbol: str = "inbox") -> SafeString:
    return format_html('<div class="empty">{}<h2>{}</h2>{}</div>', icon(symbol, 28), title, content)


@register.filter
def on(may: navigation.May, thing: Thing | None) -> navigation.May:
    return navigation.May(may.actor, thing)


@register.inclusion_tag("components/code.html")
def code(text: str, label: str = "") -> dict[str, str]:
    return {"text": text, "label": label}


@register.simple_tag
def line_query(path: str, line: int | None) -> str:
    """Return what follows a revision's address, to open a file's source at a line."""
    return (
        "?" + urlencode({"file": path, "view": "source"}) + (f"&line={line}#line" if line else "")
    )


@register.simple_tag
def matched_lines(source: str, matches: Sequence[Match]) -> SafeString:
    """Return the lines that a search found in the revision at `source`, each with its link."""
    rows = (
        (source + line_query(path, line), markup.revealed(path), line, markup.revealed(text))
        for path, line, text in matches
    )
    return format_html_join(
        "", '<small class="match mono wrap"><a href="{}">{}:{}</a> {}</small>', rows
    )


@register.inclusion_tag("components/sidebar.html", takes_context=True)
def sidebar(context: template.RequestContext) -> dict[str, Any]:
    return navigation.sidebar(context["request"])


@register.filter
def ago(moment: datetime | None) -> str:
    """Return a time such as "3 hours ago" or "in 2 days", with the exact time on hover."""
    if not moment:
        return ""
    seconds = (timezone.now() - moment).total_seconds()
    unit, length = next((u for u in _UNITS if abs(seconds) >= u[1]), ("minute", 60))
    count = round(abs(seconds) / length)
    span = f"{count} {unit}{'' if count == 1 else 's'}"
    if seconds < 0:
        return _time(moment, f"in {span}" if count else "in a moment")
    return _time(moment, f"{span} ago" if count else "just now")


@register.filter
def exact(moment: datetime | None) -> str:
    return _time(moment, f"{moment:%Y-%m-%d %H:%M:%S} UTC") if moment else ""


register.filter("revealed", markup.revealed)
register.filter("runs_behind", runs_behind)
register.filter("typed_inline", review.typed_inline)
register.filter("typed_rows", review.typed_rows)


@register.inclusion_tag("inbox/diffs.html")
def file_diffs(
    diffs: Sequence[FileDiff], *, first: int = 0, typed: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """A page's second diff numbers its files from `first`. `typed` is a refused form's fields."""
    boxes = {
        anchor: render_to_string("inbox/comment_box.html", {"anchor": anchor, "text": text})
        for anchor, text in review.typed_inline(typed or {}).items()
    }
    renames = renames_in(diffs)
    moved = {diff.renamed_from for diff in renames.values()}
    shown = [(n, renames.get(diff.path, diff)) for n, diff in enumerate(diffs, first)]
    return {
        "files": [
            {"diff": diff, "anchor": markup.anchor(n), "html": markup.file_html(diff, n, boxes)}
            for n, diff in shown
            if diff.path not in moved
        ]
    }


@register.inclusion_tag("inbox/comments.html")
def line_comments(proposal: Proposal) -> dict[str, Any]:
    kept = comments_on(proposal)
    diffs = diffs_of(proposal) if kept else []
    return {"comments": [(comment, comment.line_in(diffs)) for comment in kept]}


def _time(moment: datetime, text: str) -> SafeString:
    return format_html(
        '<time datetime="{}" title="{}">{}</time>',
        moment.isoformat(timespec="seconds"),
        f"{moment:%Y-%m-%d %H:%M:%S} UTC",
        text,
    )
