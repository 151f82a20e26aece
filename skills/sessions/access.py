"""Whose session it is."""

from uuid import UUID

from django.db.models import QuerySet

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.models import Via
from skills.sessions.models import Session


def own_sessions(actor: Actor) -> QuerySet[Session]:
    """A service reaches the sessions it opened. A review's session is reached by reviews alone."""
    sessions = Session.objects.filter(
        service=actor.service_id, erased_at=None, parent__isnull=actor.via != Via.REVIEW
    )
    return sessions.filter(agent__name=actor.bound_agent) if actor.bound_agent else sessions


def find_session(actor: Actor, session_id: UUID, *, lock: bool = False) -> Session:
    """With `lock`, the session cannot be erased until the caller's transaction ends."""
    sessions = own_sessions(actor)
    if lock:
        sessions = sessions.select_for_update(no_key=True, of=["self"])
    try:
        return sessions.get(pk=session_id)
    except Session.DoesNotExist:
        raise no_such_session() from None


def no_such_session() -> Refusal:
    return Refusal(
        "not_found", "There is no such session: it is another service's, erased, or never opened."
    )
