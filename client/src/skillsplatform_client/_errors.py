"""What the client raises."""

from collections.abc import Mapping
from typing import Any


class SkillsError(Exception):
    """The base of every error of this package."""


class Refused(SkillsError):
    """The server said no. `code` is stable, and `extra` holds that code's other members."""

    def __init__(self, status: int, code: str, detail: str, extra: Mapping[str, Any]) -> None:
        super().__init__(status, code, detail, extra)
        self.status = status
        self.code = code
        self.detail = detail
        self.extra = extra

    def __str__(self) -> str:
        return f"{self.detail} ({self.code})"


class Unavailable(SkillsError):
    """No usable reply came, even after retries. The call is safe to make again."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class BadPackage(SkillsError):
    """A download is not the package that the session pinned. Nothing was written."""


class ReadOnlyPath(SkillsError, PermissionError):
    """A write would land among the extracted skills. The message is worded for a model."""
