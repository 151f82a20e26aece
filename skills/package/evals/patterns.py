"""A person's regular expressions, with bounds on the memory to build one and the time to run it."""

import math
import re

import regex

SECONDS = 0.5
MOST_COPIES = 20_000

_REPEAT = re.compile(r"(\))?(?:\+|\{(\d{1,9}))")
_VERBOSE = re.compile(r"\(\?[\w-]*x")


def fault_of(pattern: str) -> str:
    """Why it cannot be used, or nothing."""
    if _VERBOSE.search(pattern):
        return "uses the flag x, which is not supported. Write it on one line"
    if _copies(pattern) > MOST_COPIES:
        return "repeats too much. Use smaller counts, or fewer repeated groups"
    try:
        regex.compile(pattern, cache_pattern=False)
    # Some malformed patterns fail inside the library's parser, with errors that are not its own.
    except Exception as error:
        return f"is not a regular expression: {error}"
    return ""


def is_found(pattern: str, text: str) -> bool | None:
    """None if the search ran out of time."""
    try:
        compiled = regex.compile(pattern, cache_pattern=False)
        return compiled.search(text, timeout=SECONDS) is not None
    except (TimeoutError, MemoryError):
        return None


def _copies(pattern: str) -> int:
    """The library writes a repeat out as often as it must match, so nested ones multiply."""
    repeats = [(group, int(least or 1) + 1) for group, least in _REPEAT.findall(pattern)]
    groups = math.prod(copies for group, copies in repeats if group)
    return groups * max(1, sum(copies for group, copies in repeats if not group))
