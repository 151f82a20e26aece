"""Lists: `{results, next}`, a page at a time."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from skillsplatform.api.base import Shape, represent, validated
from skillsplatform.api.fields import Text
from skillsplatform.paging import PAGE_SIZE, page_of


class ListQuerySerializer(Shape):
    after = Text(required=False, allow_blank=True, help_text="As given in `next`.")
    limit = serializers.IntegerField(min_value=1, max_value=200, default=PAGE_SIZE)


@cache
def list_of(shape: type[Shape]) -> type[Shape]:
    fields = {
        "results": shape(many=True),
        "next": serializers.CharField(allow_null=True, help_text="The next page's address."),
    }
    return type(
        shape.__name__.replace("Serializer", "PageSerializer"), (serializers.Serializer,), fields
    )


def listed(
    request: Request,
    shape: type[Shape],
    rows: QuerySet[Any],
    key: str = "-id",
    describe: Callable[[Any], object] = lambda row: row,
) -> Response:
    return paged(request, rows, key, lambda page: [represent(shape, describe(r)) for r in page])


def paged(
    request: Request,
    rows: QuerySet[Any],
    key: str,
    shown: Callable[[list[Any]], list[dict[str, Any]]],
) -> Response:
    size = validated(ListQuerySerializer, request.query_params)["limit"]
    page = page_of(request, rows, key=key, size=size)
    following = page.next_url and settings.SKILLS_PUBLIC_URL + request.path + page.next_url
    return Response({"results": shown(list(page)), "next": following})
