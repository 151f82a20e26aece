"""A name's cases: listing, writing, uploading, drafting, and keeping one from a run."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

import orjson
from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import pluralize

from accounts.permissions import Action, may
from core.paging import PAGE_SIZE, numbered_page
from core.refusals import Refusal
from learning import case_drafting
from learning.reviews.privacy import hidden_runs, require_readable
from outcomes.cases import drafted, editing, sheets
from outcomes.cases.editing import held_for, offer_of, read_live
from outcomes.evidence.planning import own_cases
from skills.agents.models import Agent
from skills.package import limits
from skills.package.cases import CHECKS, Case, Test
from skills.package.evals import EVALS_JSON, CaseError, Reading, holds_cases, read_case
from skills.package.limits import MAX_CASES_BYTES
from skills.sessions.models import Run
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, done, posted, refusals_on, requires
from skillsplatform.console.forms.consequences import Consequences
from skillsplatform.console.library.browsing import attachment, noting_faults, render_with_fault

SPARE_ROWS = 3

_JSON_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(?:\{|\[\s*+[{\]])")


class TestForm(forms.Form):
    kind = forms.ChoiceField(
        label="The answer", choices=[*CHECKS.items(), ("assertion", "Is judged by a model on")]
    )
    value = forms.CharField(
        label="Text",
        required=False,
        strip=False,
        max_length=limits.MAX_TEST_LENGTH,
        widget=forms.Textarea({"rows": 1}),
    )
    policy = forms.BooleanField(required=False)

    def clean_value(self) -> str:
        value: str = self.cleaned_data["value"]
        test = Test(self.cleaned_data.get("kind", "assertion"), value)
        if test.for_selection:
            test = replace(test, value=value.strip())
        if not value.strip():
            return ""
        if fault := test.fault:
            raise forms.ValidationError(f"This {fault}.")
        return test.value


Tests = forms.formset_factory(
    TestForm,
    extra=SPARE_ROWS,
    max_num=limits.MAX_CASE_TESTS,
    absolute_max=limits.MAX_CASE_TESTS,
    validate_max=True,
)


class CaseForm(forms.Form):
    """Once it is valid, `case` is what was typed, with the files of the case that it began as."""

    name = forms.CharField(
        label="Skill",
        max_length=limits.MAX_NAME_LENGTH,
        help_text="Changes to the skill of this name are tried on the case. It need not exist yet.",
        widget=forms.TextInput({"list": "names", "autocomplete": "off"}),
    )
    prompt = forms.CharField(
        max_length=limits.MAX_CASE_TEXT_LENGTH, widget=forms.Textarea({"rows": 5})
    )
    expected_output = forms.CharField(
        label="A good answer",
        required=False,
        max_length=limits.MAX_CASE_TEXT_LENGTH,
        help_text="If there are no tests, a model judges each answer against this.",
        widget=forms.Textarea({"rows": 3}),
    )
    # It carries the mark to a new case, if the one that was being edited has gone.
    model_written = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, name: str, start: Case) -> None:
        texts = {"prompt": start.prompt, "expected_output": start.expected_output}
        super().__init__(
            data, initial={"name": name, "model_written": start.model_written, **texts}
        )
        self.case = start
        rows = [asdict(test) for test in (*start.checks, *start.assertions)]
        # A spare row that equals its initial one is dropped, and the stored case may have grown.
        self.tests = Tests(data, initial=None if data else rows, prefix="test")

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if not self.tests.is_valid():
            raise forms.ValidationError(
                [*self.tests.non_form_errors()] or ["A test needs mending."]
            )
        tests = [Test(**row) for row in self.tests.cleaned_data if row.get("value")]
        if not self.errors:
            self.case = self._checked(typed["prompt"], typed["expected_output"], tests)
        return typed

    def _checked(self, prompt: str, expected_output: str, tests: Sequence[Test]) -> Case:
        if not (tests or expected_output):
            raise forms.ValidationError("Give a test, or say what a good answer is.")
        case = replace(
            self.case,
            prompt=prompt,
            expected_output=expected_output,
            checks=tuple(test for test in tests if not test.judged),
            assertions=tuple(test for test in tests if test.judged),
            model_written=self.cleaned_data["model_written"],
        )
        try:
            return read_case(case.as_json())
        except CaseError as error:
            raise forms.ValidationError(str(error)) from None


class FileForm(forms.Form):
    file = forms.FileField(
        label="A sheet saved as CSV, an evals.json or a trigger file",
        required=False,
        help_text=f"Up to {limits.MAX_CASES} cases. You see a sheet's cases before they are saved.",
    )
    sheet = forms.CharField(required=False, widget=forms.HiddenInput)
    """The sheet that the page has shown, in base64, since a browser sends a file only once."""
    may_remove = forms.BooleanField(
        required=False, label="Remove the added cases whose ids the file lacks"
    )

    def clean_sheet(self) -> bytes:
        try:
            return urlsafe_b64decode(self.cleaned_data["sheet"])
        except ValueError:
            raise forms.ValidationError("Choose the file again.") from None

    def clean(self) -> dict[str, Any]:
        if not (self.errors or self.cleaned_data["file"] or self.cleaned_data["sheet"]):
            self.add_error("file", "Choose a file.")
        return self.cleaned_data


@requires(Action.READ_LIBRARY, owners.of_cases)
def cases(request: TenantRequest, name: str) -> HttpResponse:
    context, live = _about(request, name), Reading()
    with noting_faults(context):
        live = read_live(request.tenant, name)
    held = held_for(request.tenant, name, live)
    holders = editing.holders_of(request.tenant, name)
    first = {each.case.digest: each for each in reversed(held)}
    rows = [
        {
            "held": each,
            "file": file if holds_cases(file := each.case.id.partition(": ")[0]) else EVALS_JSON,
            "repeats": first[each.case.digest] is not each and first[each.case.digest].case.id,
            "may_change": each.added and editing.may_change(request.actor, each.added, holders),
        }
        for each in held
    ]
    page = numbered_page(request, rows, size=PAGE_SIZE)
    context |= {
        "rows": page,
        "page": page,
        "hidden": hidden_runs(request.actor, [each.run_id for each in held]),
        "count": len(first),
        "problems": live.problems,
        "by_people": any(not (e.case.model_written or e.case.selection_only) for e in held),
        **_drafting(request, name),
    }
    return render_with_fault(request, "cases/cases.html", context)


@requires(Action.ADD_CASES, owners.of_cases, methods=["GET", "POST"])
def add(request: TenantRequest, name: str) -> HttpResponse:
    context = _about(request, name)
    return _adding(request, CaseForm(request.POST or None, name, Case("new", "")), context)


@requires(Action.ADD_CASES, owners.of_any, methods=["GET", "POST"])
def keep(request: TenantRequest, run_pk: int) -> HttpResponse:
    run = get_object_or_404(Run.objects.filter(session__tenant=request.tenant), pk=run_pk)
    require_readable(request.actor, run.session)
    offer = offer_of(run)
    name = request.GET.get("name") or next(iter(offer.names), "")
    form = CaseForm(request.POST or None, name, Case("new", offer.prompt))
    context = {"run": run, "offer": offer, "erase_days": settings.SKILLS_ERASE_AFTER_DAYS}
    return _adding(request, form, context, run)


@requires(Action.ADD_CASES, owners.of_case, methods=["GET", "POST"])
def change(request: TenantRequest, case_id: UUID) -> HttpResponse:
    if "version" in request.POST and not request.tenant.cases.filter(pk=case_id).exists():
        return _add_again(request)
    row = get_object_or_404(request.tenant.cases, pk=case_id)
    if row.run:
        require_readable(request.actor, row.run.session)
    form = CaseForm(request.POST or None, row.name, row.case)
    del form.fields["name"]
    version = request.POST.get("version", row.version)
    overtaken = False
    if form.is_valid():
        overtaken = version != row.version
        with refusals_on(form):
            editing.change_case(
                actor=request.actor, case_id=row.id, case=form.case, expected=version
            )
            return done(request, f"Case {row.label} is saved.", "cases", row.name)
    context = {
        "name": row.name,
        "row": row,
        "form": form,
        "overtaken": overtaken,
        # Once the other's version is on the page, a save may replace it.
        "version": row.version if overtaken else version,
        "locked": not editing.may_change(
            request.actor, row, editing.holders_of(request.tenant, row.name)
        ),
    }
    return render(request, "cases/case.html", context)


@requires(Action.ADD_CASES, owners.of_case, methods=["POST"])
def remove(request: TenantRequest, case_id: UUID) -> HttpResponse:
    row = get_object_or_404(request.tenant.cases, pk=case_id)
    editing.remove_case(actor=request.actor, case_id=row.id, expected=request.POST.get("version"))
    messages.success(request, f"Case {row.label} is removed.")
    if _is_known(request, row.name):
        return redirect("cases", request.tenant, row.name)
    return redirect("skills", request.tenant)


@requires(Action.MANAGE_CASES, owners.of_cases, methods=["GET", "POST"])
def upload(request: TenantRequest, name: str) -> HttpResponse:
    context = _about(request, name)
    replaced = request.tenant.cases.filter(name=name, run=None)

    def gather() -> dict[str, Any]:
        newest = replaced.order_by("changed_at").last()
        return {"name": name, "replaced": replaced.count(), "newest": newest}

    consequences = Consequences(request, "cases/replacing.html", gather)
    form = FileForm(posted(request), request.FILES or None)
    if not consequences.context["replaced"]:
        del form.fields["may_remove"]

    def page() -> HttpResponse:
        return render(request, "cases/upload.html", context | consequences.context | {"form": form})

    if form.is_valid():
        file = form.cleaned_data["file"]
        document = content = file.read(MAX_CASES_BYTES + 1) if file else form.cleaned_data["sheet"]
        with refusals_on(form, "file" if file else None):
            if not (file and (file.name.lower().endswith(".json") or _JSON_START.match(content))):
                document = sheets.read_sheet(content, name)
                editing.require_whole(document)
                context |= {"sheet": document, "encoded": urlsafe_b64encode(content).decode()}
                if file:
                    return page()
            read, removed = editing.replace_cases(
                actor=request.actor,
                name=name,
                document=document,
                may_remove=form.cleaned_data.get("may_remove", False),
                confirm=consequences.confirm,
            )
            messages.success(request, f"Cases read: {len(read.cases)}. Removed: {removed}.")
            for problem in read.problems[: editing.MOST_PROBLEMS_NAMED]:
                messages.warning(request, problem)
            return redirect("cases", request.tenant, name)
    return page()


@requires(Action.READ_LIBRARY)
def download(request: TenantRequest, name: str) -> FileResponse:
    _about(request, name)
    document = editing.exported(request.tenant, name, only_added="added" in request.GET)
    return attachment(orjson.dumps(document, option=orjson.OPT_INDENT_2), "evals.json")


@requires(Action.ADD_CASES, owners.of_cases, methods=["GET", "POST"])
def decide_drafted(request: TenantRequest, name: str) -> HttpResponse:
    """Show the cases that a model wrote. A POST asks for more, or decides on those it names."""
    context = _about(request, name) | _drafting(request, name)
    if not request.POST.keys() & {"ask", "accept", "discard"}:
        return render(request, "cases/drafted.html", context)
    if "ask" in request.POST:
        case_drafting.ask_for_cases(actor=request.actor, name=name)
        return redirect("cases_drafted", request.tenant, name)
    named = request.POST.getlist("draft")
    ids = [draft.id for draft in context["drafts"] if str(draft.id) in named]
    decide, verb = (
        (drafted.accept, "Accepted") if "accept" in request.POST else (drafted.discard, "Discarded")
    )
    if count := decide(actor=request.actor, name=name, ids=ids):
        messages.success(request, f"{verb} {count} drafted case{pluralize(count)}.")
    else:
        messages.info(request, "That was decided already, so nothing was changed.")
    if drafted.waiting(request.tenant, name).exists():
        return redirect("cases_drafted", request.tenant, name)
    # Drafted cases cannot count against no skill, so their first result is a selection trial.
    accepted = any(row.case.model_written for row in request.tenant.cases.filter(name=name))
    to_try = accepted and context["skill"] and may(request.actor, Action.RUN_TRIALS, request.thing)
    return redirect("skill_selection" if to_try else "cases", request.tenant, name)


def _drafting(request: TenantRequest, name: str) -> dict[str, Any]:
    # The request is read first, so that a finished one is never shown without its cases.
    asked = request.tenant.draft_requests.filter(name=name).first()
    waiting = drafted.waiting(request.tenant, name)
    hidden = hidden_runs(request.actor, waiting.values_list("run__pk", flat=True))
    return {
        "asked": asked,
        "drafting": asked and not asked.finished_at,
        "drafts": waiting.exclude(run__in=hidden).select_related("run"),
        "why_not_draft": case_drafting.why_not(request.tenant, name),
    }


def _adding(
    request: TenantRequest, form: CaseForm, context: dict[str, Any], run: Run | None = None
) -> HttpResponse:
    if form.is_valid():
        name = form.cleaned_data["name"]
        with refusals_on(form):
            row = editing.add_case(actor=request.actor, name=name, case=form.case, run=run)
            message = f"Case {row.label} is added. Later trials will run it."
            return done(request, message, "cases", name)
    return render(request, "cases/case.html", context | {"form": form})


def _add_again(request: TenantRequest) -> HttpResponse:
    """What was typed into a case that has gone meanwhile, as a new one."""
    name = request.POST.get("name", "")
    editing.require_skill_name(name)
    form = CaseForm(request.POST, name, Case("new", ""))
    form.add_error(None, "This case was removed after you opened it. You can add yours as new.")
    return render(request, "cases/case.html", {"name": name, "form": form, "again": True})


def _about(request: TenantRequest, name: str) -> dict[str, Any]:
    if not _is_known(request, name):
        raise Refusal("not_found", f"No skill, agent, proposal or case has the name {name[:80]}.")
    skill = request.tenant.skills.filter(name=name).first()
    return {"name": name, "skill": skill, "agent": _agent_of(request, name)}


def _is_known(request: TenantRequest, name: str) -> bool:
    holders = (request.tenant.skills, request.tenant.proposals, request.tenant.cases)
    return any(rows.filter(name=name).exists() for rows in holders) or bool(
        _agent_of(request, name)
    )


def _agent_of(request: TenantRequest, name: str) -> Agent | None:
    return next((agent for agent in request.tenant.agents.all() if own_cases(agent) == name), None)
