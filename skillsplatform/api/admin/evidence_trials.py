"""Gathering evidence by running an agent's cases."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.errors import Refusal
from accounts.permissions import Action, require
from outcomes.evidence import running
from outcomes.evidence.declarations import declare
from outcomes.evidence.planning import comparison_for
from outcomes.trials.models import Runner
from skills.agents.versions import find_agent
from skillsplatform.api.admin.rollout import EvidenceSerializer, LabelsSerializer
from skillsplatform.api.base import Shape, View, represent
from skillsplatform.api.fields import Choice, Count, Text
from skillsplatform.api.trials import TrialSerializer


class StartEvidenceSerializer(Shape):
    agent = Text(max_length=200)
    runner = Choice(Runner.values)
    token_cap = Count(required=False, allow_null=True)
    accept_flags = serializers.BooleanField(
        default=False, help_text="Give your own agent pending proposals that have flags."
    )


class ProspectSerializer(Shape):
    win_rate = serializers.FloatField()
    loss_rate = serializers.FloatField()
    chance = serializers.FloatField(help_text="Of passing with these cases.")
    cases_needed = serializers.IntegerField(source="pairs_needed", help_text="For an 80% chance.")


class EvidencePlanSerializer(Shape):
    approved = serializers.ListField(child=serializers.CharField())
    pending = serializers.ListField(child=serializers.UUIDField())
    cases = serializers.IntegerField()
    left_out = serializers.IntegerField()
    estimated_tokens = serializers.IntegerField()
    prospects = ProspectSerializer(many=True)
    warnings = serializers.ListField(child=serializers.CharField())


class EvidenceTrialSerializer(Shape):
    trial = TrialSerializer()
    settled = serializers.BooleanField(help_text="Its evidence is recorded, or there will be none.")
    evidence = EvidenceSerializer(allow_null=True)
    reason = serializers.CharField(source="why_no_evidence", allow_blank=True)


class DeclarationSerializer(LabelsSerializer):
    declared = serializers.BooleanField(default=True)


class PlanView(View):
    @extend_schema("plan_evidence", responses=EvidencePlanSerializer)
    def get(self, request: Request, agent: str) -> Response:
        """What a trial would run, and its chance of passing. Needs `tenant.admin`."""
        require(self.actor, Action.ADD_EVIDENCE)
        comparison = comparison_for(find_agent(self.actor.tenant, agent))
        facts = {
            "approved": comparison.approved,
            "pending": [proposal.id for proposal in comparison.pending],
            "cases": len(comparison.cases),
            "left_out": comparison.left_out,
            "estimated_tokens": comparison.outline.estimated_tokens,
            "prospects": comparison.prospects,
            "warnings": comparison.warnings,
        }
        return Response(represent(EvidencePlanSerializer, facts))


class TrialsView(View):
    @extend_schema(
        "run_evidence", request=StartEvidenceSerializer, responses={202: EvidenceTrialSerializer}
    )
    def post(self, request: Request) -> Response:
        """Run the agent's cases, or give its trial that still runs. Needs `tenant.admin`."""
        require(self.actor, Action.ADD_EVIDENCE)
        body = self.body(StartEvidenceSerializer)
        started = running.start(
            actor=self.actor,
            comparison=comparison_for(find_agent(self.actor.tenant, body["agent"])),
            runner=Runner(body["runner"]),
            token_cap=body.get("token_cap"),
            flags_seen=body["accept_flags"],
        )
        return Response(represent(EvidenceTrialSerializer, started), status=202)


class TrialView(View):
    @extend_schema("read_evidence_trial", responses=EvidenceTrialSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Its progress and, once it is settled, its evidence. Needs `tenant.admin`."""
        require(self.actor, Action.ADD_EVIDENCE)
        if row := running.trials_of(self.actor.tenant).filter(pk=id).first():
            return Response(represent(EvidenceTrialSerializer, row))
        raise Refusal("not_found", "There is no such trial for the gate.")


class DeclarationView(View):
    @extend_schema("declare_model", request=DeclarationSerializer, responses={204: None})
    def put(self, request: Request) -> Response:
        """Say whether labels mean the built-in runner's model. Needs a person's `tenant.admin`."""
        declare(actor=self.actor, **self.body(DeclarationSerializer))
        return Response(status=204)
