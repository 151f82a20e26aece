"""Events hold a refusal's code and never its text, so the page supplies the words."""

from django import template

register = template.Library()

_MEANINGS = {
    "authoring_disabled": "Authoring is switched off.",
    "authoring_not_active": "Authoring is not active for the agent's labels.",
    "idempotency_conflict": "The invocation id was used for another call.",
    "invalid_package": "The package is not valid.",
    "load_budget": "It would pass the budget for loaded tokens.",
    "load_limit": "The session holds its limit of skills.",
    "name_taken": "The name is taken.",
    "not_in_catalog": "It is not in the catalog.",
    "origin_untrusted": "The turn was not trusted.",
    "prompt_changed": "The MCP prompt changed after the session opened.",
    "quarantined": "The revision is quarantined.",
    "queue_full": "Too many proposals are pending.",
    "revision_conflict": "It expected a revision that is not the live one.",
    "scope_missing": "The token lacks the scope.",
    "source_not_agent": "Agents cannot change a person's skill.",
}


@register.filter
def refusal_meaning(code: str) -> str:
    return _MEANINGS.get(code, "")
