"""Scoring a run."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from outcomes.scores.finding import find_run
from outcomes.scores.scoring import MAX_COMMENT, score_run
from skillsplatform.api.base import Shape, View, represent, validated
from skillsplatform.api.fields import Identifier, Text
from skillsplatform.api.runs import (
    ReportParser,
    RunIdSerializer,
    RunReceiptSerializer,
    report,
    said_of,
)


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
    comment = Text(max_length=MAX_COMMENT, required=False, allow_null=True, allow_blank=True)


class OwnIdsScoreSerializer(ScoreSerializer):
    run_id = Identifier(required=False, allow_null=True)
    external_id = Identifier(required=False, allow_null=True, help_text="Its session's.")
    session_id = serializers.UUIDField(required=False, allow_null=True)


class ScoreReceiptSerializer(RunReceiptSerializer):
    session_id = serializers.UUIDField()
    run_id = serializers.CharField()
    name = serializers.CharField()
    value = serializers.FloatField()
    comment = serializers.CharField(allow_null=True)


class ScoreView(View):
    parser_classes = [ReportParser]

    @extend_schema("score_run", request=ScoreSerializer, responses=ScoreReceiptSerializer)
    def put(self, request: Request, id: UUID, run_id: str, name: str) -> Response:
        """Score a reported run. A repeat corrects the score. Needs `session.write`."""
        # A run's id is the runtime's own, and may itself end as this route does.
        if (
            isinstance(request.data, dict)
            and "status" in request.data
            and "value" not in request.data
        ):
            return report(self, id, f"{run_id}/scores/{name}")
        body = self.body(ScoreSerializer) | validated(RunIdSerializer, {"run_id": run_id})
        return _score(self, name, session_id=id, **body)


class OwnIdsScoreView(View):
    parser_classes = [ReportParser]

    @extend_schema("score", request=OwnIdsScoreSerializer, responses=ScoreReceiptSerializer)
    def put(self, request: Request, name: str) -> Response:
        """Score the one run that has the given ids. Needs `session.write`."""
        return _score(self, name, **self.body(OwnIdsScoreSerializer))


def _score(view: View, name: str, value: float, comment: str = "", **ids: Any) -> Response:
    run = find_run(view.actor, **ids)
    scored = score_run(actor=view.actor, run=run, name=name, value=value, comment=comment)
    reply = {
        "session_id": run.session_id,
        "run_id": run.run_id,
        "name": name,
        "value": scored.score.value,
        "comment": scored.score.comment or None,
    }
    return Response(represent(ScoreReceiptSerializer, reply | said_of(scored.outcome)))
