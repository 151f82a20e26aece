"""Markdown as HTML that can run nothing and fetch nothing."""

import posixpath
from collections.abc import Mapping
from urllib.parse import unquote

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from skills.package.markdown import BoundedParser

MAX_PREVIEW_BYTES = 128 * 1024

# With images off, `![alt](address)` is a link like any other. Link definitions stay text:
# they can hide a comment, and one long address used many times would swell a page without limit.
_MARKDOWN = MarkdownIt("js-default", {"html": False, "maxNesting": 20})
_MARKDOWN.disable(["image", "reference"])
_PARSER = BoundedParser(_MARKDOWN)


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
