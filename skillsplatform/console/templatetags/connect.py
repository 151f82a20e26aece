"""The Connect panel of an agent's page."""

from typing import Any

from django import template

from skills.agents.models import Agent
from skillsplatform.console.connect.snippets import coding_snippets, mcp_url, snippets_for

register = template.Library()


@register.inclusion_tag("connect/panel.html", takes_context=True)
def connect_panel(context: template.Context, agent: Agent) -> dict[str, Any]:
    return {
        **{
            name: context.get(name) for name in ("tenant", "may", "outlook", "offer", "outage")
        },
        "agent": agent,
        "coding": coding_snippets(agent),
        "snippets": snippets_for(agent),
        "mcp_url": mcp_url(agent),
    }
