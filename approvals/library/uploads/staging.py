"""Importing in two steps: a preview that changes no skill, then exactly what it showed."""

from dataclasses import replace
from datetime import timedelta
from itertools import tee
from typing import IO
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Role
from approvals.library.imports import import_skills
from approvals.library.uploads.models import StagedSkill, Upload
from skills.imports import ImportResult
from skills.models import Source
from skills.package import (
    Found,
    PackageError,
    PackageFile,
    build_package,
    find_uploaded_skills,
    pack,
    unpack,
)
from skills.package.errors import printable
from skills.revisions import claim_skill, invalid_package

LIFETIME = timedelta(hours=1)
KEPT_PER_PERSON = 3
CHANGES = ("created", "updated")


def stage_upload(*, actor: Actor, stream: IO[bytes], filename: str, force: bool = False) -> Upload:
    actor.require_role(Role.ADMIN)
    assert actor.user_id is not None
    try:
        to_report, to_keep = tee(find_uploaded_skills(stream, filename))
    except PackageError as error:
        raise invalid_package(error) from error
    discard_old()
    earlier = _own_uploads(actor).order_by("-id").values_list("id", flat=True)
    Upload.objects.filter(id__in=list(earlier[KEPT_PER_PERSON - 1 :])).delete()
    upload = Upload.objects.create(
        tenant=actor.tenant, user_id=actor.user_id, filename=printable(filename), force=force
    )
    report = import_skills(actor=actor, found=to_report, force=force, dry_run=True)
    for result, found in zip(report, to_keep, strict=True):
        _stage(upload, found, result)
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


def staged_files(staged: StagedSkill) -> tuple[PackageFile, ...]:
    assert staged.archive is not None
    return unpack(bytes(staged.archive))


def confirm_upload(*, actor: Actor, upload: Upload) -> None:
    """Write what the preview showed. A repeat, or a retry after a fault, writes only the rest."""
    actor.require_role(Role.ADMIN)
    waiting = find_upload(actor, upload.id).skills.filter(archive__isnull=False)
    for staged_id in list(waiting.order_by("id").values_list("id", flat=True)):
        with transaction.atomic():
            if staged := waiting.select_for_update().filter(pk=staged_id).first():
                _settle(actor, staged, force=upload.force)
    Upload.objects.filter(pk=upload.pk, confirmed_at=None).update(confirmed_at=timezone.now())


def discard_upload(*, actor: Actor, upload: Upload) -> None:
    _own_uploads(actor).filter(pk=upload.pk).delete()


def discard_old() -> None:
    Upload.objects.filter(created_at__lte=timezone.now() - LIFETIME).delete()


def _own_uploads(actor: Actor) -> QuerySet[Upload]:
    return actor.tenant.uploads.filter(user=actor.user_id, created_at__gt=timezone.now() - LIFETIME)


def _stage(upload: Upload, found: Found, result: ImportResult) -> None:
    staged = StagedSkill(
        upload=upload,
        path=result.path,
        name=result.name,
        status=result.status,
        revision=result.revision,
        warnings=result.warnings,
        error=result.error or "",
    )
    if found.package and result.status in CHANGES:
        skill = upload.tenant.skills.filter(name=result.name)
        staged.base_id = skill.values_list("live", flat=True).first()
        staged.archive = pack(found.package.files)
        staged.package_warnings = list(found.package.warnings)
    staged.save()


def _settle(actor: Actor, staged: StagedSkill, *, force: bool) -> None:
    try:
        _write(actor, staged, force=force)
    except Refusal as refusal:
        if refusal.code == "unavailable":
            raise
        staged.status, staged.revision, staged.error = "refused", None, refusal.detail
    staged.archive = None
    staged.save()


@transaction.atomic
def _write(actor: Actor, staged: StagedSkill, *, force: bool) -> None:
    package = build_package(staged_files(staged), folder=staged.name)
    package = replace(package, warnings=tuple(staged.package_warnings))
    skill = claim_skill(actor.tenant, staged.name, Source.OPERATOR)
    if (skill.head + 1, skill.live_id) != (staged.revision, staged.base_id):
        raise Refusal(
            "revision_conflict",
            f"{skill} changed after the preview, so it was left alone. "
            "Upload it again to see what would change now.",
        )
    found = Found(staged.path, staged.name, package, None)
    [result] = import_skills(actor=actor, found=[found], force=force)
    if result.error:
        raise Refusal("invalid_package", result.error)
