"""The library, a skill's revisions, and one revision's files."""

from typing import Any
from urllib.parse import urlencode

import yaml
from django import forms
from django.db.models import Exists, OuterRef, Prefetch, Q
from django.http import HttpResponse
from django.shortcuts import render

from accounts.errors import Refusal
from accounts.permissions import Action, may
from approvals.library.retiring import is_retired
from approvals.proposals.changes import why_not_editable
from skills import store
from skills.agents.usage import current_uses, is_candidate, is_enabled, uses_of
from skills.models import FileFacts, Quarantine, Revision, Source
from skills.package import SKILL_MD
from skills.references import Reference, find_revision, find_skill
from skills.search import matching
from skills.verify import served_credentials
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.library.faults import noting_faults, render_with_fault
from skillsplatform.console.library.preview import MAX_PREVIEW_BYTES, preview
from skillsplatform.paging import page_of

MAX_SOURCE_BYTES = 1024 * 1024
HEAVY = ("body", "manifest", "files")
_SHOWN_ELSEWHERE = {"name", "description", "version", "required_tools"}
_STATES = {
    "enabled": ("Enabled on an agent", is_enabled()),
    "unused": ("On no agent", ~is_enabled()),
    "candidate": ("Candidate", is_candidate()),
    "quarantined": (
        "Has a quarantine",
        Q(id__in=Quarantine.objects.filter(released_at=None).values("revision__skill")),
    ),
    "withdrawn": ("Nothing live", Q(live=None)),
}


class Filters(forms.Form):
    q = forms.CharField(label="Search", max_length=200, required=False, widget=forms.SearchInput)
    source = forms.ChoiceField(choices=[("", "Any"), *Source.choices], required=False)
    state = forms.ChoiceField(
        choices=[("", "Any"), *((key, label) for key, (label, _) in _STATES.items())],
        required=False,
    )


@requires(Action.READ_LIBRARY)
def skills(request: TenantRequest) -> HttpResponse:
    filters = Filters(request.GET)
    rows = request.tenant.skills.all() if filters.is_valid() else request.tenant.skills.none()
    chosen = {name: value for name, value in filters.cleaned_data.items() if value}
    rows = rows.filter(matching(chosen.get("q", "")))
    if "source" in chosen:
        rows = rows.filter(source=chosen["source"])
    if "state" in chosen:
        rows = rows.filter(_STATES[chosen["state"]][1])
    uses = current_uses().select_related("version__agent").order_by("version__agent__name")
    stopped = Revision.objects.filter(skill=OuterRef("pk"), status=Revision.Status.QUARANTINED)
    rows = rows.annotate(has_quarantine=Exists(stopped), is_candidate=is_candidate())
    rows = rows.prefetch_related(
        Prefetch("enablings", uses, to_attr="uses"),
        Prefetch("live", Revision.objects.defer(*HEAVY)),
    )
    context: dict[str, Any] = {
        "filters": filters,
        "page": page_of(request, rows, key="name"),
        "filtered": bool(chosen or filters.errors),
        "candidates": chosen.get("state") == "candidate",
        "only_candidates": chosen == {"state": "candidate"},
    }
    if not request.GET and may(request.actor, Action.PUBLISH):
        context["credentials"] = served_credentials(request.tenant)
    return render(request, "library/skills.html", context)


@requires(Action.READ_LIBRARY)
def revisions(request: TenantRequest, name: str) -> HttpResponse:
    skill = find_skill(request.tenant, name)
    page = page_of(request, skill.revisions.defer(*HEAVY), key="-number")
    return render(request, "library/revisions.html", {"skill": skill, "page": page})


@requires(Action.READ_LIBRARY)
def revision(request: TenantRequest, name: str, number: int | None = None) -> HttpResponse:
    """Without a number: the live revision, or the newest if none is live."""
    skill = find_skill(request.tenant, name)
    if number is None:
        number = skill.live.number if skill.live else skill.head
    shown = find_revision(request.tenant, Reference(name, number))
    others = {key: value for key, value in shown.manifest.items() if key not in _SHOWN_ELSEWHERE}
    stopped = skill.revisions.filter(status=Revision.Status.QUARANTINED).exclude(pk=shown.pk)
    urls = {file["path"]: f"?{urlencode({'file': file['path']})}" for file in shown.files}
    context = {
        "skill": skill,
        "revision": shown,
        "editable": not why_not_editable(request.actor, shown),
        "file": file_facts(shown, request.GET.get("file", SKILL_MD)),
        "files": [
            (file, urls[file["path"]])
            for file in sorted(shown.files, key=lambda file: file["path"] != SKILL_MD)
        ],
        "other_keys": others and yaml.safe_dump(others, allow_unicode=True, sort_keys=False),
        "uses": list(uses_of(skill)),
        "retired": skill.live is None and is_retired(skill),
        "is_candidate": request.tenant.skills.filter(is_candidate(), pk=skill.pk).exists(),
        "proposals": request.tenant.proposals.pending().filter(name=name).order_by("id"),
        "other_quarantined": list(stopped.order_by("number").values_list("number", flat=True)),
        "quarantines": list(shown.quarantines.order_by("-id")),
    }
    with noting_faults(context):
        _add_content(context, urls, view=request.GET.get("view"))
    return render_with_fault(request, "library/revision.html", context)


def file_facts(revision: Revision, path: str) -> FileFacts:
    facts: FileFacts | None = next((f for f in revision.files if f["path"] == path), None)
    if facts is None:
        raise Refusal("not_found", f"{revision} has no file {path[:80]!r}.")
    return facts


def _add_content(context: dict[str, Any], urls: dict[str, str], *, view: str | None) -> None:
    revision, facts = context["revision"], context["file"]
    path = facts["path"]
    if facts["tokens"] is None or facts["size"] > MAX_SOURCE_BYTES:
        return
    can_preview = path.lower().endswith(".md") and facts["size"] <= MAX_PREVIEW_BYTES
    # A rendering can leave text out, so what an agent wrote opens as source.
    view = view or ("source" if revision.source == Source.AGENT else "preview")

    def source() -> str:
        return store.read_file(revision, path).text or ""

    context["can_preview"] = can_preview
    if can_preview and view == "preview":
        html = preview(revision.body if path == SKILL_MD else source(), path, urls)
        context |= {"previewing": html is not None, "too_intricate": html is None, "content": html}
    if not context.get("previewing"):
        context["content"] = source()
