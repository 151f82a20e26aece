from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.errors import Refusal
from accounts.permissions import Action
from skills.agents.outlook import outlook
from skills.agents.specs import Spec
from skills.agents.versions import find_agent
from skills.rawfiles.offer import offer_of, set_untrusted_over_mcp
from skillsplatform.console.access import TenantRequest, requires


@requires(Action.USE_CONSOLE)
def connect(request: TenantRequest) -> HttpResponse:
    names = list(request.tenant.agents.order_by("name").values_list("name", flat=True))
    context: dict[str, Any] = {"names": names}
    if name := request.GET.get("agent") or next(iter(names), None):
        context["agent"] = agent = find_agent(request.tenant, name)
        context["outlook"] = outlook(request.tenant, Spec.of(agent.version))
        try:
            context["offer"] = offer_of(request.tenant, agent)
        except Refusal as refusal:
            context["outage"] = refusal.detail
    return render(request, "connect/connect.html", context)


@requires(Action.SERVE_UNTRUSTED_FILES, methods=["POST"])
def switch_untrusted(request: TenantRequest, name: str) -> HttpResponse:
    allowed = request.POST.get("allowed") == "yes"
    set_untrusted_over_mcp(actor=request.actor, agent=name, allowed=allowed)
    now = "can now" if allowed else "can no longer"
    messages.success(request, f"Hosts {now} read the untrusted skills of {name} as raw files.")
    return redirect(reverse("connect", args=[request.tenant], query={"agent": name}))
