"""Drafts: making one from a package, reading it back, and discarding it.

A draft is made unsaved, and a dry run leaves it so. What needs one beyond the request saves it
and points at it with a foreign key. Packing and counting are slow, so they come before any lock.
"""

import hashlib
from collections.abc import Collection, Sequence
from datetime import timedelta
from uuid import UUID

from django.db.models import Exists, ForeignObjectRel, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import Tenant
from core import memory
from skills import store
from skills.entries import entry_line, when_to_use_in
from skills.models import Draft, FileFacts, Revision, Source, Trust
from skills.package import (
    DEFAULT_LOAD_TOKENS,
    Package,
    PackageFile,
    build_package,
    content_sha256,
    pack,
    unpack,
)
from skills.package.files import in_order
from skills.package.packing import unpacked_size
from skills.package.tokens import COUNTER, count_tokens

# No row points at the drafts of an apply that is under way, so the sweep leaves young ones alone.
SWEPT_AFTER = timedelta(hours=6)


def make_draft(tenant: Tenant, package: Package, source: str, *, number: int) -> Draft:
    """Return an unsaved draft that holds the whole package, counted and ready to be written."""
    trust = Trust.UNTRUSTED if source == Source.AGENT else Trust.TRUSTED
    entry = entry_line(
        package.name,
        package.description,
        trust,
        when_to_use=when_to_use_in(package.manifest),
        version=package.version,
        required_tools=package.required_tools,
    )
    body_tokens = count_tokens(package.body)
    warnings = list(package.warnings)
    if body_tokens > DEFAULT_LOAD_TOKENS:
        warnings.append(
            f"The body is {body_tokens:,} tokens, over the default load budget of "
            f"{DEFAULT_LOAD_TOKENS:,}. Move detail into other files, or raise the agent's budget."
        )
    return Draft(
        tenant=tenant,
        name=package.name,
        source=source,
        number=number,
        content_sha256=package.content_sha256,
        warnings=warnings,
        archive=pack(package.files),
        counted={
            "trust": trust,
            "description": package.description,
            "version": package.version,
            "required_tools": list(package.required_tools),
            "manifest": package.manifest,
            "body": package.body,
            "files": [_facts(file) for file in package.files],
            "entry": entry,
            "entry_tokens": count_tokens(entry),
            "body_tokens": body_tokens,
            "token_counter": COUNTER,
        },
    )


def draft_on(
    tenant: Tenant,
    base: Revision | None,
    files: Sequence[PackageFile],
    *,
    name: str,
    source: str,
    number: int,
) -> Draft:
    """Return an unsaved draft of validated `files`, holding only those that differ from `base`.

    This suits a draft that is kept for long, or one of many for the same skill.
    """
    had = {(f["path"], f["sha256"], f["executable"]) for f in base.files} if base else set()
    same = {file.path for file in files if (file.path, _sha256(file), file.executable) in had}
    return Draft(
        tenant=tenant,
        name=name,
        source=source,
        number=number,
        content_sha256=content_sha256(files),
        base=base,
        inherited=sorted(same),
        archive=pack(file for file in files if file.path not in same),
    )


def own_files(draft: Draft) -> tuple[PackageFile, ...]:
    """Return the files that the draft does not inherit. This needs no package store."""
    archive = bytes(draft.archive)
    memory.expect(4 * unpacked_size(archive))
    return unpack(archive)


def all_files(draft: Draft) -> tuple[PackageFile, ...]:
    held = store.read_files(draft.base) if draft.base and draft.inherited else ()
    return in_order([*own_files(draft), *(file for file in held if file.path in draft.inherited)])


def counted(draft: Draft) -> Draft:
    """Return the draft if it is ready to be written, and otherwise an unsaved copy that is."""
    if draft.counted:
        return draft
    package = build_package(all_files(draft), folder=draft.name)
    copy = make_draft(draft.tenant, package, draft.source, number=draft.number)
    copy.warnings = draft.warnings or copy.warnings
    return copy


def as_revision(draft: Draft) -> Revision:
    """Return the unsaved revision that a counted draft would become. It has no skill yet."""
    assert draft.counted is not None
    return Revision(
        number=draft.number,
        source=draft.source,
        content_sha256=draft.content_sha256,
        warnings=draft.warnings,
        **{field: value for field, value in draft.counted.items() if field != "facts"},
    )


def discard(draft_ids: Collection[UUID | None]) -> None:
    """Delete those of these drafts at which nothing points. Whatever lets one go calls this."""
    _delete_unused(Draft.objects.filter(pk__in=draft_ids))


def discard_abandoned() -> None:
    """Delete the drafts that a killed process left behind."""
    _delete_unused(Draft.objects.filter(created_at__lt=timezone.now() - SWEPT_AFTER))


def _delete_unused(drafts: QuerySet[Draft]) -> None:
    for relation in Draft._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel):
            holders = relation.field.model._default_manager
            drafts = drafts.exclude(Exists(holders.filter(**{relation.field.name: OuterRef("pk")})))
    drafts.only("id").delete()


def _facts(file: PackageFile) -> FileFacts:
    text = file.text
    return {
        "path": file.path,
        "size": len(file.content),
        "executable": file.executable,
        "sha256": _sha256(file),
        "tokens": None if text is None else count_tokens(text),
    }


def _sha256(file: PackageFile) -> str:
    return hashlib.sha256(file.content).hexdigest()
