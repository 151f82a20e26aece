"""A canary's own page, and the confirmations that end it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.permissions import Action
from outcomes.canaries.comparing import compare
from skills.agents import staging
from skills.agents.models import Canary
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.presses.consequences import Consequences


@requires(Action.READ_LIBRARY)
def canary(request: TenantRequest, canary_id: UUID) -> HttpResponse:
    found = staging.find_canary(request.tenant, canary_id)
    return render(request, "canaries/canary.html", {"canary": found, "agent": found.agent})


@requires(Action.EDIT_AGENTS, methods=["GET", "POST"])
def promote(request: TenantRequest, canary_id: UUID) -> HttpResponse:
    consequences = _consequences(request, canary_id, "canaries/promoting.html")
    if request.method != "POST" or not consequences.context["canary"].is_open:
        return _ask(request, "Promote", consequences)
    ended = staging.promote(actor=request.actor, canary_id=canary_id, confirm=consequences.confirm)
    return _done(request, ended, f"Promoted. Every new session gets {ended.candidate}.")


@requires(Action.EDIT_AGENTS, methods=["GET", "POST"])
def stop(request: TenantRequest, canary_id: UUID) -> HttpResponse:
    consequences = _consequences(request, canary_id, "canaries/stopping.html")
    if request.method != "POST" or not consequences.context["canary"].is_open:
        return _ask(request, "Stop", consequences)
    ended = staging.stop(actor=request.actor, canary_id=canary_id, confirm=consequences.confirm)
    return _done(request, ended, f"Stopped. {ended.agent} stays pinned to {ended.baseline}.")


def _consequences(request: TenantRequest, canary_id: UUID, template: str) -> Consequences:
    """Without the counts, which move all the time while the decision stays the same."""

    def gather() -> dict[str, Any]:
        canary = staging.find_canary(request.tenant, canary_id)
        return {
            "canary": canary,
            "agent": canary.agent,
            "verdict": compare(canary).verdict,
            "reference": staging.promoted_reference(canary),
            "others": staging.others_on(canary),
        }

    return Consequences(request, template, gather)


def _ask(request: TenantRequest, verb: str, consequences: Consequences) -> HttpResponse:
    canary = consequences.context["canary"]
    if not canary.is_open:
        messages.info(request, f"This canary was {canary.status} by {canary.ended_by} already.")
        return redirect("canary", request.tenant, canary.id)
    return render(request, "canaries/ending.html", consequences.context | {"verb": verb})


def _done(request: TenantRequest, canary: Canary, said: str) -> HttpResponse:
    messages.success(request, said)
    return redirect("agent", request.tenant, canary.agent.name)
