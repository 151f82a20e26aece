"""Evidence, and the activations that rest on it."""

from typing import Literal

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.permissions import Action, require
from approvals.rollout import evidence
from approvals.rollout.combinations import Combination
from approvals.rollout.models import Evidence
from approvals.rollout.pairs import MAX_BYTES
from skills.agents.versions import MAX_LABEL
from skillsplatform.api.base import Shape, View, represent
from skillsplatform.api.fields import Text
from skillsplatform.api.lists import ListQuerySerializer, list_of, listed
from skillsplatform.api.wire import require_upload_size


class LabelsSerializer(Shape):
    model_policy = Text(max_length=MAX_LABEL)
    policy_profile = Text(max_length=MAX_LABEL)


class AddEvidenceSerializer(LabelsSerializer):
    file = serializers.FileField(help_text="CSV or JSON Lines, one pair a row.")


class EvidenceSerializer(LabelsSerializer):
    number = serializers.IntegerField()
    authoring_version = serializers.IntegerField()
    pairs = serializers.IntegerField()
    lift = serializers.FloatField(source="verdict.lift")
    lower_bound = serializers.FloatField(source="verdict.lower_bound")
    upper_bound = serializers.FloatField(source="verdict.upper_bound")
    passed = serializers.BooleanField(source="verdict.passed")
    reasons = serializers.ListField(source="verdict.reasons", child=serializers.CharField())
    origin = serializers.SerializerMethodField()
    trial = serializers.UUIDField(source="tried.trial_id", allow_null=True)
    runner = serializers.CharField(source="tried.trial.runner", allow_null=True)
    model = serializers.CharField(source="tried.trial.model", allow_null=True, allow_blank=True)
    policy_tests = serializers.IntegerField(source="tried.policy_tests", allow_null=True)
    created_at = serializers.DateTimeField()
    created_by = serializers.CharField()

    def get_origin(self, evidence: Evidence) -> Literal["upload", "trial"]:
        return "trial" if hasattr(evidence, "tried") else "upload"


class AddedEvidenceSerializer(EvidenceSerializer):
    warning = serializers.SerializerMethodField(help_text="Empty unless no agent has its labels.")

    def get_warning(self, evidence: Evidence) -> str:
        return Combination.of(evidence).why_unused(evidence.tenant)


class ActivationSerializer(LabelsSerializer):
    authoring_version = serializers.IntegerField()
    evidence = serializers.IntegerField(source="evidence.number")
    created_at = serializers.DateTimeField()
    created_by = serializers.CharField()
    ended_at = serializers.DateTimeField(allow_null=True)


class EvidenceView(View):
    parser_classes = [MultiPartParser]

    @extend_schema("list_evidence", [ListQuerySerializer], responses=list_of(EvidenceSerializer))
    def get(self, request: Request) -> Response:
        """Newest first. Needs `library.read`."""
        rows = self.library.evidence.select_related("tried__trial")
        return listed(request, EvidenceSerializer, rows, "-number")

    @extend_schema(
        "add_evidence", request=AddEvidenceSerializer, responses={201: AddedEvidenceSerializer}
    )
    def post(self, request: Request) -> Response:
        """Record a file's verdict. A fail ends the activation. Needs `tenant.admin`."""
        # Checked here as well as in the service, so that a refused upload is never read.
        require(self.actor, Action.ADD_EVIDENCE)
        require_upload_size(request, MAX_BYTES)
        form = self.form(AddEvidenceSerializer)
        file = form.pop("file")
        added = evidence.add_evidence(
            actor=self.actor, data=file.read(), file_name=file.name, **form
        )
        return Response(represent(AddedEvidenceSerializer, added), status=201)


class ActivationsView(View):
    @extend_schema(
        "list_activations", [ListQuerySerializer], responses=list_of(ActivationSerializer)
    )
    def get(self, request: Request) -> Response:
        """Newest first, ended ones too. Needs `library.read`."""
        return listed(
            request, ActivationSerializer, self.library.activations.select_related("evidence")
        )

    @extend_schema("activate", request=LabelsSerializer, responses=ActivationSerializer)
    def post(self, request: Request) -> Response:
        """Let agents with these labels author. Safe to repeat. Needs a person's `tenant.admin`."""
        activation = evidence.activate(actor=self.actor, **self.body(LabelsSerializer))
        return Response(represent(ActivationSerializer, activation))


class DeactivateView(View):
    @extend_schema("deactivate", request=LabelsSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Shut the gate for these labels. Safe to repeat. Needs a person's `tenant.admin`."""
        evidence.deactivate(actor=self.actor, **self.body(LabelsSerializer))
        return Response(status=204)
