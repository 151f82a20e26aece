"""Importing in two steps: a preview that changes no skill, then exactly what it showed.

A small upload is worked on within its request, and a large one by a worker.
"""

import logging
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import IO
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.actors import Actor
from accounts.permissions import Action, require
from actions.importing import ImportResult, Plan, plan_imports, write_import
from approvals.uploads.models import StagedSkill, Upload
from core.jobs import LONGEST_TERM, Lease, LeaseLost, due
from core.refusals import Confirm, Refusal, unasked
from skills.models import Source
from skills.package import Found, PackageError, build_package, find_uploaded_skills
from skills.package.errors import printable
from skills.package.limits import MIB
from skills.revisions import invalid_package, prepare

logger = logging.getLogger(__name__)

# Reading, writing and each retry count. An upload that kills its worker must not do so for ever.
MAX_ATTEMPTS = 10

LIFETIME = timedelta(hours=1)
KEPT_PER_PERSON = 3
MOST_IN_A_REQUEST = 20
CHANGES = ("created", "updated")


class UploadLease(Lease[Upload]):
    term = LONGEST_TERM


def work_on_due() -> None:
    waiting = due(Upload.objects.exclude(work="")).order_by("due_at")
    for upload_id, work in list(waiting.values_list("id", "work")):
        if lease := claim(upload_id, work):
            work_on(lease)


@transaction.atomic
def claim(upload_id: UUID, work: str) -> UploadLease | None:
    """None unless this work waits for the upload, and no living worker has it."""
    upload = due(Upload.objects.select_for_update()).filter(pk=upload_id, work=work).first()
    return UploadLease.take(upload) if upload else None


def work_on(lease: UploadLease, found: Iterable[Found] | None = None) -> None:
    """Finish an upload's work, or record what stopped it."""
    upload = lease.row
    with suppress(LeaseLost):
        try:
            if upload.attempts > MAX_ATTEMPTS:
                upload.fault = f"It was tried {MAX_ATTEMPTS} times. Upload it again, in parts."
            elif upload.work == Upload.Work.READING:
                _read(_uploader(upload), lease, found or _stored_findings(upload))
            else:
                _write(_uploader(upload), lease)
        except LeaseLost:
            raise
        except Refusal as refusal:
            upload.fault = refusal.detail
        except Exception:
            logger.exception("The upload %s failed", upload.id)
            upload.fault = "The server failed, and its log has the cause."
        with lease.held():
            if upload.work == Upload.Work.READING and upload.fault:
                upload.skills.all().delete()
            upload.parts.all().delete()
            upload.work, upload.finished_at = "", timezone.now()


def _uploader(upload: Upload) -> Actor:
    membership = upload.tenant.memberships.filter(user=upload.user_id).first()
    if membership is None:
        raise Refusal("role_missing", f"The uploader is no longer a member of {upload.tenant}.")
    return Actor.member(membership)


def _stored_findings(upload: Upload) -> Iterable[Found]:
    with tempfile.TemporaryFile() as file:
        for part in upload.parts.order_by("id").defer("content"):
            file.write(upload.parts.values_list("content", flat=True).get(pk=part.pk))
        file.seek(0)
        return find_uploaded_skills(file, upload.filename)


def _read(actor: Actor, lease: UploadLease, found: Iterable[Found]) -> None:
    upload = lease.row
    with lease.held():
        upload.skills.all().delete()  # What a worker that died had staged.
    for plan in plan_imports(actor=actor, found=found, force=upload.force):
        staged = StagedSkill(upload=upload, base_id=plan.base_id)
        if plan.prepared:
            staged.archive = plan.prepared.archive
            staged.package_warnings = plan.prepared.revision.warnings
        with lease.held():
            _report(staged, plan.result)


