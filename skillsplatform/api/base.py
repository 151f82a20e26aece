"""What every API view shares."""

from functools import cache
from typing import Any, cast

from django.http import QueryDict
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Role, Scope, Tenant

Shape = Serializer[Any]


class View(APIView):
    @property
    def actor(self) -> Actor:
        return cast(Actor, self.request.auth)

    @property
    def library(self) -> Tenant:
        """The tenant, for an actor who may read its skills, agents and outcomes."""
        self.actor.require_role(Role.VIEWER, scope=Scope.LIBRARY_READ)
        return self.actor.tenant

    def body(self, shape: type[Shape], *, strict: bool = False) -> dict[str, Any]:
        """The request's JSON, validated. An optional field that is null counts as absent.

        `strict` refuses unknown fields, for a call where a misspelt one would drop a safeguard.
        """
        data = self.request.data
        if not isinstance(data, dict) or isinstance(data, QueryDict) or self.request.stream is None:
            raise Refusal(
                "invalid_request", "The body must be a JSON object with this call's fields."
            )
        known = _instance(shape).fields
        if strict and (unknown := [name for name in data if name not in known]):
            raise Refusal(
                "invalid_request",
                f"There is no field {unknown[0][:80]!r}. This call takes {', '.join(known)}.",
            )
        return validated(shape, data)


def validated(shape: type[Shape], data: Any) -> dict[str, Any]:
    values = _instance(shape).run_validation(data)
    return {name: value for name, value in values.items() if value is not None}


def represent(shape: type[Shape], value: Any) -> dict[str, Any]:
    return _instance(shape).to_representation(value)


@cache
def _instance(shape: type[Shape]) -> Shape:
    # Making a serializer copies all its fields, and the two calls above keep no state in it.
    return shape()
