"""A progress bar for work that turns out to be long."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")
PATIENCE_SECONDS = 1


def with_progress(items: Iterable[T], total: int) -> Iterable[T]:
    """The bar is drawn on standard error, and only if that is a terminal."""
    return tqdm(items, total=total, unit="", delay=PATIENCE_SECONDS, leave=False, disable=None)
