"""Reporting how a run ended, and scoring it."""

import re
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.response import Response

from actions.score import MAX_COMMENT, score_run
from learning.reviews.admission import Skip, report_run
from learning.reviews.models import Review
from outcomes.scores import find_run
from skills.sessions.models import Run
from skillsplatform.api.base import RunLoopShape, Shape, View, represent, route, validated
from skillsplatform.api.fields import OPTIONAL, Choice, Count, Identifier, Items, JSONParser, Text

_HIGH, _LOW = rb"\\ud[89ab][0-9a-f]{2}", rb"\\ud[c-f][0-9a-f]{2}"
_HALF_CHARACTER = re.compile(rb"%b(?!%b)|%b(?<!%b.{6})" % (_HIGH, _LOW, _LOW, _HIGH), re.IGNORECASE)


class ReportParser(JSONParser):
    """JavaScript can cut a tool's output in the middle of an emoji, which must not lose the run."""

    def repair(self, body: bytes) -> bytes:
        # With escaped backslashes spelt another way, each one that is left begins an escape.
        return _HALF_CHARACTER.sub(rb"\\ufffd", body.replace(rb"\\", rb"\u005c"))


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
        **OPTIONAL,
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

    @route("report_run", RunReceiptSerializer, takes=RunSerializer)
    def put(self, id: UUID, run_id: str) -> object:
        """Record a run's outcome, and queue its review. Safe to repeat. Needs `session.write`."""
        return _report(self, id, run_id)


@extend_schema_field(
    {"oneOf": [{"type": "number", "minimum": 0, "maximum": 1}, {"type": "boolean"}]}
)
class Value(serializers.Field[float, Any, float, Any]):
    def to_internal_value(self, data: Any) -> float:
        if not (isinstance(data, int | float) and 0 <= data <= 1):
            raise serializers.ValidationError("Must be a number from 0 to 1, true or false.")
        return float(data)


class ScoreSerializer(Shape):
    value = Value()
    comment = Text(max_length=MAX_COMMENT, **OPTIONAL, allow_blank=True)


class OwnIdsScoreSerializer(ScoreSerializer):
    run_id = Identifier(**OPTIONAL)
    external_id = Identifier(**OPTIONAL, help_text="Its session's.")
    session_id = serializers.UUIDField(**OPTIONAL)


class ScoreReceiptSerializer(RunReceiptSerializer):
    session_id = serializers.UUIDField()
    run_id = serializers.CharField()
    name = serializers.CharField()
    value = serializers.FloatField()
    comment = serializers.CharField(allow_null=True)


class ScoreView(View):
    parser_classes = [ReportParser]

    @route("score_run", ScoreReceiptSerializer, takes=ScoreSerializer)
    def put(self, id: UUID, run_id: str, name: str) -> object:
        """Score a reported run. A repeat corrects the score. Needs `session.write`."""
        # A run's id is the runtime's own, and may itself end as this route does.
        sent = self.request.data
        if isinstance(sent, dict) and "status" in sent and "value" not in sent:
            return _report(self, id, f"{run_id}/scores/{name}")
        body = self.data | validated(RunIdSerializer, {"run_id": run_id})
        return _score(self, name, session_id=id, **body)


class OwnIdsScoreView(View):
    parser_classes = [ReportParser]

    @route("score", ScoreReceiptSerializer, takes=OwnIdsScoreSerializer)
    def put(self, name: str) -> object:
        """Score the one run that has the given ids. Needs `session.write`."""
        return _score(self, name, **self.data)


def _report(view: View, session_id: UUID, run_id: str) -> Response:
    body = view.body(RunSerializer) | validated(RunIdSerializer, {"run_id": run_id})
    receipt = report_run(actor=view.actor, session_id=session_id, **body)
    return Response(
        represent(RunReceiptSerializer, _review_fields(receipt.outcome, receipt.warning))
    )


def _review_fields(outcome: Review | Skip, warning: str = "") -> dict[str, str | None]:
    if isinstance(outcome, Skip):
        return {"review": "skipped", "reason": outcome.reason, "detail": outcome.label}
    return {"review": "queued", "detail": warning or None}


def _score(view: View, name: str, value: float, comment: str = "", **ids: Any) -> object:
    run = find_run(view.actor, **ids)
    scored = score_run(actor=view.actor, run=run, name=name, value=value, comment=comment)
    reply = {
        "session_id": run.session_id,
        "run_id": run.run_id,
        "name": name,
        "value": scored.score.value,
        "comment": scored.score.comment or None,
    }
    return reply | _review_fields(scored.outcome)
