"""The one error that the package format raises."""


class PackageError(Exception):
    """A refusal: a stable rule, a message with cause and remedy, and where it applies."""

    def __init__(
        self, rule: str, message: str, path: str | None = None, line: int | None = None
    ) -> None:
        self.rule = rule
        self.message = printable(message)
        self.path = printable(path) if path else None
        self.line = line
        super().__init__(self.rule, self.message, self.path, self.line)

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


def printable(text: str, limit: int = 1024) -> str:
    """Make a user's text safe to show in a terminal and to store as JSON."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:limit])
    return shown + "…" if len(text) > limit else shown


def quoted(text: str) -> str:
    """Return a short extract of a user's text, to cite in a message."""
    return f'"{printable(text, 80)}"'
