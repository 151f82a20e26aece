"""Reviews, their steps and transcripts, and the reviewer's notes."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone

from accounts.permissions import Action
from actions.importing import GUIDE, install_guide
from core.paging import page_of
from learning.reviews import admission
from learning.reviews.models import Note, Review
from learning.reviews.notes import delete_note
from learning.reviews.privacy import readable_reviews, require_readable
from skills.sessions.models import Transcript
from skills.sessions.transcripts import KEPT_DAYS
from skillsplatform.console.access import TenantRequest, done, requires

OVERDUE = timedelta(minutes=10)


@requires(Action.USE_CONSOLE)
def reviews(request: TenantRequest) -> HttpResponse:
    tenant = request.tenant
    rows = readable_reviews(request.actor).select_related("agent", "run")
    if (status := request.GET.get("status", "")) in Review.Status.values:
        rows = rows.filter(status=status)
    if agent := request.GET.get("agent", ""):
        rows = rows.filter(agent__in=tenant.agents.filter(name__contains=agent.strip().lower()))
    overdue = tenant.reviews.filter(finished_at=None, due_at__lt=timezone.now() - OVERDUE)
    context = {
        "page": page_of(request, rows),
        "status": status,
        "statuses": Review.Status.choices,
        "agent": agent,
        "switched_on": settings.SKILLS_BACKGROUND_REVIEW,
        "model": settings.SKILLS_REVIEW_MODEL,
        "paused": admission.why_paused(tenant) or admission.why_no_room(tenant),
        "spent": admission.spent_today(tenant),
        "cap": settings.SKILLS_REVIEW_DAILY_TOKENS,
        "overdue": overdue.exists(),
        "offer_guide": not tenant.skills.filter(name=GUIDE).exists(),
    }
    return render(request, "reviews/reviews.html", context)


@requires(Action.USE_CONSOLE)
def review(request: TenantRequest, review_id: UUID) -> HttpResponse:
    shown = get_object_or_404(request.tenant.reviews.select_related("agent", "run"), pk=review_id)
    require_readable(request.actor, shown.parent_session)
    made = Q(session__review=shown, author="") | Q(repeats__session__review=shown)
    context = {
        "review": shown,
        "steps": shown.steps.all(),
        "notes": shown.notes.order_by("id"),
        "proposals": request.tenant.proposals.filter(made).distinct().order_by("id"),
        "transcript": Transcript.objects.filter(run=shown.run_id).first(),
        "kept_days": KEPT_DAYS,
    }
    return render(request, "reviews/review.html", context)


@requires(Action.USE_CONSOLE)
def notes(request: TenantRequest) -> HttpResponse:
    rows = Note.objects.filter(
        agent__tenant=request.tenant, review__in=readable_reviews(request.actor)
    )
    rows = rows.select_related("agent")
    return render(request, "reviews/notes.html", {"page": page_of(request, rows)})


@requires(Action.DELETE_NOTES, methods=["POST"])
def note_delete(request: TenantRequest, note_id: UUID) -> HttpResponse:
    delete_note(actor=request.actor, note_id=note_id)
    return done(request, "The note is deleted. No later review will find it.", "review_notes")


@requires(Action.PUBLISH, methods=["POST"])
def guide_add(request: TenantRequest) -> HttpResponse:
    install_guide(actor=request.actor)
    message = f"Added {GUIDE}. Enable it for the agents that propose skills."
    return done(request, message, "skill", GUIDE)
