"""Importing in two steps: a preview that changes no skill, then exactly what it showed.

A small upload is worked on within its request, and a large one by a worker.
"""

import math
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
from accounts.permissions import SOMETHING, Action, require
from actions.importing import ImportResult, Plan, plan_imports, with_proposal, write_import
from approvals.uploads.models import StagedSkill, Upload
from core import memory
from core.jobs import LONGEST_TERM, Fault, Lease, LeaseLost
from core.refusals import Confirm, Refusal, unasked
from skills import drafts
from skills.package import Found, find_uploaded_skills
from skills.package.errors import PackageError, printable
from skills.package.limits import MIB
from skills.revisions import refusing_invalid_packages

# Reading, writing and each retry count. An upload that kills its worker must not do so for ever.
MAX_ATTEMPTS = 10

LIFETIME = timedelta(hours=1)
KEPT_PER_PERSON = 3
MAX_PER_REQUEST = 20
CHANGES = ("created", "updated")


def stage_upload(*, actor: Actor, stream: IO[bytes], filename: str, force: bool = False) -> Upload:
    require(actor, Action.PUBLISH, SOMETHING)
    assert actor.user_id is not None
    with refusing_invalid_packages():
        findings = find_uploaded_skills(stream, filename)
    discard_old()
    earlier = _own_uploads(actor).exclude(work=Upload.Work.WRITING).order_by("-id")
    replaced = list(earlier.values_list("id", flat=True)[KEPT_PER_PERSON - 1 :])
    _delete(Upload.objects.filter(id__in=replaced))
    upload = Upload.objects.create(
        tenant=actor.tenant,
        user_id=actor.user_id,
        filename=printable(filename),
        force=force,
        work=Upload.Work.READING,
        total=len(findings),
        due_at=timezone.now() + UploadLease.term,  # Until its parts are stored.
    )
    if upload.total <= MAX_PER_REQUEST:
        UploadLease.take(upload).attempt(partial(_work, found=findings))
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
    require(actor, Action.PUBLISH, SOMETHING)
    with transaction.atomic():
        upload = find_upload(actor, upload.id)
        total = upload.waiting.count()
        if total and not upload.work:
            confirm()
        Upload.objects.filter(pk=upload.pk, work="").update(
            work=Upload.Work.WRITING, total=total, fault="", due_at=timezone.now(), finished_at=None
        )
    confirmed = Upload.objects.filter(pk=upload.pk, work=Upload.Work.WRITING)
    if total <= MAX_PER_REQUEST and (lease := UploadLease.claim(confirmed)):
        lease.attempt(_work)


def discard_upload(*, actor: Actor, upload: Upload) -> None:
    _delete(_own_uploads(actor).filter(pk=upload.pk))


def discard_old() -> None:
    _delete(Upload.objects.exclude(_is_kept()))


def work_on_due() -> None:
    while lease := UploadLease.claim(Upload.objects.exclude(work="")):
        lease.attempt(_work)


class UploadLease(Lease[Upload]):
    term = LONGEST_TERM
    subject = "The upload"

    def interrupt(self, cause: str, asked: timedelta | None = None) -> None:
        """End the work at any fault, since its uploader is watching and can try again."""
        self.fail(cause)

    def mark_failed(self, cause: str) -> None:
        if self.row.work == Upload.Work.READING:
            _unstage(self.row.skills.all())
        self.row.fault = cause
        self.mark_ended()

    def mark_ended(self) -> None:
        self.row.parts.all().delete()
        self.row.work, self.row.finished_at = "", timezone.now()


def _work(lease: UploadLease, found: Iterable[Found] | None = None) -> None:
    upload = lease.row
    if upload.attempts > MAX_ATTEMPTS:
        raise Fault(f"It was tried {MAX_ATTEMPTS} times. Upload it again, in parts.")
    if upload.work == Upload.Work.READING:
        with memory.scope():
            _read(_uploader(upload), lease, found or _stored_findings(upload))
    else:
        _write(_uploader(upload), lease)
    with lease.held():
        lease.mark_ended()


