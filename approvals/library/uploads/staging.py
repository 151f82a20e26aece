"""Importing in two steps: a preview that changes no skill, then exactly what it showed.

A small upload is worked on within its request, and a large one by a worker.
"""

from datetime import timedelta
from functools import partial
from typing import IO
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.actors import Actor
from accounts.errors import Confirm, Refusal, unasked
from accounts.permissions import Action, require
from approvals.library.uploads import working
from approvals.library.uploads.models import Upload
from skills.package import PackageError, find_uploaded_skills
from skills.package.errors import printable
from skills.package.limits import MIB
from skills.revisions import invalid_package

LIFETIME = timedelta(hours=1)
KEPT_PER_PERSON = 3
MOST_IN_A_REQUEST = 20
CHANGES = ("created", "updated")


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
        due_at=timezone.now() + working.UploadLease.term,  # Until its parts are stored.
    )
    if upload.total <= MOST_IN_A_REQUEST:
        working.work_on(working.UploadLease.take(upload), findings)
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
    if total <= MOST_IN_A_REQUEST and (lease := working.claim(upload.id, Upload.Work.WRITING)):
        working.work_on(lease)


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
