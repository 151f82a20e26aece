"""Whose session it is."""

from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.actors import Actor
from accounts.models import Via
from accounts.permissions import Action, require
from core.refusals import Refusal
from skills.sessions.models import Session


def require_agent(actor: Actor, agent: str) -> None:
    """Refuse a token that may not read this agent's skills."""
    require(actor, Action.RUN_SESSIONS)
    if actor.bound_agent and actor.bound_agent != agent:
        raise Refusal("not_found", f"This token serves only the agent {actor.bound_agent}.")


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
        "review": actor.via == Via.REVIEW,
    }


def sessions_in_reach(*, service_id: UUID, agent: str | None, review: bool) -> QuerySet[Session]:
    """Return the sessions that a service opened. A review's is reached by reviews alone."""
    reviews = Q(kind=Session.Kind.REVIEW)
    sessions = Session.objects.filter(
        reviews if review else ~reviews, service=service_id, erased_at=None
    )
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
