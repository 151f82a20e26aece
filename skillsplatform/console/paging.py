"""Paging by key. A page costs one query however long the list is, and nothing is counted."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Generic, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from accounts.errors import Refusal

Row = TypeVar("Row", bound=Model)

PAGE_SIZE = 50


@dataclass(frozen=True)
class Page(Generic[Row]):
    rows: list[Row]
    previous_url: str | None
    next_url: str | None

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)


def page_of(
    request: HttpRequest, rows: QuerySet[Row], *, key: str = "-id", size: int = PAGE_SIZE
) -> Page[Row]:
    """The page that `?after=` or `?before=` asks for. `key` orders `rows` and is unique in them."""
    field = key.removeprefix("-")
    backwards = bool(request.GET.get("before"))
    cursor = request.GET.get("before" if backwards else "after")
    descending = key.startswith("-") != backwards
    if cursor:
        try:
            rows = rows.filter(**{f"{field}__{'lt' if descending else 'gt'}": cursor})
        except (ValidationError, ValueError):
            raise Refusal(
                "invalid_request", "This link to a page of the list is broken. Open the list anew."
            ) from None

    found = list(rows.order_by(f"-{field}" if descending else field)[: size + 1])
    more, found = len(found) > size, found[:size]
    if not found:
        return Page([], _link(request) if cursor else None, None)
    if backwards:
        found.reverse()
    has_previous, has_next = (more, True) if backwards else (bool(cursor), more)
    key_of = attrgetter(field.replace("__", "."))
    return Page(
        found,
        _link(request, before=str(key_of(found[0]))) if has_previous else None,
        _link(request, after=str(key_of(found[-1]))) if has_next else None,
    )


def _link(request: HttpRequest, **cursor: str) -> str:
    query = request.GET.copy()
    query.pop("after", None)
    query.pop("before", None)
    query.update(cursor)
    return f"?{query.urlencode()}"
