"""What every API view shares: declaring a route, reading its request, and listing in pages."""

from collections.abc import Callable
from functools import cache, cached_property, wraps
from typing import Any, TypeVar, cast

from django.conf import settings
from django.db.models import Model, QuerySet
from django.http import HttpResponseBase, QueryDict
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from accounts.actors import Actor
from accounts.models import Tenant
from accounts.permissions import SOMETHING, Action, reach, require
from core.paging import PAGE_SIZE, page_of
from core.refusals import Refusal
from skills.agents.models import Agent, Canary
from skills.models import Skill
from skillsplatform.api.fields import Text, require_upload_size

Shape = Serializer[Any]
Method = Callable[..., Any]
Row = TypeVar("Row", bound=Model)
Owned = TypeVar("Owned", bound=Skill | Agent | Canary)


class RunLoopShape(Shape):
    """Unknown fields are ignored, so that a newer runtime or a model's slip never stops a run."""


class ListQuerySerializer(Shape):
    after = Text(required=False, allow_blank=True, help_text="As given in `next`.")
    limit = serializers.IntegerField(min_value=1, max_value=200, default=PAGE_SIZE)


def route(
    name: str,
    reply: type[Shape] | str | None = None,
    *,
    takes: type[Shape] | None = None,
    status: int = 200,
    needs: Action | None = None,
) -> Callable[[Method], Method]:
    """Declare a view's method as the OpenAPI operation `name`, and shape what it returns.

    `reply` is a serializer, the media type of a download, or None for a 204. A method may also
    return a finished response. It reads the body that it `takes` from `self.data` or `self.upload`.
    `needs` is checked first, so that a refused caller learns nothing and no upload is read. The
    service then asks again, about the thing itself.
    """

    def respond(view: View, value: object) -> Response:
        if isinstance(reply, type):
            return Response(represent(reply, value), status=status)
        return Response(status=204)

    responses: dict[Any, Any] = {status if reply else 204: reply}
    if isinstance(reply, str):
        responses = {(status, reply): OpenApiTypes.STR if "text/" in reply else OpenApiTypes.BINARY}
    return _declare(extend_schema(name, request=takes, responses=responses), respond, needs, takes)


def listing(
    name: str,
    row: type[Shape],
    *,
    key: str = "-id",
    query: type[Shape] = ListQuerySerializer,
    needs: Action | None = None,
    describe: Callable[[Any], object] = lambda row: row,
) -> Callable[[Method], Method]:
    """Declare a route whose method returns a queryset, to be sent in pages in `key` order.

    The method reads its filters from `self.query`. `describe` turns each row into what the
    serializer `row` reads.
    """
    schema = extend_schema(name, [query], responses=list_of(row))
    return _declare(schema, lambda view, rows: view.listed(row, rows, key, describe), needs, query)


