"""Which team owns what a page is about, by the first value in its address. And lists by owner."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Count, QuerySet
from django.http import QueryDict

from accounts.actors import Actor
from accounts.models import Team, Tenant
from accounts.permissions import SOMETHING, Action, Target, reach
from actions.erase import team_over
from core.paging import Row
from outcomes.cases.editing import holders_of
from outcomes.trials.lifecycle import subject_of

Finder = Callable[[Tenant, Any], Target]

NO_TEAM = "(none)"


class TeamFilters(forms.Form):
    """A list's filters, which end with the field `team` if the tenant has any."""

    def __init__(self, tenant: Tenant, data: QueryDict) -> None:
        super().__init__(data)
        self.tenant = tenant
        if names := list(tenant.teams.order_by("name").values_list("name", "name")):
            self.fields["team"] = forms.ChoiceField(
                choices=[("", "Any team"), (NO_TEAM, "No team"), *names],
                required=False,
                widget=forms.Select({"aria-label": "Team"}),
            )

    def narrow(self, rows: QuerySet[Row]) -> QuerySet[Row]:
        """Return the rows of the chosen team, or none if any filter is wrong."""
        if not self.is_valid():
            return rows.none()
        if name := self.cleaned_data.get("team"):
            return rows.filter(owner=None) if name == NO_TEAM else rows.filter(owner__name=name)
        return rows


def within_reach(actor: Actor) -> dict[str, set[str]]:
    """Return the names of the skills and agents that the actor manages, for a list's links."""
    skills = actor.tenant.skills.filter(reach(actor, Action.WITHDRAW))
    agents = actor.tenant.agents.filter(reach(actor, Action.EDIT_AGENTS))
    return {
        "skills": set(skills.values_list("name", flat=True)),
        "agents": set(agents.values_list("name", flat=True)),
    }


def stranded(tenant: Tenant) -> QuerySet[Team]:
    """Return the teams that have proposals `waiting`, and nobody left to decide them."""
    empty = tenant.teams.exclude(members__user__is_active=True)
    waited_on = empty.filter(proposals__in=tenant.proposals.pending())
    return waited_on.annotate(waiting=Count("proposals")).order_by("name")


def _through(path: str) -> Finder:
    return lambda tenant, value: value and tenant.teams.filter(**{path: value}).first()


of_team = _through("name")
of_skill = _through("skills__name")
of_agent = _through("agents__name")
of_proposal = _through("proposals")
of_canary = _through("agents__canaries")
of_run = _through("agents__sessions__runs")


def of_any(tenant: Tenant, value: object) -> Target:
    """For a page whose form names the thing. Its service asks about that."""
    return SOMETHING


def of_cases(tenant: Tenant, name: str) -> Team | None:
    return holders_of(tenant, name)[-1]


def of_case(tenant: Tenant, case_id: UUID) -> Target:
    case = tenant.cases.filter(pk=case_id).first()
    return of_cases(tenant, case.name) if case else SOMETHING


def of_trial(tenant: Tenant, trial_id: UUID) -> Target:
    trial = tenant.trials.filter(pk=trial_id).first()
    return subject_of(trial) if trial else None


def of_improvement(tenant: Tenant, improvement_id: UUID) -> Team | None:
    names = tenant.improvements.filter(pk=improvement_id).values("name")
    return tenant.teams.filter(skills__name__in=names).first()


def of_session(tenant: Tenant, session_id: UUID) -> Team | None:
    session = tenant.sessions.select_related("agent__owner").filter(pk=session_id).first()
    return team_over(session) if session else None


def of_review(tenant: Tenant, review_id: UUID) -> Team | None:
    review = tenant.reviews.filter(pk=review_id).first()
    return team_over(review.parent_session) if review else None
