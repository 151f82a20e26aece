"""Giving repositories, agents and skills to a team, with all that follows its owner."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeVar

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts import audit
from accounts.actors import Actor
from accounts.models import Team
from accounts.permissions import Action, require
from accounts.tenants import lock_tenant
from approvals.models import Operation
from approvals.repositories.drift import places_in
from approvals.repositories.models import ManagedAgent, Repository
from approvals.repositories.trees import usual_address
from core.database import take_turn
from core.refusals import UNSTORABLE, Refusal, did_you_mean
from skills.agents.models import Agent
from skills.models import Skill, Source

MAX_GIVEN = 10_000
Owned = TypeVar("Owned", Repository, Skill, Agent)


class Given(NamedTuple):
    """The names of what changed its owner."""

    repositories: list[str]
    skills: list[str]
    agents: list[str]


@transaction.atomic
def give(
    *,
    actor: Actor,
    team: Team | None,
    skills: Collection[str] = (),
    agents: Collection[str] = (),
    repositories: Collection[str] = (),
) -> Given:
    """Give the named things to a team, or to none, all or nothing. A repository goes by address.

    A repository takes its skills and agents along, and an agent the skills that it wrote.
    """
    require(actor, Action.MANAGE_TEAMS, team)
    tenant = actor.tenant
    lock_tenant(tenant)
    repositories = [usual_address(each) for each in repositories]
    _require_known(tenant.repositories.all(), "address", repositories)
    _require_known(tenant.skills.all(), "name", skills)
    _require_known(tenant.agents.all(), "name", agents)

    moved = _change_owner(actor, team, tenant.repositories.filter(address__in=repositories))
    managed = ManagedAgent.objects.filter(repository__tenant=tenant)
    skill_homes = {name: place.address for name, place in places_in(tenant).items()}
    agent_homes = dict(managed.values_list("agent__name", "repository__address"))
    others = tenant.repositories.exclude(owner=None).exclude(owner=team).select_related("owner")
    kept = {repository.address: repository for repository in others}
    for names, homes in ((skills, skill_homes), (agents, agent_homes)):
        for name in names:
            if home := kept.get(homes.get(name, "")):
                raise Refusal(
                    "invalid_request",
                    f"{name} is managed from {home}, which belongs to {home.owner}. Give the "
                    f"whole repository, or move {name} to another.",
                )
    given = hand_over(
        actor,
        team,
        skills=[*skills, *(name for name, home in skill_homes.items() if home in repositories)],
        agents=[*agents, *(name for name, home in agent_homes.items() if home in repositories)],
    )
    given.repositories.extend(moved)
    tenant.proposals.pending().filter(
        placement__repository__address__in=repositories, operation=Operation.CREATE
    ).update(owner=team)
    return given


def hand_over(
    actor: Actor, team: Team | None, *, skills: Sequence[str], agents: Sequence[str]
) -> Given:
    """Change the owners, for a caller that has checked the actor and locked the tenant."""
    tenant = actor.tenant
    moving = tenant.agents.filter(name__in=agents).exclude(owner=team)
    creations = tenant.proposals.filter(agent__in=moving, operation=Operation.CREATE)
    # A skill that was given to another team than its agent's stays there.
    written = creations.filter(revision__source=Source.AGENT).values_list(
        "name", "revision__skill__owner", "agent__owner"
    )
    skills = [*skills, *(name for name, owner, agents_owner in written if owner == agents_owner)]
    moved = _change_owner(actor, team, tenant.skills.filter(name__in=skills))
    following = Q(name__in=moved) | Q(pk__in=creations.pending().values("pk"))
    tenant.proposals.filter(following).update(owner=team)
    if moving.exists():
        take_turn(tenant.id)  # As every change to several agents does.
    return Given([], moved, _change_owner(actor, team, moving))


def _change_owner(actor: Actor, team: Team | None, rows: QuerySet[Owned]) -> list[str]:
    """Lock the rows that are not yet the team's, record each change, and return their names."""
    key = "address" if rows.model is Repository else "name"
    rows = rows.exclude(owner=team)
    locked = rows.select_for_update(no_key=True, of=["self"]).order_by(key)
    owners = dict(locked.values_list(key, "owner__name"))
    rows.update(owner=team)
    changes = {name: {"team": team and team.name, "was": was} for name, was in owners.items()}
    audit.record_each(actor, f"{rows.model._meta.model_name}.owner_changed", changes)
    return list(owners)


def _require_known(rows: QuerySet[Owned], key: str, names: Collection[str]) -> None:
    known = set(rows.values_list(key, flat=True)) if names else set()
    for name in names:
        if name not in known:
            shown = UNSTORABLE.sub("", name[:254])
            kind = rows.model._meta.model_name
            raise Refusal("not_found", f"There is no {kind} {shown!r}.{did_you_mean(shown, known)}")
