"""The Connect page, with what to copy into each kind of client."""

import json
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.permissions import Action
from accounts.workstations import HOSTS
from core.refusals import Refusal
from skills.agents.models import Agent
from skills.agents.outlook import Outlook, outlook
from skills.agents.specs import Spec
from skills.agents.versions import find_agent
from skills.rawfiles import host_catalog, set_untrusted_over_mcp
from skillsplatform.console.access import TenantRequest, requires


@requires(Action.USE_CONSOLE)
def connect(request: TenantRequest) -> HttpResponse:
    names = list(request.tenant.agents.order_by("name").values_list("name", flat=True))
    context: dict[str, Any] = {"names": names}
    if name := request.GET.get("agent") or next(iter(names), None):
        context["agent"] = agent = find_agent(request.tenant, name)
        try:
            context["offer"] = host_catalog(request.tenant, agent)
        except Refusal as refusal:
            context["outage"] = refusal.detail
        # Last, since the offer reads the same outlines, and frees those that it leaves out.
        context["outlook"] = outlook(request.tenant, Spec.of(agent.version))
    return render(request, "connect/connect.html", context)


@requires(Action.SERVE_UNTRUSTED_FILES, methods=["POST"])
def switch_untrusted(request: TenantRequest, name: str) -> HttpResponse:
    allowed = request.POST.get("allowed") == "yes"
    set_untrusted_over_mcp(actor=request.actor, agent=name, allowed=allowed)
    now = "can now" if allowed else "can no longer"
    messages.success(request, f"Hosts {now} read the untrusted skills of {name} as raw files.")
    return redirect(reverse("connect", args=[request.tenant], query={"agent": name}))


@dataclass(frozen=True, slots=True)
class Snippet:
    client: str
    where: str
    text: str
    tested: bool = False


def coding_snippets(agent: Agent) -> list[Snippet]:
    setup = f"pip install ./client\nskillsctl login {settings.SKILLS_PUBLIC_URL}"
    where = "In a shell, from a checkout of the platform"
    return [
        Snippet(label, where, f"{setup}\nskillsctl connect {host} --agent {agent}", tested=True)
        for host, label in HOSTS.items()
    ]


def snippets_for(agent: Agent, now: Outlook) -> list[Snippet]:
    url = settings.SKILLS_PUBLIC_URL
    skill = now.plan.kept[0].name if now.plan.kept and not now.unresolved else None
    mcp = mcp_url(agent)
    return [
        Snippet("curl", "In a shell", _curl(url, agent, skill), tested=True),
        Snippet(
            "Python",
            "After pip install ./client, in a checkout of the platform",
            _python(url, agent, skill),
            tested=True,
        ),
        Snippet(
            "Claude Code over MCP",
            "In a shell",
            # For every folder. The single quotes keep the token itself out of Claude's settings.
            f'claude mcp add -s user --transport http skills "{mcp}" \\\n'
            "  --header 'Authorization: Bearer ${SKILLS_TOKEN}'",
        ),
        Snippet("Cursor", "In ~/.cursor/mcp.json", _cursor(mcp)),
        Snippet(
            "Codex over MCP",
            "In ~/.codex/config.toml",
            f'[mcp_servers.skills]\nurl = "{mcp}"\nbearer_token_env_var = "SKILLS_TOKEN"',
        ),
    ]


def mcp_url(agent: Agent) -> str:
    return f"{settings.SKILLS_PUBLIC_URL}/mcp?agent={agent}"


def _curl(url: str, agent: Agent, skill: str | None) -> str:
    def post(path: str, **body: str) -> str:
        return (
            f'curl -sS "{url}/api/v1{path}" \\\n'
            '  -H "Authorization: Bearer $SKILLS_TOKEN" \\\n'
            f"  -H 'Content-Type: application/json' -d '{json.dumps(body)}'"
        )

    opening = post("/sessions", agent=agent.name)
    if skill is None:
        return opening
    return (
        f"session=$({opening})\n"
        "printf '%s\\n' \"$session\"\n\n"
        "id=$(printf '%s' \"$session\" | cut -d '\"' -f 4)\n"
        f"{post('/sessions/$id/load', name=skill)}"
    )


def _python(url: str, agent: Agent, skill: str | None) -> str:
    opening = (
        "from skillsplatform_client import Client\n\n"
        f'session = Client("{url}").open("{agent}")\n'
        "print(session.prefix)  # Add this to the system prompt."
    )
    if skill is None:
        return opening
    return (
        f"{opening}\n\n"
        'with session.run(origin="user") as run:\n'
        "    # Pass on each of the model's tool calls like this.\n"
        f'    print(run.call("skill_load", {{"name": "{skill}"}}))'
    )


def _cursor(mcp: str) -> str:
    server = {"url": mcp, "headers": {"Authorization": "Bearer ${env:SKILLS_TOKEN}"}}
    return json.dumps({"mcpServers": {"skills": server}}, indent=2)
