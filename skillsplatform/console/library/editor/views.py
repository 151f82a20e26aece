"""The ways into the editor."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from accounts.errors import Refusal
from accounts.permissions import Action
from approvals.models import Proposal
from approvals.proposals import queue
from approvals.proposals.changes import why_not_editable, why_not_revisable
from approvals.proposals.following import why_not_followable
from skills.references import Reference, find_revision
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.library.editor.page import respond
from skillsplatform.console.library.editor.subjects import Follower, NextTry, OwnChange, Subject
from skillsplatform.console.presses.refused import has_typed


@requires(Action.PROPOSE, methods=["GET", "POST"])
def write(request: TenantRequest) -> HttpResponse:
    return respond(OwnChange(request))


@requires(Action.PROPOSE, methods=["GET", "POST"])
def edit(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    obstacle = why_not_editable(request.actor, revision)
    return _enter(OwnChange(request, revision.skill, number), obstacle, "revision", name, number)


@requires(Action.PROPOSE, methods=["GET", "POST"])
def revise(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    earlier = queue.find_proposal(request.actor, proposal_id)
    if obstacle := why_not_revisable(earlier):
        messages.error(request, obstacle.detail)
        return redirect("proposal", request.tenant, proposal_id)
    return respond(NextTry(request, earlier))


@requires(Action.DECIDE, methods=["GET", "POST"])
def amend(request: TenantRequest, proposal_id: UUID) -> HttpResponse:
    proposal = queue.find_proposal(request.actor, proposal_id)
    pending = proposal.status == Proposal.Status.PENDING
    obstacle = (
        why_not_followable(request.actor, proposal) if pending else queue.not_pending(proposal)
    )
    return _enter(Follower(request, proposal), obstacle, "proposal", proposal_id)


def _enter(subject: Subject, obstacle: Refusal | None, page: str, *args: object) -> HttpResponse:
    """An obstacle keeps a person from starting. One who has typed meets it beside their text."""
    request = subject.request
    if obstacle and request.method != "POST" and not has_typed(request):
        messages.error(request, obstacle.detail)
        return redirect(page, request.tenant, *args)
    return respond(subject)
