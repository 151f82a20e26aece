"""Reading and writing JSON, and request fields that take only the JSON type that they name."""

from base64 import b64decode
from collections.abc import Iterable, Mapping
from typing import IO, Any

import orjson
from django.conf import settings
from rest_framework import negotiation, parsers, renderers, serializers
from rest_framework.request import Request

from core.refusals import Refusal
from skills.package.limits import TOO_MANY_CONTAINERS, has_too_many_containers

LARGEST_NUMBER = 2**31 - 1

MULTIPART_OVERHEAD = 64 * 1024

OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}
"""The options of a request's field that may be left out, or be null, which means the same."""


class Text(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(trim_whitespace=False, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            raise serializers.ValidationError("Must be a string.")
        return data


class Identifier(Text):
    """One of the runtime's own ids or names."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=200, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        if not text.isprintable():
            raise serializers.ValidationError("Must be 1 to 200 printable characters.")
        return text


class Count(serializers.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=0, max_value=LARGEST_NUMBER, **kwargs)

    def to_internal_value(self, data: Any) -> int:
        # JSON has one kind of number, and some model APIs write every one as 3.0.
        if type(data) is float and data.is_integer():
            return int(data)
        if type(data) is not int:
            raise serializers.ValidationError(f"Must be a whole number up to {LARGEST_NUMBER}.")
        return data


class Flag(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            raise serializers.ValidationError("Must be true or false.")
        return data


class Choice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str) or data not in self.choices:
            raise serializers.ValidationError(f"Must be one of {', '.join(self.choices)}.")
        return data


class Items(serializers.ListField):
    """A list whose length is checked before its items, so that a huge one is refused quickly."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Files(serializers.DictField):
    """Path to text. The package's rules set the real limits; this one only bounds the work."""

    child = Text(allow_blank=True)
    MOST = 10_000

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, dict) and len(data) > self.MOST:
            raise serializers.ValidationError("Too many files for one package.")
        return super().to_internal_value(data)


class Base64(Text):
    def run_validation(self, data: Any = serializers.empty) -> Any:
        text = super().run_validation(data)
        try:
            return b64decode(text, validate=True)
        except ValueError:
            raise serializers.ValidationError("Must be base64.") from None


def team_name(source: str = "owner") -> serializers.CharField:
    return serializers.CharField(source=f"{source}.name", allow_null=True, help_text="A team.")


def strings(**options: Any) -> serializers.ListField:
    """Return a reply's field for a list of strings."""
    return serializers.ListField(child=serializers.CharField(), **options)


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
            return read_json(self.repair(stream.read()))
        except orjson.JSONDecodeError as error:
            raise Refusal("invalid_request", f"The body is not valid JSON: {error}.") from None

    def repair(self, body: bytes) -> bytes:
        return body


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
        raise Refusal("too_large", f"The JSON {TOO_MANY_CONTAINERS}. Send fewer.")
    return orjson.loads(text)


def require_upload_size(request: Request, most: int) -> None:
    require_size(request, most + MULTIPART_OVERHEAD)


def require_size(request: Request, most: int) -> None:
    """Refuse by the declared length, before any of the body is read."""
    length = request.META.get("CONTENT_LENGTH") or "0"
    if length.isdecimal() and int(length) > most:
        raise Refusal("too_large", f"The body is over this call's limit of {most >> 20} MiB.")
