"""The Learning section: what is on, reviews with their steps, and the reviewer's notes."""

import time
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ImproperlyConfigured
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone

from accounts.permissions import Action
from accounts.tenants import Switch
from actions.guide import GUIDE, install_guide
from approvals.models import Proposal
from approvals.rollout.gate import Combination, why_shut
from core.endpoints import Endpoint, judges_endpoint, runners_endpoint
from core.jobs import Fault
from core.paging import page_of
from learning.reviews import admission
from learning.reviews.models import Note, Review
from learning.reviews.notes import delete_note
from learning.reviews.privacy import readable_reviews, require_readable
from skills.sessions.masking import excerpt
from skills.sessions.models import Transcript
from skills.sessions.transcripts import KEPT_DAYS
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, done, requires
from skillsplatform.settings.background import check_endpoint

OVERDUE = timedelta(minutes=10)
SKIP_DAYS = 7
TEST_SECONDS = 20


@requires(Action.USE_CONSOLE)
def learning(request: TenantRequest) -> HttpResponse:
    tenant = request.tenant
    editor, runner = judges_endpoint(), runners_endpoint()
    agents = tenant.agents.select_related("current")
    versions = {Combination.of(agent.version): agent.version for agent in agents}
    opened = {labels for labels, version in versions.items() if not why_shut(tenant, version)}
    context = {
        "editor": editor and editor.model,
        "runner": runner and runner.model,
        "reviews_on": settings.SKILLS_BACKGROUND_REVIEW,
        "suggestions": Switch.SUGGESTIONS.is_on(tenant),
        "agents": len(agents),
        "authors": sum(Combination.of(agent.version) in opened for agent in agents),
        "shadow": Switch.SHADOW.is_on(tenant),
        "has_skills": tenant.skills.filter(live__isnull=False).exists(),
        "improved": tenant.improvements.exists(),
        "reviewed": tenant.reviews.exists(),
        "waiting": tenant.proposals.pending().exclude(kind=Proposal.Kind.CHANGE).count(),
        "paused": admission.why_paused(tenant) or admission.why_no_room(tenant),
        "skipped": admission.skipped_runs(tenant, SKIP_DAYS),
        "days": SKIP_DAYS,
        "seconds": TEST_SECONDS,
    }
    return render(request, "reviews/learning.html", context)


@requires(Action.IMPROVE, methods=["POST"])
def model_test(request: TenantRequest) -> HttpResponse:
    endpoints = dict.fromkeys(filter(None, [judges_endpoint(), runners_endpoint()]))
    if not endpoints:
        messages.error(request, "There is no model to test. Set SKILLS_REVIEW_MODEL.")
    for endpoint in endpoints:
        try:
            messages.success(request, f"{endpoint.model} answered in {_greet(endpoint):.1f} s.")
        except (Fault, ImproperlyConfigured) as fault:
            messages.error(request, f"{endpoint.model}: {excerpt(str(fault), 600)}")
    return redirect("learning", request.tenant)


def _greet(endpoint: Endpoint) -> float:
    """Return the seconds that a model takes to answer one short request."""
    # Imported here, so that a web process loads the model clients only for a test.
    from core.model_client import conversation

    def patience() -> float:
        if (left := started + TEST_SECONDS - time.monotonic()) > 0:
            return left
        raise Fault(f"It did not answer in {TEST_SECONDS} s. Check that its server is not stuck.")

    check_endpoint(
        endpoint.prefix, endpoint.model, endpoint.base_url, endpoint.key, needed_by="Learning"
    )
    with conversation(endpoint) as model:
        model.begin("This is a test of the connection.", "Reply with the word OK.")
        started = time.monotonic()
        if fault := model.ask(patience).fault:
            raise fault
        return time.monotonic() - started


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


@requires(Action.USE_CONSOLE, owners.of_review)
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
    rows = rows.select_related("agent__owner")
    return render(request, "reviews/notes.html", {"page": page_of(request, rows)})


@requires(Action.DELETE_NOTES, owners.of_any, methods=["POST"])
def note_delete(request: TenantRequest, note_id: UUID) -> HttpResponse:
    delete_note(actor=request.actor, note_id=note_id)
    return done(request, "The note is deleted. No later review will find it.", "review_notes")


@requires(Action.PUBLISH, methods=["POST"])
def guide_add(request: TenantRequest) -> HttpResponse:
    install_guide(actor=request.actor)
    message = f"Added {GUIDE}. Enable it for the agents that propose skills."
    return done(request, message, "skill", GUIDE)
