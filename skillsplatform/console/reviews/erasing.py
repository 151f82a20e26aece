"""The page that confirms an erasure."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts.permissions import Action
from approvals import erasure
from approvals.reviews.models import reviews_of
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.presses.consequences import Consequences


@requires(Action.ERASE_SESSIONS, methods=["GET", "POST"])
def session_erase(request: TenantRequest, session_id: UUID) -> HttpResponse:
    session = get_object_or_404(request.tenant.sessions, pk=session_id)
    if session.parent_id:  # A review is erased with the session that it reviewed.
        return redirect("session_erase", request.tenant, session.parent_id)
    consequences = Consequences(
        request,
        "reviews/erasing.html",
        lambda: {
            "session": session,
            "runs": session.runs.count(),
            "reviews": reviews_of(session).count(),
            "pending": erasure.proposals_of(session).pending().order_by("id"),
        },
    )
    if session.erased_at:
        messages.info(request, "This session is already erased.")
    elif request.method == "POST":
        erasure.erase_session(
            actor=request.actor, session_id=session.id, confirm=consequences.confirm
        )
        messages.success(request, "The session is erased.")
    else:
        return render(request, "reviews/erase.html", consequences.context)
    return redirect("session", request.tenant, session.id)
