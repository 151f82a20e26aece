"""Which agents use a skill. Only an agent's current version counts."""

from django.db.models import F, Q, QuerySet

from skills.agents.models import EnabledSkill
from skills.models import Skill, Source


def current_uses() -> QuerySet[EnabledSkill]:
    return EnabledSkill.objects.filter(version__agent__current=F("version"))


def uses_of(skill: Skill) -> QuerySet[EnabledSkill]:
    uses = current_uses().filter(skill=skill).select_related("version__agent", "revision")
    return uses.defer("revision__body", "revision__files").order_by("version__agent__name")


def is_enabled() -> Q:
    """A condition on skills."""
    return Q(id__in=current_uses().values("skill"))


def is_candidate() -> Q:
    """A condition on skills: written by an agent and approved, but given to no agent."""
    return Q(source=Source.AGENT, live__isnull=False) & ~is_enabled()
