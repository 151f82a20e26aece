"""The agent editor. Every button posts the whole form, and only Save writes anything."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.contrib import messages
from django.db.models import Case, When
from django.http import HttpResponse
from django.shortcuts import render

from accounts.errors import Refusal
from accounts.models import Tenant
from accounts.permissions import Action
from approvals.rollout.gate import why_shut
from skills.agents.budgets import with_preset
from skills.agents.canaries import remarks
from skills.agents.models import Agent, AgentVersion
from skills.agents.outlook import Slot, outlook
from skills.agents.specs import Spec, differences
from skills.agents.versions import find_agent, require_few_enough, set_agent
from skills.models import Revision, Skill
from skills.references import Reference
from skills.search import matching
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.console.agents.forms import AgentForm, rearranged
from skillsplatform.console.agents.saving import saved
from skillsplatform.console.canaries.forms import SplitForm

MOST_RESULTS = 8
RECENT_REVISIONS = 30


@dataclass
class Draft:
    agent: Agent | None
    form: AgentForm
    skills: list[Reference]
    notes: dict[str, Any] = field(default_factory=dict)
    candidate: str = ""
    """For a canary, which is then as `split` says."""
    split: SplitForm = field(default_factory=SplitForm)

    @cached_property
    def spec(self) -> Spec | None:
        """None if the budgets or labels are not valid. Errors added later leave it alone."""
        if self.form.is_valid():
            with refusals_on(self.form):
                return self.form.spec(self.skills)
        return None


@requires(Action.EDIT_AGENTS, methods=["GET", "POST"])
def edit(request: TenantRequest, name: str | None = None) -> HttpResponse:
    agent = find_agent(request.tenant, name) if name else None
    if request.method != "POST":
        return _show(request, _opened(request, agent))
    skills = [Reference.parse(text) for text in request.POST.getlist("skills")]
    require_few_enough(skills)
    for press in request.POST.getlist("pending"):  # Those whose answers the page still waits for.
        verb, _, target = press.partition(" ")
        skills = rearranged(skills, verb, Reference.parse(target))
    preset = with_preset(request.POST.get("preset"), {})
    draft = Draft(agent, AgentForm(request.POST.dict() | preset), skills)
    if "canary" in request.POST:
        draft.candidate, draft.split = str(request.POST["canary"]), SplitForm(request.POST)
    verb, _, target = request.POST.get("do", "").partition(" ")
    if verb == "save":
        return _save(request, draft, _version(agent, target) if agent and target else None)
    if target:
        reference = Reference.parse(target)
        draft.skills = rearranged(skills, verb, reference)
        draft.notes |= _focus(skills, verb, reference.name)
    return _show(request, draft)


def _focus(before: list[Reference], verb: str, name: str) -> dict[str, str]:
    """Where the keyboard goes next. A button moves with its row, or else goes when pressed."""
    names = [reference.name for reference in before]
    if verb == "remove" and name in names and len(names) > 1:
        at = names.index(name)
        return {"focus": "pin", "focus_row": names[at + 1 if at + 1 < len(names) else at - 1]}
    if verb in {"add", "remove"}:
        return {"focus": "results", "added": name if verb == "add" else ""}
    return {"focus": verb, "focus_row": name}


def _opened(request: TenantRequest, agent: Agent | None) -> Draft:
    spec, notes = Spec(), {}
    if agent:
        start = _version(agent, request.GET.get("from", str(agent.version.number)))
        spec, notes = Spec.of(start), {"restoring": start != agent.version and start}
    based_on = agent.version.number if agent else 0
    return Draft(agent, AgentForm(spec.settings | {"based_on": based_on}), [*spec.skills], notes)


def _version(agent: Agent, number: str) -> AgentVersion:
    try:
        return agent.versions.get(number=number)
    except (AgentVersion.DoesNotExist, ValueError):
        raise Refusal("not_found", f"{agent} has no version {number[:20]!r}.") from None


def _save(request: TenantRequest, draft: Draft, undoing: AgentVersion | None) -> HttpResponse:
    """`undoing` is a version that got there first, which the admin has chosen to save over."""
    form, spec = draft.form, draft.spec
    if spec is None:
        return _show(request, draft)
    if _ends_authoring(request.tenant, draft, spec) and request.POST.get("warned") != _labels(spec):
        form.add_error(None, "Nothing is saved yet: these labels would turn authoring off.")
        return _show(request, draft)
    if draft.candidate and not draft.split.is_valid():
        form.add_error(None, "Nothing is saved yet: the canary's settings need mending.")
        return _show(request, draft)
    name = draft.agent.name if draft.agent else form.cleaned_data["name"]
    expected = undoing.number if undoing else form.cleaned_data["based_on"]
    asked = [str(reference) for reference in spec.skills]
    try:
        version = set_agent(
            actor=request.actor,
            name=name,
            skills=asked,
            budgets=form.budgets(),
            expected_version=expected if draft.agent else 0,
            canary=draft.split.of(draft.candidate) if draft.candidate else None,
            **form.labels(),
        )
    except Refusal as refusal:
        if refusal.code == "version_conflict":
            return _overtaken(request, draft, spec, find_agent(request.tenant, name))
        form.add_error(None, refusal.detail)
        return _show(request, draft)
    for remark in remarks(version, asked):
        messages.warning(request, remark)
    return saved(request, version, f"Saved {name}.")


def _overtaken(request: TenantRequest, draft: Draft, mine: Spec, agent: Agent) -> HttpResponse:
    """Nothing is merged. The admin sees both edits, and keeps their own in the form."""
    if draft.agent is None:
        draft.form.add_error("name", f"There is already an agent {agent}. Choose another name.")
        return _show(request, draft)
    base = Spec.of(_version(agent, str(draft.form.cleaned_data["based_on"])))
    draft.agent = agent
    draft.notes |= {
        "overtaken": True,
        "their_changes": list(differences(base, Spec.of(agent.version))),
        "my_changes": list(differences(base, mine)),
    }
    return _show(request, draft)


def _ends_authoring(tenant: Tenant, draft: Draft, spec: Spec) -> Refusal | None:
    if draft.agent is None or why_shut(tenant, draft.agent.version):
        return None
    return why_shut(tenant, AgentVersion(agent=draft.agent, **spec.settings))


def _labels(spec: Spec) -> str:
    return json.dumps([spec.model_policy, spec.policy_profile])


def _show(request: TenantRequest, draft: Draft) -> HttpResponse:
    tenant, form, spec = request.tenant, draft.form, draft.spec
    then = outlook(tenant, spec or Spec(tuple(draft.skills)))
    results = _search(tenant, form.cleaned_data.get("q", ""), draft.skills)
    rows = _rows(tenant, then.slots)
    context = draft.notes | {
        "agent": draft.agent,
        "form": form,
        "outlook": then if spec else None,
        "rows": rows,
        "split": draft.split,
        "chosen": draft.candidate,
        "candidates": [
            f"{slot.reference.name}@{number}"
            for slot, pins in rows
            for number, withdrawn in pins
            if slot.revision and number != slot.revision.number and not withdrawn
        ],
        "results": results[:MOST_RESULTS],
        "more_results": len(results) > MOST_RESULTS,
    }
    if spec and (ending := _ends_authoring(tenant, draft, spec)):
        context |= {"ending": ending, "warned": _labels(spec)}
    return render(request, f"agents/{'editor_live' if request.htmx else 'editor'}.html", context)


def _rows(tenant: Tenant, slots: list[Slot]) -> list[tuple[Slot, list[tuple[int, str]]]]:
    """Each slot with the revisions that it can be pinned to, and how any was withdrawn."""
    skills = tenant.skills.filter(name__in=[slot.reference.name for slot in slots])
    heads = dict(skills.values_list("name", "head"))
    withdrawn = Revision.objects.filter(skill__in=skills).exclude(status=Revision.Status.ACTIVE)
    statuses = {
        (name, number): status
        for name, number, status in withdrawn.values_list("skill__name", "number", "status")
    }

    def pins(reference: Reference) -> list[tuple[int, str]]:
        head = heads.get(reference.name, 0)
        recent = range(max(head - RECENT_REVISIONS, 0) + 1, head + 1)
        numbers = sorted({*recent, reference.number or 0} - {0}, reverse=True)
        return [(number, statuses.get((reference.name, number), "")) for number in numbers]

    return [(slot, pins(slot.reference)) for slot in slots]


def _search(tenant: Tenant, text: str, enabled: list[Reference]) -> list[tuple[Skill, str]]:
    """Skills to add, each with its reference. `name@7` reaches any revision, however old."""
    name, at, number = text.partition("@")
    skills = tenant.skills.select_related("live").defer("live__body", "live__files")
    if at:
        exact = skills.filter(name=name) if number.isdecimal() and len(number) < 10 else []
        return [(skill, f"{name}@{int(number)}") for skill in exact if int(number)]
    skills = skills.filter(matching(text), live__isnull=False)
    skills = skills.exclude(name__in=[reference.name for reference in enabled])
    # An exact name must be reachable however many other skills mention it.
    closeness = Case(When(name__iexact=text, then=0), When(name__icontains=text, then=1), default=2)
    skills = skills.order_by(closeness, "name") if text else skills.order_by("name")
    return [(skill, skill.name) for skill in skills[: MOST_RESULTS + 1]]
