"""What an admin is told when a version has been written."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from skills.agents.models import AgentVersion
from skills.agents.outlook import outlook
from skills.agents.specs import Spec
from skillsplatform.console.access import TenantRequest

# Messages travel in a cookie. The agent's page, where they are shown, names all the rest.
MOST_NAMED = 25


def saved(request: TenantRequest, version: AgentVersion, what: str) -> HttpResponse:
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
