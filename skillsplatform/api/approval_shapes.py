"""Requests and replies of the authoring routes."""

from typing import Any

from rest_framework import serializers

from approvals.inspection.diffs import cut
from approvals.models import Operation, Proposal
from approvals.proposals.arguments import MAX_SUMMARY
from approvals.proposals.decide import MAX_REASON
from skillsplatform.api.fields import Choice, Count, Files, Identifier, Text
from skillsplatform.links import review_url

DIFF_BYTES_IN_REPLY = 32 * 1024
KIND = "SKILL_AUTHORING"

Shape = serializers.Serializer[Any]


class ManageSerializer(Shape):
    run_id = Identifier()
    invocation_id = Identifier()
    origin_trust = Text(required=False, allow_null=True, allow_blank=True)
    operation = Choice(Operation.values)
    name = Text(max_length=200)
    summary = Text(max_length=MAX_SUMMARY)
    expected_revision = Count(required=False, allow_null=True)
    skill_md = Text(required=False, allow_null=True, allow_blank=True)
    files = Files(required=False, allow_null=True)


class DecisionSerializer(Shape):
    decision = Choice(["approve", "deny"])
    digest = Text(max_length=200)
    reason = Text(max_length=MAX_REASON, required=False, allow_null=True, allow_blank=True)


class ApprovalQuerySerializer(Shape):
    status = Choice(Proposal.Status.values, required=False)
    after = serializers.UUIDField(required=False, help_text="As given in `next`.")
    limit = serializers.IntegerField(min_value=1, max_value=200, default=50)


class ApprovalSerializer(serializers.Serializer[Proposal]):
    id = serializers.UUIDField()
    kind = serializers.SerializerMethodField()
    status = serializers.ChoiceField(Proposal.Status.values)
    name = serializers.CharField()
    operation = serializers.ChoiceField(Operation.values)
    summary = serializers.CharField()
    origin = serializers.ChoiceField(Proposal.Origin.values)
    current_revision = serializers.IntegerField(allow_null=True)
    proposed_revision = serializers.IntegerField(allow_null=True)
    tool_invocation_id = serializers.CharField(source="invocation_id")
    diff = serializers.SerializerMethodField()
    diff_truncated = serializers.SerializerMethodField()
    digest = serializers.CharField()
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField()
    url = serializers.SerializerMethodField()
    revision = serializers.IntegerField(source="revision.number", allow_null=True)
    reason = serializers.SerializerMethodField()

    def get_kind(self, proposal: Proposal) -> str:
        return KIND

    def get_diff(self, proposal: Proposal) -> str:
        return cut(proposal.diff, DIFF_BYTES_IN_REPLY)[0]

    def get_diff_truncated(self, proposal: Proposal) -> bool:
        return cut(proposal.diff, DIFF_BYTES_IN_REPLY)[1]

    def get_url(self, proposal: Proposal) -> str:
        return review_url(proposal)

    def get_reason(self, proposal: Proposal) -> str | None:
        return proposal.reason or None


class ApprovalPageSerializer(Shape):
    results = ApprovalSerializer(many=True)
    next = serializers.CharField(allow_null=True, help_text="The next page's address.")
