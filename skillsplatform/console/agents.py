"""The pages of agents: the list, an agent's versions, and its editor."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Case, When
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.models import Tenant
from accounts.permissions import Action, reach
from approvals.rollout.gate import why_shut
from core.paging import page_of
from core.refusals import Refusal
from skills.agents import includes
from skills.agents.catalog import LARGEST, Budgets, with_preset
from skills.agents.effects import unloadable_files, uses_of
from skills.agents.includes import Outcome
from skills.agents.models import Agent, AgentVersion
from skills.agents.outlook import Slot, outlook, outlooks
from skills.agents.specs import MAX_LABEL, Spec, differences, parse_include, require_few_enough
from skills.agents.versions import enable_skill, find_agent, remarks, set_agent
from skills.models import Revision, Skill
from skills.references import Reference, find_skill
from skills.search import having_words
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, refusals_on, requires
from skillsplatform.console.canaries import SplitForm
from skillsplatform.console.forms.consequences import Consequences

BUDGETS = [field.name for field in fields(Budgets)]

# Messages travel in a cookie. The agent's page, where they are shown, names all the rest.
MOST_NAMED = 25

MOST_RESULTS = 8
RECENT_REVISIONS = 30


@requires(Action.READ_LIBRARY)
def agents(request: TenantRequest) -> HttpResponse:
    filters = owners.TeamFilters(request.tenant, request.GET)
    found = filters.narrow(request.tenant.agents.select_related("current", "owner"))
    page = page_of(request, found, key="name")
    specs = Spec.of_each([agent.version for agent in page])
    rows = list(zip(page, outlooks(request.tenant, specs), strict=True))
    return render(request, "agents/agents.html", {"page": page, "rows": rows, "filters": filters})


@requires(Action.READ_LIBRARY, owners.of_agent)
def agent(request: TenantRequest, name: str) -> HttpResponse:
    agent = find_agent(request.tenant, name)
    spec = Spec.of(agent.version)
    now = outlook(request.tenant, spec)
    graph = includes.graph_of(request.tenant)
    context = {
        "agent": agent,
        "outlook": now,
        "unloadable": unloadable_files(now),
        "includers": [each for each in graph if name in graph[each]],
        "if_saved": includes.own_outcome(request.tenant, name, spec) if spec.include else None,
    }
    return render(request, "agents/agent.html", context)


@requires(Action.READ_LIBRARY, owners.of_agent)
def versions(request: TenantRequest, name: str) -> HttpResponse:
    agent = find_agent(request.tenant, name)
    page = page_of(request, agent.versions.all(), key="-number", size=20)
    oldest = page.rows[-1].number if page else 0
    compared = [*page, *agent.versions.filter(number=oldest - 1)]
    # Version 1 is compared with the defaults.
    specs = [*(spec.flattened for spec in Spec.of_each(compared)), Spec()]
    rows = [
        (version, specs[at], list(differences(specs[at + 1], specs[at])))
        for at, version in enumerate(page)
    ]
    return render(request, "agents/versions.html", {"agent": agent, "page": page, "rows": rows})


def _budget(name: str, label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=LARGEST[name])


class AgentForm(forms.Form):
    name = forms.CharField(
        required=False,
        help_text="Runtimes open sessions by this name, and it cannot change. "
        "Use a-z, 0-9, - and _.",
    )
    based_on = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
    q = forms.CharField(
        label="Add a skill",
        required=False,
        max_length=200,
        widget=forms.SearchInput({"placeholder": "Search the library", "autocomplete": "off"}),
    )
    catalog_entries = _budget("catalog_entries", "Catalog entries")
    catalog_tokens = _budget("catalog_tokens", "Catalog tokens")
    prefix_tokens = _budget("prefix_tokens", "Whole prefix tokens")
    load_skills = _budget("load_skills", "Loaded skills")
    load_tokens = _budget("load_tokens", "Loaded tokens")
    model_policy = forms.CharField(max_length=MAX_LABEL)
    policy_profile = forms.CharField(max_length=MAX_LABEL)

    def budgets(self) -> dict[str, int]:
        return {name: self.cleaned_data[name] for name in BUDGETS}

    def labels(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in ("model_policy", "policy_profile")}

    def spec(self, skills: Iterable[Reference], include: tuple[str, ...]) -> Spec:
        budgets = Budgets(**self.budgets())
        return Spec(tuple(skills), budgets=budgets, include=include, **self.labels())


@dataclass
class EditorState:
    agent: Agent | None
    form: AgentForm
    skills: list[Reference]
    include: tuple[str, ...]
    notes: dict[str, Any] = field(default_factory=dict)
    candidate: str = ""
    """For a canary, which is then as `split` says."""
    split: SplitForm = field(default_factory=SplitForm)

    @cached_property
    def spec(self) -> Spec | None:
        """None if the budgets or labels are not valid. Errors added later leave it alone."""
        if self.form.is_valid():
            with refusals_on(self.form):
                return self.form.spec(self.skills, self.include)
        return None


@requires(Action.EDIT_AGENTS, owners.of_agent, methods=["GET", "POST"])
def edit(request: TenantRequest, name: str | None = None) -> HttpResponse:
    agent = find_agent(request.tenant, name) if name else None
    if request.method != "POST":
        return _show(request, _opened(request, agent))
    skills = [Reference.parse(text) for text in request.POST.getlist("skills")]
    require_few_enough(skills)
    for click in request.POST.getlist("pending"):  # Those whose answers the page still waits for.
        verb, _, target = click.partition(" ")
        skills = _rearranged(skills, verb, Reference.parse(target))
    include = parse_include([*dict.fromkeys(filter(None, request.POST.getlist("include")))])
    preset = with_preset(request.POST.get("preset"), {})
    state = EditorState(agent, AgentForm(request.POST.dict() | preset), skills, include)
    if "canary" in request.POST:
        state.candidate, state.split = str(request.POST["canary"]), SplitForm(request.POST)
    verb, _, target = request.POST.get("do", "").partition(" ")
    if verb == "save":
        return _save(request, state, _version(agent, target) if agent and target else None)
    if target:
        reference = Reference.parse(target)
        state.skills = _rearranged(skills, verb, reference)
        state.notes |= _focus(skills, verb, reference.name)
    return _show(request, state)


@requires(Action.EDIT_AGENTS, owners.of_any, methods=["GET", "POST"])
def enable(request: TenantRequest, name: str) -> HttpResponse:
    consequences = Consequences(
        request, "agents/enable_table.html", lambda: _outlooks(request, name)
    )
    if request.method == "POST":
        agent = find_agent(request.tenant, request.POST.get("agent", ""))
        pin = request.POST.get("pin")
        reference = f"{name}@{pin}" if pin else name
        version = enable_skill(
            actor=request.actor, agent=agent, reference=reference, confirm=consequences.confirm
        )
        return _saved(request, version, f"Enabled {reference} on {agent}.")
    return render(request, "agents/enable.html", consequences.context)


def _rearranged(skills: list[Reference], verb: str, reference: Reference) -> list[Reference]:
    """Return the skills after one is added, removed or moved."""
    others = [each for each in skills if each.name != reference.name]
    if verb == "add":
        others.append(reference)
        require_few_enough(others)
        return others
    if verb == "remove":
        return others
    at = next((at for at, each in enumerate(skills) if each.name == reference.name), None)
    if at is None:
        return skills
    to = {"top": 0, "up": max(at - 1, 0), "down": at + 1}.get(verb, at)
    return [*others[:to], skills[at], *others[to:]]


def _saved(
    request: TenantRequest, version: AgentVersion, what: str, asked: Sequence[str] = ()
) -> HttpResponse:
    for remark in remarks(version, asked):
        messages.warning(request, remark)
    messages.success(
        request, f"{what} New sessions get version {version.number}; open ones keep their catalog."
    )
    now = outlook(request.tenant, Spec.of(version))
    if dropped := now.dropped:
        more = f" and {len(dropped) - MOST_NAMED} more" if len(dropped) > MOST_NAMED else ""
        messages.warning(
            request,
            f"The catalog has room for {len(now.plan.kept)} of the {len(now.slots)} skills. "
            f"Dropped: {', '.join(dropped[:MOST_NAMED])}{more}.",
        )
    return redirect("agent", request.tenant, version.agent.name)


def _focus(before: list[Reference], verb: str, name: str) -> dict[str, str]:
    """Return where the keyboard focus goes next: with a moved row, or beside a removed one."""
    names = [reference.name for reference in before]
    if verb == "remove" and name in names and len(names) > 1:
        at = names.index(name)
        return {"focus": "pin", "focus_row": names[at + 1 if at + 1 < len(names) else at - 1]}
    if verb in {"add", "remove"}:
        return {"focus": "results", "added": name if verb == "add" else ""}
    return {"focus": verb, "focus_row": name}


def _opened(request: TenantRequest, agent: Agent | None) -> EditorState:
    spec, notes = Spec(), {}
    if agent:
        start = _version(agent, request.GET.get("from", str(agent.version.number)))
        spec, notes = Spec.of(start), {"restoring": start != agent.version and start}
    based_on = agent.version.number if agent else 0
    form = AgentForm(spec.settings | {"based_on": based_on})
    return EditorState(agent, form, [*spec.skills], spec.include, notes)


def _version(agent: Agent, number: str) -> AgentVersion:
    try:
        return agent.versions.get(number=number)
    except (AgentVersion.DoesNotExist, ValueError):
        raise Refusal("not_found", f"{agent} has no version {number[:20]!r}.") from None


def _save(request: TenantRequest, state: EditorState, undoing: AgentVersion | None) -> HttpResponse:
    """`undoing` is a version that got there first, which the admin has chosen to save over."""
    form, spec = state.form, state.spec
    if spec is None:
        return _show(request, state)
    if _ends_authoring(request.tenant, state, spec) and request.POST.get("warned") != _labels(spec):
        form.add_error(None, "Nothing is saved yet: these labels would turn authoring off.")
        return _show(request, state)
    if state.candidate and not state.split.is_valid():
        form.add_error(None, "Nothing is saved yet: the canary's settings need mending.")
        return _show(request, state)
    name = state.agent.name if state.agent else form.cleaned_data["name"]
    expected = undoing.number if undoing else form.cleaned_data["based_on"]
    asked = [str(reference) for reference in spec.skills]
    try:
        version = set_agent(
            actor=request.actor,
            name=name,
            skills=asked,
            include=spec.include,
            budgets=form.budgets(),
            expected_version=expected if state.agent else 0,
            canary=state.split.of(state.candidate) if state.candidate else None,
            **form.labels(),
        )
    except Refusal as refusal:
        if refusal.code == "version_conflict":
            return _overtaken(request, state, spec, find_agent(request.tenant, name))
        form.add_error(None, refusal.detail)
        return _show(request, state)
    return _saved(request, version, f"Saved {name}.", asked)


def _overtaken(
    request: TenantRequest, state: EditorState, mine: Spec, agent: Agent
) -> HttpResponse:
    """Show both edits after a version conflict. Nothing is merged, and the form is kept."""
    if state.agent is None:
        state.form.add_error("name", f"There is already an agent {agent}. Choose another name.")
        return _show(request, state)
    base = Spec.of(_version(agent, str(state.form.cleaned_data["based_on"])))
    state.agent = agent
    state.notes |= {
        "overtaken": True,
        "their_changes": list(differences(base, Spec.of(agent.version))),
        "my_changes": list(differences(base, mine)),
    }
    return _show(request, state)


def _ends_authoring(tenant: Tenant, state: EditorState, spec: Spec) -> Refusal | None:
    """Return why the agent could no longer author with these labels, if it can now."""
    if state.agent is None or why_shut(tenant, state.agent.version):
        return None
    return why_shut(tenant, AgentVersion(agent=state.agent, **spec.settings))


def _labels(spec: Spec) -> str:
    return json.dumps([spec.model_policy, spec.policy_profile])


def _show(request: TenantRequest, state: EditorState) -> HttpResponse:
    tenant, form, spec = request.tenant, state.form, state.spec
    name = state.agent.name if state.agent else ""
    edit = spec or Spec(tuple(state.skills), include=state.include)
    outcomes = includes.foresee(tenant, {name: edit})
    own = outcomes.pop(name)
    then = outlook(tenant, own.after)
    results = _search(tenant, form.cleaned_data.get("q", ""), state.skills)
    rows = _rows(tenant, then.slots[: len(state.skills)])
    others = tenant.agents.exclude(name__in=[name, *outcomes]).order_by("name")
    context = state.notes | {
        "agent": state.agent,
        "form": form,
        "outlook": then if spec else None,
        "rows": rows,
        "inherited": then.slots[len(rows) :],
        "own": own,
        "include": state.include,
        "includable": [each.name for each in others.only("name") if each.name not in state.include],
        "includers": _includers(tenant, list(outcomes.values())) if spec else [],
        "behind": [each.name for each in outcomes.values() if each.problem],
        "split": state.split,
        "chosen": state.candidate,
        "candidates": [
            f"{slot.reference.name}@{number}"
            for slot, pins in rows
            for number, withdrawn in pins
            if slot.revision and number != slot.revision.number and not withdrawn
        ],
        "results": results[:MOST_RESULTS],
        "more_results": len(results) > MOST_RESULTS,
    }
    if spec and (ending := _ends_authoring(tenant, state, spec)):
        context |= {"ending": ending, "warned": _labels(spec)}
    return render(request, f"agents/{'editor_live' if request.htmx else 'editor'}.html", context)


def _includers(tenant: Tenant, outcomes: list[Outcome]) -> list[dict[str, Any]]:
    """Return what a save does to includers, grouping those that fare alike, the worst first."""
    reached = [each for each in outcomes if each.problem or each.inherits_anew]
    looks = outlooks(tenant, [spec for each in reached for spec in (each.before, each.after)])
    groups = defaultdict(list)
    for each, was, then in zip(reached, looks[::2], looks[1::2], strict=True):
        changes = tuple(change for change in each.changes if change.kind != "moved")
        dropped = tuple(name for name in then.dropped if name not in was.dropped)
        groups[each.problem.detail if each.problem else "", dropped, changes].append(each.name)
    rows = [
        {"names": sorted(names), "problem": problem, "dropped": dropped, "changes": changes}
        for (problem, dropped, changes), names in groups.items()
    ]
    return sorted(rows, key=lambda row: (not row["problem"], not row["dropped"], row["names"]))


def _rows(tenant: Tenant, slots: list[Slot]) -> list[tuple[Slot, list[tuple[int, str]]]]:
    """Return each slot with the revisions that it can be pinned to, and how any was withdrawn."""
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
    """Return skills to add, each with its reference. `name@7` reaches any revision."""
    name, at, number = text.partition("@")
    skills = tenant.skills.select_related("live").defer("live__body", "live__files")
    if at:
        exact = skills.filter(name=name) if number.isdecimal() and len(number) < 10 else []
        return [(skill, f"{name}@{int(number)}") for skill in exact if int(number)]
    skills = skills.filter(having_words(text, "name", "live_description"), live__isnull=False)
    skills = skills.exclude(name__in=[reference.name for reference in enabled])
    # An exact name must be reachable however many other skills mention it.
    closeness = Case(When(name__iexact=text, then=0), When(name__icontains=text, then=1), default=2)
    skills = skills.order_by(closeness, "name") if text else skills.order_by("name")
    return [(skill, skill.name) for skill in skills[: MOST_RESULTS + 1]]


def _outlooks(request: TenantRequest, name: str) -> dict[str, Any]:
    skill = find_skill(request.tenant, name)
    ours = request.tenant.agents.filter(reach(request.actor, Action.EDIT_AGENTS))
    page = page_of(request, ours.select_related("current"), key="name")
    having = set(uses_of(skill).values_list("version__agent", flat=True))
    specs = [
        replace(spec, skills=(*spec.skills, Reference(name)))
        for spec in Spec.of_each([agent.version for agent in page])
    ]
    rows = [
        (agent, None if agent.id in having else then)
        for agent, then in zip(page, outlooks(request.tenant, specs), strict=True)
    ]
    return {"skill": skill, "page": page, "rows": rows}
