"""The difference between any two revisions, in pages that a browser can hold."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import HttpResponse

from accounts.permissions import Action
from approvals.inspection.diffs import FileDiff, diff_files
from skills import store
from skills.package import PackageFile
from skills.references import Reference, find_revision, find_skill
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.library.faults import noting_faults, render_with_fault

MAX_BYTES = 1024 * 1024
MAX_LINES = 20_000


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
    sides = Sides({"old": max(skill.head - 1, 1), "new": skill.head} | request.GET.dict())
    context: dict[str, Any] = {"skill": skill, "sides": sides}
    for side, number in sides.cleaned_data.copy().items() if sides.is_valid() else ():
        if number > skill.head:
            sides.add_error(side, f"The newest revision is {skill.head}.")
    if sides.is_valid():
        old, new = (
            find_revision(request.tenant, Reference(name, sides.cleaned_data[side]))
            for side in ("old", "new")
        )
        context |= {"old": old, "new": new}
        with noting_faults(context):
            context["comparison"] = bounded_comparison(
                store.read_files(old), store.read_files(new), only=request.GET.get("file")
            )
    return render_with_fault(request, "library/compare.html", context)
