"""Writing a revision and changing its status. Imports, approvals and withdrawals end here."""

import hashlib
from dataclasses import asdict, dataclass
from functools import lru_cache
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.models import Tenant
from core.refusals import Refusal
from skills import store
from skills.entries import entry_line, when_to_use_in
from skills.models import FileFacts, Revision, Skill, Source, Trust
from skills.package import DEFAULT_LOAD_TOKENS, Package, PackageError, PackageFile, pack
from skills.package.credentials import credentials_in, is_credentials_name
from skills.package.tokens import COUNTER, count_tokens

# A superset of the names that credentials and keys have, for the database to narrow by.
_SUSPECT = (
    r"\.env|netrc|\.npmrc|\.pypirc|\.pgpass|credential|service.?account|id_(rsa|dsa|ec|ed)"
    r'|(key|\.p12|\.pfx|\.ppk|\.pem|\.p8|\.der)"'
)


@dataclass(frozen=True, slots=True)
class Provenance:
    principal: str
    invocation_id: str = ""
    arguments_sha256: str = ""
    approver: str = ""
    run_id: str | None = None


@dataclass(frozen=True, slots=True)
class Prepared:
    """An unsaved revision and its archive: the slow work, done before any lock is taken."""

    revision: Revision
    archive: bytes


def prepare(package: Package, source: Source) -> Prepared:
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
    revision = Revision(
        source=source,
        trust=trust,
        content_sha256=package.content_sha256,
        description=package.description,
        version=package.version,
        required_tools=list(package.required_tools),
        manifest=package.manifest,
        body=package.body,
        files=[_facts(file) for file in package.files],
        warnings=warnings,
        entry=entry,
        entry_tokens=count_tokens(entry),
        body_tokens=body_tokens,
        token_counter=COUNTER,
    )
    return Prepared(revision, pack(package.files))


def lock_skill(skill_id: UUID) -> Skill:
    return Skill.objects.select_for_update(no_key=True).get(pk=skill_id)


def claim_skill(tenant: Tenant, name: str, source: Source) -> Skill:
    """Lock the skill of this name, making it if the name is free. Its source may be another."""
    skill, _ = Skill.objects.get_or_create(tenant=tenant, name=name, defaults={"source": source})
    return lock_skill(skill.pk)


def write_revision(
    *, actor: Actor, skill: Skill, prepared: Prepared, provenance: Provenance
) -> Revision:
    """Give a locked skill its next revision, which becomes the live one."""
    revision = prepared.revision
    revision.skill = skill
    revision.number = skill.head + 1
    for field, value in asdict(provenance).items():
        setattr(revision, field, value)
    store.write_archive(revision, prepared.archive)
    revision.save(force_insert=True)
    skill.head = revision.number
    skill.save_live(revision, "head")
    audit.record(actor, "revision.written", revision, content_sha256=revision.content_sha256)
    return revision


def mark_archived(*, actor: Actor, revision: Revision, invocation_id: str = "") -> None:
    """Archive a revision whose skill is locked, for an actor who has been checked."""
    revision.archived_at = timezone.now()
    revision.archived_by = actor.name
    revision.archive_invocation_id = invocation_id
    save_status(revision, "archived_at", "archived_by", "archive_invocation_id")
    audit.record(actor, "revision.archived", revision)


def save_status(revision: Revision, *other_fields: str) -> None:
    """Derive the revision's status from its markers, and from that the skill's live revision."""
    if revision.quarantines.filter(released_at=None).exists():
        revision.status = Revision.Status.QUARANTINED
    elif revision.archived_at is not None:
        revision.status = Revision.Status.ARCHIVED
    else:
        revision.status = Revision.Status.ACTIVE
    revision.save(update_fields=["status", *other_fields])
    revision.skill.save_live(active_revisions(revision.skill).first())


def active_revisions(skill: Skill) -> QuerySet[Revision]:
    """Those that a bare name may resolve to, newest first."""
    return skill.revisions.filter(status=Revision.Status.ACTIVE).order_by("-number")


def fallback_for(revision: Revision) -> Revision | None:
    """What would be live if `revision` were withdrawn."""
    return active_revisions(revision.skill).exclude(pk=revision.pk).first()


def withdrawn_twin(skill: Skill, content_sha256: str) -> Revision | None:
    """An archived or quarantined revision with exactly this content."""
    withdrawn = skill.revisions.exclude(status=Revision.Status.ACTIVE)
    return withdrawn.filter(content_sha256=content_sha256).order_by("-number").first()


def invalid_package(error: PackageError) -> Refusal:
    return Refusal("invalid_package", str(error), rule=error.rule, path=error.path, line=error.line)


def _facts(file: PackageFile) -> FileFacts:
    text = file.text
    return {
        "path": file.path,
        "size": len(file.content),
        "executable": file.executable,
        "sha256": hashlib.sha256(file.content).hexdigest(),
        "tokens": None if text is None else count_tokens(text),
    }


def fault_in(revision: Revision) -> str | None:
    return examine(revision)[0]


def examine(revision: Revision) -> tuple[str | None, list[str]]:
    """Return what is wrong with the archive, and its paths that hold credentials.

    A store that cannot be reached still raises.
    """
    try:
        files = store.read_files(revision)
    except Refusal as refusal:
        if refusal.code != "package_corrupt":
            raise
        return refusal.detail, []
    return None, [file.path for file in credentials_in(files)]


def served_credentials(tenant: Tenant) -> list[tuple[Revision, list[str]]]:
    """Return each revision that holds credentials and is not quarantined, with those paths.

    Only revisions with a suspect file name are opened, so that a page can afford this.
    """
    suspects = (
        Revision.objects.filter(skill__tenant=tenant, files__iregex=_SUSPECT)
        .exclude(status=Revision.Status.QUARANTINED)
        .select_related("skill")
        .defer("body", "manifest")
        .order_by("skill__name", "number")
    )
    return [(revision, paths) for revision in suspects if (paths := _credential_paths(revision))]


def _credential_paths(revision: Revision) -> list[str]:
    """Judge by names alone while the archive cannot be read."""
    try:
        return _read_credential_paths(revision.pk)
    except Refusal:
        return [file["path"] for file in revision.files if is_credentials_name(file["path"])]


@lru_cache(maxsize=10_000)
def _read_credential_paths(revision_id: UUID) -> list[str]:
    files = store.read_files(Revision.objects.select_related("skill").get(pk=revision_id))
    return [file.path for file in credentials_in(files)]
