"""Diffs and Markdown as safe HTML. A template would take seconds over 100,000 lines."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import groupby, islice
from urllib.parse import unquote

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from approvals.diffs import FileDiff, Line, Span, changed_words
from approvals.flags.checks import UNSEEN, spelled_out
from skills.package.limits import BoundedParser

COMPARED_CHARACTERS = 200_000
"""In one file. Changed lines past this are shown whole, with no words marked."""
NUMBERED_FOLD = 2000
"""A longer stretch of unchanged lines opens as one block."""
BLOCK = 500
FRAMED, CHARACTERS_FOR_A_FRAME = 200, 100
"""A file with more runs of unseen characters than these allow has them in brackets, not frames."""

_PLAIN = re.compile(r"[\t\n -~]*")
# One of these would make Python hold every character of the page in four bytes.
_WIDE = re.compile("[\U00010000-\U0010ffff]")
_FRAME, _BRACKETS = '<span class="unseen">{}</span>', "[{}]"
_ROWS = {"context": ("span", " "), "added": ("ins", "+"), "removed": ("del", "-")}

MAX_PREVIEW_BYTES = 128 * 1024

# With images off, `![alt](address)` is a link like any other. Link definitions stay text:
# they can hide a comment, and one long address used many times would swell a page without limit.
_MARKDOWN = MarkdownIt("js-default", {"html": False, "maxNesting": 20})
_MARKDOWN.disable(["image", "reference"])
_PARSER = BoundedParser(_MARKDOWN)


def revealed(text: str) -> SafeString:
    """Return `text` escaped, with every character that would not show spelled out."""
    return SafeString(_revealed(text, _mark_for(text)))


def anchor(file_number: int, line: int | None = None, *, removed: bool = False) -> str:
    """Return the HTML id of a file, or of a line: by its new number, unless it was removed."""
    return f"f{file_number}" + (f"{'o' if removed else 'n'}{line}" if line else "")


def file_html(
    diff: FileDiff, file_number: int, under: Mapping[str, str] | None = None
) -> SafeString:
    """Return one file's diff. `under` is safe HTML to put beneath lines, by their anchors."""
    words = _changed_words(diff.lines)
    mark = _mark_for("".join(diff.lines.texts))
    parts = []
    for hunk in diff.hunks():
        lines = hunk.lines
        if hunk.folded and len(lines) > NUMBERED_FOLD:
            html = f"<pre>{_revealed(''.join(lines.texts), mark)}</pre>"
        else:
            rows = [_row(line, words.get(line), file_number, under or {}, mark) for line in lines]
            html = "".join(_blocks(rows))
        if hunk.folded:
            count = f"{len(lines):,} unchanged line{'s' * (len(lines) > 1)}"
            html = f'<details class="fold"><summary>{count}</summary>{html}</details>'
        parts.append(html)
    return SafeString("".join(parts))


def preview(text: str, path: str, file_urls: Mapping[str, str]) -> SafeString | None:
    """Render the file at `path`, unless that is too much work.

    A relative link can only lead to another file of its package.
    """

    def within_package(address: str) -> str | None:
        target = posixpath.join(posixpath.dirname(path), unquote(address.partition("#")[0]))
        return file_urls.get(posixpath.normpath(target))

    def checked(tag: str, attribute: str, value: str) -> str | None:
        if attribute != "href" or value.lower().startswith(("https://", "http://")):
            return value
        return within_package(value)

    if (tokens := _PARSER.parse(text)) is None:
        return None
    for token in tokens:
        if token.type in {"heading_open", "heading_close"}:
            # Below the page's own two levels.
            token.tag = f"h{min(int(token.tag[1]) + 2, 6)}"
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return mark_safe(
        nh3.clean(
            html,
            tags=nh3.ALLOWED_TAGS - {"img"},
            attribute_filter=checked,
            link_rel="noopener noreferrer nofollow",
        )
    )


def _blocks(rows: list[str]) -> Iterator[str]:
    """Past the first block, the browser may put off laying lines out until they are near."""
    yield from rows[:BLOCK]
    for start in range(BLOCK, len(rows), BLOCK):
        yield f'<div class="later">{"".join(rows[start : start + BLOCK])}</div>'


def _row(
    line: Line, spans: list[Span] | None, file_number: int, under: Mapping[str, str], mark: str
) -> str:
    tag, sign = _ROWS[line.kind]
    text, ending = _split(line.text)
    kept = text.rstrip(" \t")
    if spans:
        html = "".join(
            f"<mark>{_revealed(t, mark)}</mark>" if new else _revealed(t, mark) for t, new in spans
        )
    elif kept != text and line.kind != "context":
        html = f'{_revealed(kept, mark)}<span class="trailing">{text[len(kept) :]}</span>'
    else:
        html = _revealed(text, mark)
    if ending != "\n":
        html += f'<span class="ending">{"CRLF" if ending else "no newline at the end"}</span>'
    target = anchor(file_number, line.new_number or line.old_number, removed=not line.new_number)
    return (
        f'<div class="{line.kind}" id="{target}"><i>{line.old_number or ""}</i>'
        f"<i>{line.new_number or ''}</i><b>{sign}</b><{tag}>{html}</{tag}></div>"
    ) + under.get(target, "")


def _mark_for(text: str) -> str:
    most = FRAMED + len(text) // CHARACTERS_FOR_A_FRAME
    if len(text) <= most or _PLAIN.fullmatch(text):
        return _FRAME
    return _BRACKETS if next(islice(UNSEEN.finditer(text), most, None), None) else _FRAME


def _revealed(text: str, mark: str) -> str:
    html = escape(text, quote=False)
    if _PLAIN.fullmatch(html):
        return html
    html = UNSEEN.sub(lambda run: mark.format(escape(spelled_out(run[0]))), html)
    return _WIDE.sub(lambda wide: f"&#{ord(wide[0])};", html)


def _split(text: str) -> tuple[str, str]:
    ending = "\r\n" if text.endswith("\r\n") else "\n" if text.endswith("\n") else ""
    return text.removesuffix(ending), ending


def _changed_words(lines: Sequence[Line]) -> dict[Line, list[Span]]:
    """Pairs each removed line with the nearest added line that is mostly the same."""
    words: dict[Line, list[Span]] = {}
    allowance = COMPARED_CHARACTERS
    for unchanged, run in groupby(lines, key=lambda line: line.kind == "context"):
        changed = [] if unchanged else list(run)
        added = [line for line in changed if line.kind == "added"]
        at = 0
        for old in changed[: len(changed) - len(added)]:
            for step, new in enumerate(added[at : at + 4], 1):
                allowance -= max(len(old.text) + len(new.text), 50)
                if allowance < 0:
                    return words
                spans = changed_words(_split(old.text)[0], _split(new.text)[0])
                same = sum(len(span.text.strip()) for span in spans[0] if not span.changed)
                if 2 * same >= min(len(old.text.strip()), len(new.text.strip())):
                    words[old], words[new] = spans
                    at += step
                    break
    return words
