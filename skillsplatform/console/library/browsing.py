"""Reading the library: skills, their revisions and files, and how two revisions differ."""

import io
import posixpath
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

import yaml
from django import forms
from django.db.models import Exists, OuterRef, Prefetch, Q
from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.shortcuts import render

from accounts.permissions import Action, may
from actions.publish import why_not_editable
from actions.withdraw import is_retired
from approvals.diffs import FileDiff, diff_files
from core.paging import page_of
from core.refusals import Refusal
from outcomes.usage.attention import lately_loaded
from skills import store
from skills.agents.effects import current_uses, is_candidate, is_enabled, uses_of
from skills.facts import FactKind, having_fact, unexamined
from skills.models import FileFacts, Quarantine, Revision, Source
from skills.package import ARCHIVE_SUFFIXES, SKILL_MD, PackageFile, archive_bytes
from skills.package.credentials import credentials_in
from skills.references import Reference, find_revision, find_skill
from skills.search import MAX_PHRASE, matches_in, matching
from skills.verifying import served_credentials
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.markup import MAX_PREVIEW_BYTES, preview

_STATUS = {"unavailable": 503, "package_corrupt": 500}

MAX_SOURCE_BYTES = 1024 * 1024
MATCHES_SHOWN = 3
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

MAX_BYTES = 1024 * 1024
MAX_LINES = 20_000


@contextmanager
def noting_faults(context: dict[str, Any]) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in _STATUS:
            raise
        context["fault"] = refusal


def render_with_fault(
    request: TenantRequest, template: str, context: dict[str, Any]
) -> HttpResponse:
    status = _STATUS[context["fault"].code] if "fault" in context else 200
    return render(request, template, context, status=status)


class Filters(owners.TeamFilters):
    q = forms.CharField(
        label="Search", max_length=MAX_PHRASE, required=False, widget=forms.SearchInput
    )
    fact = forms.ChoiceField(choices=[("", "Any"), *FactKind.choices], required=False)
    source = forms.ChoiceField(choices=[("", "Any"), *Source.choices], required=False)
    state = forms.ChoiceField(
        choices=[("", "Any"), *((key, label) for key, (label, _) in _STATES.items())],
        required=False,
    )
    use = forms.ChoiceField(
        choices=[("", "Any"), ("loaded", "Loaded in 90 days"), ("idle", "Not loaded in 90 days")],
        required=False,
    )


@requires(Action.READ_LIBRARY)
def skills(request: TenantRequest) -> HttpResponse:
    filters = Filters(request.tenant, request.GET)
    rows = filters.narrow(request.tenant.skills.all())
    chosen = {name: value for name, value in filters.cleaned_data.items() if value}
    rows = rows.filter(matching(chosen.get("q", "")), having_fact(chosen.get("fact", "")))
    if "use" in chosen:
        rows = rows.filter(lately_loaded() if chosen["use"] == "loaded" else ~lately_loaded())
    if "source" in chosen:
        rows = rows.filter(source=chosen["source"])
    if "state" in chosen:
        rows = rows.filter(_STATES[chosen["state"]][1])
    uses = current_uses().select_related("version__agent").order_by("version__agent__name")
    stopped = Revision.objects.filter(skill=OuterRef("pk"), status=Revision.Status.QUARANTINED)
    rows = rows.annotate(has_quarantine=Exists(stopped), is_candidate=is_candidate())
    rows = rows.prefetch_related(
        "owner",
        Prefetch("enablings", uses, to_attr="uses"),
        Prefetch("live", Revision.objects.defer(*HEAVY)),
    )
    page = page_of(request, rows, key="name")
    matches = matches_in(page.rows, chosen.get("q", ""), MATCHES_SHOWN)
    lacking = {"has_facts" if "fact" in chosen else "has_texts": False}
    searching = "q" in chosen or "fact" in chosen
    context: dict[str, Any] = {
        "filters": filters,
        "page": page,
        "rows": [(skill, matches[skill.id]) for skill in page],
        "unexamined": searching and unexamined(request.tenant, **lacking).count(),
        "filtered": bool(chosen or filters.errors),
        "candidates": chosen.get("state") == "candidate",
        "only_candidates": chosen == {"state": "candidate"},
    }
    if not request.GET and may(request.actor, Action.PUBLISH):
        context["credentials"] = served_credentials(request.tenant)
    return render(request, "library/skills.html", context)


@requires(Action.READ_LIBRARY, owners.of_skill)
def revisions(request: TenantRequest, name: str) -> HttpResponse:
    skill = find_skill(request.tenant, name)
    page = page_of(request, skill.revisions.defer(*HEAVY), key="-number")
    return render(request, "library/revisions.html", {"skill": skill, "page": page})


