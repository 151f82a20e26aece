"""Which revisions a `success` score speaks of."""

from collections.abc import Iterator

from django.db.models import Avg, Min

from outcomes.models import SUCCESS, Score, ScoredUse
from outcomes.usage.counting import is_conversation
from skills.models import Skill
from skills.sessions.models import Run, Session

WORST_SHOWN = 10


def file_under_revisions(score: Score, *, corrected: bool) -> None:
    """The daily counts take it in later, in its session's mean. Call with that session locked."""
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


def worst_scored(skill: Skill) -> list[ScoredUse]:
    """Lowest first, and then newest. A run with full marks is nobody's worst."""
    uses = ScoredUse.objects.filter(skill=skill, value__lt=1).order_by("value", "-id")
    light = ("revision__body", "revision__files", "revision__manifest")
    return list(uses.select_related("score__run", "revision").defer(*light)[:WORST_SHOWN])
