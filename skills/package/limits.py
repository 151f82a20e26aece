"""The limits of the package format, and parsers that keep within them."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

KIB = 1024
MIB = 1024 * KIB

DEFAULT_LOAD_TOKENS = 6000

MAX_NAME_LENGTH = 64
ADVISED_DESCRIPTION_LENGTH = 1024
MAX_DESCRIPTION_LENGTH = 4096
MAX_VERSION_LENGTH = 64
MAX_TOOLS = 64
MAX_TOOL_LENGTH = 128
MAX_FRONT_MATTER_LENGTH = 64 * KIB
MAX_FRONT_MATTER_DEPTH = 16

MAX_SKILL_MD_BYTES = MIB
MAX_FILES = 512
MAX_PACKAGE_BYTES = 16 * MIB
MAX_PATH_BYTES = 255

MAX_AGENT_BODY_TOKENS = 3000
MAX_AGENT_FILES = 64
MAX_AGENT_PACKAGE_BYTES = MIB

MAX_UPLOAD_BYTES = 100 * MIB
MAX_UPLOAD_SKILLS = 2000
MAX_UPLOAD_ENTRIES = 20_000
MAX_UPLOAD_UNPACKED_BYTES = 200 * MIB

MAX_JSON_CONTAINERS = 500_000

MAX_CASES = 500
MAX_CASES_BYTES = 8 * MIB
MAX_CASE_ID_LENGTH = 100
MAX_CASE_TEXT_LENGTH = 32_000
MAX_CASE_FILES = 20
MAX_FILES_OF_CASES = 5
MAX_CASE_TESTS = 50
MAX_TEST_LENGTH = 2000


TOO_MANY_CONTAINERS = f"has over {MAX_JSON_CONTAINERS:,} lists and objects"

_UNMARKED = bytes(set(range(256)) - set(b'"[{'))

MAX_MARKDOWN_TOKENS = 30_000


def has_too_many_containers(text: bytes) -> bool:
    """Return whether JSON has too many lists and objects, counted without parsing it."""
    if len(text) <= MAX_JSON_CONTAINERS:
        return False
    marks = text.replace(rb"\\", b"").replace(rb"\"", b"").translate(None, _UNMARKED)
    outside = marks.replace(b'""', b"").split(b'"')[::2]
    return sum(map(len, outside)) > MAX_JSON_CONTAINERS


class _TooIntricate(Exception):
    pass


class BoundedParser:
    def __init__(self, markdown: MarkdownIt) -> None:
        # It is asked before each block and, as a rule that may end a table, before each row.
        markdown.block.ruler.before("table", "size", _check_size, {"alt": ["blockquote"]})
        self._markdown = markdown

    def parse(self, text: str) -> list[Token] | None:
        """Return the text's tokens, or None if it has too many blocks."""
        try:
            return self._markdown.parse(text)
        except _TooIntricate:
            return None


def _check_size(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Stop a parse that grows too large, as when a table's short rows are filled out."""
    if len(state.tokens) > MAX_MARKDOWN_TOKENS:
        raise _TooIntricate
    return False
