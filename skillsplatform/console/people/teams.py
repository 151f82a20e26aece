"""Teams: the list, a team's page, its people, and giving it things."""

from collections import Counter
from typing import Any

from django import forms
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize

from accounts.models import Team
from accounts.permissions import Action
from accounts.teams import (
    MAX_GROUP,
    find_team,
    in_words,
    makers_who_left,
    news_for,
    remove_team,
    set_team,
    team_tokens,
)
from accounts.tenants import lock_tenant
from accounts.tokens import tokens_of
from actions.owners import give
from core.paging import page_of
from core.refusals import Refusal
from outcomes.usage.reports import DAYS, Period
from skills.search import having_words
from skillsplatform.console import owners
from skillsplatform.console.access import TenantRequest, done, posted, refusals_on, requires

MOST_SHOWN = 10
MOST_OFFERED = 200
# What a team can own, and the field that names one.
KINDS = {"repositories": "address", "agents": "name", "skills": "name"}


@requires(Action.READ_LIBRARY)
def teams(request: TenantRequest) -> HttpResponse:
    tenant = request.tenant
    page = page_of(request, tenant.teams.all(), key="name")
    owner_ids = [
        tenant.memberships.filter(user__is_active=True).values_list("teams", flat=True),
        tenant.skills.values_list("owner", flat=True),
        tenant.agents.values_list("owner", flat=True),
        tenant.proposals.pending().values_list("owner", flat=True),
    ]
    counts = [Counter(each) for each in owner_ids]
    rows = [(team, *(count[team.id] for count in counts)) for team in page]
    return render(request, "teams/teams.html", {"page": page, "rows": rows})


@requires(Action.READ_LIBRARY, owners.of_team)
def team(request: TenantRequest, team: str) -> HttpResponse:
    found = find_team(request.tenant, team)
    usage = Period(request.tenant, DAYS).usage_by_skill
    names = found.skills.order_by("name").values_list("name", flat=True)
    used = sorted((name for name in names if name in usage), key=lambda name: -usage[name].loaded)
    waiting = request.tenant.proposals.pending().filter(owner=found)
    tokens = tokens_of(request.actor).filter(pk__in=team_tokens(found))
    context = {
        "team": found,
        "people": _people(found),
        "skills": names,
        "agents": found.agents.order_by("name").values_list("name", flat=True),
        "repositories": found.repositories.order_by("address"),
        "waiting": waiting.order_by("expires_at", "id")[:MOST_SHOWN],
        "waiting_count": waiting.count(),
        "stranded": owners.stranded(request.tenant).filter(pk=found.pk).exists(),
        "days": DAYS,
        "usage": [(name, usage[name]) for name in used[:MOST_SHOWN]],
        "any_scored": any(usage[name].scored for name in used),
        "tokens": tokens.order_by("service__name", "id"),
        "left": makers_who_left(found),
        "news": [(event, in_words(event)) for event in news_for(found)[:MOST_SHOWN]],
    }
    return render(request, "teams/team.html", context)


class TeamForm(forms.Form):
    """It changes only what was changed on its page, so it undoes nothing done meanwhile."""

    name = forms.CharField(
        help_text="Such as payments. It cannot change. Use a-z, 0-9, - and _.",
        widget=forms.TextInput({"autofocus": True}),
    )
    members = forms.CharField(
        label="People",
        required=False,
        show_hidden_initial=True,
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
        help_text="Members' addresses, one to a line. Whatever their role, they do for the "
        "team's things all that an admin does.",
    )
    group = forms.CharField(
        label="Single sign-on group",
        required=False,
        show_hidden_initial=True,
        max_length=MAX_GROUP,
        help_text="Optional. People then join and leave with this group, each time they sign in.",
    )

    @transaction.atomic
    def save(self, request: TenantRequest, team: Team | None) -> Team:
        lock_tenant(request.tenant)
        name = team.name if team else self.cleaned_data["name"]
        if not team and request.tenant.teams.filter(name=name).exists():
            raise Refusal("invalid_request", f"There is already a team {name}.")
        shown, typed = (
            set(self.data.get(field, "").lower().replace(",", " ").split())
            for field in ("initial-members", "members")
        )
        members = (set(_people(team) if team else ()) - (shown - typed)) | (typed - shown)
        group = self.cleaned_data["group"] if "group" in self.changed_data else None
        return set_team(actor=request.actor, name=name, members=sorted(members), group=group)


@requires(Action.MANAGE_TEAMS, methods=["GET", "POST"])
def edit(request: TenantRequest, team: str | None = None) -> HttpResponse:
    found = find_team(request.tenant, team) if team else None
    form = TeamForm(posted(request))
    if found:
        form.initial = {"members": "\n".join(_people(found)), "group": found.group}
        del form.fields["name"]
    if form.is_valid():
        try:
            saved = form.save(request, found)
            return done(request, f"Saved the team {saved}.", "team", saved.name)
        except Refusal as refusal:  # An unknown address too, which is a slip and no missing page.
            form.add_error(None, refusal.detail)
    return render(request, "teams/edit.html", {"form": form, "team": found})


@requires(Action.MANAGE_TEAMS, methods=["POST"])
def remove(request: TenantRequest, team: str) -> HttpResponse:
    remove_team(actor=request.actor, name=team)
    return done(request, f"Removed the team {team}.", "teams")


class Things(forms.MultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        """What is on offer may have changed since the page was opened. `give` checks the names."""
        return True


class GiveForm(forms.Form):
    """Offers what the search finds, to give to the team or to take back from it."""

    def __init__(self, request: TenantRequest, team: Team) -> None:
        super().__init__(posted(request))
        self.words = request.GET.get("q", "")[:200].strip()
        self.back = "back" in request.GET
        for kind, key in KINDS.items():
            rows: QuerySet[Any] = getattr(request.tenant, kind)
            rows = rows.filter(owner=team) if self.back else rows.exclude(owner=team)
            rows = rows.filter(having_words(self.words, key)).order_by(key)
            found = list(rows.values_list(key, "owner__name")[: MOST_OFFERED + 1])
            offered = [(name, None if self.back else now) for name, now in found[:MOST_OFFERED]]
            if offered or kind in self.data:
                self.fields[kind] = Things(
                    choices=[
                        (name, f"{name} (of {now})" if now else name) for name, now in offered
                    ],
                    initial=[name for name, now in offered if self.words and not now],
                    required=False,
                    widget=forms.CheckboxSelectMultiple({"class": "many"}),
                    help_text=f"These are the first {MOST_OFFERED}. Search to find the others."
                    if len(found) > MOST_OFFERED
                    else "",
                )

    def clean(self) -> None:
        if not any(self.cleaned_data.values()):
            raise forms.ValidationError("Choose at least one.")


@requires(Action.MANAGE_TEAMS, methods=["GET", "POST"])
def things(request: TenantRequest, team: str) -> HttpResponse:
    found = find_team(request.tenant, team)
    form = GiveForm(request, found)
    if form.is_valid():
        with refusals_on(form):
            given = give(
                actor=request.actor, team=None if form.back else found, **form.cleaned_data
            )
            repositories, skills, agents = map(len, given)
            what = (
                f"{skills:,} skill{pluralize(skills)}, {agents:,} agent{pluralize(agents)} and "
                f"{repositories:,} repositor{pluralize(repositories, 'y,ies')}"
            )
            said = f"Took {what} from {found}." if form.back else f"Gave {what} to {found}."
            return done(request, said, "team", team)
    return render(request, "teams/things.html", {"form": form, "team": found})


def _people(team: Team) -> list[str]:
    return sorted(team.members.values_list("user__email", flat=True))
