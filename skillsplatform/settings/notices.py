"""Notices of proposals that wait."""

from .environment import switch

SKILLS_NOTICES_ALLOW_PRIVATE = switch("SKILLS_NOTICES_ALLOW_PRIVATE")
