"""What other pages show of workstations."""

from typing import Any

from django import template

from outcomes.usage.people import DAYS, people_using
from skills.models import Revision, Skill
from skills.syncs.served import holders_of

register = template.Library()

GLANCE = 5
MOST_PEOPLE = 50


@register.inclusion_tag("workstations/holding.html", takes_context=True)
def workstations_holding(context: template.Context, revision: Revision) -> dict[str, Any]:
    holders = holders_of(revision)
    return {
        "tenant": context["tenant"],
        "revision": revision,
        "count": holders.count(),
        "holders": holders.order_by("-service_id")[:GLANCE],
    }


@register.inclusion_tag("workstations/people.html")
def people_using_skill(skill: Skill) -> dict[str, Any]:
    return {"people": people_using(skill)[:MOST_PEOPLE], "days": DAYS}
