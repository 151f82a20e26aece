"""A tenant's teams, and what they own."""

from django.db.models import Prefetch, QuerySet
from rest_framework import serializers

from accounts.models import Membership, Team, Tenant
from accounts.permissions import Action
from accounts.teams import MAX_GROUP, find_team, remove_team, set_team
from actions.owners import MAX_GIVEN, give
from skills.agents.models import Agent
from skills.models import Skill
from skillsplatform.api.base import Shape, View, listing, route
from skillsplatform.api.fields import Items, Text, strings


def _names(help_text: str) -> Items:
    name = Text(max_length=2000)
    return Items(child=name, max_length=MAX_GIVEN, required=False, help_text=help_text)


class SetTeamSerializer(Shape):
    members = _names("Their addresses. If given, they replace the list.")
    group = Text(
        max_length=MAX_GROUP,
        required=False,
        allow_blank=True,
        help_text="The single sign-on group that it follows. Empty for none.",
    )


class TeamSerializer(Shape):
    name = serializers.CharField()
    group = serializers.CharField(allow_blank=True)
    members = serializers.SerializerMethodField()
    repositories = serializers.SerializerMethodField()
    skills = strings(source="skills.all")
    agents = strings(source="agents.all")
    services = strings(source="services.all")

    def get_members(self, team: Team) -> list[str]:
        return sorted(member.user.email for member in team.members.all())

    def get_repositories(self, team: Team) -> list[str]:
        return sorted(repository.address for repository in team.repositories.all())


class GiveSerializer(Shape):
    team = Text(max_length=64, allow_null=True, help_text="Null takes them from any team.")
    repositories = _names("Their addresses or git remotes. Each takes its skills and agents along.")
    skills = _names("Their names.")
    agents = _names("Their names. Each takes along the skills that it wrote.")


class GivenSerializer(Shape):
    """What changed its owner."""

    repositories = strings()
    skills = strings()
    agents = strings()


def teams_in_full(tenant: Tenant) -> QuerySet[Team]:
    """Return the teams with all that `TeamSerializer` reads, in a fixed number of queries."""
    return tenant.teams.prefetch_related(
        Prefetch("members", Membership.objects.select_related("user")),
        Prefetch("skills", Skill.objects.only("name", "owner").order_by("name")),
        Prefetch("agents", Agent.objects.order_by("name")),
        "repositories",
        "services",
    )


class TeamsView(View):
    @listing("list_teams", TeamSerializer, key="name", needs=Action.MANAGE_TEAMS)
    def get(self) -> object:
        """The teams, by name. Needs a person's `tenant.admin`."""
        return teams_in_full(self.actor.tenant)


class TeamView(View):
    @route("read_team", TeamSerializer, needs=Action.MANAGE_TEAMS)
    def get(self, team: str) -> object:
        """One team. Needs a person's `tenant.admin`."""
        return teams_in_full(self.actor.tenant).get(pk=find_team(self.actor.tenant, team).pk)

    @route("set_team", TeamSerializer, takes=SetTeamSerializer, needs=Action.MANAGE_TEAMS)
    def put(self, team: str) -> object:
        """Make or change a team. What is omitted carries over. Needs a person's `tenant.admin`."""
        saved = set_team(actor=self.actor, name=team, **self.data)
        return teams_in_full(self.actor.tenant).get(pk=saved.pk)

    @route("remove_team")
    def delete(self, team: str) -> None:
        """Remove a team that has nothing but members. Needs a person's `tenant.admin`."""
        remove_team(actor=self.actor, name=team)


class OwnersView(View):
    @route("set_owner", GivenSerializer, takes=GiveSerializer, needs=Action.MANAGE_TEAMS)
    def put(self) -> object:
        """Give things to a team, all or nothing. Needs a person's `tenant.admin`."""
        name = self.data.pop("team", None)
        team = None if name is None else find_team(self.actor.tenant, name)
        return give(actor=self.actor, team=team, **self.data)
