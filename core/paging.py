"""Paging by key. A page costs one query however long the list is, and nothing is counted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Generic, TypeVar

from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models import DateTimeField, Model, Q, QuerySet
from django.http import HttpRequest

from core.refusals import Refusal

Row = TypeVar("Row", bound=Model)
Item = TypeVar("Item")

PAGE_SIZE = 50


@dataclass(frozen=True)
class Page(Generic[Item]):
    rows: list[Item]
    previous_url: str | None
    next_url: str | None

    def __iter__(self) -> Iterator[Item]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)


def numbered_page(
    request: HttpRequest, rows: Sequence[Item], *, query: str = "", size: int = PAGE_SIZE
) -> Page[Item]:
    """Return the page that `?page=` asks for, of rows that only Python could put in order."""
    part = Paginator(rows, size).get_page(request.GET.get("page"))
    link = f"{query}&page=" if query else "?page="
    return Page(
        list(part),
        f"{link}{part.number - 1}" if part.has_previous() else None,
        f"{link}{part.number + 1}" if part.has_next() else None,
    )


def page_of(
    request: HttpRequest, rows: QuerySet[Row], *, key: str = "-id", size: int = PAGE_SIZE
) -> Page[Row]:
    """Return the page that `?after=` or `?before=` asks for.

    `key` is unique in `rows`, or a time.
    """
    field = key.removeprefix("-")
    times = [f.name for f in rows.model._meta.fields if isinstance(f, DateTimeField)]
    fields = [field, "pk"] if field in times else [field]
    backwards = bool(request.GET.get("before"))
    cursor = request.GET.get("before" if backwards else "after")
    descending = key.startswith("-") != backwards
    rows = rows.order_by(*(f"-{name}" if descending else name for name in fields))
    try:
        found = list((_beyond(rows, fields, cursor, descending) if cursor else rows)[: size + 1])
    except (ValidationError, ValueError, OverflowError):
        raise Refusal(
            "invalid_request", "This link to a page of the list is broken. Open the list anew."
        ) from None

    more, found = len(found) > size, found[:size]
    if not found:
        return Page([], _link(request) if cursor else None, None)
    if backwards:
        found.reverse()
    has_previous, has_next = (more, True) if backwards else (bool(cursor), more)
    return Page(
        found,
        _link(request, before=_cursor(found[0], fields)) if has_previous else None,
        _link(request, after=_cursor(found[-1], fields)) if has_next else None,
    )


def _beyond(rows: QuerySet[Row], fields: list[str], cursor: str, descending: bool) -> QuerySet[Row]:
    past = "lt" if descending else "gt"
    if len(fields) == 1:
        return rows.filter(**{f"{fields[0]}__{past}": cursor})
    time, pk = cursor.split("~")
    # The first condition alone is one that an index can seek to.
    return rows.filter(**{f"{fields[0]}__{past}e": time}).filter(
        ~Q(**{fields[0]: time}) | Q(**{f"pk__{past}": pk})
    )


def _cursor(row: Model, fields: list[str]) -> str:
    return "~".join(str(attrgetter(name.replace("__", "."))(row)) for name in fields)


def _link(request: HttpRequest, **cursor: str) -> str:
    query = request.GET.copy()
    query.pop("after", None)
    query.pop("before", None)
    query.update(cursor)
    return f"?{query.urlencode()}"
