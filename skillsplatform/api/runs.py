"""Reporting how a run ended."""

import re
from collections.abc import Mapping
from io import BytesIO
from typing import IO, Any
from uuid import UUID

from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from approvals.reviews.admission import Skip
from approvals.reviews.models import Review
from approvals.reviews.reporting import report_run
from skills.sessions.models import Run
from skillsplatform.api.base import RunLoopShape, View, represent, validated
from skillsplatform.api.fields import Choice, Count, Identifier, Items
from skillsplatform.api.session_shapes import Shape
from skillsplatform.api.wire import JSONParser, require_size

_HIGH, _LOW = rb"\\ud[89ab][0-9a-f]{2}", rb"\\ud[c-f][0-9a-f]{2}"
_HALF_CHARACTER = re.compile(rb"%b(?!%b)|%b(?<!%b.{6})" % (_HIGH, _LOW, _LOW, _HIGH), re.IGNORECASE)


class ReportParser(JSONParser):
    """JavaScript can cut a tool's output in the middle of an emoji, which must not lose the run."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        assert parser_context is not None
        require_size(parser_context["request"], settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        # With escaped backslashes spelt another way, each one that is left begins an escape.
        body = _HALF_CHARACTER.sub(rb"\\ufffd", stream.read().replace(rb"\\", rb"\u005c"))
        return super().parse(BytesIO(body), media_type, parser_context)


class Message(serializers.DictField):
    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict):
            raise serializers.ValidationError("Must be an object, such as a role with its content.")
        return data


class RunIdSerializer(Shape):
    run_id = Identifier()


class RunSerializer(RunLoopShape):
    status = Choice(Run.Status.values)
    tool_calls = Count()
    transcript = Items(
        child=Message(),
        max_length=20_000,
        required=False,
        allow_null=True,
        help_text="The run's messages, in a vendor's, a framework's or a coding agent's format.",
    )


class RunReceiptSerializer(Shape):
    review = serializers.ChoiceField(["queued", "skipped"])
    reason = serializers.ChoiceField(
        [skip.value for skip in Skip if skip == skip.reason], allow_null=True
    )
    detail = serializers.CharField(
        allow_null=True, help_text="For a person: the reason, or what was not understood."
    )


class RunView(View):
    parser_classes = [ReportParser]

    @extend_schema("report_run", request=RunSerializer, responses=RunReceiptSerializer)
    def put(self, request: Request, id: UUID, run_id: str) -> Response:
        """Record a run's outcome, and queue its review. Safe to repeat. Needs `session.write`."""
        return report(self, id, run_id)


def report(view: View, session_id: UUID, run_id: str) -> Response:
    body = view.body(RunSerializer) | validated(RunIdSerializer, {"run_id": run_id})
    receipt = report_run(actor=view.actor, session_id=session_id, **body)
    return Response(represent(RunReceiptSerializer, said_of(receipt.outcome, receipt.warning)))


def said_of(outcome: Review | Skip, warning: str = "") -> dict[str, str | None]:
    if isinstance(outcome, Skip):
        return {"review": "skipped", "reason": outcome.reason, "detail": outcome.label}
    return {"review": "queued", "detail": warning or None}
