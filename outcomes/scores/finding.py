"""Finding a run by whichever ids its runtime has kept."""

from uuid import UUID

from django.db.models import Exists, OuterRef

from accounts.actors import Actor
from accounts.errors import Refusal
from accounts.permissions import Action, require
from skills.sessions.access import reach_of, sessions_in_reach
from skills.sessions.models import Run


def find_run(
    actor: Actor,
    *,
    session_id: UUID | None = None,
    external_id: str | None = None,
    run_id: str | None = None,
) -> Run:
    """The one run that has all these ids. To guess among several could score the wrong one."""
    require(actor, Action.RUN_SESSIONS)
    if not (session_id or external_id or run_id):
        raise Refusal("invalid_request", "Name the run: give run_id, external_id or session_id.")
    sessions = sessions_in_reach(**reach_of(actor))
    if session_id:
        sessions = sessions.filter(id=session_id)
    if external_id:
        sessions = sessions.filter(external_id=external_id)
    runs = Run.objects.filter(run_id=run_id) if run_id else Run.objects.all()
    if session_id or external_id:
        runs = runs.filter(session__in=sessions)
    else:  # From the run's side, so that the service's sessions are not all read.
        runs = runs.filter(Exists(sessions.filter(id=OuterRef("session"))))
    match list(runs[:2]):
        case [run]:
            return run
        case []:
            raise no_such_run()
    more = "its session's external_id or session_id" if run_id else "the run_id"
    raise Refusal("invalid_request", f"Several runs have these ids. Give {more} too.")


def no_such_run() -> Refusal:
    return Refusal(
        "not_found",
        "There is no such run: its end was never reported, it is another service's, or it was "
        "erased. Report a run before scoring it.",
    )
