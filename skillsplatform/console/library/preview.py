"""Markdown as HTML that can run nothing and fetch nothing."""

import posixpath
from collections.abc import Mapping
from urllib.parse import unquote

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

MAX_PREVIEW_BYTES = 128 * 1024
MAX_PREVIEW_TOKENS = 30_000

# With images off, `![alt](address)` is a link like any other. Link definitions stay text:
# they can hide a comment, and one long address used many times would swell a page without limit.
_MARKDOWN = MarkdownIt("js-default", {"html": False, "maxNesting": 20})
_MARKDOWN.disable(["image", "reference"])


class _TooIntricate(Exception):
    pass


def _check_size(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows of a table are filled out, so a few bytes can stand for a great many cells."""
    if len(state.tokens) > MAX_PREVIEW_TOKENS:
        raise _TooIntricate
    return False


# It is asked before each block and, as a rule that may end a table, before each row.
_MARKDOWN.block.ruler.before("table", "size", _check_size, {"alt": ["blockquote"]})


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

    try:
        tokens = _MARKDOWN.parse(text)
    except _TooIntricate:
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
