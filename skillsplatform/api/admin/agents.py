"""Agents and their versions."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from skills.agents.budgets import LARGEST, PRESETS, with_preset
from skills.agents.canaries import remarks
from skills.agents.models import AgentVersion
from skills.agents.versions import MAX_ENABLED, MAX_LABEL, find_agent, set_agent
from skillsplatform.api.base import Shape, View, represent
from skillsplatform.api.fields import Choice, Count, Items, Text
from skillsplatform.api.lists import ListQuerySerializer, list_of, listed


class _Settings(Shape):
    model_policy = Text(max_length=MAX_LABEL, required=False)
    policy_profile = Text(max_length=MAX_LABEL, required=False)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {budget: Count(required=False) for budget in LARGEST}


class SetAgentSerializer(_Settings):
    skills = Items(child=Text(max_length=200), max_length=MAX_ENABLED)
    preset = Choice(list(PRESETS), required=False, help_text="Budgets that are given win over it.")
    expected_version = Count(
        required=False, allow_null=True, help_text="The version that you read; 0 for a new agent."
    )


class AgentSerializer(_Settings):
    name = serializers.CharField(source="agent.name")
    version = serializers.IntegerField(source="number")
    skills = serializers.ListField(source="references", child=serializers.CharField())
    created_at = serializers.DateTimeField()
    created_by = serializers.CharField()
    canary = serializers.UUIDField(source="canary_id", allow_null=True)


class WrittenAgentSerializer(AgentSerializer):
    remarks = serializers.ListField(
        child=serializers.CharField(), help_text="Of a pin that was kept, or a canary that ended."
    )


class AgentsView(View):
    @extend_schema("list_agents", [ListQuerySerializer], responses=list_of(AgentSerializer))
    def get(self, request: Request) -> Response:
        """Each agent's current version, by name. Needs `library.read`."""
        current = AgentVersion.objects.filter(pk__in=self.library.agents.values("current"))
        return listed(request, AgentSerializer, current.select_related("agent"), "agent__name")


class AgentView(View):
    @extend_schema("read_agent", responses=AgentSerializer)
    def get(self, request: Request, agent: str) -> Response:
        """Its current version. Needs `library.read`."""
        return Response(represent(AgentSerializer, find_agent(self.library, agent).version))

    @extend_schema("set_agent", request=SetAgentSerializer, responses=WrittenAgentSerializer)
    def put(self, request: Request, agent: str) -> Response:
        """Write its next version. Omitted labels and budgets carry over. Needs `agent.write`."""
        body = self.body(SetAgentSerializer)
        given = {budget: body.pop(budget) for budget in LARGEST if budget in body}
        version = set_agent(
            actor=self.actor,
            name=agent,
            budgets=with_preset(body.pop("preset", None), given),
            **body,
        )
        return Response(
            represent(AgentSerializer, version) | {"remarks": remarks(version, body["skills"])}
        )


class VersionsView(View):
    @extend_schema("list_versions", [ListQuerySerializer], responses=list_of(AgentSerializer))
    def get(self, request: Request, agent: str) -> Response:
        """Newest first. Needs `library.read`."""
        return listed(
            request, AgentSerializer, find_agent(self.library, agent).versions.all(), "-number"
        )
