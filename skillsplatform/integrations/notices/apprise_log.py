"""Apprise's log, which alone says why a send failed. It quotes addresses, so no handler gets it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_kept: ContextVar[list[str] | None] = ContextVar("apprise_log", default=None)


def silence() -> None:
    logger = logging.getLogger("apprise")
    logger.setLevel(logging.DEBUG)
    logger.addFilter(_keep_back)


@contextmanager
def listening() -> Iterator[list[str]]:
    """The messages that this thread causes meanwhile."""
    messages: list[str] = []
    previous = _kept.set(messages)
    try:
        yield messages
    finally:
        _kept.reset(previous)


def _keep_back(record: logging.LogRecord) -> bool:
    if (messages := _kept.get()) is not None:
        messages.append(record.getMessage())
    return False
