"""Requests and replies of the authoring routes."""

from collections.abc import Sequence
from dataclasses import MISSING, Field, fields
from typing import Any, get_args

from rest_framework import serializers

from accounts.actors import Actor
from accounts.permissions import Action, may
from approvals.inspection.diffs import cut
from approvals.inspection.flags.gather import flags_of_each
from approvals.inspection.flags.kinds import Flag
from approvals.models import Operation, Proposal
from approvals.proposals.arguments import MAX_REPLACEMENTS, MAX_SUMMARY, Arguments, Replacement
from approvals.proposals.comments import MAX_COMMENT, MAX_COMMENTS, Comment, comments_on
from approvals.proposals.decide import MAX_REASON, Decision
from approvals.proposals.disclosure import Withheld, diff_for
from approvals.proposals.suggestions import runs_behind
from skills.agents.models import Canary
from skillsplatform.api.base import RunLoopShape, Shape, represent
from skillsplatform.api.fields import Base64, Choice, Count, Files, Identifier, Items, Text
from skillsplatform.api.lists import ListQuerySerializer
from skillsplatform.links import review_url

DIFF_BYTES_IN_REPLY = 32 * 1024


class ReplacementSerializer(Shape):
    old = Text(allow_blank=True)
    new = Text(allow_blank=True)
    path = Text(max_length=4096, required=False, allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> Replacement:
        return Replacement(**attrs)


class ManageSerializer(RunLoopShape):
    run_id = Identifier()
    invocation_id = Identifier()
    origin_trust = Text(required=False, allow_null=True, allow_blank=True)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {each.name: _argument(each) for each in fields(Arguments)}


def _argument(argument: Field[Any]) -> object:
    optional = argument.default is not MISSING
    options: dict[str, Any] = {"required": not optional, "allow_null": optional}
    match argument.metadata["schema"]:
        case {"enum": values}:
            return Choice(values, **options)
        case {"type": "string"}:
            return Text(max_length=argument.metadata["most"], allow_blank=optional, **options)
        case {"type": "integer"}:
            return Count(**options)
        case {"type": "array"}:
            return Items(child=ReplacementSerializer(), max_length=MAX_REPLACEMENTS, **options)
        case _:
            return Files(**options)


def _edited_files(**options: Any) -> Files:
    text = Text(allow_blank=True, allow_null=True)
    return Files(child=text, help_text="Path to text, or to null to remove it.", **options)


class ChangeSerializer(Shape):
    summary = Text(max_length=MAX_SUMMARY)
    expected_revision = Count(required=False, allow_null=True, help_text="None for a new skill.")
    start_revision = Count(required=False, allow_null=True, help_text="If not the live one.")
    files = _edited_files()
    binary_files = Files(child=Base64(), required=False, help_text="Path to any bytes, as base64.")
    executable = Files(child=serializers.BooleanField(), required=False, help_text="By path.")
    whole = serializers.BooleanField(default=False, help_text="Remove each file that is not named.")


class CommentSerializer(Shape):
    path = Text(max_length=4096)
    line = Count()
    removed = serializers.BooleanField(default=False, help_text="`line` counts in the old file.")
    text = Text(max_length=MAX_COMMENT)

    def validate(self, attrs: dict[str, Any]) -> Comment:
        return Comment(**attrs)


class DecisionSerializer(Shape):
    decision = Choice(get_args(Decision))
    comments = Items(
        child=CommentSerializer(), max_length=MAX_COMMENTS, required=False, allow_null=True
    )
    files = _edited_files(required=False, allow_null=True)
    digest = Text(max_length=200)
    reason = Text(max_length=MAX_REASON, required=False, allow_null=True, allow_blank=True)
    canary_percent = Count(
        required=False, allow_null=True, help_text="Approve as a canary. Needs `agent.write` too."
    )
    canary_measure = Choice(Canary.Measure.values, required=False, allow_null=True)


class ApprovalQuerySerializer(ListQuerySerializer):
    status = Choice(Proposal.Status.values, required=False)


class FlagSerializer(Shape):
    kind = serializers.CharField()
    note = serializers.CharField()
    path = serializers.CharField(allow_null=True)
    line = serializers.IntegerField(allow_null=True)


class ProposalSerializer(serializers.Serializer[Proposal]):
    """What is the same for every reader."""

    id = serializers.UUIDField()
    kind = serializers.CharField()
    status = serializers.ChoiceField(Proposal.Status.values)
    name = serializers.CharField()
    operation = serializers.ChoiceField(Operation.values)
    summary = serializers.CharField()
    origin = serializers.ChoiceField(Proposal.Origin.values)
    current_revision = serializers.IntegerField(allow_null=True)
    proposed_revision = serializers.IntegerField(allow_null=True)
    tool_invocation_id = serializers.CharField(source="invocation_id")
    digest = serializers.CharField()
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField()
    url = serializers.SerializerMethodField()
    revision = serializers.SerializerMethodField()
    reason = serializers.SerializerMethodField()
    author = serializers.SerializerMethodField()
    changes_requested = serializers.BooleanField()
    follows = serializers.UUIDField(source="follows_id", allow_null=True)
    successor = serializers.UUIDField(source="successor.id", allow_null=True)
    runs = serializers.SerializerMethodField()

    def get_revision(self, proposal: Proposal) -> int | None:
        adoption = proposal.successor if proposal.is_suggestion else None
        revision = (adoption or proposal).revision
        return revision.number if revision else None

    def get_author(self, proposal: Proposal) -> str | None:
        return proposal.author or None

    def get_runs(self, proposal: Proposal) -> int | None:
        return runs_behind(proposal) if proposal.is_suggestion else None

    def get_url(self, proposal: Proposal) -> str:
        return review_url(proposal)

    def get_reason(self, proposal: Proposal) -> str | None:
        return proposal.reason or None


class ApprovalSerializer(ProposalSerializer):
    """A proposal."""

    diff = serializers.CharField()
    diff_truncated = serializers.BooleanField()
    diff_withheld = serializers.ChoiceField(Withheld.values, allow_null=True)
    comments = CommentSerializer(many=True)
    flags = FlagSerializer(many=True, required=False, help_text="Never for its proposer.")


def approval_for(actor: Actor, proposal: Proposal) -> dict[str, Any]:
    return approvals_for(actor, [proposal])[0]


def approvals_for(actor: Actor, proposals: Sequence[Proposal]) -> list[dict[str, Any]]:
    # A proposer who saw the flags could reword until none was raised.
    reads = may(actor, Action.READ_PROPOSALS)
    flags = flags_of_each([each for each in proposals if reads and actor.name != each.author])
    return [_approval(actor, each, flags.get(each.id)) for each in proposals]


def _approval(actor: Actor, proposal: Proposal, flags: list[Flag] | None) -> dict[str, Any]:
    whole, withheld = diff_for(actor, proposal)
    diff, truncated = cut(whole, DIFF_BYTES_IN_REPLY)
    reply = represent(ProposalSerializer, proposal)
    reply |= {"diff": diff, "diff_truncated": truncated, "diff_withheld": withheld}
    reply["comments"] = [represent(CommentSerializer, each) for each in comments_on(proposal)]
    if flags is not None:
        reply["flags"] = [
            represent(FlagSerializer, flag) | {"path": flag.path or None} for flag in flags
        ]
    return reply
