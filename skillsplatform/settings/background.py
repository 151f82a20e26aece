"""Celery and background reviews."""

from .environment import switch

SKILLS_BACKGROUND_REVIEW = switch("SKILLS_BACKGROUND_REVIEW")