@requires(Action.READ_LIBRARY, owners.of_skill)
def revision(request: TenantRequest, name: str, number: int | None = None) -> HttpResponse:
    """Show a revision: by default the live one, or the newest if none is live."""
    skill = find_skill(request.tenant, name)
    if number is None:
        number = skill.live.number if skill.live else skill.head
    shown = find_revision(request.tenant, Reference(name, number))
    others = {key: value for key, value in shown.manifest.items() if key not in _SHOWN_ELSEWHERE}
    stopped = skill.revisions.filter(status=Revision.Status.QUARANTINED).exclude(pk=shown.pk)
    urls = {file["path"]: f"?{urlencode({'file': file['path']})}" for file in shown.files}
    context: dict[str, Any] = {
        "skill": skill,
        "revision": shown,
        "editable": not why_not_editable(request.actor, shown),
        "file": _file_facts(shown, request.GET.get("file", SKILL_MD)),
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
        "facts": shown.facts.order_by("id"),
        "quarantines": list(shown.quarantines.order_by("-id")),
    }
    with noting_faults(context):
        _add_content(context, urls, view=request.GET.get("view"))
        if not context.get("previewing"):
            context["around"] = _around(context.get("content", ""), request.GET.get("line", ""))
    return render_with_fault(request, "library/revision.html", context)


@dataclass(slots=True)
class Comparison:
    """Every changed file is in one of these. Each `deferred` one fits on a page of its own."""

    diffs: list[FileDiff] = field(default_factory=list)
    deferred: list[str] = field(default_factory=list)
    too_large: list[str] = field(default_factory=list)


class Sides(forms.Form):
    old = forms.IntegerField(label="From revision", min_value=1)
    new = forms.IntegerField(label="To revision", min_value=1)


def bounded_comparison(
    before: Sequence[PackageFile], after: Sequence[PackageFile], *, only: str | None = None
) -> Comparison:
    old, new = ({file.path: file for file in side} for side in (before, after))
    comparison = Comparison()
    bytes_left, lines_left = MAX_BYTES, MAX_LINES
    for path in sorted(old.keys() | new.keys()):
        if old.get(path) == new.get(path) or only not in {None, path}:
            continue
        sides = [[side[path]] if path in side else [] for side in (old, new)]
        texts = [file.content for side in sides for file in side if file.text is not None]
        size, lines = sum(map(len, texts)), sum(text.count(b"\n") for text in texts)
        if size > MAX_BYTES or lines > MAX_LINES:
            comparison.too_large.append(path)
        elif size > bytes_left or lines > lines_left:
            comparison.deferred.append(path)
        else:
            bytes_left, lines_left = bytes_left - size, lines_left - lines
            comparison.diffs += diff_files(*sides)
    return comparison


@requires(Action.READ_LIBRARY)
def compare(request: TenantRequest, name: str) -> HttpResponse:
    skill = find_skill(request.tenant, name)
    if other := request.GET.get("with"):
        one = Reference(find_skill(request.tenant, other).name)
        return _compared(request, "library/compare_skills.html", one, Reference(name))
    sides = Sides({"old": max(skill.head - 1, 1), "new": skill.head} | request.GET.dict())
    context: dict[str, Any] = {"skill": skill, "sides": sides}
    for side, number in sides.cleaned_data.copy().items() if sides.is_valid() else ():
        if number > skill.head:
            sides.add_error(side, f"The newest revision is {skill.head}.")
    if not sides.is_valid():
        return render(request, "library/compare.html", context)
    old, new = (Reference(name, sides.cleaned_data[side]) for side in ("old", "new"))
    return _compared(request, "library/compare.html", old, new, **context)


def _compared(
    request: TenantRequest, template: str, one: Reference, other: Reference, **context: Any
) -> HttpResponse:
    old, new = (find_revision(request.tenant, each) for each in (one, other))
    context |= {"old": old, "new": new}
    with noting_faults(context):
        context["comparison"] = bounded_comparison(
            store.read_files(old), store.read_files(new), only=request.GET.get("file")
        )
    return render_with_fault(request, template, context)


@requires(Action.READ_LIBRARY)
def download(request: TenantRequest, name: str, number: int) -> HttpResponseBase:
    revision = find_revision(request.tenant, Reference(name, number))
    context = {"skill": revision.skill, "revision": revision}
    with noting_faults(context):
        if "file" in request.GET:
            path = _file_facts(revision, request.GET["file"])["path"]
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


def _file_facts(revision: Revision, path: str) -> FileFacts:
    facts: FileFacts | None = next((f for f in revision.files if f["path"] == path), None)
    if facts is None:
        raise Refusal("not_found", f"{revision} has no file {path[:80]!r}.")
    return facts


def _around(text: str, line: str) -> tuple[str, str, str] | None:
    """Return the text before the line of this number, that line and the rest, if there is one."""
    number = int(line) if line.isdecimal() and len(line) < 10 else 0
    lines = text.split("\n") if number else []
    if not 0 < number <= len(lines):
        return None
    before = "".join(f"{each}\n" for each in lines[: number - 1])
    return before, lines[number - 1], text[len(before) + len(lines[number - 1]) :]


def _add_content(context: dict[str, Any], urls: dict[str, str], *, view: str | None) -> None:
    revision, facts = context["revision"], context["file"]
    path = facts["path"]
    if facts["tokens"] is None or facts["size"] > MAX_SOURCE_BYTES:
        return
    if path != SKILL_MD and credentials_in([store.read_file(revision, path)]):
        context["withheld"] = True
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
