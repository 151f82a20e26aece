"""Evidence, and the activations that rest on it."""

from typing import Literal
from uuid import UUID

from rest_framework import serializers
from rest_framework.parsers import MultiPartParser

from accounts.permissions import Action
from approvals.rollout import evidence
from approvals.rollout.gate import Combination
from approvals.rollout.models import Activation, Evidence
from approvals.rollout.pairs import MAX_BYTES
from core.refusals import Refusal
from outcomes.evidence import running
from outcomes.evidence.planning import comparison_for, declare
from outcomes.trials.models import Runner
from skills.agents.specs import MAX_LABEL
from skills.agents.versions import find_agent
from skillsplatform.api.base import Shape, View, listing, route
from skillsplatform.api.fields import OPTIONAL, Choice, Count, Text, strings
from skillsplatform.api.trials import TrialSerializer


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
    reasons = strings(source="verdict.reasons")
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
    needs_new_evidence = serializers.SerializerMethodField(
        help_text="It has not ended, but is of an earlier authoring version and authors nothing."
    )

    def get_needs_new_evidence(self, activation: Activation) -> bool:
        return activation.ended_at is None and Combination.of(activation).is_outdated


class EvidenceView(View):
    parser_classes = [MultiPartParser]

    @listing("list_evidence", EvidenceSerializer, key="-number")
    def get(self) -> object:
        """The evidence, newest first. Needs `library.read`."""
        return self.library.evidence.select_related("tried__trial")

    @route(
        "add_evidence",
        AddedEvidenceSerializer,
        takes=AddEvidenceSerializer,
        status=201,
        needs=Action.ADD_EVIDENCE,
    )
    def post(self) -> object:
        """Record a file's verdict. A fail ends the activation. Needs `tenant.admin`."""
        form = self.upload(MAX_BYTES)
        file = form.pop("file")
        return evidence.add_evidence(
            actor=self.actor, data=file.read(), file_name=file.name, **form
        )


class ActivationsView(View):
    @listing("list_activations", ActivationSerializer)
    def get(self) -> object:
        """The activations, newest first, ended ones too. Needs `library.read`."""
        return self.library.activations.select_related("evidence")

    @route("activate", ActivationSerializer, takes=LabelsSerializer)
    def post(self) -> object:
        """Let agents with these labels author. Safe to repeat. Needs a person's `tenant.admin`."""
        return evidence.activate(actor=self.actor, **self.data)


class DeactivateView(View):
    @route("deactivate", takes=LabelsSerializer)
    def post(self) -> None:
        """Shut the gate for these labels. Safe to repeat. Needs a person's `tenant.admin`."""
        evidence.deactivate(actor=self.actor, **self.data)


class StartEvidenceSerializer(Shape):
    agent = Text(max_length=200)
    runner = Choice(Runner.values)
    token_cap = Count(**OPTIONAL)
    accept_flags = serializers.BooleanField(
        default=False, help_text="Give your own agent pending proposals that have flags."
    )


class ProspectSerializer(Shape):
    win_rate = serializers.FloatField()
    loss_rate = serializers.FloatField()
    chance = serializers.FloatField(help_text="Of passing with these cases.")
    cases_needed = serializers.IntegerField(source="pairs_needed", help_text="For an 80% chance.")


class EvidencePlanSerializer(Shape):
    approved = strings()
    pending = serializers.ListField(child=serializers.UUIDField())
    cases = serializers.IntegerField()
    left_out = serializers.IntegerField()
    estimated_tokens = serializers.IntegerField()
    prospects = ProspectSerializer(many=True)
    warnings = strings()


class EvidenceTrialSerializer(Shape):
    trial = TrialSerializer()
    settled = serializers.BooleanField(help_text="Its evidence is recorded, or there will be none.")
    evidence = EvidenceSerializer(allow_null=True)
    reason = serializers.CharField(source="why_no_evidence", allow_blank=True)


class DeclarationSerializer(LabelsSerializer):
    declared = serializers.BooleanField(default=True)


class PlanView(View):
    @route("plan_evidence", EvidencePlanSerializer, needs=Action.ADD_EVIDENCE)
    def get(self, agent: str) -> object:
        """What a trial would run, and its chance of passing. Needs `tenant.admin`."""
        comparison = comparison_for(find_agent(self.actor.tenant, agent))
        return {
            "approved": comparison.approved,
            "pending": [proposal.id for proposal in comparison.pending],
            "cases": len(comparison.cases),
            "left_out": comparison.left_out,
            "estimated_tokens": comparison.outline.estimated_tokens,
            "prospects": comparison.prospects,
            "warnings": comparison.warnings,
        }


class TrialsView(View):
    @route(
        "run_evidence",
        EvidenceTrialSerializer,
        takes=StartEvidenceSerializer,
        status=202,
        needs=Action.ADD_EVIDENCE,
    )
    def post(self) -> object:
        """Run the agent's cases, or give its trial that still runs. Needs `tenant.admin`."""
        return running.start(
            actor=self.actor,
            comparison=comparison_for(find_agent(self.actor.tenant, self.data["agent"])),
            runner=Runner(self.data["runner"]),
            token_cap=self.data.get("token_cap"),
            flags_seen=self.data["accept_flags"],
        )


class TrialView(View):
    @route("read_evidence_trial", EvidenceTrialSerializer, needs=Action.ADD_EVIDENCE)
    def get(self, id: UUID) -> object:
        """An evidence trial's progress and, once it is settled, its evidence.

        Needs `tenant.admin`.
        """
        if row := running.trials_of(self.actor.tenant).filter(pk=id).first():
            return row
        raise Refusal("not_found", "There is no such trial for the gate.")


class DeclarationView(View):
    @route("declare_model", takes=DeclarationSerializer)
    def put(self) -> None:
        """Say whether labels mean the built-in runner's model. Needs a person's `tenant.admin`."""
        declare(actor=self.actor, **self.data)
