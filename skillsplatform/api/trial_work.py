"""What an external runner calls.

A trial session's id starts with `trial-`, which leads a runtime's usual calls to these views.
"""

from base64 import b64encode
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from outcomes.trials.external import claim_work, hand_in, renew_work, trial_session
from outcomes.trials.lease import MAX_ANSWER
from skills.package import PackageFile
from skills.sessions.opening import OpenSession
from skillsplatform.api.base import Shape, View, represent
from skillsplatform.api.fields import Count, Identifier, Text
from skillsplatform.api.runs import ReportParser, RunSerializer
from skillsplatform.api.session_shapes import (
    LoadSerializer,
    SessionSerializer,
    ToLoadSerializer,
    UnloadSerializer,
)
from skillsplatform.api.sessions import as_download

MAX_REMARK = 10_000


class TrialSessionSerializer(SessionSerializer):
    id = serializers.CharField(help_text="`trial-` and the work's id.")  # type: ignore[assignment]

    def to_representation(self, instance: OpenSession) -> dict[str, Any]:
        return super().to_representation(instance) | {"id": f"trial-{instance.id}"}


class CaseFileSerializer(Shape):
    path = serializers.CharField()
    base64 = serializers.SerializerMethodField()

    def get_base64(self, file: PackageFile) -> str:
        return b64encode(file.content).decode()


class WorkSerializer(Shape):
    id = serializers.UUIDField()
    trial = serializers.UUIDField()
    prompt = serializers.CharField()
    files = CaseFileSerializer(many=True)
    session = TrialSessionSerializer()
    tried = serializers.ListField(
        child=serializers.CharField(), help_text="The skills in which the two sides differ."
    )
    done = serializers.IntegerField(help_text="Of the trial's answers.")
    total = serializers.IntegerField()


class ToClaimSerializer(Shape):
    agent = Identifier(required=False, allow_null=True, help_text="Take only this agent's work.")


class ClaimSerializer(Shape):
    work = WorkSerializer(allow_null=True, help_text="Null if none waits.")


class Printed(Text):
    """What a program wrote. It may hold NUL, which is replaced when it is stored."""

    def __init__(self, most: int, **kwargs: Any) -> None:
        super().__init__(
            max_length=most, required=False, allow_null=True, allow_blank=True, **kwargs
        )
        self.validators = [each for each in self.validators if hasattr(each, "limit_value")]


class AnswerSerializer(Shape):
    answer = Printed(MAX_ANSWER)
    error = Printed(MAX_REMARK, help_text="In place of `answer`, if the agent failed.")
    warning = Printed(MAX_REMARK, help_text="A doubt for the approver to read.")
    tokens = Count(required=False, allow_null=True)
    model = Identifier(required=False, allow_null=True, help_text="What to call the agent.")


class TrialRunReceiptSerializer(Shape):
    review = serializers.ChoiceField(["skipped"])
    reason = serializers.ChoiceField(["trial"])
    detail = serializers.CharField()


class ClaimView(View):
    @extend_schema("claim_work", request=ToClaimSerializer, responses=ClaimSerializer)
    def post(self, request: Request) -> Response:
        """Take one case on one side, for 30 seconds unless renewed. Needs `trial.run`."""
        work = claim_work(actor=self.actor, **self.body(ToClaimSerializer))
        return Response(represent(ClaimSerializer, {"work": work}))


class RenewView(View):
    @extend_schema("renew_work", request=None, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Keep the work for 30 seconds more. On a 404, stop. Needs `trial.run`."""
        renew_work(actor=self.actor, session_id=id)
        return Response(status=204)


class AnswerView(View):
    parser_classes = [ReportParser]

    @extend_schema("hand_in_work", request=AnswerSerializer, responses={204: None})
    def put(self, request: Request, id: UUID) -> Response:
        """Hand in the answer, or the error. Safe to repeat. Needs `trial.run`."""
        hand_in(actor=self.actor, session_id=id, **self.body(AnswerSerializer))
        return Response(status=204)


class TrialSessionView(View):
    @extend_schema("read_trial_session", responses=TrialSessionSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """As for any session. Needs `trial.run`."""
        with trial_session(actor=self.actor, session_id=id) as session:
            return Response(represent(TrialSessionSerializer, session.read()))


class TrialLoadView(View):
    @extend_schema("load_in_trial", request=ToLoadSerializer, responses=LoadSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """As for any session, but `evals/` is left out. Needs `trial.run`."""
        body = self.body(ToLoadSerializer)
        body.pop("content", None)  # A trial has no MCP prompts.
        with trial_session(actor=self.actor, session_id=id) as session:
            return Response(represent(LoadSerializer, session.load(**body)))


class TrialUnloadView(View):
    @extend_schema("unload_in_trial", request=UnloadSerializer, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """As for any session. Needs `trial.run`."""
        body = self.body(UnloadSerializer)
        with trial_session(actor=self.actor, session_id=id) as session:
            session.unload(**body)
        return Response(status=204)


class TrialPackageView(View):
    @extend_schema("download_in_trial", responses={(200, "application/zstd"): OpenApiTypes.BINARY})
    def get(self, request: Request, id: UUID, name: str) -> HttpResponse:
        """As for any session, but `evals/` is left out. Needs `trial.run`."""
        with trial_session(actor=self.actor, session_id=id) as session:
            return as_download(*session.download(name))


class TrialRunView(View):
    parser_classes = [ReportParser]

    @extend_schema("report_trial_run", request=RunSerializer, responses=TrialRunReceiptSerializer)
    def put(self, request: Request, id: UUID, run_id: str) -> Response:
        """Keeps nothing, and is here so that an agent can run unchanged. Needs `trial.run`."""
        renew_work(actor=self.actor, session_id=id)
        detail = "A run in a trial is neither recorded nor reviewed."
        return Response({"review": "skipped", "reason": "trial", "detail": detail})
