"""How a change is refused, and the checks of text that most changes share."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
"""Characters that PostgreSQL, or UTF-8, cannot hold."""


OUTAGES = {"unavailable", "package_corrupt"}
"""The codes of refusals that are the platform's own fault, and say nothing of the request."""

# A change calls this under its locks, just before it writes. It raises if what the person was
# shown no longer holds.
Confirm = Callable[[], None]


_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


class Refusal(Exception):
    """A stable `code`, a `detail` that a person or a model can act on, and any extra facts."""

    def __init__(self, code: str, detail: str, **extra: object) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.extra = extra


def unasked() -> None:
    """Confirm nothing, for a caller that showed the person nothing beforehand."""


def require_label(what: str, text: str, *, most: int) -> str:
    """Return the stripped text, if it is one printable line of 1 to `most` characters."""
    text = text.strip()
    if not (0 < len(text) <= most and text.isprintable()):
        raise Refusal("invalid_request", f"{what} must be 1 to {most} printable characters.")
    return text


def require_text(what: str, text: str, *, most: int) -> str:
    """Return the stripped text, if it has 1 to `most` characters that a database can store."""
    text = text.strip()
    if not 0 < len(text) <= most or UNSTORABLE.search(text):
        raise Refusal("invalid_request", f"{what} must be 1 to {most:,} characters of text.")
    return text


def is_name(text: str) -> bool:
    return _NAME.fullmatch(text) is not None


def did_you_mean(text: str, known: Iterable[str]) -> str:
    """Return a sentence that suggests the nearest known name, or nothing if none is near."""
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