def _write(actor: Actor, lease: UploadLease) -> None:
    upload = lease.row
    for staged_id in list(upload.waiting.order_by("id").values_list("id", flat=True)):
        staged = upload.waiting.filter(pk=staged_id).first()
        if staged is None:
            raise LeaseLost
        plan = _planned(staged, force=upload.force)
        started = time.monotonic()
        with lease.held():
            staged.archive = None
            _report(staged, write_import(actor=actor, plan=plan))
        # SQLite does not queue its writers, so one that never pauses starves sessions' opens.
        if transaction.get_connection().vendor == "sqlite":
            time.sleep(min(time.monotonic() - started, 0.1))
    upload.confirmed_at = upload.confirmed_at or timezone.now()


def _planned(staged: StagedSkill, *, force: bool) -> Plan:
    prepared = prepare(build_package(staged.files(), folder=staged.name), Source.OPERATOR)
    prepared.revision.warnings = staged.package_warnings
    result = ImportResult(staged.path, staged.name, "updated", staged.revision, staged.warnings)
    return Plan(result, prepared, staged.base_id, force, strict=True)


def _report(staged: StagedSkill, result: ImportResult) -> None:
    staged.path, staged.name, staged.status = result.path, result.name, result.status
    staged.revision, staged.warnings = result.revision, result.warnings
    staged.error = result.error or ""
    staged.save()


def stage_upload(*, actor: Actor, stream: IO[bytes], filename: str, force: bool = False) -> Upload:
    require(actor, Action.PUBLISH)
    assert actor.user_id is not None
    try:
        findings = find_uploaded_skills(stream, filename)
    except PackageError as error:
        raise invalid_package(error) from error
    discard_old()
    earlier = _own_uploads(actor).exclude(work=Upload.Work.WRITING).order_by("-id")
    replaced = list(earlier.values_list("id", flat=True)[KEPT_PER_PERSON - 1 :])
    Upload.objects.filter(id__in=replaced).delete()
    upload = Upload.objects.create(
        tenant=actor.tenant,
        user_id=actor.user_id,
        filename=printable(filename),
        force=force,
        work=Upload.Work.READING,
        total=len(findings),
        due_at=timezone.now() + UploadLease.term,  # Until its parts are stored.
    )
    if upload.total <= MOST_IN_A_REQUEST:
        work_on(UploadLease.take(upload), findings)
    else:
        stream.seek(0)
        for content in iter(partial(stream.read, 4 * MIB), b""):
            upload.parts.create(content=content)
        Upload.objects.filter(pk=upload.pk).update(due_at=timezone.now())
    return upload


def find_upload(actor: Actor, upload_id: UUID) -> Upload:
    upload = _own_uploads(actor).filter(pk=upload_id).first()
    if upload is None:
        raise Refusal(
            "not_found",
            "This upload is no longer kept: it is an hour old, or newer ones replaced it. "
            "Upload the file again.",
        )
    return upload


def confirm_upload(*, actor: Actor, upload: Upload, confirm: Confirm = unasked) -> None:
    """Write what the preview showed. A repeat, or a retry after a fault, writes only the rest."""
    require(actor, Action.PUBLISH)
    with transaction.atomic():
        upload = find_upload(actor, upload.id)
        total = upload.waiting.count()
        if total and not upload.work:
            confirm()
        Upload.objects.filter(pk=upload.pk, work="").update(
            work=Upload.Work.WRITING, total=total, fault="", due_at=timezone.now(), finished_at=None
        )
    if total <= MOST_IN_A_REQUEST and (lease := claim(upload.id, Upload.Work.WRITING)):
        work_on(lease)


def discard_upload(*, actor: Actor, upload: Upload) -> None:
    _own_uploads(actor).filter(pk=upload.pk).delete()


def discard_old() -> None:
    Upload.objects.exclude(_is_kept()).delete()


def _own_uploads(actor: Actor) -> QuerySet[Upload]:
    return actor.tenant.uploads.filter(_is_kept(), user=actor.user_id)


def _is_kept() -> Q:
    """An import that was confirmed in its last minute is finished, and its report can be read."""
    since = timezone.now() - LIFETIME
    return Q(created_at__gt=since) | (Q(due_at__gt=since) & ~Q(work="")) | Q(confirmed_at__gt=since)