class View(APIView):
    takes: type[Shape]

    @cached_property
    def data(self) -> dict[str, Any]:
        """The request's JSON, validated by the serializer that its route `takes`."""
        return self.body(self.takes)

    @cached_property
    def query(self) -> dict[str, Any]:
        """The filters in the request's query, validated by its listing's serializer."""
        query = validated(self.takes, self.request.query_params)
        return {name: value for name, value in query.items() if name not in {"after", "limit"}}

    @property
    def actor(self) -> Actor:
        return cast(Actor, self.request.auth)

    @property
    def library(self) -> Tenant:
        """The tenant, for an actor who may read all its skills, agents and outcomes."""
        require(self.actor, Action.READ_LIBRARY)
        return self.actor.tenant

    def readable(self, rows: QuerySet[Row], owner: str = "owner") -> QuerySet[Row]:
        """Return the library's rows that the actor may read. A team's token reads the team's."""
        require(self.actor, Action.READ_LIBRARY, SOMETHING)
        return rows.filter(reach(self.actor, Action.READ_LIBRARY, owner))

    def read(self, find: Callable[[Tenant, Any], Owned], key: object) -> Owned:
        """Return the skill, agent or canary that `find` gives, if the actor may read it."""
        require(self.actor, Action.READ_LIBRARY, SOMETHING)
        thing = find(self.actor.tenant, key)
        require(
            self.actor, Action.READ_LIBRARY, thing.agent if isinstance(thing, Canary) else thing
        )
        return thing

    def body(self, shape: type[Shape]) -> dict[str, Any]:
        """The request's JSON, validated. An optional field that is null counts as absent."""
        data = self.request.data
        if not isinstance(data, dict) or isinstance(data, QueryDict) or self.request.stream is None:
            raise Refusal(
                "invalid_request", "The body must be a JSON object with this call's fields."
            )
        return self.form(shape)

    def upload(self, most: int) -> dict[str, Any]:
        """The validated fields of a multipart request, whose files may take `most` bytes."""
        require_upload_size(self.request, most)
        return self.form(self.takes)

    def form(self, shape: type[Shape]) -> dict[str, Any]:
        """The request's fields, validated. A misspelt one could drop a safeguard, so is refused."""
        if not issubclass(shape, RunLoopShape):
            _refuse_unknown(_instance(shape), self.request.data)
        return validated(shape, self.request.data)

    def listed(
        self,
        shape: type[Shape],
        rows: QuerySet[Any],
        key: str,
        describe: Callable[[Any], object] = lambda row: row,
    ) -> Response:
        return self.page(rows, key, lambda page: [represent(shape, describe(row)) for row in page])

    def page(self, rows: QuerySet[Any], key: str, shown: Callable[[list[Any]], object]) -> Response:
        """Reply with the page that the query asks for. `shown` turns its rows into JSON."""
        size = validated(ListQuerySerializer, self.request.query_params)["limit"]
        page = page_of(self.request, rows, key=key, size=size)
        following = page.next_url and settings.SKILLS_PUBLIC_URL + self.request.path + page.next_url
        return Response({"results": shown(page.rows), "next": following})


def validated(shape: type[Shape], data: Any) -> dict[str, Any]:
    """Return the checked fields of `data`, without those that are null."""
    values = _instance(shape).run_validation(data)
    return {name: value for name, value in values.items() if value is not None}


def represent(shape: type[Shape], value: Any) -> dict[str, Any]:
    return _instance(shape).to_representation(value)


@cache
def list_of(shape: type[Shape]) -> type[Shape]:
    fields = {
        "results": shape(many=True),
        "next": serializers.CharField(allow_null=True, help_text="The next page's address."),
    }
    return type(
        shape.__name__.replace("Serializer", "PageSerializer"), (serializers.Serializer,), fields
    )


def _declare(
    schema: Method, respond: Method, needs: Action | None, takes: type[Shape] | None
) -> Callable[[Method], Method]:
    def decorate(method: Method) -> Method:
        @wraps(method)
        def answer(view: View, request: Request, **path: Any) -> object:
            if not takes and request.method != "GET" and request.stream and request.data:
                view.body(Shape)  # Refuses every field.
            if needs:
                require(view.actor, needs, SOMETHING)
            view.takes = takes or Shape
            value = method(view, **path)
            return value if isinstance(value, HttpResponseBase) else respond(view, value)

        return cast(Method, schema(answer))

    return decorate


def _refuse_unknown(field: object, data: Any, path: str = "") -> None:
    """Name the first field, at any depth, that the shape lacks. Wrong types are left to it."""
    if isinstance(field, Serializer) and isinstance(data, dict):
        for name in data:
            if name not in field.fields:
                taker = path.removesuffix(".") or "This call"
                raise Refusal(
                    "invalid_request",
                    f"There is no field {path + name[:80]!r}. "
                    f"{taker} takes {', '.join(field.fields) or 'none'}.",
                )
            inner = field.fields[name]
            if _has_fields(inner):
                _refuse_unknown(inner, inner.get_value(data), f"{path}{name}.")
    elif isinstance(data, list | dict) and (child := getattr(field, "child", None)):
        for key, item in enumerate(data) if isinstance(data, list) else data.items():
            _refuse_unknown(child, item, f"{path}{str(key)[:80]}.")


def _has_fields(field: Any) -> bool:
    return isinstance(field, Serializer) or (hasattr(field, "child") and _has_fields(field.child))


@cache
def _instance(shape: type[Shape]) -> Shape:
    # Making a serializer copies all its fields, and the two calls above keep no state in it.
    return shape()
