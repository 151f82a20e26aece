"""A person's regular expressions, with bounds on the memory to build one and the time to run it."""

import math
import re

import regex

SECONDS = 0.5
MOST_WRITTEN_OUT = 200_000

_REPEAT = re.compile(r"(\))?(?:\+|\{0*(\d{1,9}))")
_VERBOSE = re.compile(r"\(\?[\w-]*x")


def fault_of(pattern: str) -> str:
    """Why it cannot be used, or nothing."""
    if _VERBOSE.search(pattern):
        return "uses the flag x, which is not supported. Write it on one line"
    if _written_out(pattern) > MOST_WRITTEN_OUT:
        return "repeats too much. Use smaller counts, or fewer repeated groups"
    try:
        re.compile(pattern)  # It has no timeout to search with, but writes no repeat out.
    except (re.error, OverflowError, RecursionError, ValueError) as error:
        return f"is not a regular expression: {error}"
    return ""


def is_found(pattern: str, text: str) -> bool | None:
    """None if the search ran out of time."""
    try:
        compiled = regex.compile(pattern, cache_pattern=False)
        return compiled.search(text, timeout=SECONDS) is not None
    except (TimeoutError, MemoryError, RecursionError, regex.error):
        return None


def _written_out(pattern: str) -> int:
    """At most how long it is once each repeat is copied as often as it must match."""
    repeats = [(group, int(least or 1) + 1) for group, least in _REPEAT.findall(pattern)]
    groups = math.prod(copies for group, copies in repeats if group)
    return groups * (len(pattern) + sum(copies for group, copies in repeats if not group))
