"""Who has used which skill, on their workstations."""

from datetime import timedelta
from typing import Any

from django.db.models import Count, F, Max, QuerySet
from django.utils import timezone

from accounts.models import Workstation
from skills.models import Skill
from skills.sessions.models import Load, Session

DAYS = 30


def people_using(skill: Skill) -> QuerySet[Load, Any]:
    """Each has `email`, `sessions` and `last`."""
    loads = _recent_uses(Workstation.objects.filter(service__tenant=skill.tenant_id))
    return _tallied(
        loads.filter(name=skill.name), email="session__service__workstation__owner__email"
    )


def skills_used_on(workstation: Workstation) -> QuerySet[Load, Any]:
    """Each has `skill`, `sessions` and `last`."""
    return _tallied(_recent_uses(Workstation.objects.filter(pk=workstation.pk)), skill="name")


def _recent_uses(workstations: QuerySet[Workstation]) -> QuerySet[Load]:
    # All of a workstation's conversations have an external id, and so are in that index.
    sessions = Session.objects.filter(
        service__in=workstations.values("service"),
        external_id__isnull=False,
        kind=Session.Kind.CONVERSATION,
        created_at__gte=timezone.now() - timedelta(days=DAYS),
    )
    return Load.objects.filter(session__in=sessions)


def _tallied(loads: QuerySet[Load], **by: str) -> QuerySet[Load, Any]:
    groups = loads.values(**{name: F(field) for name, field in by.items()})
    tallies = groups.annotate(sessions=Count("session", distinct=True), last=Max("created_at"))
    return tallies.order_by("-sessions", *by)
