"""Canaries: starting one, reading how it does, and ending it."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from outcomes.canaries.comparing import Verdict, compare
from skills.agents import staging
from skills.agents.canaries import Split
from skills.agents.models import Canary
from skills.references import Reference
from skillsplatform.api.base import Shape, View, represent, validated
from skillsplatform.api.fields import Choice, Count, Identifier, Text
from skillsplatform.api.lists import ListQuerySerializer, list_of, listed
from skillsplatform.links import canary_url


class CanariesQuerySerializer(ListQuerySerializer):
    agent = Identifier(required=False)
    status = Choice(Canary.Status.values, required=False)


class StartCanarySerializer(Shape):
    agent = Identifier()
    candidate = Text(max_length=200, help_text="Such as refunds@3.")
    percent = Count(help_text="Of new sessions, from 1 to 99.")
    measure = Choice(Canary.Measure.values, required=False, allow_null=True)
    baseline = Count(
        required=False,
        allow_null=True,
        help_text="A revision; by default, the agent's present one.",
    )


class SideSerializer(Shape):
    sessions = serializers.IntegerField(help_text="In which a run has ended.")
    keys = serializers.IntegerField(help_text="The same, with those that share a key as one.")
    scored = serializers.IntegerField()
    rate = serializers.FloatField(source="rate.share")


class ComparisonSerializer(Shape):
    baseline = SideSerializer()
    candidate = SideSerializer()
    verdict = serializers.ChoiceField(Verdict.values)
    difference = serializers.FloatField(allow_null=True, help_text="Candidate less baseline.")
    interval = serializers.ListField(child=serializers.FloatField(), allow_null=True)
    too_few_keys = serializers.BooleanField(source="has_too_few_keys")


class CanarySerializer(Shape):
    id = serializers.UUIDField(source="canary.id")
    agent = serializers.CharField(source="canary.agent")
    baseline = serializers.CharField(source="canary.baseline")
    candidate = serializers.CharField(source="canary.candidate")
    percent = serializers.IntegerField(source="canary.percent")
    measure = serializers.ChoiceField(Canary.Measure.values, source="canary.measure")
    status = serializers.ChoiceField(Canary.Status.values, source="canary.status")
    paused = serializers.BooleanField(source="canary.is_paused")
    created_at = serializers.DateTimeField(source="canary.created_at")
    halted_at = serializers.DateTimeField(source="canary.halted_at", allow_null=True)
    ended_at = serializers.DateTimeField(source="canary.ended_at", allow_null=True)
    url = serializers.CharField()
    comparison = ComparisonSerializer()


class CanariesView(View):
    @extend_schema("list_canaries", [CanariesQuerySerializer], responses=list_of(CanarySerializer))
    def get(self, request: Request) -> Response:
        """Newest first. Needs `library.read`."""
        canaries = Canary.objects.in_full().filter(agent__tenant=self.library)
        query = validated(CanariesQuerySerializer, request.query_params)
        if "agent" in query:
            canaries = canaries.filter(agent__name=query["agent"])
        if "status" in query:
            canaries = canaries.filter(status=query["status"])
        return listed(request, CanarySerializer, canaries, describe=_described)

    @extend_schema("start_canary", request=StartCanarySerializer, responses={201: CanarySerializer})
    def post(self, request: Request) -> Response:
        """Give a share of an agent's new sessions another revision. Needs `agent.write`."""
        body = self.body(StartCanarySerializer)
        agent, baseline = body.pop("agent"), body.pop("baseline", None)
        split = Split(Reference.parse(body.pop("candidate")), **body)
        canary = staging.start(actor=self.actor, agent=agent, split=split, baseline=baseline)
        return _reply(canary, status=201)


class CanaryView(View):
    @extend_schema("read_canary", responses=CanarySerializer)
    def get(self, request: Request, canary_id: UUID) -> Response:
        """Both sides, and the verdict. Needs `library.read`."""
        return _reply(staging.find_canary(self.library, canary_id))


class PromoteView(View):
    @extend_schema("promote_canary", request=None, responses=CanarySerializer)
    def post(self, request: Request, canary_id: UUID) -> Response:
        """Give the candidate to every new session. Safe to repeat. Needs `agent.write`."""
        return _reply(staging.promote(actor=self.actor, canary_id=canary_id))


class StopView(View):
    @extend_schema("stop_canary", request=None, responses=CanarySerializer)
    def post(self, request: Request, canary_id: UUID) -> Response:
        """Give the baseline to every new session. Safe to repeat. Needs `agent.write`."""
        return _reply(staging.stop(actor=self.actor, canary_id=canary_id))


def _described(canary: Canary) -> dict[str, Any]:
    return {"canary": canary, "url": canary_url(canary), "comparison": compare(canary)}


def _reply(canary: Canary, status: int = 200) -> Response:
    return Response(represent(CanarySerializer, _described(canary)), status=status)
