"""Agents as they stand, and how they got there."""

from django.http import HttpResponse
from django.shortcuts import render

from accounts.permissions import Action
from skills.agents.effects import unloadable_files
from skills.agents.outlook import outlook, outlooks
from skills.agents.specs import Spec, differences
from skills.agents.versions import find_agent
from skillsplatform.console.access import TenantRequest, requires
from skillsplatform.paging import page_of


@requires(Action.READ_LIBRARY)
def agents(request: TenantRequest) -> HttpResponse:
    page = page_of(request, request.tenant.agents.select_related("current"), key="name")
    specs = Spec.of_each([agent.version for agent in page])
    rows = list(zip(page, outlooks(request.tenant, specs), strict=True))
    return render(request, "agents/agents.html", {"page": page, "rows": rows})


@requires(Action.READ_LIBRARY)
def agent(request: TenantRequest, name: str) -> HttpResponse:
    agent = find_agent(request.tenant, name)
    now = outlook(request.tenant, Spec.of(agent.version))
    context = {"agent": agent, "outlook": now, "unloadable": unloadable_files(now)}
    return render(request, "agents/agent.html", context)


@requires(Action.READ_LIBRARY)
def versions(request: TenantRequest, name: str) -> HttpResponse:
    agent = find_agent(request.tenant, name)
    page = page_of(request, agent.versions.all(), key="-number", size=20)
    oldest = page.rows[-1].number if page else 0
    compared = [*page, *agent.versions.filter(number=oldest - 1)]
    # Version 1 is compared with the defaults.
    specs = [*Spec.of_each(compared), Spec()]
    rows = [
        (version, specs[at], list(differences(specs[at + 1], specs[at])))
        for at, version in enumerate(page)
    ]
    return render(request, "agents/versions.html", {"agent": agent, "page": page, "rows": rows})
