"""Proposing, reading and deciding."""

from collections.abc import Sequence
from dataclasses import MISSING, Field, fields
from functools import partial
from typing import Any, get_args
from uuid import UUID

from django.db.models import Prefetch
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.response import Response

from accounts.actors import Actor
from accounts.permissions import Action, may, require
from actions.decide import MAX_REASON, Decision, decide
from actions.publish import preview_change, propose_change
from approvals.diffs import cut
from approvals.flags.gathering import flags_of_each
from approvals.flags.scanning import Flag
from approvals.models import Operation, Proposal, with_diffs
from approvals.proposals.arguments import MAX_REPLACEMENTS, MAX_SUMMARY, Arguments, Replacement
from approvals.proposals.edits import Edit
from approvals.proposals.files import MAX_COMMENT, MAX_COMMENTS, Comment, comments_on
from approvals.proposals.queue import find_proposal, readable
from approvals.proposals.suggestions import runs_behind
from approvals.proposals.tool import Withheld, diff_for, propose
from skills.agents.models import Canary
from skillsplatform.api.base import (
    ListQuerySerializer,
    RunLoopShape,
    Shape,
    View,
    listing,
    represent,
    route,
)
from skillsplatform.api.fields import (
    OPTIONAL,
    Base64,
    Choice,
    Count,
    Files,
    Identifier,
    Items,
    Text,
    team_name,
)
from skillsplatform.links import review_url

DIFF_BYTES_IN_REPLY = 32 * 1024


class ReplacementSerializer(Shape):
    old = Text(allow_blank=True)
    new = Text(allow_blank=True)
    path = Text(max_length=4096, **OPTIONAL)

    def validate(self, attrs: dict[str, Any]) -> Replacement:
        return Replacement(**attrs)


class ManageSerializer(RunLoopShape):
    run_id = Identifier()
    invocation_id = Identifier()
    origin_trust = Text(**OPTIONAL, allow_blank=True)

    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {each.name: _argument(each) for each in fields(Arguments)}


def _edited_files(**options: Any) -> Files:
    text = Text(allow_blank=True, allow_null=True)
    return Files(child=text, help_text="Path to text, or to null to remove it.", **options)


class ChangeSerializer(Shape):
    summary = Text(max_length=MAX_SUMMARY)
    expected_revision = Count(**OPTIONAL, help_text="None for a new skill.")
    start_revision = Count(**OPTIONAL, help_text="If not the live one.")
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
    comments = Items(child=CommentSerializer(), max_length=MAX_COMMENTS, **OPTIONAL)
    files = _edited_files(**OPTIONAL)
    digest = Text(max_length=200)
    reason = Text(max_length=MAX_REASON, **OPTIONAL, allow_blank=True)
    canary_percent = Count(**OPTIONAL, help_text="Approve as a canary. Needs `agent.write` too.")
    canary_measure = Choice(Canary.Measure.values, **OPTIONAL)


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
    owner = team_name()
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


class ManageView(View):
    @route("manage", ApprovalSerializer, takes=ManageSerializer, status=202)
    def post(self, id: UUID) -> object:
        """Propose a change to a skill. Safe to repeat. Needs `skill.write`."""
        body = self.data
        proposal = propose(
            actor=self.actor,
            session_id=id,
            run_id=body.pop("run_id"),
            invocation_id=body.pop("invocation_id"),
            origin_trust=body.pop("origin_trust", None),
            arguments=Arguments(operation=Operation(body.pop("operation")), **body),
        )
        return _reply(self.actor, proposal, status=202)


class ChangeView(View):
    @route("propose_change", ApprovalSerializer, takes=ChangeSerializer, status=202)
    def post(self, name: str) -> object:
        """Propose a person's change to named files. Safe to repeat. Needs `skill.propose`."""
        body = self.data
        preview = preview_change(
            actor=self.actor,
            name=name,
            expected_revision=body.get("expected_revision"),
            start=body.get("start_revision"),
            edit=Edit(
                files=body["files"] | body.get("binary_files", {}),
                executable=body.get("executable", {}),
                whole=body["whole"],
            ),
            summary=body["summary"],
        )
        return _reply(self.actor, propose_change(actor=self.actor, preview=preview), status=202)


class ApprovalsView(View):
    @listing("list_approvals", ApprovalSerializer, query=ApprovalQuerySerializer)
    def get(self) -> object:
        """The tenant's proposals, newest first. Needs `approval.read`."""
        require(self.actor, Action.READ_PROPOSALS)
        proposals = readable(self.actor).filter(**self.query)
        proposals = proposals.select_related("text", "session")
        proposals = proposals.defer("text__before", "text__diff", "text__replacements")
        followers = Proposal.objects.select_related("revision").defer("revision__body")
        proposals = proposals.prefetch_related(Prefetch("followers", followers), "repeats__session")
        return self.page(proposals, "-id", partial(_approvals_for, self.actor))


class ApprovalView(View):
    @route("read_approval", ApprovalSerializer)
    def get(self, id: UUID) -> object:
        """One proposal. Needs `approval.read`, or a token of its proposer."""
        return _reply(self.actor, find_proposal(self.actor, id))


class DiffView(View):
    @route("read_diff", "text/plain")
    def get(self, id: UUID) -> HttpResponse:
        """A proposal's whole diff, as text. Needs `approval.read`, or a token of its proposer."""
        diff, _ = diff_for(self.actor, find_proposal(self.actor, id))
        return HttpResponse(diff, content_type="text/plain; charset=utf-8")


class DecisionView(View):
    @route("decide", ApprovalSerializer, takes=DecisionSerializer)
    def post(self, id: UUID) -> object:
        """Decide a proposal. Safe to repeat. Needs `approval.resolve`."""
        edit = Edit(files=self.data.pop("files")) if "files" in self.data else None
        return _reply(self.actor, decide(actor=self.actor, proposal_id=id, edit=edit, **self.data))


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


def _reply(actor: Actor, proposal: Proposal, status: int = 200) -> Response:
    return Response(_approvals_for(actor, [proposal])[0], status=status)


def _approvals_for(actor: Actor, proposals: Sequence[Proposal]) -> list[dict[str, Any]]:
    # A proposer who saw the flags could reword until none was raised.
    reads = may(actor, Action.READ_PROPOSALS)
    flags = flags_of_each([each for each in proposals if reads and actor.name != each.author])
    replies = {p.id: _approval(actor, p, flags.get(p.id)) for p in with_diffs(proposals)}
    return [replies[each.id] for each in proposals]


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
