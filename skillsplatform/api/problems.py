"""The one shape of every error: problem details (RFC 9457), with a stable `code`."""

import logging
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

import orjson
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.openapi import AutoSchema
from rest_framework import exceptions, serializers

from core.database import outage_in
from core.refusals import Refusal

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
RETRY_AFTER_SECONDS = 2

CODES: dict[int, tuple[str, ...]] = {
    400: ("invalid_request",),
    401: ("unauthenticated",),
    403: (
        "scope_missing",
        "role_missing",
        "not_owner",
        "authoring_disabled",
        "authoring_not_active",
        "origin_untrusted",
        "source_not_agent",
        "second_person",
        "adopt_only",
    ),
    404: ("not_found", "not_in_catalog"),
    405: ("method_not_allowed",),
    409: (
        "reference_unresolved",
        "prefix_over_budget",
        "load_limit",
        "load_budget",
        "prompt_changed",
        "name_taken",
        "revision_conflict",
        "idempotency_conflict",
        "digest_mismatch",
        "not_pending",
        "trial_required",
        "too_few_cases",
        "canary_running",
        "canary_ended",
        "version_conflict",
        "last_admin",
        "team_in_use",
        "evidence_missing",
        "evidence_failing",
    ),
    410: ("quarantined",),
    413: ("too_large",),
    422: ("invalid_package", "replacement_unmatched"),
    429: ("queue_full", "rate_limited"),
    500: ("package_corrupt", "internal_error"),
    503: ("unavailable",),
}
STATUS = {code: status for status, codes in CODES.items() for code in codes}


def problem(refusal: Refusal) -> HttpResponse:
    status = STATUS[refusal.code]
    body = {
        "title": HTTPStatus(status).phrase,
        "status": status,
        "code": refusal.code,
        "detail": refusal.detail,
        **refusal.extra,
    }
    response = HttpResponse(orjson.dumps(body), status=status, content_type=MEDIA_TYPE)
    if status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if status == HTTPStatus.SERVICE_UNAVAILABLE or "retry_after" in refusal.extra:
        response["Retry-After"] = str(refusal.extra.get("retry_after", RETRY_AFTER_SECONDS))
    return response


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse:
    return problem(as_refusal(error))


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    detail = "There is no such route. Routes have no trailing or doubled slash, and ids are UUIDs."
    return problem(Refusal("not_found", detail))


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case exceptions.ValidationError():
            return Refusal("invalid_request", " ".join(list(_messages(error.detail))[:10]))
        case exceptions.NotAuthenticated():
            return Refusal("unauthenticated", "Send the header Authorization: Bearer TOKEN.")
        case exceptions.MethodNotAllowed():
            return Refusal("method_not_allowed", str(error.detail))
        case exceptions.UnsupportedMediaType():
            return Refusal(
                "invalid_request",
                "Set Content-Type: application/json (multipart/form-data for an upload).",
            )
        case RequestDataTooBig():
            return Refusal("too_large", "The body is over this call's limit.")
        case exceptions.ParseError() | SuspiciousOperation() | UnreadablePostError():
            return Refusal("invalid_request", f"The body cannot be read: {error}")
        case _ if outage := outage_in(error):
            logger.error("The database is unavailable: %s", error)
            return Refusal("unavailable", f"{outage} Try again.")
        case _:
            logger.error("An API call failed", exc_info=error)
            return Refusal("internal_error", "The server failed. Its log has the cause.")


class ProblemSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.ChoiceField(list(STATUS))
    detail = serializers.CharField()
    catalog = serializers.ListField(child=serializers.CharField(), required=False)
    reference = serializers.CharField(required=False)
    over_by = serializers.IntegerField(required=False)
    loaded = serializers.ListField(child=serializers.CharField(), required=False)
    current_revision = serializers.IntegerField(required=False)
    current_version = serializers.IntegerField(required=False)
    approval_status = serializers.CharField(required=False)
    replacement = serializers.IntegerField(required=False)
    canary_status = serializers.CharField(required=False)
    rule = serializers.CharField(required=False)
    path = serializers.CharField(required=False, allow_null=True)
    line = serializers.IntegerField(required=False, allow_null=True)
    retry_after = serializers.IntegerField(required=False)


class ProblemSchema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is not None:
            schema = self.resolve_serializer(ProblemSerializer, "response").ref
            for status, codes in CODES.items():
                operation["responses"][str(status)] = {
                    "description": ", ".join(codes),
                    "content": {MEDIA_TYPE: {"schema": schema}},
                }
        return operation


def _messages(detail: Any, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            name = "" if key == "non_field_errors" else str(key)[:80]
            yield from _messages(inner, ".".join(filter(None, [field, name])))
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _messages(inner, field if isinstance(inner, str) else f"{field}.{index}")
    else:
        yield f"{field}: {detail[:300]}" if field else detail[:300]
