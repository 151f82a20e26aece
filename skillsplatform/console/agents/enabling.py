"""Giving one skill to one agent, in one step."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from accounts.permissions import Action
from skills.agents.outlook import outlooks
from skills.agents.specs import Spec
from skills.agents.usage import uses_of
from skills.agents.versions import enable_skill, find_agent
from skills.references import Reference, find_skill
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.console.agents.saving import saved
from skillsplatform.console.presses.consequences import Consequences
from skillsplatform.paging import page_of


@requires(Action.EDIT_AGENTS, methods=["GET", "POST"])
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
        return saved(request, version, f"Enabled {reference} on {agent}.")
    return render(request, "agents/enable.html", consequences.context)


def _outlooks(request: TenantRequest, name: str) -> dict[str, Any]:
    skill = find_skill(request.tenant, name)
    page = page_of(request, request.tenant.agents.select_related("current"), key="name")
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
