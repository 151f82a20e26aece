"""The errors that end a command with a message. Any other is a bug, and keeps its traceback."""

import sys

from skillsplatform_client import Refused, SkillsError, Unavailable

__all__ = ["Refused", "SkillsError", "Unavailable"]  # Passed on from the client.

EXPECTED = (SkillsError, OSError)


class Failure(SkillsError):
    """An error whose message names the cause and what to do."""


def explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return printable(f"{error.filename}: {error.strerror}.")
    if isinstance(error, Unavailable) and error.retry_after:
        return printable(f"{error} (It asks to be tried again in {error.retry_after:.0f} seconds.)")
    return printable(str(error))


def printable(text: str) -> str:
    """Escape control characters, so that other people's text cannot steer the terminal."""
    return "".join(
        each if each.isprintable() or each == "\n" else ascii(each)[1:-1] for each in text
    )


def say(text: str) -> None:
    """Print a remark or some progress, apart from the command's result."""
    print(printable(text), file=sys.stderr, flush=True)
