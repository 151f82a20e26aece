"""Addresses that leave the platform, in replies and notices."""

from django.conf import settings
from django.urls import reverse

from accounts.models import Team, Tenant
from approvals.models import Proposal
from skills.agents.models import Canary


def inbox_url(tenant: Tenant) -> str:
    return f"{settings.SKILLS_PUBLIC_URL}/t/{tenant.slug}/inbox"


def review_url(proposal: Proposal) -> str:
    return f"{settings.SKILLS_PUBLIC_URL}/t/{proposal.tenant.slug}/proposals/{proposal.id}"


def team_url(team: Team) -> str:
    return settings.SKILLS_PUBLIC_URL + reverse("team", args=[team.tenant.slug, team.name])


def canary_url(canary: Canary) -> str:
    return f"{settings.SKILLS_PUBLIC_URL}/t/{canary.agent.tenant.slug}/canaries/{canary.id}"
