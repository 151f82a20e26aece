"""The one form of name that tenants, services and agents share."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from accounts.errors import Refusal

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


def is_name(text: str) -> bool:
    return _NAME.fullmatch(text) is not None


def did_you_mean(text: str, known: Iterable[str]) -> str:
    """A sentence to follow one that says `text` is unknown, or nothing if no name is near."""
    names = {name.casefold(): name for name in known}
    near = get_close_matches(text.casefold(), names, n=1)
    return f" Did you mean {names[near[0]]}?" if near else ""


def require_name(what: str, text: str) -> str:
    if not is_name(text):
        raise Refusal(
            "invalid_request",
            f"{what} must be 1 to 64 of a-z, 0-9, - and _, starting with a letter or digit; "
            f"{text[:80]!r} is not.",
        )
    return text
