"""A workstation's transcripts, and all that is drawn from them, are not for every member."""

from collections.abc import Iterable

from django.db.models import QuerySet

from accounts.actors import Actor
from accounts.models import Workstation
from accounts.permissions import Action, may
from core.refusals import Refusal
from learning.reviews.models import Review
from skills.sessions.models import Run, Session


def readable_reviews(actor: Actor) -> QuerySet[Review]:
    """Return the reviews whose transcript, steps, reason and notes this person may read."""
    return actor.tenant.reviews.exclude(token__service__in=_hidden_from(actor).values("service"))


def may_read_runs(actor: Actor, session: Session) -> bool:
    """Return whether this person may read what was said in the session, and about it."""
    return not _hidden_from(actor).filter(pk=session.service_id).exists()


def hidden_runs(actor: Actor, keys: Iterable[int | None]) -> set[int]:
    """Return the given runs whose scores' comments and kept cases this person may not read."""
    theirs = Run.objects.filter(session__service__in=_hidden_from(actor).values("service"))
    return set(theirs.filter(pk__in=set(filter(None, keys))).values_list("pk", flat=True))


def require_readable(actor: Actor, session: Session) -> None:
    if not may_read_runs(actor, session):
        raise Refusal(
            "role_missing",
            "This came from another member's workstation. Only they, operators and admins read it.",
        )


def _hidden_from(actor: Actor) -> QuerySet[Workstation]:
    if may(actor, Action.READ_WORKSTATION_RUNS):
        return Workstation.objects.none()
    return Workstation.objects.filter(service__tenant=actor.tenant).exclude(owner=actor.user_id)
