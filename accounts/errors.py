"""The one way a service says no."""

import re
from collections.abc import Callable

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
"""Characters that PostgreSQL, or UTF-8, cannot hold."""


class Refusal(Exception):
    """A stable `code`, a `detail` that a person or a model can act on, and any extra facts."""

    def __init__(self, code: str, detail: str, **extra: object) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.extra = extra


# A door's last word, which a service asks for under its locks. It raises if what the person was
# shown no longer holds.
Confirm = Callable[[], None]


def unasked() -> None:
    """The `Confirm` of a door that showed nothing."""


def require_label(what: str, text: str, *, most: int) -> str:
    """`text` without its outer spaces, if it is one printable line of 1 to `most` characters."""
    text = text.strip()
    if not (0 < len(text) <= most and text.isprintable()):
        raise Refusal("invalid_request", f"{what} must be 1 to {most} printable characters.")
    return text


def require_text(what: str, text: str, *, most: int) -> str:
    """As `require_label`, for prose: any characters that a database can store."""
    text = text.strip()
    if not 0 < len(text) <= most or UNSTORABLE.search(text):
        raise Refusal("invalid_request", f"{what} must be 1 to {most:,} characters of text.")
    return text
