"""Archive, quarantine and release, each after a look at what it would do."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.models import Role
from approvals.inspection.exposure import first_reads, proposals_by_readers
from approvals.library import withdrawals
from approvals.models import Proposal
from skills.agents.withdrawals import effects, live_after
from skills.models import MAX_QUARANTINE_REASON, Revision
from skills.references import Reference, find_revision
from skills.sessions.models import Load
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.paging import page_of

GLANCE = 5
Status = Revision.Status


class QuarantineForm(forms.Form):
    reason = forms.CharField(
        help_text="Members see this on the revision's page. Agents do not.",
        widget=forms.Textarea({"rows": 2, "maxlength": MAX_QUARANTINE_REASON}),
    )


@requires(Role.ADMIN, methods=["GET", "POST"])
def archive(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    if request.method == "POST":
        withdrawals.archive(actor=request.actor, revision=revision)
    if revision.archived_at:
        return _done(request, revision, "is archived")
    status = Status.QUARANTINED if revision.status == Status.QUARANTINED else Status.ARCHIVED
    return render(request, "library/archive.html", _impact(revision, status))


@requires(Role.ADMIN, methods=["GET", "POST"])
def quarantine(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    form = QuarantineForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form, "reason"):
            withdrawals.quarantine(actor=request.actor, revision=revision, **form.cleaned_data)
    if revision.status == Status.QUARANTINED:
        return _done(request, revision, "is quarantined", then="revision_readers")
    context = _impact(revision, Status.QUARANTINED) | _reach(revision) | {"form": form}
    return render(request, "library/quarantine.html", context)


@requires(Role.ADMIN, methods=["GET", "POST"])
def release(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    if request.method == "POST":
        withdrawals.release(actor=request.actor, revision=revision)
    in_force = revision.quarantines.filter(released_at=None).first()
    if in_force is None:
        return _done(request, revision, "is out of quarantine")
    status = Status.ARCHIVED if revision.archived_at else Status.ACTIVE
    context = _impact(revision, status) | _reach(revision) | {"quarantine": in_force}
    return render(request, "library/release.html", context)


@requires(Role.VIEWER)
def readers(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    page = page_of(request, _reads(revision), key="-session_id")
    context = {"skill": revision.skill, "revision": revision, "page": page}
    return render(request, "library/readers.html", context)


@requires(Role.VIEWER)
def proposals(request: TenantRequest, name: str, number: int) -> HttpResponse:
    revision = find_revision(request.tenant, Reference(name, number))
    page = page_of(request, _proposals(revision))
    context = {"skill": revision.skill, "revision": revision, "page": page}
    return render(request, "library/reader_proposals.html", context)


def _impact(revision: Revision, status: Status) -> dict[str, Any]:
    skill, live = revision.skill, live_after(revision, status)
    found = effects(revision, status)
    waiting = skill.tenant.proposals.pending().filter(name=skill.name)
    return {
        "skill": skill,
        "revision": revision,
        "live": live,
        "effects": found,
        "broken": [effect.agent for effect in found if effect.breaks],
        "overtaken": waiting.count() if live != skill.live else 0,
    }


def _reach(revision: Revision) -> dict[str, Any]:
    return {
        "reads": list(_reads(revision).order_by("-session_id")[:GLANCE]),
        "proposals": list(_proposals(revision).order_by("-id")[:GLANCE]),
    }


def _reads(revision: Revision) -> QuerySet[Load]:
    return first_reads(revision).prefetch_related("session__agent")


def _proposals(revision: Revision) -> QuerySet[Proposal]:
    return proposals_by_readers(revision).prefetch_related("agent")


def _done(
    request: TenantRequest, revision: Revision, state: str, *, then: str = "revision"
) -> HttpResponse:
    messages.success(request, f"{revision} {state}.")
    return redirect(then, request.tenant, revision.skill.name, revision.number)
