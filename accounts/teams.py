"""A tenant's teams, and who is in them. `actions.owners` gives them their things."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import audit
from accounts.actors import Actor
from accounts.members import find_member
from accounts.models import AuditEvent, Membership, Team, Tenant, Token
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from accounts.tokens import is_working
from core.refusals import Refusal, did_you_mean, is_name, require_label, require_name

MAX_GROUP = 254
NEWS_LASTS = timedelta(days=14)


def find_team(tenant: Tenant, name: str) -> Team:
    team = tenant.teams.filter(name=name).first() if is_name(name) else None
    if team is None:
        hint = did_you_mean(name[:80], tenant.teams.values_list("name", flat=True))
        raise Refusal("not_found", f"{tenant} has no team {name[:80]!r}.{hint}")
    return team


@transaction.atomic
def set_team(
    *, actor: Actor, name: str, members: Iterable[str] | None = None, group: str | None = None
) -> Team:
    """Make or change a team. What is not stated carries over, and an empty `group` follows none.

    `members` has addresses, and replaces the list.
    """
    require(actor, Action.MANAGE_TEAMS)
    lock_tenant(actor.tenant)
    team, new = actor.tenant.teams.get_or_create(name=require_name("A team's name", name))
    if new:
        audit.record(actor, "team.created", team)
    if group is not None and group.strip() != team.group:
        was = team.group
        team.group = group.strip() and require_label("A group", group, most=MAX_GROUP)
        team.save(update_fields=["group"])
        audit.record(actor, "team.group_set", team, group=team.group, was=was)
    if members is not None:
        wanted = [find_member(actor.tenant, email) for email in members]
        leaving = team.members.exclude(pk__in=[member.pk for member in wanted])
        for member in leaving.select_related("user").order_by("id"):
            leave(actor, team, member)
        for member in wanted:
            join(actor, team, member)
    return team


@transaction.atomic
def remove_team(*, actor: Actor, name: str) -> None:
    """Remove a team that has nothing but members."""
    require(actor, Action.MANAGE_TEAMS)
    lock_tenant(actor.tenant)
    team = find_team(actor.tenant, name)
    if service := team.services.first():
        raise Refusal("team_in_use", f"{team} cannot go, since {service} is its service for good.")
    for kind in ("repositories", "skills", "agents", "channels"):
        if getattr(team, kind).exists():
            raise Refusal("team_in_use", f"{team} still has {kind}. Take them from it first.")
    for member in team.members.select_related("user").order_by("id"):
        leave(actor, team, member)
    audit.record(actor, "team.removed", team)
    team.delete()


def join(actor: Actor, team: Team, member: Membership) -> None:
    """Put a member in a team, in the transaction of a caller that has checked the actor."""
    if not team.members.contains(member):
        team.members.add(member)
        audit.record(actor, "team.member_added", team, member=member.user.email)


def leave(actor: Actor, team: Team, member: Membership) -> None:
    """Take a member out of a team, in the transaction of a caller that has checked the actor."""
    if team.members.contains(member):
        Membership.objects.select_for_update().get(pk=member.pk)  # See `require_authority`.
        audit.record(actor, "team.member_removed", team, member=member.user.email)
        if made := team_tokens(team).filter(created_by=member.user.email).count():
            audit.record(actor, "team.maker_left", team, member=member.user.email, tokens=made)
        team.members.remove(member)


def team_tokens(team: Team) -> QuerySet[Token]:
    """Return the working tokens of a team's services."""
    return Token.objects.filter(is_working(), service__team=team)


def makers_who_left(team: Team) -> set[str]:
    """Return the addresses of those who left the team while tokens that they made were working."""
    events = team.tenant.events.filter(action="team.maker_left", subject=team.name)
    left = {event.data["member"] for event in events}
    return left - set(team.members.values_list("user__email", flat=True))


def news_for(team: Team) -> QuerySet[AuditEvent]:
    """Return the recent events that a team did not ask for, and may need to act on."""
    agents = Q(action__in=["agent.fell_behind", "agent.lost_revision"])
    ours = agents & Q(subject__in=team.agents.values("name"))
    ours |= Q(action="team.maker_left", subject=team.name)
    return team.tenant.events.filter(ours, at__gt=timezone.now() - NEWS_LASTS).order_by("-id")


def in_words(event: AuditEvent) -> str:
    """Return an item of news as a sentence. It leaves out skills' names, which agents choose."""
    if event.action == "team.maker_left":
        return f"{event.data['member']} has left the team, and made tokens of its services."
    if event.action == "agent.fell_behind":
        return f"{event.subject} could not take a change to {event.data['included']}."
    return f"A revision that {event.subject} ran was withdrawn."
