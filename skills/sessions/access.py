"""Whose session it is."""

from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.actors import Actor
from accounts.models import Via
from accounts.permissions import Action, require
from core.refusals import Refusal
from skills.agents.models import Agent
from skills.agents.versions import find_agent
from skills.sessions.models import Session


def require_agent(actor: Actor, agent: str) -> None:
    """Refuse a token that is bound to another agent, or is no runtime's. This makes no query."""
    require(actor, Action.RUN_SESSIONS)
    if actor.bound_agent and actor.bound_agent != agent:
        raise Refusal("not_found", f"This token serves only the agent {actor.bound_agent}.")


def served_agent(actor: Actor, name: str) -> Agent:
    """Return the agent, for a token that may read its skills."""
    require_agent(actor, name)
    agent = find_agent(actor.tenant, name)
    require(actor, Action.RUN_SESSIONS, agent)
    return agent


def refuse_workstation(actor: Actor) -> None:
    """Refuse a workstation's token, which gets its skills by syncing and not by opening."""
    if actor.is_workstation:
        raise Refusal(
            "scope_missing",
            "A workstation gets its skills by skillsctl sync. A runtime needs a service token.",
        )


def reach_of(actor: Actor) -> dict[str, Any]:
    """Return the arguments of `sessions_in_reach` for this actor."""
    return {
        "service_id": actor.service_id,
        "agent": actor.bound_agent or None,
        "team_id": actor.service_team_id,
        "review": actor.via == Via.REVIEW,
    }


def sessions_in_reach(
    *, service_id: UUID, agent: str | None, team_id: UUID | None, review: bool
) -> QuerySet[Session]:
    """Return the sessions that a service opened. A review's is reached by reviews alone."""
    reviews = Q(kind=Session.Kind.REVIEW)
    sessions = Session.objects.filter(
        reviews if review else ~reviews, service=service_id, erased_at=None
    )
    if team_id is not None:
        sessions = sessions.filter(agent__owner=team_id)
    return sessions if agent is None else sessions.filter(agent__name=agent)


def find_session(actor: Actor, session_id: UUID, *, lock: bool = False) -> Session:
    """Return the actor's session. With `lock`, it cannot be erased until the transaction ends."""
    sessions = sessions_in_reach(**reach_of(actor))
    if lock:
        sessions = sessions.select_for_update(no_key=True, of=["self"])
    try:
        return sessions.get(pk=session_id)
    except Session.DoesNotExist:
        raise no_such_session() from None


def lock_session(session_id: UUID, **filters: object) -> Session | None:
    """Return the session if it passes the filters. Until commit, its erasure has to wait."""
    sessions = Session.objects.select_for_update(no_key=True, of=["self"])
    return sessions.filter(pk=session_id, **filters).first()


def no_such_session() -> Refusal:
    return Refusal(
        "not_found", "There is no such session: it is another service's, erased, or never opened."
    )
