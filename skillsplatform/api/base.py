"""What every API view shares."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from django.conf import settings
from django.http import QueryDict
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from accounts.actors import Actor
from accounts.errors import Refusal
from skillsplatform.paging import Page


class View(APIView):
    @property
    def actor(self) -> Actor:
        return cast(Actor, self.request.auth)

    def body(self, shape: type[Serializer[Any]]) -> dict[str, Any]:
        """The request's JSON, validated. An optional field that is null counts as absent."""
        data = self.request.data
        if not isinstance(data, dict) or isinstance(data, QueryDict) or self.request.stream is None:
            raise Refusal(
                "invalid_request", "The body must be a JSON object with this call's fields."
            )
        return validated(shape, data)


def validated(shape: type[Serializer[Any]], data: Any) -> dict[str, Any]:
    values = _instance(shape).run_validation(data)
    return {name: value for name, value in values.items() if value is not None}


def represent(shape: type[Serializer[Any]], value: Any) -> dict[str, Any]:
    return _instance(shape).to_representation(value)


def paged(request: Request, page: Page[Any], shown: Callable[[Any], object]) -> Response:
    following = page.next_url and settings.SKILLS_PUBLIC_URL + request.path + page.next_url
    return Response({"results": list(map(shown, page)), "next": following})


@cache
def _instance(shape: type[Serializer[Any]]) -> Serializer[Any]:
    # Making a serializer copies all its fields, and the two calls above keep no state in it.
    return shape()
