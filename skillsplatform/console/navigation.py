"""The sidebar: a tenant's sections, as far as the member's role goes, and their other tenants."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from accounts.actors import Actor
from accounts.permissions import SOMETHING, Action, Target, may
from approvals.proposals.authority import decidable
from skillsplatform.console.access import TenantRequest


class Section(NamedTuple):
    url_name: str
    label: str
    icon: str
    area: str
    action: Action = Action.USE_CONSOLE


GROUPS = {
    "": [
        Section("inbox", "Inbox", "inbox", "inbox"),
        Section("overview", "Overview", "chart-no-axes-column", "overview"),
        Section("skills", "Skills", "book-open", "library"),
        Section("agents", "Agents", "bot", "agents"),
        Section("teams", "Teams", "users-round", "teams"),
        Section("sessions", "Sessions", "messages-square", "sessions"),
        Section("learning", "Learning", "scan-search", "reviews"),
        Section("rollout", "Rollout", "flask-conical", "rollout"),
        Section("audit", "Audit log", "scroll-text", "audit"),
    ],
    "Settings": [
        Section("connect", "Connect", "plug", "connect"),
        Section("workstations", "Workstations", "laptop", "workstations"),
        Section("members", "Members", "users", "people"),
        Section("tokens", "Tokens", "key-round", "people"),
        Section("switches", "Switches", "toggle-right", "switches", Action.SET_SWITCHES),
        Section("notices", "Notices", "bell", "notices", Action.MANAGE_NOTICES),
        Section("webhooks", "Webhooks", "webhook", "notices", Action.MANAGE_WEBHOOKS),
    ],
}


@dataclass(slots=True)
class Link:
    section: Section
    url: str
    current: bool = False


@dataclass(frozen=True, slots=True)
class May:
    """A template's `may.ACTION`, about the page's thing.

    `may.some.ACTION` asks about anything at all, and `may|on:thing` about another thing.
    """

    actor: Actor
    thing: Target

    def __getitem__(self, name: str) -> "bool | May":
        if name == "some":
            return May(self.actor, SOMETHING)
        return may(self.actor, Action[name.upper()], self.thing)


def member_context(request: HttpRequest) -> dict[str, Any]:
    """The context processor that gives every tenant page its tenant, actor and `may`."""
    actor = getattr(request, "actor", None)
    if actor is None:
        return {}
    return {
        "actor": actor,
        "tenant": actor.tenant,
        "may": May(actor, getattr(request, "thing", None)),
    }


def sidebar(request: TenantRequest) -> dict[str, Any]:
    has_teams = request.tenant.teams.exists()
    waiting = decidable(request.actor) if has_teams else request.tenant.proposals.pending()
    groups = {title: _links(request, sections, has_teams) for title, sections in GROUPS.items()}
    _mark_current(request, [link for links in groups.values() for link in links])
    memberships = request.membership.user.memberships.select_related("tenant")
    return {
        "groups": groups,
        "pending": waiting.count(),
        "memberships": memberships.order_by("tenant__slug"),
        "actor": request.actor,
        "tenant": request.tenant,
    }


def _links(request: TenantRequest, sections: list[Section], has_teams: bool) -> list[Link]:
    return [
        Link(section, reverse(section.url_name, args=[request.tenant.slug]))
        for section in sections
        if may(request.actor, section.action) and (has_teams or section.area != "teams")
    ]


def _mark_current(request: HttpRequest, links: list[Link]) -> None:
    """Mark the section that the address lies under, or else the one whose area holds the view."""
    module = request.resolver_match.func.__module__ if request.resolver_match else ""
    under = [link for link in links if f"{request.path}/".startswith(f"{link.url}/")]
    beside = [link for link in links if link.section.area in module.split(".")]
    for link in (under or beside)[:1]:
        link.current = True
