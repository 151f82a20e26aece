"""Reading an upload into a preview, and writing one that was confirmed, a skill at a time."""

import logging
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.actors import Actor
from accounts.errors import Refusal
from approvals.leases import LONGEST_TERM, Lease, LeaseLost, due
from approvals.library.imports import ImportResult, Plan, plan_imports, write_import
from approvals.library.uploads.models import StagedSkill, Upload
from skills.models import Source
from skills.package import Found, build_package, find_uploaded_skills
from skills.revisions import prepare

logger = logging.getLogger(__name__)

# Reading, writing and each retry count. An upload that kills its worker must not do so for ever.
MAX_ATTEMPTS = 10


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
