from django.urls import include, path

from skillsplatform.console.library import browsing, comparing, downloads, importing, withdrawing
from skillsplatform.console.library.editor import views as editor

_REVISION = "skills/<slug:name>/revisions/<int:number>"

urlpatterns = [
    path("skills", browsing.skills, name="skills"),
    path("skills/<slug:name>", browsing.revision, name="skill"),
    path("skills/<slug:name>/revisions", browsing.revisions, name="revisions"),
    path("skills/<slug:name>/compare", comparing.compare, name="compare"),
    path("skills/<slug:name>/retire", withdrawing.retire, name="skill_retire"),
    path(_REVISION, browsing.revision, name="revision"),
    path(f"{_REVISION}/edit", editor.edit, name="revision_edit"),
    path(f"{_REVISION}/download", downloads.download, name="revision_download"),
    path(f"{_REVISION}/copy", importing.copy, name="revision_copy"),
    path(f"{_REVISION}/archive", withdrawing.archive, name="revision_archive"),
    path(f"{_REVISION}/quarantine", withdrawing.quarantine, name="revision_quarantine"),
    path(f"{_REVISION}/release", withdrawing.release, name="revision_release"),
    path(f"{_REVISION}/readers", withdrawing.readers, name="revision_readers"),
    path(f"{_REVISION}/proposals", withdrawing.proposals, name="revision_proposals"),
    path("proposals/<uuid:proposal_id>/amend", editor.amend, name="proposal_amend"),
    path("proposals/<uuid:proposal_id>/revise", editor.revise, name="proposal_revise"),
    path("", include("skillsplatform.console.library.cases.urls")),
    # Not under skills/, where "write" or "import" could be a skill's name.
    path("write", editor.write, name="skill_write"),
    path("import", importing.upload, name="import"),
    path("import/<uuid:upload_id>", importing.preview, name="upload"),
    path("import/<uuid:upload_id>/discard", importing.discard, name="upload_discard"),
    path("import/<uuid:upload_id>/<int:staged_id>", importing.changes, name="upload_changes"),
]
