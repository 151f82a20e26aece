"""Parsing Markdown with a bound on its blocks, since one byte can stand for several."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

MAX_TOKENS = 30_000


class _TooIntricate(Exception):
    pass


class BoundedParser:
    def __init__(self, markdown: MarkdownIt) -> None:
        # It is asked before each block and, as a rule that may end a table, before each row.
        markdown.block.ruler.before("table", "size", _check_size, {"alt": ["blockquote"]})
        self._markdown = markdown

    def parse(self, text: str) -> list[Token] | None:
        """None if it has too many blocks."""
        try:
            return self._markdown.parse(text)
        except _TooIntricate:
            return None


def _check_size(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows of a table are filled out, so a few bytes can stand for a great many cells."""
    if len(state.tokens) > MAX_TOKENS:
        raise _TooIntricate
    return False
