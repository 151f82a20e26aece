"""Adding skills: by upload, with a preview, and by copying a revision."""

from collections import Counter
from datetime import timedelta
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django_htmx.http import HttpResponseClientRefresh

from accounts.permissions import Action
from actions import uploads
from actions.importing import copy_as_operator_skill
from approvals.models import Proposal
from approvals.proposals.authority import needs_second_person
from approvals.uploads.models import Upload
from skills import store
from skills.agents.effects import current_uses
from skills.drafts import all_files
from skills.package import limits
from skills.package.skillmd import NAME_RULE
from skills.references import Reference, find_revision
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, done, posted, refusals_on, requires
from skillsplatform.console.forms.consequences import Consequences
from skillsplatform.console.library.browsing import (
    bounded_comparison,
    noting_faults,
    render_with_fault,
)

PATIENCE = timedelta(seconds=10)
_MOST_URGENT_FIRST = ["refused", "skipped", "proposed", "updated", "created", "unchanged"]


class UploadForm(forms.Form):
    file = forms.FileField(
        help_text="One SKILL.md, or a zip, .skill, tar.gz or tar.zst of up to "
        f"{limits.MAX_UPLOAD_BYTES // limits.MIB} MiB and {limits.MAX_UPLOAD_SKILLS:,} skills."
    )
    force = forms.BooleanField(
        label="Force the import of withdrawn content, or of a different skill with the same name",
        help_text="Without this, archived or quarantined content cannot come back, and an "
        "unrelated skill cannot replace one of yours.",
        required=False,
    )


class CopyForm(forms.Form):
    name = forms.CharField(label="Name of the copy", help_text=f"{NAME_RULE}.")


@requires(Action.PUBLISH, owners.of_any, methods=["GET", "POST"])
def upload(request: TenantRequest) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        file, force = form.cleaned_data["file"], form.cleaned_data["force"]
        with refusals_on(form, "file"):
            staged = uploads.stage_upload(
                actor=request.actor, stream=file, filename=file.name, force=force
            )
            return redirect("upload", request.tenant, staged.id)
    return render(request, "library/import.html", {"form": form})


@requires(Action.PUBLISH, owners.of_any, methods=["GET", "POST"])
def preview(request: TenantRequest, upload_id: UUID) -> HttpResponse:
    """Show what an upload would change and, after the POST that confirms it, what did."""
    upload = uploads.find_upload(request.actor, upload_id)
    consequences = Consequences(
        request, "library/upload_reach.html", lambda: _reach(request, upload)
    )
    if request.method == "POST":
        uploads.confirm_upload(actor=request.actor, upload=upload, confirm=consequences.confirm)
        return redirect("upload", request.tenant, upload.id)
    if upload.work:
        unclaimed = upload.due_at and upload.due_at < timezone.now() - PATIENCE
        progress = {"upload": upload, "done": upload.count_done(), "unclaimed": unclaimed}
        return render(request, "library/upload_progress.html", progress)
    if request.htmx:
        return HttpResponseClientRefresh()
    rows = upload.skills.annotate(waiting=Q(draft__isnull=False)).order_by("id")
    context = consequences.context | {
        "upload": upload,
        "expires_at": upload.created_at + uploads.LIFETIME,
        "rows": sorted(rows, key=lambda r: (_MOST_URGENT_FIRST.index(r.status), not r.warnings)),
        "totals": Counter(row.status for row in rows),
        "waiting": sum(row.waiting for row in rows),
        "written": sum(row.status in uploads.CHANGES and not row.waiting for row in rows),
    }
    return render(request, "library/upload.html", context)


@requires(Action.PUBLISH, owners.of_any)
def changes(request: TenantRequest, upload_id: UUID, staged_id: int) -> HttpResponse:
    upload = uploads.find_upload(request.actor, upload_id)
    staged = get_object_or_404(upload.skills.select_related("draft"), pk=staged_id)
    if staged.draft is None:
        return redirect("upload", request.tenant, upload.id)
    context: dict[str, Any] = {"upload": upload, "staged": staged}
    with noting_faults(context):
        before = store.read_files(staged.base) if staged.base else ()
        context["comparison"] = bounded_comparison(
            before, all_files(staged.draft), only=request.GET.get("file")
        )
    return render_with_fault(request, "library/upload_changes.html", context)


@requires(Action.PUBLISH, owners.of_any, methods=["POST"])
def discard(request: TenantRequest, upload_id: UUID) -> HttpResponse:
    upload = uploads.find_upload(request.actor, upload_id)
    uploads.discard_upload(actor=request.actor, upload=upload)
    messages.info(request, f"Discarded {upload}.")
    return redirect("import", request.tenant)


@requires(Action.PUBLISH, owners.of_skill, methods=["GET", "POST"])
def copy(request: TenantRequest, name: str, number: int) -> HttpResponse:
    def gather() -> dict[str, Any]:
        found = find_revision(request.tenant, Reference(name, number))
        waits = needs_second_person(request.actor)
        return {"skill": found.skill, "revision": found, "waits": waits}

    consequences = Consequences(request, "library/copying.html", gather)
    revision = consequences.context["revision"]
    form = CopyForm(posted(request))
    if form.is_valid():
        with refusals_on(form, "name"):
            made = copy_as_operator_skill(
                actor=request.actor,
                revision=revision,
                name=form.cleaned_data["name"],
                confirm=consequences.confirm,
            )
            if isinstance(made, Proposal):
                message = f"The copy of {revision} waits for a second person."
                return done(request, message, "proposal", made.id)
            message = f"Copied {revision} to {made}. No agent has it yet."
            return done(request, message, "skill", made.skill.name)
    return render(request, "library/copy.html", consequences.context | {"form": form})


def _reach(request: TenantRequest, upload: Upload) -> dict[str, Any]:
    updates = upload.waiting.filter(status="updated").values("name")
    floating = current_uses().filter(
        skill__tenant=request.tenant, skill__name__in=updates, revision=None
    )
    return {
        "waits": needs_second_person(request.actor),
        "reached": sorted(set(floating.values_list("version__agent__name", flat=True))),
    }
