"""Finding the run that a score is for, and the revisions that the score speaks of."""

from collections.abc import Iterator
from uuid import UUID

from django.db.models import Avg, Exists, Min, OuterRef

from accounts.actors import Actor
from accounts.permissions import Action, require
from core.refusals import Refusal
from outcomes.models import SUCCESS, Score, ScoredUse
from outcomes.usage.counting import is_conversation
from skills.models import Skill
from skills.sessions.access import reach_of, sessions_in_reach
from skills.sessions.models import Run, Session

WORST_SHOWN = 10


def find_run(
    actor: Actor,
    *,
    session_id: UUID | None = None,
    external_id: str | None = None,
    run_id: str | None = None,
) -> Run:
    """Return the one run that has all these ids.

    To guess among several could score the wrong one.
    """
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


def file_under_revisions(score: Score, *, corrected: bool) -> None:
    """Record a score for each revision that its run had loaded. Call with its session locked."""
    if corrected:
        score.uses.update(value=score.value)
    elif score.run.status in Run.ENDED:
        ScoredUse.objects.bulk_create(_uses(score))
    of_session = ScoredUse.objects.filter(score__run__session=score.run.session_id)
    for row in of_session.values("revision").annotate(first=Min("id"), now=Avg("value")):
        ScoredUse.objects.filter(id=row["first"]).update(mean=row["now"], due=True)


def mean_success(session: Session) -> float | None:
    scores = Score.objects.filter(run__session=session, run__status__in=Run.ENDED, name=SUCCESS)
    mean: float | None = scores.aggregate(mean=Avg("value"))["mean"]
    return mean


def worst_scored(skill: Skill) -> list[ScoredUse]:
    """Return a skill's lowest scores, newest first among equals. Full marks are left out."""
    uses = ScoredUse.objects.filter(skill=skill, value__lt=1).order_by("value", "-id")
    light = ("revision__body", "revision__files", "revision__manifest")
    return list(uses.select_related("score__run", "revision").defer(*light)[:WORST_SHOWN])


def _uses(score: Score) -> Iterator[ScoredUse]:
    session = score.run.session
    loads = session.loads.filter(
        is_conversation("session__"), revision__isnull=False, created_at__lte=score.run.created_at
    )
    loaded = loads.values_list("revision__skill", "revision").annotate(Min("created_at"))
    for skill, revision, loaded_at in loaded:
        first = session.runs.filter(status__in=Run.ENDED, created_at__gte=loaded_at).earliest("id")
        yield ScoredUse(
            score=score,
            skill_id=skill,
            revision_id=revision,
            value=score.value,
            mean=score.value,
            completed=first.status == Run.Status.COMPLETED,
            day=first.created_at.date(),
            due=False,
        )
