"""Agents, their versions and their canaries."""

from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.response import Response

from actions.withdraw import stop_and_archive
from outcomes.canaries import Verdict, compare
from skills.agents.canaries import find_canary, promote, start, stop
from skills.agents.canary_rules import Split
from skills.agents.catalog import LARGEST, PRESETS, with_preset
from skills.agents.models import AgentVersion, Canary
from skills.agents.specs import MAX_ENABLED, MAX_INCLUDES, MAX_LABEL
from skills.agents.versions import find_agent, remarks, set_agent
from skills.references import Reference
from skillsplatform.api.base import ListQuerySerializer, Shape, View, listing, represent, route
from skillsplatform.api.fields import (
    OPTIONAL,
    Choice,
    Count,
    Flag,
    Identifier,
    Items,
    Text,
    strings,
    team_name,
)
from skillsplatform.links import canary_url


class _Settings(Shape):
    model_policy = Text(max_length=MAX_LABEL, required=False)
    policy_profile = Text(max_length=MAX_LABEL, required=False)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {budget: Count(required=False) for budget in LARGEST}


class SetAgentSerializer(_Settings):
    skills = Items(child=Text(max_length=200), max_length=MAX_ENABLED, required=False)
    include = Items(child=Text(max_length=200), max_length=MAX_INCLUDES, required=False)
    preset = Choice(list(PRESETS), required=False, help_text="Budgets that are given win over it.")
    expected_version = Count(**OPTIONAL, help_text="The version that you read; 0 for a new agent.")


class AgentSerializer(_Settings):
    name = serializers.CharField(source="agent.name")
    owner = team_name("agent.owner")
    version = serializers.IntegerField(source="number")
    skills = strings(source="own_references")
    include = strings(help_text="The agents whose skills follow its own.")
    inherited = strings(source="inherited_references", help_text="The skills that those give it.")
    created_at = serializers.DateTimeField()
    created_by = serializers.CharField()
    canary = serializers.UUIDField(source="canary_id", allow_null=True)


class WrittenAgentSerializer(AgentSerializer):
    remarks = strings(help_text="Of a kept pin, an ended canary, or an includer left behind.")


class AgentsView(View):
    @listing("list_agents", AgentSerializer, key="agent__name")
    def get(self) -> object:
        """Each agent's current version, by name. Needs `library.read`."""
        current = AgentVersion.objects.filter(
            pk__in=self.readable(self.actor.tenant.agents.all()).values("current")
        )
        return current.select_related("agent__owner")


class AgentView(View):
    @route("read_agent", AgentSerializer)
    def get(self, agent: str) -> object:
        """An agent's current version. Needs `library.read`."""
        return self.read(find_agent, agent).version

    @route("set_agent", WrittenAgentSerializer, takes=SetAgentSerializer)
    def put(self, agent: str) -> object:
        """Write an agent's next version. What is omitted carries over. Needs `agent.write`."""
        given = {budget: self.data.pop(budget) for budget in LARGEST if budget in self.data}
        version = set_agent(
            actor=self.actor,
            name=agent,
            budgets=with_preset(self.data.pop("preset", None), given),
            **self.data,
        )
        said = remarks(version, self.data.get("skills", ()))
        return Response(represent(AgentSerializer, version) | {"remarks": said})


class VersionsView(View):
    @listing("list_versions", AgentSerializer, key="-number")
    def get(self, agent: str) -> object:
        """An agent's versions, newest first. Needs `library.read`."""
        return self.read(find_agent, agent).versions.all()


class CanariesQuerySerializer(ListQuerySerializer):
    agent = Identifier(required=False, source="agent__name")
    status = Choice(Canary.Status.values, required=False)


class StartCanarySerializer(Shape):
    agent = Identifier()
    candidate = Text(max_length=200, help_text="Such as refunds@3.")
    percent = Count(help_text="Of new sessions, from 1 to 99.")
    measure = Choice(Canary.Measure.values, **OPTIONAL)
    baseline = Count(**OPTIONAL, help_text="A revision; by default, the agent's present one.")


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
    blocked = serializers.BooleanField(source="canary.is_blocked")
    created_at = serializers.DateTimeField(source="canary.created_at")
    halted_at = serializers.DateTimeField(source="canary.halted_at", allow_null=True)
    ended_at = serializers.DateTimeField(source="canary.ended_at", allow_null=True)
    url = serializers.CharField()
    comparison = ComparisonSerializer()


def _described(canary: Canary) -> dict[str, Any]:
    return {"canary": canary, "url": canary_url(canary), "comparison": compare(canary)}


class CanariesView(View):
    @listing("list_canaries", CanarySerializer, query=CanariesQuerySerializer, describe=_described)
    def get(self) -> object:
        """The canaries, newest first. Needs `library.read`."""
        every = Canary.objects.in_full().filter(agent__tenant=self.actor.tenant)
        return self.readable(every, "agent__owner").filter(**self.query)

    @route("start_canary", CanarySerializer, takes=StartCanarySerializer, status=201)
    def post(self) -> object:
        """Give a share of an agent's new sessions another revision. Needs `agent.write`."""
        agent, baseline = self.data.pop("agent"), self.data.pop("baseline", None)
        split = Split(Reference.parse(self.data.pop("candidate")), **self.data)
        canary = start(actor=self.actor, agent=agent, split=split, baseline=baseline)
        return _described(canary)


class CanaryView(View):
    @route("read_canary", CanarySerializer)
    def get(self, canary_id: UUID) -> object:
        """A canary's two sides, and its verdict. Needs `library.read`."""
        return _described(self.read(find_canary, canary_id))


class PromoteView(View):
    @route("promote_canary", CanarySerializer)
    def post(self, canary_id: UUID) -> object:
        """Give the candidate to every new session. Safe to repeat. Needs `agent.write`."""
        return _described(promote(actor=self.actor, canary_id=canary_id))


class StopCanarySerializer(Shape):
    archive = Flag(required=False, help_text="The candidate too. Needs `skill.install`.")


class StopView(View):
    @route("stop_canary", CanarySerializer, takes=StopCanarySerializer)
    def post(self, canary_id: UUID) -> object:
        """Give the baseline to every new session. Safe to repeat. Needs `agent.write`."""
        if self.request.stream and self.request.data and self.data.get("archive"):
            stop_and_archive(actor=self.actor, canary_id=canary_id)
        return _described(stop(actor=self.actor, canary_id=canary_id))
