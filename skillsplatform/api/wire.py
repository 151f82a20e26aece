"""JSON in and out."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

import orjson
from django.conf import settings
from rest_framework import negotiation, parsers, renderers
from rest_framework.request import Request

from accounts.errors import Refusal
from skills.package.jsontext import TOO_MANY, has_too_many_containers

MULTIPART_OVERHEAD = 64 * 1024


class JSONParser(parsers.BaseParser):
    """orjson refuses what Python's own parser lets through: lone surrogates, NaN, deep nests."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        assert parser_context is not None
        require_size(parser_context["request"], settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        try:
            return read_json(stream.read())
        except orjson.JSONDecodeError as error:
            raise Refusal("invalid_request", f"The body is not valid JSON: {error}.") from None


class JSONRenderer(renderers.BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else orjson.dumps(data)


class AlwaysJSON(negotiation.DefaultContentNegotiation):
    """Each route has one kind of reply, so the Accept header has nothing to choose."""

    def select_renderer(
        self,
        request: Request,
        renderers: Iterable[renderers.BaseRenderer],
        format_suffix: str | None = None,
    ) -> tuple[renderers.BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def read_json(text: bytes) -> Any:
    if has_too_many_containers(text):
        raise Refusal("too_large", f"The JSON {TOO_MANY}. Send fewer.")
    return orjson.loads(text)


def require_upload_size(request: Request, most: int) -> None:
    require_size(request, most + MULTIPART_OVERHEAD)


def require_size(request: Request, most: int) -> None:
    """Refuse by the declared length, before any of the body is read."""
    length = request.META.get("CONTENT_LENGTH") or "0"
    if length.isdecimal() and int(length) > most:
        raise Refusal("too_large", f"The body is over this call's limit of {most >> 20} MiB.")