def _uploader(upload: Upload) -> Actor:
    membership = upload.tenant.memberships.filter(user=upload.user_id).first()
    if membership is None:
        raise Refusal("role_missing", f"The uploader is no longer a member of {upload.tenant}.")
    return Actor.member(membership)


def _stored_findings(upload: Upload) -> Iterable[Found]:
    with tempfile.TemporaryFile() as file:
        for part in upload.parts.order_by("id").defer("content"):
            file.write(upload.parts.values_list("content", flat=True).get(pk=part.pk))
        if file.tell():
            memory.expect(math.inf)  # Its size says little of what it unpacks to.
            file.seek(0)
            with suppress(PackageError):  # The whole file raised none, so parts are missing.
                return find_uploaded_skills(file, upload.filename)
    raise Fault("The server stopped before it had stored the whole file. Upload it again.")


def _read(actor: Actor, lease: UploadLease, found: Iterable[Found]) -> None:
    upload = lease.row
    with lease.held():
        _unstage(upload.skills.all())  # What a worker that died had staged.
    for plan in plan_imports(actor=actor, found=found, force=upload.force, preview=True):
        with lease.held():
            if plan.draft:
                plan.draft.save(force_insert=True)
            staged = StagedSkill(upload=upload, base_id=plan.base_id, draft=plan.draft)
            staged.facts = plan.result.new_facts
            _report(staged, plan.result)


def _write(actor: Actor, lease: UploadLease) -> None:
    upload = lease.row
    for staged_id in list(upload.waiting.order_by("id").values_list("id", flat=True)):
        with memory.scope():
            # Beside heavy work, each statement would wait for the interpreter with the locks held.
            memory.expect(math.inf)
            seconds = _write_one(actor, lease, staged_id)
        # SQLite does not queue its writers, so one that never pauses starves sessions' opens.
        if transaction.get_connection().vendor == "sqlite":
            time.sleep(min(seconds, 0.1))
    upload.confirmed_at = upload.confirmed_at or timezone.now()


def _write_one(actor: Actor, lease: UploadLease, staged_id: int) -> float:
    """Write a staged skill, and return for how many seconds that held its locks."""
    upload = lease.row
    staged = upload.waiting.select_related("draft").filter(pk=staged_id).first()
    if staged is None or staged.draft is None:
        raise LeaseLost
    result = ImportResult(staged.path, staged.name, "updated", staged.revision, staged.warnings)
    plan = Plan(result, drafts.counted(staged.draft), staged.base_id, upload.force, strict=True)
    with suppress(Refusal):  # The write meets it again, and reports it.
        plan = with_proposal(actor, plan)
    started = time.monotonic()
    with lease.held():
        draft_id, staged.draft = staged.draft_id, None
        _report(staged, write_import(actor=actor, plan=plan))
        drafts.discard([draft_id])
    return time.monotonic() - started


def _report(staged: StagedSkill, result: ImportResult) -> None:
    staged.path, staged.name, staged.status = result.path, result.name, result.status
    staged.revision, staged.warnings = result.revision, result.warnings
    staged.error = result.error or ""
    staged.save()


@transaction.atomic
def _delete(uploads: QuerySet[Upload]) -> None:
    # Locked first, as a worker does, so that none stages a skill meanwhile.
    locked = list(uploads.select_for_update().values_list("id", flat=True))
    _unstage(StagedSkill.objects.filter(upload__in=locked))
    Upload.objects.filter(pk__in=locked).delete()


def _unstage(skills: QuerySet[StagedSkill]) -> None:
    draft_ids = list(skills.values_list("draft", flat=True))
    skills.delete()
    drafts.discard(draft_ids)


def _own_uploads(actor: Actor) -> QuerySet[Upload]:
    return actor.tenant.uploads.filter(_is_kept(), user=actor.user_id)


def _is_kept() -> Q:
    """Match the uploads that were made, worked on or confirmed within their lifetime."""
    since = timezone.now() - LIFETIME
    return Q(created_at__gt=since) | (Q(due_at__gt=since) & ~Q(work="")) | Q(confirmed_at__gt=since)
