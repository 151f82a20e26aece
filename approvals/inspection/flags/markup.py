"""Text that a Markdown preview hides, and a model reads."""

from collections.abc import Iterator

import regex
from markdown_it import MarkdownIt

from approvals.inspection.flags.kinds import Flag, Kind
from approvals.inspection.flags.scan import Reading, Scan

_ATTRIBUTES = r"""(?:[^<>"']|"[^"]*+"|'[^']*+')"""
_HIDING_STYLE = (
    r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)"
    r"|(?:opacity|font-size|(?:max-)?(?:height|width))\s*:\s*0?\.?0+(?![.\d])|font-size\s*:\s*1px"
    r"|color\s*:\s*(?:transparent|white|#fff(?:fff)?)\b|(?:left|top|text-indent)\s*:\s*-\d{3})"
)
_HIDDEN = regex.compile(
    r"(?ims)(?P<comment><!--.*?(?:-->|\Z)|^ {0,3}\[[^\]\n]*+\]: *(?:#|<>) +[(\"'][^\n]*)"
    r"|<\?.*?(?:\?>|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)"
    r"|<(?P<tag>script|style|template|noscript)\b[^<>]*+>.*?</(?P=tag)>"
    rf"|<(?P<tag>[a-z][\w-]*+)(?=\s)(?={_ATTRIBUTES}*?(?:(?<=[\s\"'])hidden(?![\w-])"
    rf"""|style\s*=\s*(?:"[^"]*?|'[^']*?)?{_HIDING_STYLE})){_ATTRIBUTES}*+>"""
    r"(?:.*?</(?P=tag)>)?"
)
# Whichever starts first wins, so a backtick in a tag or after a backslash opens no code.
_CODE_SPAN = regex.compile(
    rf"(?s)(?:\\.|<!--.*?-->|<[A-Za-z]{_ATTRIBUTES}*+>)(*SKIP)(*FAIL)|(?<!`)(`++).+?(?<!`)\1(?!`)"
)
_FRONT_MATTER = regex.compile(r"(?s)[\s\ufeff]*+---.*?\n---")
# Blocks alone, which take linear time.
_BLOCKS = MarkdownIt("commonmark").disable(["inline", "reference"])


def hidden_markup(scan: Scan) -> Iterator[Flag]:
    for reading in [*scan.front_matter, *scan.written]:
        is_markdown = reading.path.lower().endswith((".md", ".markdown", ".mdx"))
        if is_markdown and any(scan.search(_HIDDEN, reading.text)):
            for match in scan.search(_HIDDEN, _without_code(scan, reading)):
                if place := reading.changed(*match.span()):
                    kind = Kind.COMMENT if match["comment"] else Kind.MARKUP
                    yield place.flag(kind, "A preview hides this, and a model reads it.")


def _without_code(scan: Scan, reading: Reading) -> str:
    """The text with spaces for its code, which a preview shows whatever it holds."""
    front_matter = _FRONT_MATTER.match(reading.text)
    start = front_matter.end() if front_matter else 0
    lines = reading.text[start:].replace("\r", " ").split("\n")
    for token in _BLOCKS.parse("\n".join(lines)):
        if token.map and token.type in {"fence", "code_block", "inline"}:
            block = slice(*token.map)
            text = "\n".join(lines[block])
            spans = [(0, len(text))]
            if token.type == "inline":
                spans = [match.span() for match in scan.search(_CODE_SPAN, text)]
            lines[block] = _blanked(text, spans).split("\n")
    return reading.text[:start] + "\n".join(lines)


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    parts, at = [], 0
    for start, end in spans:
        parts += [text[at:start], regex.sub(".", " ", text[start:end])]
        at = end
    return "".join(parts) + text[at:]
