"""Addresses that leave the platform, in replies and notices."""

from django.conf import settings

from approvals.models import Proposal


def review_url(proposal: Proposal) -> str:
    return f"{settings.SKILLS_PUBLIC_URL}/t/{proposal.tenant.slug}/proposals/{proposal.id}"
