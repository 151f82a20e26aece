"""Proposing, reading and deciding."""

from functools import partial
from uuid import UUID

from django.db.models import Prefetch
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.permissions import Action, require
from approvals.models import Operation, Proposal
from approvals.proposals.arguments import Arguments
from approvals.proposals.changes import preview_change, propose_change
from approvals.proposals.disclosure import diff_for
from approvals.proposals.edits import Edit
from approvals.proposals.propose import propose
from approvals.proposals.queue import find_proposal, readable
from outcomes.decisions import decide
from skillsplatform.api.approval_shapes import (
    ApprovalQuerySerializer,
    ApprovalSerializer,
    ChangeSerializer,
    DecisionSerializer,
    ManageSerializer,
    approval_for,
    approvals_for,
)
from skillsplatform.api.base import View, validated
from skillsplatform.api.lists import list_of, paged


class ManageView(View):
    @extend_schema("manage", request=ManageSerializer, responses={202: ApprovalSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Propose a change to a skill. Safe to repeat. Needs `skill.write`."""
        body = self.body(ManageSerializer)
        proposal = propose(
            actor=self.actor,
            session_id=id,
            run_id=body.pop("run_id"),
            invocation_id=body.pop("invocation_id"),
            origin_trust=body.pop("origin_trust", None),
            arguments=Arguments(operation=Operation(body.pop("operation")), **body),
        )
        return Response(approval_for(self.actor, proposal), status=202)


class ChangeView(View):
    @extend_schema("propose_change", request=ChangeSerializer, responses={202: ApprovalSerializer})
    def post(self, request: Request, name: str) -> Response:
        """Propose a person's change to named files. Safe to repeat. Needs `skill.propose`."""
        body = self.body(ChangeSerializer)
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
        proposal = propose_change(actor=self.actor, preview=preview)
        return Response(approval_for(self.actor, proposal), status=202)


class ApprovalsView(View):
    @extend_schema(
        "list_approvals",
        parameters=[ApprovalQuerySerializer],
        responses=list_of(ApprovalSerializer),
    )
    def get(self, request: Request) -> Response:
        """The tenant's proposals, newest first. Needs `approval.read`."""
        require(self.actor, Action.READ_PROPOSALS)
        query = validated(ApprovalQuerySerializer, request.query_params)
        proposals = readable(self.actor).select_related("draft", "session")
        if "status" in query:
            proposals = proposals.filter(status=query["status"])
        proposals = proposals.defer("draft__before", "draft__after")
        followers = Proposal.objects.select_related("revision").defer("revision__body")
        proposals = proposals.prefetch_related(Prefetch("followers", followers), "repeats__session")
        return paged(request, proposals, "-id", partial(approvals_for, self.actor))


class ApprovalView(View):
    @extend_schema("read_approval", responses=ApprovalSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """One proposal. Needs `approval.read`, or a token of its proposer."""
        return Response(approval_for(self.actor, find_proposal(self.actor, id)))


class DiffView(View):
    @extend_schema("read_diff", responses={(200, "text/plain"): OpenApiTypes.STR})
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """A proposal's whole diff, as text. Needs `approval.read`, or a token of its proposer."""
        diff, _ = diff_for(self.actor, find_proposal(self.actor, id))
        return HttpResponse(diff, content_type="text/plain; charset=utf-8")


class DecisionView(View):
    @extend_schema("decide", request=DecisionSerializer, responses=ApprovalSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Decide a proposal. Safe to repeat. Needs `approval.resolve`."""
        body = self.body(DecisionSerializer)
        edit = Edit(files=body.pop("files")) if "files" in body else None
        proposal = decide(actor=self.actor, proposal_id=id, edit=edit, **body)
        return Response(approval_for(self.actor, proposal))
