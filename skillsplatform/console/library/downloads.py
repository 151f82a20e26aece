"""A revision, or one of its files, as an attachment."""

import io
import posixpath

from django.http import FileResponse, HttpResponseBase

from accounts.errors import Refusal
from accounts.permissions import Action
from skills import store
from skills.package import ARCHIVE_SUFFIXES, archive_bytes
from skills.references import Reference, find_revision
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.library.browsing import file_facts
from skillsplatform.console.library.faults import noting_faults, render_with_fault


@requires(Action.READ_LIBRARY)
def download(request: TenantRequest, name: str, number: int) -> HttpResponseBase:
    revision = find_revision(request.tenant, Reference(name, number))
    context = {"skill": revision.skill, "revision": revision}
    with noting_faults(context):
        if "file" in request.GET:
            path = file_facts(revision, request.GET["file"])["path"]
            content = next(file.content for file in store.read_files(revision) if file.path == path)
            return attachment(content, posixpath.basename(path))
        suffix = f".{request.GET.get('format', 'zip')}"
        if suffix not in ARCHIVE_SUFFIXES:
            raise Refusal("invalid_request", f"Choose one of {', '.join(ARCHIVE_SUFFIXES)}.")
        content = archive_bytes(store.read_files(revision), name, suffix)
        return attachment(content, f"{name}-{number}{suffix}")
    return render_with_fault(request, "library/no_download.html", context)


def attachment(content: bytes, filename: str) -> FileResponse:
    # Never a type that a browser would run, whatever the file is called.
    return FileResponse(
        io.BytesIO(content),
        as_attachment=True,
        filename=filename,
        content_type="application/octet-stream",
    )
