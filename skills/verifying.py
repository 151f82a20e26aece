"""Checking stored revisions: whether each archive is sound, and whether it holds credentials."""

from functools import lru_cache
from uuid import UUID

from accounts.models import Tenant
from core.credentials import is_credentials_name
from core.refusals import Refusal
from skills import store
from skills.models import Revision
from skills.package.credentials import credentials_in
from skills.references import revision_by_id

# A superset of the names that credentials and keys have, for the database to narrow by.
_SUSPECT = (
    r"\.env|netrc|\.npmrc|\.pypirc|\.pgpass|credential|service.?account|id_(rsa|dsa|ec|ed)"
    r'|(key|\.p12|\.pfx|\.ppk|\.pem|\.p8|\.der)"'
)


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
    files = store.read_files(revision_by_id(revision_id))
    return [file.path for file in credentials_in(files)]
