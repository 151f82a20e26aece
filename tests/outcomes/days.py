"""Counting, on days of the test's choosing."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from outcomes.usage.reports import revision_outcomes
from skills.sessions.models import Load, Run, Session
from skillsplatform.tasks import count_outcomes


def counted(world, name="refunds"):
    count_outcomes()
    return revision_outcomes(world.tenant)[name][-1].usage


def at(day, hour=12, minute=0):
    return datetime(2026, 3, day, hour, minute, tzinfo=UTC)


def date_new_rows(moment):
    """Date back what was written since the last call."""
    recent = timezone.now() - timedelta(hours=1)
    for model in (Session, Load, Run):
        model.objects.filter(created_at__gt=recent).update(created_at=moment)
